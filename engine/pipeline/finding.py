"""Sort a report for case finding: a current cancer, a past one, a suspicion or none."""

from engine.pipeline.ranker import Verdict
from engine.pipeline.reading import Reading
from engine.record import Finding


def finding_of(verdict: Verdict, reading: Reading) -> Finding:
    named = reading.of_kind("cancer", "malignant", "spread")
    if verdict.primary is None:
        # A pathologist's or radiologist's conclusion answers the suspicion that the request raised.
        answered = {"history"} if reading.kind != "note" else set()
        open_question = any(
            mention.status == "uncertain" and mention.sentence.section not in answered for mention in named
        )
        return "suspected" if open_question else "none"
    affirmed = [mention for mention in named if mention.status == "present"]
    past = (
        affirmed
        and affirmed[0].historical
        and all(m.historical or m.sentence is affirmed[0].sentence for m in affirmed)
    )
    current_spread = any(
        ranked[0].value and not (ranked[0].link and ranked[0].link.historical) for ranked in verdict.spread.values()
    )
    return "history" if past and not current_spread else "malignant"
