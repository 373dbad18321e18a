"""Say what a person should check, and where. A reason names values and sections, and never quotes the report."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from engine.pipeline.document.annotations import Mention, SiteMention, SizeMention
from engine.pipeline.document.icdo import NODE_GROUP, UNKNOWN_PRIMARY, UNSPECIFIED
from engine.pipeline.document.labels import Kind
from engine.pipeline.document.prediction import Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.tumour_size import size_evidence
from engine.pipeline.matching.facts import NO_SECTION
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.output.uncertainty import Uncertainty
from engine.record import Evidence

PLACES_A_VALUE = 2
UNSTATED = "unstated"
FINDINGS = {"malignant": "a cancer", "history": "a past cancer", "suspected": "a suspicion", "none": "no cancer"}
SUSPECTED = "cancer is suspected but not diagnosed"


class Reason(NamedTuple):
    text: str
    places: Sequence[Evidence]
    """The rival's come first, as the record already shows the words for its own value."""


class Reasons:
    """Each is worded from the record's own value, which the ranker's best candidate need not have become."""

    def __init__(self, state: DocState, lexicon: Lexicon) -> None:
        self.state, self.lexicon, self.record = state, lexicon, state.record

    def of(self, doubt: Uncertainty) -> Reason | None:
        wordings = {"site": self.site, "side": self.side, "size": self.size, "spread": self.spread}
        return wordings.get(doubt.task, self.finding)(doubt)

    def places(self, mentions: Iterable[Mention]) -> list[Evidence]:
        state = self.state
        return [size_evidence(m, state) if isinstance(m, SizeMention) else state.evidence_of(m) for m in mentions]

    def both(self, doubt: Uncertainty) -> list[Evidence]:
        return self.places(mentions_of(doubt.rival, doubt.chosen))

    def suspicion(self) -> Reason:
        site = self.record.suspected_site
        places = self.places(mentions_of(self.state.prediction.malignancy[0]))
        return Reason(SUSPECTED, [*places, *(site.evidence[:1] if site else ())])

    def finding(self, doubt: Uncertainty) -> Reason:
        finding = self.record.finding or "none"
        own = {"none": None, "suspected": "suspected"}.get(finding, "cancer")
        rival = next((each.value for each in (doubt.rival, doubt.chosen) if each and each.value != own), None)
        other = FINDINGS[{"cancer": "malignant", None: "none" if own else "malignant"}.get(rival, "suspected")]
        places = self.both(doubt) or self.places(self.state.diagnoses or self.state.of_kind("tumour", "cancer_care"))
        return Reason(taken("the finding", FINDINGS[finding], other), places)

    def site(self, doubt: Uncertainty) -> Reason | None:
        record, rival = self.record, doubt.rival
        if (site := record.primary_site or record.suspected_site) is None or rival is None:
            return None
        own = "unknown" if site.code.startswith(UNKNOWN_PRIMARY) else site.name
        other = "unknown" if rival.value in (None, UNKNOWN_PRIMARY) else self.organ_name(rival)
        if any(each.code[:3] == rival.value for each in record.other_primaries):
            other += ", the site of the report's other cancer"
        elif any(each.code[:3] == rival.value and other in each.name for each in record.metastases):
            other += ", which is listed as a metastasis"
        return Reason(taken("the primary site", own, other), self.both(doubt))

    def organ_name(self, organ: Candidate[str]) -> str:
        """The part that the report names. One organ's code may cover several, as C38 does the heart and the pleura."""
        named = (mention.code for mention in organ.evidence if mention.code.startswith(organ.value))
        followed = (one.subsites[0].value for one in self.state.prediction.primaries if one.organ.value == organ.value)
        sites = self.lexicon.general_sites
        return next((sites[code].name for code in (*named, *followed, organ.value) if code in sites), organ.value)

    def side(self, doubt: Uncertainty) -> Reason | None:
        if doubt.rival is None:
            return None
        places = [side_words(each, self.state, self.lexicon) for each in mentions_of(doubt.rival, doubt.chosen)]
        return Reason(taken("the side", doubt.chosen.value or UNSTATED, doubt.rival.value or UNSTATED), places)

    def size(self, doubt: Uncertainty) -> Reason | None:
        if doubt.rival is None:
            return None
        sizes = (doubt.chosen, doubt.rival)
        own, other = (UNSTATED if each.value is None else f"{each.value:g} mm" for each in sizes)
        sections = [mention.sentence.section for each in sizes for mention in each.evidence[:1]]
        # In prose a heading's reach is too uncertain to name.
        if self.record.report_kind == "pathology" and len(set(sections) - {NO_SECTION}) == len(sizes):
            own, other = (f"{mm} ({name.replace('_', ' ')})" for mm, name in zip((own, other), sections, strict=True))
        if doubt.rival.value is None:
            return Reason(f"the size was taken as {own}, but that may measure something else", self.both(doubt))
        return Reason(taken("the size", own, other), self.both(doubt))

    def spread(self, doubt: Uncertainty) -> Reason:
        listed = [each for each in self.record.metastases if each.group == doubt.subject]
        if not listed:
            return Reason(taken(self.unlisted_spread(doubt), "absent", "present"), self.both(doubt))
        subject = f"spread to {' and '.join(dict.fromkeys(each.name for each in listed))}"
        own = [evidence for each in listed for evidence in each.evidence[:PLACES_A_VALUE]]
        if listed[0].status == "possible":
            return Reason(taken(subject, "possible", "present"), [*self.both(doubt), *own])
        return Reason(taken(subject, "present", "absent"), own)

    def unlisted_spread(self, doubt: Uncertainty) -> str:
        site = next((each for each in mentions_of(doubt.rival) if isinstance(each, SiteMention)), None)
        place = "lymph nodes" if doubt.subject == NODE_GROUP else doubt.subject.replace("_", " ")
        if doubt.subject == "other":
            place = site.rule.name if site else "another site"
        is_own = site and site.code[:3] == (self.state.primary_code or "")[:3] and doubt.subject != NODE_GROUP
        return f"spread to a second place in the {place}" if is_own else f"spread to {place}"

    def of_sign(self, sign: str) -> Reason | None:
        """One of the confidence's warning signs, if it gives a reader something to look at."""
        site, others = self.record.primary_site, self.record.other_primaries
        unplaced = next((each for each in self.record.metastases if each.group == UNSPECIFIED), None)
        places = {
            "no organ of origin was found": site.evidence if site else (),
            "the report revises an earlier opinion": self.affirmed("overturned"),
            "spread is mentioned, but no site of it was found": unplaced.evidence if unplaced else (),
            "a cancer is named, but was not taken as the patient's": self.affirmed("cancer"),
            "the report names another cancer too": [each for other in others for each in other.evidence],
        }.get(sign)
        return Reason(sign, places) if places else None

    def affirmed(self, kind: Kind) -> list[Evidence]:
        return self.places(each for each in self.state.of_kind(kind) if each.assertion == "present")

    def unsure(self) -> Reason:
        """For a record that falls below the bar with nothing in particular against it."""
        record = self.record
        values = (record.primary_site, record.primary_size, *record.metastases)
        places = [value.evidence[0] for value in values if value and value.evidence]
        text = "no value has a likely rival, but the record is not sure enough to accept unread"
        return Reason(text, places or self.places(self.state.diagnoses))


def taken(subject: str, own: str, other: str) -> str:
    return f"{subject} was taken as {own}, but may be {other}"


def mentions_of(*candidates: Candidate[Any] | None) -> list[Mention]:
    return [mention for each in candidates if each for mention in each.evidence[:PLACES_A_VALUE]]


def side_words(mention: Mention, state: DocState, lexicon: Lexicon) -> Evidence:
    """The nearest word for a site's side, or the site itself where its name says it, as "RUL" does."""
    meanings, sentence = lexicon.sides | lexicon.side_letters, mention.sentence
    sided = [at for at in range(sentence.start, sentence.end) if state.words[at] in meanings]
    fitting = [at for at in sided if mention.laterality in (meanings[state.words[at]], "bilateral")]
    nearest = min(fitting, key=lambda at: max(mention.start - at, at - mention.end + 1), default=None)
    return (
        state.evidence_of(mention) if nearest is None else state.evidence(nearest, nearest + 1, mention.rule.reference)
    )
