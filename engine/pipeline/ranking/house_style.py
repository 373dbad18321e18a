"""The set phrases of one source's template, as features. Only a model that was adapted to such a source weighs them."""

from collections.abc import Iterator

from engine.pipeline.document.annotations import Mention, SiteRelation
from engine.pipeline.document.icdo import UNKNOWN_PRIMARY
from engine.pipeline.document.prediction import WORD, Candidate, Value, YesOrNo
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.model import Model
from engine.pipeline.ranking.metastasis.statements import Statements
from engine.pipeline.scoring import plain_word

STYLE = "house style"
"""The model's task that holds, for each of the others, 1 if it weighs phrases and 0 if they did not help it."""
PHRASE = f"{WORD}phrase "
UNLINKED = "a site that no rule ties to spread"
LENGTHS = (2, 3)
"""In words. One word alone is in every source's reports."""
MOST_MENTIONS = 3


def phrases(mention: Mention, state: DocState) -> Iterator[tuple[str, list[str]]]:
    """The words on each side of a mention, and those at each end of its sentence."""
    sentence, words, longest = mention.sentence, state.words, max(LENGTHS)
    before = words[max(sentence.start, mention.start - longest) : mention.start]
    after = words[mention.end : min(sentence.end, mention.end + longest)]
    for length in LENGTHS:
        if len(before) >= length:
            yield "before", before[-length:]
            yield "opening", words[sentence.start : sentence.start + length]
        if len(after) >= length:
            yield "after", after[:length]
            yield "closing", words[sentence.end - length : sentence.end]
    if len(before) == 1:
        yield "alone before", before
    if len(after) == 1:
        yield "alone after", after
    if not before and sentence.index:
        above = state.sentences[sentence.index - 1]
        yield "above", words[above.start : min(above.end, above.start + longest)]


def styled(candidates: list[Candidate[Value]], task: str, state: DocState, model: Model) -> list[Candidate[Value]]:
    if model.of(STYLE).get(task):
        for candidate in candidates:
            start = f"{PHRASE}{'suspected ' * (candidate.value == 'suspected')}"
            found = {
                f"{start}{place}: {' '.join(plain_word([word]) for word in words)}"
                for mention in candidate.evidence[:MOST_MENTIONS]
                for place, words in phrases(mention, state)
            }
            candidate.features = [*candidate.features, *found]
    return candidates


def unlinked_sites(groups: dict[str, YesOrNo], report: Statements) -> Iterator[tuple[str, Candidate[bool | None]]]:
    """A template may state spread in words that no rule knows, as in "Sites positive: liver"."""
    linked = {mention for candidates in groups.values() for each in candidates for mention in each.evidence[:1]}
    for site in report.state.sites:
        if site.assertion == "present" and site not in linked:
            rule = report.deposits.site(site, report.state.words)
            if rule and not rule.code.startswith((*report.same, UNKNOWN_PRIMARY)):
                relation = SiteRelation(site, "spread", "label", [], site.sentence, "present", site.historical)
                if site.kind != "node" or not report.nodes_are_primary:
                    yield report.lexicon.group(rule.code), Candidate(True, [UNLINKED], [site], relation)


def styled_spread(
    groups: dict[str, YesOrNo], organ: str, state: DocState, lexicon: Lexicon, model: Model, to_learn: bool = False
) -> dict[str, YesOrNo]:
    """The candidates for spread, and each other site for which a phrase speaks. Training sees every site."""
    if not model.of(STYLE).get("spread"):
        return groups
    report, weights = Statements(state, lexicon, organ), model.of("spread")
    for candidates in groups.values():
        styled(candidates, "spread", state, model)
    for group, candidate in list(unlinked_sites(groups, report)):
        styled([candidate], "spread", state, model)
        if to_learn or any(weights.get(feature, 0.0) > 0 for feature in candidate.features):
            groups.setdefault(group, [Candidate(None, report.none(group))]).append(candidate)
    return groups
