"""Find the names in a user's rules that nothing acts on, such as a misspelt `use`. The shipped rules show what does."""

from collections.abc import Collection, Iterator

from engine.pipeline.matching.facts import NO_SECTION
from engine.pipeline.matching.frames import Frames
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.regexes import PLACEHOLDER
from engine.rulebook.problems import Problem, nearest, problem_in, quoted, suggestion
from engine.rulebook.schema import (
    BoneScanRule,
    ConceptRule,
    CueRule,
    ExtentRule,
    FrameRule,
    NumberedBoneRule,
    OrganRule,
    PatternRule,
    Rule,
    Rulebook,
    SectionRule,
    WordRule,
)
from engine.rulebook.validation import valid_codes


def name_problems(rulebook: Rulebook, shipped: Rulebook) -> Iterator[Problem]:
    own = [rule for rule in rulebook.rules if rule.written_at.own]
    frames = " ".join(frame for rule in rulebook.rules if isinstance(rule, FrameRule) for frame in rule.frames)
    placeholders = {name for rule in rulebook.patterns for name in PLACEHOLDER.findall(rule.regex)}
    kinds = Frames(Lexicon(rulebook)).kinds.keys() | {"entity"}
    site_ids = {site.id for site in rulebook.sites}
    for rule in rulebook.words:
        if rule.written_at.own and rule.use not in placeholders:
            yield from unknown(rule, "use", {words.use for words in shipped.words})
    for mine in own:
        if isinstance(mine, PatternRule):
            yield from unknown(mine, "use", {pattern.use for pattern in shipped.patterns})
        elif isinstance(mine, ConceptRule) and f"<{mine.kind}>" not in frames:
            yield from unknown(mine, "kind", {concept.kind for concept in shipped.concepts})
        elif isinstance(mine, CueRule):
            yield from unknown(mine, "targets", kinds)
            yield from unknown(mine, "stops", {name for cue in rulebook.cues for name in (cue.effect, cue.id)})
        elif isinstance(mine, ExtentRule):
            places = {*valid_codes(), *(site.id for site in rulebook.sites)}
            for key in ("regional", "same_side", "unknown", "distant", "means"):
                yield from unknown(mine, key, places)
        elif isinstance(mine, BoneScanRule):
            for key in ("vertebra", "spine"):
                yield from unknown(mine, key, site_ids)
            for key in ("background", "conclusions"):
                yield from unknown(mine, key, {section.section for section in rulebook.sections} | {NO_SECTION})
        elif isinstance(mine, NumberedBoneRule):
            yield from unknown(mine, "site", site_ids)
        elif isinstance(mine, SectionRule):
            yield from new_name(mine, "section", {section.section for section in shipped.sections})
        elif isinstance(mine, OrganRule) and mine.group:
            yield from new_name(mine, "group", {organ.group for organ in shipped.organs if organ.group})


def unknown(rule: Rule, key: str, known: Collection[str]) -> Iterator[Problem]:
    value = getattr(rule, key)
    for name in [value] if isinstance(value, str) else value or ():
        if name not in known:
            page = "word-lists" if isinstance(rule, WordRule) else "rules"
            fix = suggestion(name, known, f"docs/{page}.md gives the choices.")
            yield problem_in(rule, key, name, f"nothing acts on {quoted(name)} in {key}.", fix)


def new_name(rule: Rule, key: str, known: Collection[str]) -> Iterator[Problem]:
    """A name of one's own is allowed here, though the shipped model has no weights for it."""
    name = getattr(rule, key)
    if name not in known and nearest(name, known):
        yield problem_in(rule, key, name, f"{quoted(name)} is a new {key}.", suggestion(name, known), is_note=True)
