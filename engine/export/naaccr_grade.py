"""A tumour's grade as NAACCR items, in the table of its own schema."""

import re

from engine.export.cases import Case
from engine.export.schemas import Schema
from engine.export.tables import Items, applies, tables
from engine.record import Grade

# A lone number below 6 may be a pattern, and SEER does not take it as the score.
GLEASON = re.compile(r"(?:([1-5])\+([1-5])=|(?![2-5]))([2-9]|10)")
NUMBER = re.compile(r"\d|\bG?(?:I{1,3}|IV)\b", re.IGNORECASE)
ITEM = "gradePathological"
UNKNOWN, NOT_APPLICABLE = "9", "8"


def grade_items(case: Case, schema: Schema) -> Items:
    grade = case.tumour.grade
    field = "grade" if grade else "histology"
    source = case.facts(field)
    items = dict.fromkeys(("gradeClinical", ITEM), UNKNOWN if schema.counts(ITEM) else NOT_APPLICABLE)
    if source.recurrent or not schema.counts(ITEM) or (not grade and _code(case, schema) == UNKNOWN):
        return items
    # SEER: a grade whose timing cannot be told is clinical.
    timing, after = ("Pathological", "PostTherapy") if is_surgical(case, field) else ("Clinical", "PostTherapyClin")
    items[f"grade{after if source.treated else timing}"] = _code(case, schema)
    is_gleason = grade and grade.system == "gleason" and schema.name in tables("naaccr")["gleason_schemas"]
    if grade and is_gleason and not source.treated and (match := GLEASON.fullmatch(grade.value)):
        items[f"gleasonPatterns{timing}"] = match[1] + match[2] if match[1] else "X6"
        items[f"gleasonScore{timing}"] = match[3].zfill(2)
    return items


def is_surgical(case: Case, field: str) -> bool:
    """Whether a value comes from an operation that counts as the primary's resection."""
    source = case.facts(field)
    if source.procedure == "excision":
        return not case.site.code.startswith(tuple(tables("naaccr")["excision_is_clinical"]))
    return source.resection


def _code(case: Case, schema: Schema) -> str:
    grade = case.tumour.grade
    system, value = (_system(grade), grade.value) if grade else (None, "")
    for row in tables("naaccr")["grades"]:
        is_of_schema = schema.name.startswith(tuple(row.get("schemas", [""])))
        is_of_grade = system in row.get("systems", [system]) and value in row.get("values", [value])
        if is_of_schema and is_of_grade and applies(row, case):
            codes = row["codes"]
            choices = codes.get(value) or codes.get(value.rpartition("=")[2]) or codes.get("any", "")
            return next((code for code in choices if schema.allows(ITEM, code)), UNKNOWN)
    return UNKNOWN


def _system(grade: Grade) -> str:
    """SEER takes a bare "grade 2" to be in the site's own system, and "moderately differentiated" not."""
    is_numbered = grade.value.isdigit() and any(NUMBER.search(cited.text) for cited in grade.evidence)
    return "numbered" if grade.system == "differentiation" and is_numbered else grade.system
