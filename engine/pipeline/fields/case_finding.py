"""Sort a report for case finding: a current cancer, a past one, a suspicion or none."""

from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.labels import Resolution
from engine.pipeline.document.prediction import Prediction
from engine.pipeline.document.state import DocState
from engine.record import Finding

NO_SUSPICION = frozenset({"requested", "past", "known"})


def finding_of(prediction: Prediction, state: DocState) -> Finding:
    named = state.diagnoses
    if prediction.primary is None:
        answered = {how: position for position, how in state.resolutions}
        return "suspected" if any(is_open(mention, answered, state) for mention in named) else "none"
    return "history" if is_past(prediction, named, state) else "malignant"


def is_open(diagnosis: Mention, answered: dict[Resolution, int], state: DocState) -> bool:
    """Whether a hedged cancer is left standing. In a conclusion, other findings beside it are no answer to it."""
    concluded = diagnosis.sentence.role.is_conclusion
    hedged = diagnosis.assertion == "uncertain" or (
        diagnosis.probable and diagnosis.assertion == "present" and not state.resolutions
    )
    if (
        not hedged
        or diagnosis.certainty in NO_SUSPICION
        or (state.report_kind != "note" and is_asked(diagnosis, state))
    ):
        return False
    later = {how for how, position in answered.items() if position >= diagnosis.end}
    if concluded:
        return not (state.report_kind == "note" and "diagnosed" in later and diagnosis.sentence.section == "diagnosis")
    if diagnosis.sentence.section == "differential":
        return later.isdisjoint(("diagnosed", "concluded"))
    opening = diagnosis.start < len(state.words) / 2
    return later.isdisjoint(("diagnosed", "denied", "named") if opening else ("diagnosed", "denied"))


def is_asked(diagnosis: Mention, state: DocState) -> bool:
    """ "?Lymphoma" in a pathology or imaging report is the clinician's question."""
    return (
        diagnosis.cue is not None
        and state.words[diagnosis.cue.start] == "?"
        and not diagnosis.sentence.role.is_conclusion
    )


def is_past(prediction: Prediction, named: list[Mention], state: DocState) -> bool:
    """Whether the cancer is only recalled: as history, or as what a clear follow-up was looking for."""
    affirmed = [mention for mention in named if mention.assertion == "present"]
    spreads = any(
        ranked[0].value and not (ranked[0].relation and ranked[0].relation.historical)
        for ranked in prediction.metastases.values()
    )
    if not affirmed or spreads:
        return False
    first = affirmed[0]
    if any(not is_recalled(mention) and mention.sentence is not first.sentence for mention in affirmed):
        return False
    activity = {mention.assertion for mention in state.of_kind("involved") if mention.sense == "recurrence"}
    if "present" in activity:
        return False
    assert prediction.primary is not None
    is_measured = prediction.primary.sizes[0].value is not None
    if is_recalled(first):
        return state.report_kind == "note" or not is_measured
    cleared = "negated" in activity or any(how == "denied" for _, how in state.resolutions)
    followed_up = (
        (cleared and first.certainty in ("treated", "requested", "known"))
        or "negated" in activity
        or any(mention.historical for mention in first.sentence.mentions)
    )
    return followed_up and not is_measured and first.certainty not in ("proven", "concluded")


def is_recalled(diagnosis: Mention) -> bool:
    return diagnosis.certainty == "past"
