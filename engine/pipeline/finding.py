"""Sort a report for case finding: a current cancer, a past one, a suspicion or none."""

from engine.pipeline.claims import CLAIMS, CONCLUSIONS
from engine.pipeline.ranker import Verdict
from engine.pipeline.reading import Mention, Reading
from engine.record import Finding

NO_SUSPICION = frozenset({"requested", "past", "known"})


def finding_of(verdict: Verdict, reading: Reading) -> Finding:
    named = reading.of_kind(*CLAIMS)
    if verdict.primary is None:
        answered = {how: position for position, how in reading.answers}
        return "suspected" if any(is_open(mention, answered, reading) for mention in named) else "none"
    return "history" if is_past(verdict, named, reading) else "malignant"


def is_open(claim: Mention, answered: dict[str, int], reading: Reading) -> bool:
    """Whether a hedged cancer is left standing. In a conclusion, other findings beside it are no answer to it."""
    concluded = claim.sentence.section in CONCLUSIONS
    hedged = claim.status == "uncertain" or (claim.probable and claim.status == "present" and not reading.answers)
    if not hedged or claim.stance in NO_SUSPICION or (reading.kind != "note" and is_asked(claim, reading)):
        return False
    later = {how for how, position in answered.items() if position >= claim.end}
    if concluded:
        return not (reading.kind == "note" and "diagnosed" in later and claim.sentence.section == "diagnosis")
    if claim.sentence.section == "differential":
        return later.isdisjoint(("diagnosed", "concluded"))
    opening = claim.start < len(reading.words) / 2
    return later.isdisjoint(("diagnosed", "denied", "named") if opening else ("diagnosed", "denied"))


def is_asked(claim: Mention, reading: Reading) -> bool:
    """ "?Lymphoma" in a pathology or imaging report is the clinician's question."""
    return claim.cue is not None and reading.words[claim.cue.start] == "?" and claim.sentence.section not in CONCLUSIONS


def is_past(verdict: Verdict, named: list[Mention], reading: Reading) -> bool:
    """Whether the cancer is only recalled: as history, or as what a clear follow-up was looking for."""
    affirmed = [mention for mention in named if mention.status == "present"]
    spreads = any(
        ranked[0].value and not (ranked[0].link and ranked[0].link.historical) for ranked in verdict.spread.values()
    )
    if not affirmed or spreads:
        return False
    first = affirmed[0]
    if any(not is_recalled(mention) and mention.sentence is not first.sentence for mention in affirmed):
        return False
    activity = {mention.status for mention in reading.mentions if mention.rule.id == "recurrence"}
    if "present" in activity:
        return False
    assert verdict.primary is not None
    is_measured = verdict.primary.sizes[0].value is not None
    if is_recalled(first):
        return reading.kind == "note" or not is_measured
    cleared = "negated" in activity or any(how == "denied" for _, how in reading.answers)
    followed_up = (
        (cleared and first.stance in ("treated", "requested", "known"))
        or "negated" in activity
        or any(mention.historical for mention in first.sentence.mentions)
    )
    return followed_up and not is_measured and first.stance not in ("proven", "concluded")


def is_recalled(claim: Mention) -> bool:
    return claim.stance == "past"
