"""Which of a report's statements to believe."""

from engine.pipeline.lexicon import Lexicon
from engine.pipeline.reading import NO_SECTION, Mention, Reading, Sentence
from engine.rulebook.schema import HistologyRule

FINAL, DESCRIBED, IN_PASSING, ASKED = 3, 2, 1, 0
TRUST = {
    **dict.fromkeys(("synoptic", "diagnosis", "impression", NO_SECTION), FINAL),
    **dict.fromkeys(("addendum", "microscopic", "comment", "findings"), DESCRIBED),
    **dict.fromkeys(("history", "past_history", "specimens", "frozen"), ASKED),
}


def trust(sentence: Sentence) -> int:
    """A conclusion outranks a description, and that a request or a provisional answer."""
    return TRUST.get(sentence.section, IN_PASSING)


def primary_code(reading: Reading) -> str | None:
    site = reading.fields.get("primary_site")
    return site.code if site else None


def digits_in(ranges: tuple[str, ...]) -> frozenset[str]:
    """The four-digit morphology codes that a rule's codes and ranges stand for."""
    return frozenset(str(code) for span in ranges for code in range(int(span[:4]), int(span[-4:]) + 1))


def own_organs(site: str, lexicon: Lexicon) -> tuple[str, ...]:
    """The primary's organ, then those whose names are also used for its tumours."""
    return (site[:3], *(lexicon.fact("includes", site) or ()))


def histology_of(cancer: Mention) -> HistologyRule:
    assert isinstance(cancer.rule, HistologyRule)
    return cancer.rule


def is_typical(cancer: Mention, organs: tuple[str, ...]) -> bool:
    """Whether a histology implies one of the organs, or mostly arises in one."""
    return any(site.startswith(organs) for site in (cancer.code, *histology_of(cancer).usual_sites))


def is_vague(code: str) -> bool:
    """Whether a morphology says no more than "cancer" or "carcinoma"."""
    return code.startswith(("8000", "8010"))


def narrower_codes(lexicon: Lexicon) -> dict[str, frozenset[str]]:
    """For the four digits of each general histology, those of the more exact ones."""
    narrower: dict[str, frozenset[str]] = {}
    for family in lexicon.rulebook.families:
        specific = digits_in(family.specific)
        for general in digits_in(family.general):
            narrower[general] = (narrower.get(general, frozenset()) | specific) - {general}
    return narrower
