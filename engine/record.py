"""What the engine says about one report."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, Literal

from engine.notebook import html_table

if TYPE_CHECKING:
    from pint import Quantity
    from pydantic import TypeAdapter

FORMAT_VERSION = 1

Finding = Literal["malignant", "history", "suspected", "none"]
ReportKind = Literal["pathology", "imaging", "note"]
Laterality = Literal["left", "right", "bilateral"]
Basis = Literal["pathology", "imaging", "examination", "unknown"]
Nature = Literal["malignant", "suspected", "benign", "unstated"]
Extent = Literal["regional", "distant", "unknown"]
Presence = Literal["positive", "negative"]
MarkerResult = Literal["positive", "negative", "equivocal"]
ProcedureKind = Literal["biopsy", "excision", "resection"]
ResponseKind = Literal["complete", "partial", "stable", "progressive"]
EventKind = Literal["diagnosis", "treatment", "metastasis", "recurrence"]
DateBasis = Literal["report", "history", "first_mention"]


@dataclass(frozen=True)
class Evidence:
    """A stretch of the report, by character offsets, and the id of the rule that read it."""

    start: int
    end: int
    text: str
    rule: str


@dataclass(frozen=True)
class Site:
    code: str
    name: str
    laterality: Laterality | None = None
    confidence: float = 1.0
    evidence: tuple[Evidence, ...] = ()
    registry_laterality: Literal["left", "right", "bilateral", "midline"] | None = None
    """The side of a primary that has no `laterality`, but whose side registries code, such as a sinus or a rib."""


@dataclass(frozen=True)
class Size:
    """A tumour's size. `mm` is its greatest dimension, or the midpoint of a range."""

    mm: float
    dimensions_mm: tuple[float, ...] = ()
    comparator: Literal["<", ">"] | None = None
    basis: Basis = "unknown"
    after_treatment: bool = False
    confidence: float = 1.0
    evidence: tuple[Evidence, ...] = ()

    @property
    def quantity(self) -> Quantity[float]:
        import pint

        return pint.Quantity(self.mm, "millimeter")


@dataclass(frozen=True)
class Lesion:
    """A measured lesion. `mm` is its greatest dimension now, and `prior_mm` that on the last study before."""

    code: str
    name: str
    laterality: Laterality | None
    mm: float
    dimensions_mm: tuple[float, ...] = ()
    prior_mm: float | None = None
    nature: Nature = "unstated"
    description: str | None = None
    """What the report calls it, such as "nodule" or "cyst"."""
    short_axis_mm: float | None = None
    suv: float | None = None
    series: int | None = None
    image: int | None = None
    is_target: bool = False
    is_primary: bool = False
    is_new: bool = False
    location: str | None = None
    """Where it lies in its organ, such as "segment 7" or "L3"."""
    confidence: float = 1.0
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class ResolvedLesion:
    """A lesion that a scan says has gone. With `is_several`, it speaks of more than one at that site."""

    code: str
    laterality: Laterality | None = None
    location: str | None = None
    prior_mm: float | None = None
    is_target: bool = False
    is_several: bool = False
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class Response:
    """The response to treatment that a report states."""

    value: ResponseKind
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class Metastasis:
    code: str
    name: str
    group: str
    status: Literal["present", "possible"] = "present"
    extent: Extent = "unknown"
    historical: bool = False
    confidence: float = 1.0
    evidence: tuple[Evidence, ...] = ()
    lesions: tuple[int, ...] = ()
    """Its places in the record's `lesions`."""
    first_date: str | None = None
    """By patient only: when it was first asserted. A date that a history states may lack its day, or its month too."""
    at_diagnosis: bool | None = None
    """By patient only: whether it was found in the first work-up. It is None where the dates do not tell."""
    carcinomatosis: bool = False


@dataclass(frozen=True)
class Event:
    """A step in a cancer's course that a report tells of. `code` is the cancer's site, or that of the metastasis."""

    kind: EventKind
    date: str | None = None
    """YYYY-MM-DD, YYYY-MM or YYYY. It is `None` if the report gives none, or only says how long ago it was."""
    code: str | None = None
    laterality: Laterality | None = None
    histology: str | None = None
    other_date: str | None = None
    """The second reading of a date whose day and month could be either way round."""
    evidence: tuple[Evidence, ...] = ()
    ago: str | None = None
    """How long before the report, as ISO 8601 writes it: P3Y, P1M, P2W or P1D. "In May" is --05, the last May."""


@dataclass(frozen=True)
class Histology:
    code: str
    name: str
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class NonMalignantTumour:
    """A tumour that is no cancer but that a registry reports, such as a meningioma."""

    site: Site
    histology: Histology
    size: Size | None = None


