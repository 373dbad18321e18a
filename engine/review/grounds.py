"""The words behind a record's side and behind each of its reasons for review, which the record does not hold."""

from collections.abc import Iterable, Iterator

from engine.batch.extractor import Record
from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.output.reasons import reason
from engine.pipeline.output.uncertainty import uncertainties_of
from engine.record import Evidence

MOST_PLACES = 8


def grounds_of(state: DocState, lexicon: Lexicon) -> Record:
    primary = state.prediction.primary
    sided = primary.lateralities[0].evidence if primary else ()
    reasons = state.record.review_reasons
    doubts = doubts_of(state, lexicon) if reasons else {}
    return {
        "side": plain(side_words(mention, state, lexicon) for mention in sided),
        "reasons": {each: plain(doubts.get(each) or on_its_subjects(each, state)) for each in reasons},
    }


def plain(evidence: Iterable[Evidence]) -> list[Record]:
    places = {each.start: each for each in evidence}.values()
    return [{"start": each.start, "end": each.end, "rule": each.rule} for each in places][:MOST_PLACES]


def side_words(mention: Mention, state: DocState, lexicon: Lexicon) -> Evidence:
    """The nearest word for a site's side, or the site itself where its name says it, as "RUL" does."""
    meanings, sentence = lexicon.sides | lexicon.side_letters, mention.sentence
    sided = [at for at in range(sentence.start, sentence.end) if state.words[at] in meanings]
    fitting = [at for at in sided if mention.laterality in (meanings[state.words[at]], "bilateral")]
    nearest = min(fitting, key=lambda at: max(mention.start - at, at - mention.end + 1), default=None)
    return state.evidence_of(mention) if nearest is None else state.evidence(nearest, nearest + 1, "")


def doubts_of(state: DocState, lexicon: Lexicon) -> dict[str, list[Evidence]]:
    """For each of the ranker's doubts, the words for its answer and those for the rival."""
    doubts = {}
    for doubt in uncertainties_of(state.prediction):
        mentions = [*doubt.chosen.evidence[:2], *(doubt.rival.evidence[:2] if doubt.rival else ())]
        doubts[reason(doubt, state, lexicon)] = [
            side_words(mention, state, lexicon) if doubt.task == "side" else state.evidence_of(mention)
            for mention in mentions
        ]
    return doubts


def on_its_subjects(text: str, state: DocState) -> Iterator[Evidence]:
    """Any other reason leads to the values that it speaks of, or else to the names of the cancer and its site."""
    record = state.record
    categories = (record.tnm.t, record.tnm.n, record.tnm.m) if record.tnm else ()
    subjects = (
        (record.nodes, "node" in text),
        (record.primary_size, "size" in text),
        (record.tnm, any(category in text for category in categories if category)),
        *((site, "another cancer" in text) for site in record.other_primaries),
    )
    cited = [each for value, is_named in subjects if value and is_named for each in value.evidence]
    yield from cited
    if "size" in text and not record.primary_size:
        yield from map(state.evidence_of, state.sizes)
    elif "spread" in text:
        yield from map(state.evidence_of, state.of_kind("spread"))
    elif "revises" in text:
        yield from map(state.evidence_of, state.of_kind("overturned"))
    elif not cited:
        site = record.primary_site or record.suspected_site
        yield from site.evidence[:2] if site else ()
        yield from map(state.evidence_of, state.cancers)
