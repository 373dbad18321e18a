"""One tumour as NAACCR items. What its reports do not say takes the item's code for unknown, or is left out."""

import math

from engine.export.cases import Case
from engine.export.naaccr_grade import grade_items
from engine.export.naaccr_markers import marker_items
from engine.export.naaccr_stage import stage_items
from engine.export.schemas import Schema, schema_of
from engine.export.tables import Items, applies, tables
from engine.record import Size
from engine.version import __version__

LARGEST_SIZE = 989


def tumour_items(case: Case) -> Items:
    tumour, schema = case.tumour, schema_of(case)
    number, behaviour = case.morphology.split("/")
    diagnosed = None if tumour.diagnosis_date_basis == "first_mention" else tumour.diagnosis_date
    return {
        "dateOfDiagnosis": (diagnosed or "").replace("-", ""),
        "primarySite": case.site.code.replace(".", ""),
        "laterality": _laterality(case),
        "histologicTypeIcdO3": number,
        "behaviorCodeIcdO3": tables("naaccr")["behaviour"][behaviour],
        **grade_items(case, schema),
        "tumorSizeSummary": _size(case, schema),
        **stage_items(case, schema),
        **marker_items(case, schema),
        "recurrenceDate1st": (tumour.recurrence_date or "").replace("-", ""),
        **_texts(case),
    }


def size_code(size: Size) -> str:
    """Three digits of millimetres. Halves go up, which `round` would not do."""
    # Converting centimetres can leave 34.499999999999996 for 34.5.
    mm = round(size.mm, 6)
    if size.comparator == "<":
        whole = math.ceil(mm) - 1
    elif size.comparator == ">":
        whole = math.floor(mm) + 1
    elif mm == 0:
        return "000"
    else:
        whole = math.floor(mm + 0.5)
    return f"{min(max(whole, 1), LARGEST_SIZE):03}"


def _laterality(case: Case) -> str:
    codes = tables("naaccr")
    if not case.site.code.startswith(tuple(codes["paired"])):
        return "0"
    side = case.site.laterality or case.site.registry_laterality or codes["one_sided"].get(case.site.code)
    is_impossible = side == "midline" and case.site.code not in codes["has_midline"]
    return "9" if is_impossible else str(codes["laterality"].get(side, "9"))


def _size(case: Case, schema: Schema) -> str:
    size, t = case.tumour.primary_size, case.category("t")
    if not schema.counts("tumorSizeSummary") or any(applies(row, case) for row in tables("naaccr")["size_not_coded"]):
        return "999"
    if size is None:
        return "000" if t and t.value == "0" and t.prefix == "c" else "999"
    source = case.facts("primary_size")
    # A resection counts however long it was put off, and a past cancer's size is the one that it had then.
    timely = case.at_diagnosis("primary_size") or source.resection or source.finding == "history"
    if not timely or size.after_treatment or source.recurrent:
        return "999"
    # Rounding a breast cancer of 1.1 to 1.4 mm down would make it a microinvasive one.
    is_kept_up = schema.name in tables("naaccr")["over_1_mm_rounds_up"] and 1 < size.mm < 2 and not size.comparator
    return "002" if is_kept_up else size_code(size)


def _texts(case: Case) -> Items:
    """In words, from the record's names and never from a report: all that the codes cannot hold."""
    tumour = case.tumour
    staging = [" ".join(filter(None, (tumour.tnm.t, tumour.tnm.n, tumour.tnm.m)))] if tumour.tnm else []
    if size := tumour.primary_size:
        when = ", after treatment" if size.after_treatment else ""
        staging.append(f"size {size.comparator or ''}{size.mm:g} mm ({size.basis}{when})")
    if tumour.grade:
        staging.append(f"grade {tumour.grade.value} ({tumour.grade.system})")
    if group := tumour.stage_group:
        staging.append(" ".join(filter(None, (group.system, "stage", group.value))))
    staging += (" ".join(filter(None, (each.name, each.result, each.value))) for each in tumour.biomarkers)
    for index, found in enumerate(tumour.metastases):
        notes = (
            found.status,
            found.extent,
            "past" if found.historical else None,
            case.facts(f"metastases.{index}").date,
        )
        staging.append(f"metastasis: {found.name} ({', '.join(filter(None, notes))})")
    remarks = [
        f"NEEDS REVIEW: {', '.join(tumour.review_reasons)}" if tumour.needs_review else None,
        "Known only as a past cancer" if tumour.finding == "history" else None,
        f"Read by tumour-engine {__version__}",
        tumour.patient_id and f"Patient {tumour.patient_id}",
        tumour.patient_authority and f"Id issued by {tumour.patient_authority}",
        tumour.report_date and f"First report {tumour.report_date}",
        f"Reports: {', '.join(case.provenance.reports)}",
    ]
    return {
        "textPrimarySiteTitle": ", ".join(filter(None, (case.site.name, case.site.laterality))),
        "textHistologyTitle": tumour.histology.name if tumour.histology else "",
        "textStaging": "; ".join(filter(None, staging)),
        "textRemarks": ". ".join(filter(None, remarks)),
    }