@dataclass(frozen=True)
class Grade:
    system: str
    value: str
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class Tnm:
    t: str | None = None
    n: str | None = None
    m: str | None = None
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class Nodes:
    positive: int | None = None
    examined: int | None = None
    evidence: tuple[Evidence, ...] = ()
    distant_positive: int = 0
    distant_examined: int = 0
    """How many of the two counts are of nodes that are not regional."""


@dataclass(frozen=True)
class StageGroup:
    """The overall stage that the report states, such as IIIA. `system` and `basis` are given only where it says."""

    value: str
    system: str | None = None
    basis: Literal["clinical", "pathological"] | None = None
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class Biomarker:
    """One marker's result. For a gene, `positive` means altered."""

    name: str
    result: MarkerResult | None
    """`None` for a marker that has only a value, as Ki-67 does."""
    value: str | None = None
    """The percentage, score or variant, such as "95%", "2+", "CPS 8" or "V600E"."""
    method: str | None = None
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class Margins:
    """`positive` if invasive tumour is at any final margin. `closest_mm` is its least distance from a clear one."""

    value: Presence
    closest_mm: float | None = None
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class Invasion:
    value: Presence
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class Breslow:
    """A melanoma's thickness."""

    mm: float
    evidence: tuple[Evidence, ...] = ()
    at_least: bool = False
    """Whether it may be thicker, as when the biopsy cut through its base."""


@dataclass(frozen=True)
class Procedure:
    """How the specimen of a pathology report was taken."""

    value: ProcedureKind
    evidence: tuple[Evidence, ...] = ()
    without_nodes: bool = False
    """Whether the pathologist says that no lymph node was submitted or found."""


@dataclass(frozen=True)
class ReviewEvidence:
    """Where to look for one of a record's `review_reasons`."""

    reason: str
    evidence: tuple[Evidence, ...] = ()
    report: str | None = None
    """By patient only: the id of the report whose text the offsets index."""


@dataclass(frozen=True)
class Relation:
    """A candidate answer and its probability. No site means "no tumour", and no size means "none stated"."""

    site: Site | None
    size: Size | None
    score: float


@dataclass(frozen=True)
class Tumour:
    """A report's record. A report that could not be read has an `error` and no `finding`."""

    format_version: int = FORMAT_VERSION
    error: str | None = None
    patient_id: str | None = None
    report_date: str | None = None
    ocr: bool = False
    report_kind: ReportKind | None = None
    finding: Finding | None = None
    primary_site: Site | None = None
    primary_size: Size | None = None
    suspected_site: Site | None = None
    metastases: tuple[Metastasis, ...] = ()
    other_primaries: tuple[Site, ...] = ()
    lesions: tuple[Lesion, ...] = ()
    response: Response | None = None
    histology: Histology | None = None
    grade: Grade | None = None
    tnm: Tnm | None = None
    nodes: Nodes | None = None
    stage_group: StageGroup | None = None
    biomarkers: tuple[Biomarker, ...] = ()
    margins: Margins | None = None
    lymphovascular_invasion: Invasion | None = None
    perineural_invasion: Invasion | None = None
    breslow: Breslow | None = None
    procedure: Procedure | None = None
    events: tuple[Event, ...] = ()
    diagnosis_date: str | None = None
    """By patient only, as are the next three. A date that a history states may lack its day, or its month too."""
    diagnosis_date_basis: DateBasis | None = None
    """With `first_mention`, the cancer was already known on that date, and no report says since when."""
    recurrence_date: str | None = None
    metastatic_at_diagnosis: bool | None = None
    reportable: bool | None = None
    """Whether a registry reports the primary tumour or, with none, whether there is a `non_malignant_tumour`."""
    non_malignant_tumour: NonMalignantTumour | None = None
    confidence: float | None = None
    needs_review: bool = False
    review_reasons: tuple[str, ...] = ()
    reviewed: bool = False
    """Whether a person has accepted or corrected the values: by patient, every report's, with no dispute left."""
    patient_authority: str | None = None
    """Who issued `patient_id`, where the input says."""
    review_evidence: tuple[ReviewEvidence, ...] = ()
    """For each of the `review_reasons` that has a place in the text."""
    resolved_lesions: tuple[ResolvedLesion, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        plain: dict[str, Any] = adapter(Tumour).dump_python(self, mode="json")
        return plain

    def _repr_html_(self) -> str:
        return html_table(self.to_dict())

    @staticmethod
    def from_dict(plain: dict[str, Any]) -> Tumour:
        """The inverse of `to_dict`. Other keys, such as a saved record's `id`, are passed over."""
        tumour: Tumour = adapter(Tumour).validate_python(plain)
        return tumour


@cache
def adapter(kind: type) -> TypeAdapter[Any]:
    """Converts a record type to and from plain data. Imported late, to keep `engine --help` quick."""
    from pydantic import TypeAdapter

    return TypeAdapter(kind)
