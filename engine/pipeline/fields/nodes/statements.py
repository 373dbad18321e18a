"""Join the counts of lymph nodes that make one statement: "two nodes (0/2)", or a pair of checklist lines."""

from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise

from engine.pipeline.document.annotations import Mention, NodeCount, Sentence
from engine.pipeline.document.labels import CountForm
from engine.pipeline.document.state import DocState

NEXT_LINES = 3
LONGEST_ASIDE = 60
LINES_UNDER_STAGE = 4


@dataclass(slots=True, eq=False)
class Tally:
    """One statement of how many nodes there are, or the sum of several."""

    positive: int | None
    examined: int | None
    mentions: list[Mention]
    is_total: bool = False
    is_staged: bool = False
    """Whether it stands with the N category, and so speaks for the whole case."""

    @property
    def size(self) -> int:
        """The fewest nodes that it can be about."""
        return self.examined or self.positive or 0

    @property
    def values(self) -> tuple[int | None, int | None]:
        return self.positive, self.examined

    @property
    def sentence(self) -> Sentence:
        return self.mentions[0].sentence

    @property
    def form(self) -> CountForm | None:
        """That of its first count."""
        return form_of(self.mentions[0])

    def covers(self, other: "Tally") -> bool:
        enough = self.examined is None or self.examined >= other.size
        return enough and (self.positive or 0) >= (other.positive or 0)


def added(tallies: list[Tally]) -> Tally:
    positives = [tally.positive for tally in tallies if tally.positive is not None]
    # "Carcinoma in one node" gives that node as examined, unless nothing was counted but the positive ones.
    counted = any(tally.examined is not None for tally in tallies)
    return Tally(
        sum(positives) if positives else None,
        sum(tally.size for tally in tallies) if counted else None,
        [mention for tally in tallies for mention in tally.mentions],
    )


def tallies_of(state: DocState, total_words: frozenset[str]) -> list[Tally]:
    tallies: list[Tally] = []
    counts = state.node_counts
    staged = {stage.sentence.index: stage.start for stage in state.tnm_categories if stage.letter == "n"}
    by_station = len({station_of(count.sentence) for count in counts if count.form == "label"} - {None}) > 1
    for sentence, found in groupby(counts, lambda count: count.sentence):
        here = list(found)
        under_stage = not staged.keys().isdisjoint(range(sentence.index - LINES_UNDER_STAGE, sentence.index + 1))
        under_stage |= sentence.section == "synoptic" and not staged.keys().isdisjoint(
            range(sentence.index, sentence.index + LINES_UNDER_STAGE)
        )
        is_specimen = opens_a_specimen(sentence, state.words)
        if any(count.form != "phrase" and count.positive is not None for count in here):
            here = [count for count in here if count.form != "phrase" or (count.is_further and count is here[-1])]
        elif staged.get(sentence.index, staged.get(sentence.index - 1, sentence.end)) < here[0].start and (
            sentence.index in staged or (here[0].positive == 1 and not is_specimen)
        ):
            # "Metastasis in a single node" only defines the category.
            here = [count for count in here if count.examined]
        if is_broken_down(here):
            here = here[:1]
        is_total = not total_words.isdisjoint(state.words[sentence.start : sentence.end])
        if by_station and station_of(sentence):
            # A checklist that totals the pelvic and the para-aortic nodes apart gives no total of them all.
            is_total = under_stage = False
        for count in here:
            # "One sentinel node is positive (pN1)" speaks only for its specimen.
            is_whole = count.form != "phrase" or count.examined is not None
            is_staged = (sentence.index in staged and is_whole and not is_specimen) or (
                under_stage and count.form == "label"
            )
            tally = Tally(count.positive, count.examined, [count], is_total or is_staged, is_staged)
            if not (tallies and (is_aside(tallies[-1], tally, state.words) or joins(tallies[-1], tally))):
                tallies.append(tally)
    return tallies


def opens_a_specimen(sentence: Sentence, words: list[str]) -> bool:
    """Whether its label is such as "Lymph nodes, left axilla, dissection:", so that it speaks for no other nodes."""
    label = words[sentence.start : sentence.colon or sentence.start]
    is_named = any(site.kind == "node" and site.sentence is sentence for site in sentence.heading)
    return is_named and sentence.under_specimen and "," in label


def station_of(sentence: Sentence) -> str | None:
    return next((site.station.rule.name for site in sentence.sites if site.station), None)


