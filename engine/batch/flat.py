"""A record as one flat row, for spreadsheets and data frames."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

Record = Mapping[str, Any]
Column = tuple[type, Callable[[Record], Any]]
MARKER_COLUMNS = ("ER", "PR", "HER2")
"""The biomarkers that have a column each, as well as their place in the column of all."""


def at(key: str, inner: str | None = None) -> Callable[[Record], Any]:
    if inner is None:
        return lambda record: record.get(key)
    return lambda record: (record.get(key) or {}).get(inner)


def non_malignant(key: str, inner: str) -> Callable[[Record], Any]:
    return lambda record: at(key, inner)(record.get("non_malignant_tumour") or {})


def joined(values: Iterable[str], separator: str = "; ") -> str | None:
    return separator.join(dict.fromkeys(values)) or None


def spread(key: str, status: str = "present", extent: str | None = None) -> Callable[[Record], Any]:
    return lambda record: joined(
        each[key] for each in record["metastases"] if each["status"] == status and extent in (None, each["extent"])
    )


def quoted(key: str) -> Callable[[Record], Any]:
    evidence = at(key, "evidence")
    return lambda record: joined((each["text"] for each in evidence(record) or ()), " | ")


def dimensions(record: Record) -> str | None:
    return " x ".join(f"{mm:g}" for mm in (record["primary_size"] or {}).get("dimensions_mm", ())) or None


def biomarkers(record: Record) -> str | None:
    return joined(
        " ".join(filter(None, (each["name"], each["result"], each["value"] and f"({each['value']})")))
        for each in record.get("biomarkers", ())
    )


def marker_result(name: str) -> Callable[[Record], Any]:
    return lambda record: next((each["result"] for each in record.get("biomarkers", ()) if each["name"] == name), None)


def dated_spread(record: Record) -> list[Record]:
    distant = (each for each in record["metastases"] if (each["status"], each["extent"]) == ("present", "distant"))
    return [each for each in distant if each["first_date"]]


def conflicts(record: Record) -> str | None:
    return joined(
        f"{conflict['field']}: " + " vs ".join(f"{each['value']} ({each['report']})" for each in conflict["values"])
        for conflict in record["conflicts"]
    )


REPORT_COLUMNS: dict[str, Column] = {
    **{name: (str, at(name)) for name in ("id", "patient_id", "report_date", "report_kind", "finding")},
    "primary_site_code": (str, at("primary_site", "code")),
    "primary_site_name": (str, at("primary_site", "name")),
    "laterality": (str, at("primary_site", "laterality")),
    "primary_size_mm": (float, at("primary_size", "mm")),
    "size_dimensions_mm": (str, dimensions),
    "size_comparator": (str, at("primary_size", "comparator")),
    "size_basis": (str, at("primary_size", "basis")),
    "size_after_treatment": (bool, at("primary_size", "after_treatment")),
    "metastases": (str, spread("name")),
    "metastasis_codes": (str, spread("code")),
    "metastasis_groups": (str, spread("group")),
    "distant_metastases": (str, spread("name", extent="distant")),
    "possible_metastases": (str, spread("name", "possible")),
    "other_primaries": (
        str,
        lambda record: joined(f"{each['code']} {each['name']}" for each in record["other_primaries"]),
    ),
    "histology_code": (str, at("histology", "code")),
    "histology_name": (str, at("histology", "name")),
    "grade": (str, at("grade", "value")),
    "grade_system": (str, at("grade", "system")),
    **{f"tnm_{name}": (str, at("tnm", name)) for name in "tnm"},
    "nodes_positive": (int, at("nodes", "positive")),
    "nodes_examined": (int, at("nodes", "examined")),
    "confidence": (float, at("confidence")),
    "site_confidence": (float, at("primary_site", "confidence")),
    "size_confidence": (float, at("primary_size", "confidence")),
    "needs_review": (bool, at("needs_review")),
    "review_reasons": (str, lambda record: joined(record["review_reasons"])),
    "error": (str, at("error")),
    "site_evidence": (str, quoted("primary_site")),
    "size_evidence": (str, quoted("primary_size")),
    "format_version": (int, at("format_version")),
    **{f"{name}_version": (str, at("versions", name)) for name in ("engine", "rules", "model")},
    "patient_authority": (str, at("patient_authority")),
    "ocr": (bool, at("ocr")),
    "suspected_site_code": (str, at("suspected_site", "code")),
    "suspected_site_name": (str, at("suspected_site", "name")),
    "suspected_laterality": (str, at("suspected_site", "laterality")),
    "lesion_count": (int, lambda record: None if record["error"] else len(record.get("lesions", ()))),
    "response": (str, at("response", "value")),
    "reportable": (bool, at("reportable")),
    "non_malignant_site_code": (str, non_malignant("site", "code")),
    "non_malignant_laterality": (str, non_malignant("site", "laterality")),
    "non_malignant_histology_code": (str, non_malignant("histology", "code")),
    "non_malignant_histology_name": (str, non_malignant("histology", "name")),
    "non_malignant_size_mm": (float, non_malignant("size", "mm")),
    "stage_group": (str, at("stage_group", "value")),
    "biomarkers": (str, biomarkers),
    **{name.lower(): (str, marker_result(name)) for name in MARKER_COLUMNS},
    "margins": (str, at("margins", "value")),
    "closest_margin_mm": (float, at("margins", "closest_mm")),
    **{name: (str, at(name, "value")) for name in ("lymphovascular_invasion", "perineural_invasion")},
    "breslow_mm": (float, at("breslow", "mm")),
    "procedure": (str, at("procedure", "value")),
    "reviewed": (bool, at("reviewed")),
}
PATIENT_COLUMNS: dict[str, Column] = {
    "reports": (str, lambda record: joined(record["reports"])),
    "other_reports": (str, lambda record: joined(record["other_reports"])),
    "sources": (str, lambda record: joined(f"{field}: {report}" for field, report in record["sources"].items())),
    "conflicts": (str, conflicts),
    **{name: (str, at(name)) for name in ("diagnosis_date", "diagnosis_date_basis", "recurrence_date")},
    "metastatic_at_diagnosis": (bool, at("metastatic_at_diagnosis")),
    "first_distant_date": (
        str,
        lambda record: min((each["first_date"] for each in dated_spread(record)), default=None),
    ),
    "distant_dates": (
        str,
        lambda record: joined(f"{each['name']} {each['first_date']}" for each in dated_spread(record)),
    ),
    "lesion_track_count": (int, lambda record: len(record["lesion_tracks"])),
}


def text(record: Record) -> Any:
    if "texts" in record:
        return joined((f"{name}\n{each}" for name, each in record["texts"].items()), "\n\n")
    return record.get("text")


def flat_columns(by_patient: bool = False, keep_text: bool = False) -> dict[str, Column]:
    return REPORT_COLUMNS | (PATIENT_COLUMNS if by_patient else {}) | ({"text": (str, text)} if keep_text else {})


def version_columns(names: Iterable[str]) -> dict[str, Column]:
    return {f"{name}_version": (str, at("versions", name)) for name in names}


def companion_columns(
    first: Iterable[str], own: Mapping[str, Column], versions: Iterable[str], keep_text: bool
) -> dict[str, Column]:
    """A companion model's `own` columns, among those that every batch command writes."""
    return {
        **{name: REPORT_COLUMNS[name] for name in first},
        **own,
        **({"text": (str, text)} if keep_text else {}),
        **{name: REPORT_COLUMNS[name] for name in ("patient_id", "report_date", "needs_review", "review_reasons")},
        **version_columns(versions),
    }


def flatten(record: Record, columns: Mapping[str, Column] = REPORT_COLUMNS) -> dict[str, Any]:
    return {name: value(record) for name, (_, value) in columns.items()}
