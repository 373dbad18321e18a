"""Say what a person should check."""

from engine.pipeline.document.icdo import UNKNOWN_PRIMARY
from engine.pipeline.document.prediction import Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.facts import NO_SECTION
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.output.uncertainty import Uncertainty


def reason(uncertainty: Uncertainty, state: DocState, lexicon: Lexicon) -> str:
    """An uncertainty in words. It names values and sections, and never quotes the report."""
    chosen, rival = uncertainty.chosen.value, uncertainty.rival.value if uncertainty.rival else None
    if uncertainty.task == "spread":
        place = uncertainty.subject.replace("_", " ").replace("other", "another site")
        return f"spread to {place} is not stated plainly" if chosen else f"the report may describe spread to {place}"
    if uncertainty.task == "size":
        if chosen is None:
            return f"no size was taken, but {stated(uncertainty.rival)}" if rival else "no tumour size was found"
        return (
            f"{stated(uncertainty.chosen)}, {stated(uncertainty.rival)}"
            if rival
            else f"{stated(uncertainty.chosen)}, which may not be the tumour's size"
        )
    if uncertainty.task == "side":
        return f"the side may be {rival or 'unstated'}, not {chosen or 'unstated'}"
    if uncertainty.task == "site":
        name, other = (lexicon.general_sites[organ or UNKNOWN_PRIMARY].name for organ in (chosen, rival))
        return f"the primary site may be {other}, not {name}"
    if rival == "cancer":
        return "the report may describe a cancer"
    return "a cancer may be suspected, and not diagnosed" if rival else "the finding may not be cancer"


def stated(size: Candidate[float] | None) -> str:
    assert size is not None
    section = size.evidence[0].sentence.section
    return f"{'the text' if section == NO_SECTION else section.replace('_', ' ')} says {size.value:g} mm"
