"""What the rules call each code that a reviewer can give."""

from functools import lru_cache

from engine.learning.labels import groups_of
from engine.pipeline.matching.lexicon import Lexicon


def site_name(code: str, lexicon: Lexicon) -> str:
    rule = lexicon.general_sites.get(code) or lexicon.general_sites.get(code[:3])
    return rule.name if rule else "unlisted site"


@lru_cache(maxsize=1)
def histology_names(lexicon: Lexicon) -> dict[str, str]:
    """Of a code's names, one that suits any site comes first, then one that suits several, then the shortest."""
    rules = lexicon.rulebook
    histologies = sorted(rules.histologies, key=lambda rule: (bool(rule.site), bool(rule.usual_sites), len(rule.name)))
    named = [(each.code, each.name) for kind in (histologies, rules.subtypes, rules.mixtures) for each in kind]
    return {code: name for code, name in reversed(named) if name}


@lru_cache(maxsize=1)
def group_sites(lexicon: Lexicon) -> dict[str, str]:
    """For each group of metastases, the code that says no more than the group does."""
    sites = {rule.code: rule.name for rule in lexicon.general_sites.values()}

    def vaguest(group: str) -> str:
        words = group.replace("_", " ")
        codes = [code for code in sites if lexicon.group(code) == group] or list(sites)
        return max(codes, key=lambda code: (sites[code] == words, sites[code].startswith(words), code))

    return {group: vaguest(group) for group in groups_of(lexicon)}