def without_remainders(tallies: list[Tally]) -> list[Tally]:
    """Beside "17 of 18 nodes are clear", a statement of one positive node is of the eighteenth."""
    repeated = {
        other
        for pair in pairwise(tallies)
        for tally, other in (pair, pair[::-1])
        if isinstance(count := tally.mentions[0], NodeCount)
        and count.is_remainder
        and other.positive == tally.positive
        and other.size in (tally.positive, tally.size)
        and not getattr(other.mentions[0], "is_remainder", False)
        and tally.positive
    }
    return [tally for tally in tallies if tally not in repeated]


def is_broken_down(counts: list[NodeCount]) -> bool:
    """Whether a sentence's first count comes before its parts, as in "3 of 20 nodes: 1/8 level II, 2/11 level III"."""
    if len(counts) < 3 or any(count.form != "ratio" for count in counts):
        return False
    whole, *parts = counts
    is_largest = all((part.examined or 0) < (whole.examined or 0) for part in parts)
    return is_largest and 1 < (whole.positive or 0) == sum(part.positive or 0 for part in parts)


def is_aside(first: Tally, second: Tally, words: list[str]) -> bool:
    """Whether a count is in brackets after a full one, which it then repeats or breaks down."""
    start, end = first.mentions[-1].end, second.mentions[0].start
    if first.positive is None or first.examined is None or end - start > LONGEST_ASIDE:
        return False
    between = words[start + (words[start : start + 1] == [")"]) : end]
    depths = list(accumulate((word == "(") - (word == ")") for word in between))
    if (
        not depths
        or depths[-1] <= 0
        or any(word == ":" and depth <= 0 for word, depth in zip(between, depths, strict=True))
    ):
        return False
    in_words = form_of(first.mentions[-1]) != "ratio" or "/" not in words[first.mentions[-1].start : start]
    opens_with_count = between[-1] == "("
    if second.sentence.index - first.mentions[-1].sentence.index > (1 if in_words or not opens_with_count else 0):
        return False
    if opens_with_count and not in_words:
        return False
    return first.covers(second) and (
        not opens_with_count
        or second.positive == first.positive
        or words[second.mentions[0].end : second.mentions[0].end + 1] != [")"]
    )


def joins(first: Tally, second: Tally) -> bool:
    """Take the second count into the first if it is the same statement's other half, or says it again."""
    one, other = first.mentions[-1], second.mentions[0]
    apart = other.sentence.index - one.sentence.index
    labels = form_of(one) == form_of(other) == "label"
    new_specimen = other.sentence.under_specimen and one.sentence.heading is not other.sentence.heading
    if apart > NEXT_LINES or (new_specimen and apart > (2 if labels else 0)):
        return False
    pairs = [
        pair for pair in ((first.positive, second.positive), (first.examined, second.examined)) if None not in pair
    ]
    # "Twenty nodes were found. Three are involved."
    answers = apart == 1 and first.positive is None and form_of(other) == "label"
    if labels and pairs and second.examined is None:
        if isinstance(one, NodeCount) and one.positive is None and second.positive is not None:
            return False  # The number examined has closed one group of nodes, and this opens the next.
        # Nodes with macrometastases, then those with micrometastases.
        first.positive = (first.positive or 0) + (second.positive or 0)
    elif labels and pairs and first.positive is None:
        # The sentinel nodes examined, then all the nodes.
        if apart > 1 or not (first.is_total or second.is_total):
            return False
        first.examined = max(first.size, second.size)
    elif is_restated(first, second, apart) if pairs else labels or apart == 0 or answers:
        first.positive = second.positive if first.positive is None else first.positive
        first.examined = second.examined if first.examined is None else first.examined
    else:
        return False
    first.mentions += second.mentions
    first.is_total |= second.is_total
    first.is_staged |= second.is_staged
    return True


def is_restated(first: Tally, second: Tally, apart: int) -> bool:
    one, other = first.mentions[-1], second.mentions[0]
    agree = first.positive in (None, second.positive) or second.positive is None
    agree = agree and (first.examined in (None, second.examined) or second.examined is None)
    if one.rule is other.rule:
        return agree and apart == 0 and (bool(first.positive) or (len(one.sentence.mentions) < 8 and first.size > 2))
    return agree and apart <= 1 and (apart == 0 or len(first.mentions) == 1 or bool(first.positive))


def form_of(mention: Mention) -> CountForm | None:
    """A lone node, or a word that the nodes are clear, is no count and has no form."""
    return mention.form if isinstance(mention, NodeCount) else None
