"""Read a list of sites under a line that says what they are, such as "Metastatic sites:" or "Target lesions"."""

from engine.pipeline.document.annotations import Mention, Sentence, SiteMention
from engine.pipeline.document.state import DocState
from engine.rulebook.schema import SiteRole

LONGEST_ITEM = 12
LONGEST_ANSWER = 3
NO_ITEM = frozenset({"cancer", "procedure", "benign", "harmless"})


def announcer_of(sentence: Sentence, triggers: list[Mention], words: list[str]) -> list[Mention]:
    """The triggers of a line that opens a list, if it is one."""
    if targets := [
        each for each in triggers if each.start - sentence.start <= LONGEST_ANSWER and each.sense == "target"
    ]:
        return targets
    is_bare = bool(triggers) and (triggers[0].start, triggers[0].end) == (sentence.start, sentence.end)
    if not (is_bare or words[sentence.end - 1] == ":") or sentence.sites:
        return []
    return triggers if any(trigger.kind in ("spread", "involved") for trigger in triggers) else []


def role_in(announcer: list[Mention]) -> SiteRole:
    kinds = {trigger.kind for trigger in announcer}
    return "spread" if "spread" in kinds else "involved" if "involved" in kinds else "lesion"


def items(
    sentence: Sentence, announcer: list[Mention], state: DocState, answers: frozenset[str]
) -> list[SiteMention] | None:
    """The sites of one of the list's lines, or None where the list has ended."""
    sites = [site for site in sentence.sites if not site.is_procedure]
    is_row = sentence.opening == "bullet" or state.cell_at(sentence.start) is not None
    if announcer[0].sense == "target":
        is_line = is_row or (
            bool(sites)
            and sites[0].start < (sentence.colon or sentence.start + LONGEST_ANSWER)
            and "size" in sentence.kinds
        )
        is_line = is_line and sentence.section == announcer[0].sentence.section
        return (sites[:1] if sentence.kinds.isdisjoint(("benign", "harmless")) else []) if is_line else None
    if not sites or not sentence.kinds.isdisjoint(NO_ITEM):
        return None
    # What stands under "Progression of disease:" is the rest of the conclusion, unless it is only a site.
    named = sum(site.end - site.start for site in sites)
    if announcer[0].sense == "recurrence" and sentence.end - sentence.start - named > LONGEST_ANSWER:
        return []
    if state.cell_at(sentence.start):
        return sites[:1]
    if state.words[announcer[0].sentence.end - 1] != ":" and not is_row:
        return None
    if sentence.colon:
        value = state.words[sentence.colon + 1 : sentence.end]
        return (
            sites
            if 0 < len(value) <= LONGEST_ANSWER and (value[0] in answers or sites[0].assertion != "present")
            else None
        )
    return sites if sentence.end - sentence.start <= LONGEST_ITEM else None
