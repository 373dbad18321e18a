"""Which sites are bones, and how vertebrae and ribs are numbered, as the rules give it."""

from operator import attrgetter

from engine.errors import EngineError
from engine.rulebook.schema import NumberedBoneRule, Rulebook, SiteRule

Site = tuple[str, str]
"""A code and a name. The tables give a site by the id of one rule, and hold for every rule with the same two."""


def site_of(rule: SiteRule) -> Site:
    return rule.code, rule.name


class Skeleton:
    def __init__(self, rulebook: Rulebook) -> None:
        self.sites = {site.id: site for site in rulebook.sites}
        facts = rulebook.bone_scans
        self.codes = tuple(code for rule in facts for code in rule.bones)
        self.whole = frozenset(code for rule in facts for code in rule.whole_skeleton)
        if not self.codes:
            raise EngineError('Bone scans cannot be read, as no rule under "bone_scans:" gives the codes of bones.')
        self.vertebrae = {site_of(self.site(rule.vertebra)) for rule in facts if rule.vertebra}
        self.spine = next((self.site(rule.spine) for rule in reversed(facts) if rule.spine), None)
        self.series = {site_of(self.site(rule.site)): rule for rule in rulebook.numbered_bones}
        lettered = {rule.letter: rule for rule in self.series.values() if rule.letter}
        self.regions: dict[str, SiteRule] = {letter: self.site(rule.site) for letter, rule in lettered.items()}
        self.column: list[tuple[str, int]] = [
            (rule.letter or "", number)
            for rule in sorted(lettered.values(), key=attrgetter("order"))
            for number in range(1, rule.count + 1)
        ]
        """Each vertebra's letter and number, from the top."""

    def site(self, key: str) -> SiteRule:
        if key not in self.sites:
            raise EngineError(
                f'Bone scans cannot be read without the site "{key}". Mend the id, or take out what disables it.'
            )
        return self.sites[key]

    def is_bone(self, code: str) -> bool:
        return code.startswith(self.codes)

    def is_any_vertebra(self, site: SiteRule) -> bool:
        return site_of(site) in self.vertebrae

    def reported_as(self, site: SiteRule) -> SiteRule:
        return self.spine if self.spine and self.is_any_vertebra(site) else site

    def numbered_by_name(self, site: SiteRule) -> NumberedBoneRule | None:
        """The series that a number beside the site's name counts in, as in "5th rib" and "2nd lumbar vertebra"."""
        series = self.series.get(site_of(site))
        return None if series is None or series.needs_letter else series
