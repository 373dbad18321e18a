"""Tell a statement of spread from a form's label, title or definition."""

import re
from collections.abc import Sequence

from engine.pipeline.document.annotations import Mention, NodeCount, Sentence, SiteRelation, end_of, start_of
from engine.pipeline.document.state import DocState
from engine.pipeline.ranking.metastasis.site_mapping import Deposits
from engine.pipeline.scoring import at_least

NEAR = 3
TICK_BEFORE = re.compile(r"[☒☑✓✔] *$")
TICK_AFTER = re.compile(r" {0,3}[☒☑✓✔] *(?:[\r\n]|$)")
EMPTY_AFTER = re.compile(r" {0,3}(?:[☐✗✘]|\[ \]) *(?:[\r\n]|$)")
LONGEST_TITLE = 7
IN_A_TITLE = frozenset({"site", "node", "station", "spread", "tumour", "lesion"})


def label_features(relation: SiteRelation, state: DocState, deposits: Deposits) -> list[str]:
    """How far the site is from its anchor, and whether the two are a statement or only a label or a definition."""
    sentence = relation.sentence
    if not relation.triggers:
        return []
    parts = [part for part in (relation.site, *relation.triggers) if part.sentence is sentence]
    low, high = min(map(start_of, parts)), max(map(end_of, parts))
    features = []
    if relation.role == "spread" and relation.form not in ("specimen", "label"):
        features += at_least(f"gap in {relation.form}", high - low, (8, 14))
        if relation.form == "remote" and relation.triggers[-1].probable:
            features.append("findings, then what they are consistent with")
        if relation.form == "trailing" and "." in state.text[state.starts[low] : state.ends[high - 1]]:
            features.append("across a full stop")
    around = state.words[max(low - NEAR, sentence.start) : min(high + NEAR, sentence.end)]
    if relation.assertion == "present" and not deposits.alternatives.isdisjoint(around):
        features.append(f"one of alternatives in {state.report_kind}")
    features += (
        [f"a question, in the request {sentence.zone == 'request'}"]
        if state.words[high : sentence.end][-1:] == ["?"]
        else []
    )
    if state.report_kind == "pathology":
        features += specimen_name_features(relation, state)
    if box := box_of(sentence, state):
        return [*features, box]
    # A checklist that has lost its line ends has labels in mid-sentence.
    colon = high if state.words[high : min(high + 1, sentence.end)] == [":"] else sentence.colon
    if colon and high <= colon and state.words[high:colon].count("(") <= state.words[high:colon].count(")"):
        value = state.words[colon + 1 : sentence.end]
        found = any(
            colon < m.start <= colon + LONGEST_TITLE and m.kind in ("cancer", "spread") and m.assertion == "present"
            for m in sentence.mentions
        )
        if found or any(counted_in(sentence)) or (value and deposits.affirms(value[0])):
            features += ("a label, affirmed", f"a label, affirmed for {relation.role} to a {relation.site.kind}")
        else:
            features.append(f"a label in {state.report_kind}" if value else f"an empty label in {state.report_kind}")
    if (
        relation.form != "specimen"
        and (relation.role, relation.form) != ("spread", "preposition")
        and is_title(sentence)
    ):
        # Forms print "Lymph node metastasis" and "Distant metastasis", but seldom an organ's name.
        is_organ = relation.site.kind == "site" and relation.form == "compound" and sentence.section != "synoptic"
        features.append(f"{'a short line' if is_organ else 'a title'} in {state.report_kind}")
    return features


def specimen_name_features(relation: SiteRelation, state: DocState) -> list[str]:
    """Signs that the words only name a specimen: the surgeon's "implant", or the next part's heading."""
    site, sentence, first = relation.site, relation.sentence, relation.triggers[0]
    operations = [each for each in sentence.mentions if each.kind == "procedure" and each.start >= site.end]
    is_in_name = sentence.colon is not None and any(first.end <= each.start < sentence.colon for each in operations)
    if first.sense == "deposit" and (sentence.zone == "request" or is_in_name):
        return ["a deposit in a specimen's name"]
    opens_line = first.end <= site.start and "\n" in state.text[state.ends[site.start - 1] : state.starts[site.start]]
    is_heading = opens_line and operations and state.words[site.end] == "," and operations[-1].end == sentence.end
    return ["the next specimen's heading"] if is_heading else []


def box_of(sentence: Sentence, state: DocState) -> str | None:
    """The answer that a tick or a box gives to a short line. Such marks are no words."""
    if sentence.end - sentence.start > LONGEST_TITLE or sentence.colon not in (None, sentence.end - 1):
        return None
    start, end = state.starts[sentence.start], state.ends[sentence.end - 1]
    if EMPTY_AFTER.match(state.text, end):
        return "not ticked"
    return (
        "ticked"
        if TICK_AFTER.match(state.text, end) or TICK_BEFORE.search(state.text, max(start - NEAR, 0), start)
        else None
    )


def is_title(sentence: Sentence) -> bool:
    """Whether a line holds little but a site and a word for spread, as "Lymph node metastasis (pN)" does on a form."""
    if sentence.end - sentence.start > LONGEST_TITLE or sentence.colon:
        return False
    if "spread" not in sentence.kinds or not sentence.kinds <= IN_A_TITLE:
        return False
    if sentence.mentions[-1].kind in ("tumour", "lesion") or (
        sentence.mentions[0].sense and "station" in sentence.kinds
    ):
        return False
    named = sum(mention.end - mention.start for mention in sentence.mentions)
    return sentence.end - sentence.start - named <= 3


def counted_in(sentence: Sentence) -> set[int]:
    return counted(sentence.mentions) if "count" in sentence.kinds else set()


def counted(mentions: Sequence[Mention]) -> set[int]:
    """The numbers of positive nodes that are given. Only a figure is trusted to say none."""
    counts = (
        count for count in mentions if isinstance(count, NodeCount) and (count.form != "phrase" or count.positive)
    )
    return {count.positive for count in counts if count.positive is not None}
