"""Tell a statement of spread from a form's label, title or definition."""

from engine.pipeline.deposits import Deposits
from engine.pipeline.questions.candidate import at_least
from engine.pipeline.reading import Link, Mention, Reading, Sentence, end_of, start_of

NEAR = 3
LONGEST_TITLE = 7
IN_A_TITLE = frozenset({"site", "node", "station", "spread", "tumour", "lesion"})


def layout(link: Link, reading: Reading, deposits: Deposits) -> list[str]:
    """How far the site is from its anchor, and whether the two are a statement or only a label or a definition."""
    sentence = link.sentence
    if not link.anchors:
        return []
    parts = [part for part in (link.site, *link.anchors) if part.sentence is sentence]
    low, high = min(map(start_of, parts)), max(map(end_of, parts))
    features = []
    if link.role == "spread" and link.how not in ("specimen", "label"):
        features += at_least(f"gap in {link.how}", high - low, (8, 14))
        if link.how == "site-then-metastasis" and link.anchors[-1].probable:
            features.append("findings, then what they are consistent with")
        if link.how == "metastasis-then-site" and "." in reading.text[reading.starts[low] : reading.ends[high - 1]]:
            features.append("across a full stop")
    around = reading.words[max(low - NEAR, sentence.start) : min(high + NEAR, sentence.end)]
    if link.status == "present" and not deposits.alternatives.isdisjoint(around):
        features.append(f"one of alternatives in {reading.kind}")
    # A checklist that has lost its line ends has labels in mid-sentence.
    colon = high if reading.words[high : min(high + 1, sentence.end)] == [":"] else sentence.colon
    if colon and high <= colon and reading.words[high:colon].count("(") <= reading.words[high:colon].count(")"):
        value = reading.words[colon + 1 : sentence.end]
        found = any(
            colon < m.start <= colon + LONGEST_TITLE and m.kind in ("cancer", "spread") and m.status == "present"
            for m in sentence.mentions
        )
        if found or any(counted_in(sentence)) or (value and deposits.affirms(value[0])):
            features.append("a label, affirmed")
        else:
            features.append(f"a label in {reading.kind}" if value else f"an empty label in {reading.kind}")
    if link.how not in ("specimen", "metastasis-in") and is_title(sentence):
        features.append(f"a title in {reading.kind}")
    return features


def is_title(sentence: Sentence) -> bool:
    """Whether a line holds little but a site and a word for spread, as "Lymph node metastasis (pN)" does on a form."""
    if sentence.end - sentence.start > LONGEST_TITLE or sentence.colon:
        return False
    if "spread" not in sentence.kinds or not sentence.kinds <= IN_A_TITLE:
        return False
    if sentence.mentions[-1].kind in ("tumour", "lesion"):
        return False
    named = sum(mention.end - mention.start for mention in sentence.mentions)
    return sentence.end - sentence.start - named <= 3


def counted_in(sentence: Sentence) -> set[int]:
    return counted(sentence.mentions) if "count" in sentence.kinds else set()


def counted(mentions: list[Mention]) -> set[int]:
    """The numbers of positive nodes that are given. Only a figure is trusted to say none."""
    counts = (mention for mention in mentions if mention.kind == "count")
    return {count.value.positive for count in counts if count.role != "phrase" or count.value.positive} - {None}
