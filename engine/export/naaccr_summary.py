"""SEER's Summary Stage, where the record settles it. It follows anatomy, which only some T and N categories fix."""

import re

from engine.export.cases import Case
from engine.export.schemas import Schema
from engine.export.tables import applies, tables

ITEM = "summaryStage2018"
STAGE_GROUP = re.compile(r"(0|IV|I{1,3})([A-D]?\d?)")
NUMERAL = re.compile(r"IV|I{1,3}")
ROMAN = {"0": "0", "I": "1", "II": "2", "III": "3", "IV": "4"}
DISTANT, NO_NODES = "D", "NONE"
COMBINED = {("L", NO_NODES): "1", ("RE", NO_NODES): "2", ("L", "RN"): "3", ("RE", "RN"): "4"}
"""SEER's names: localised or regional by extension, and regional nodes."""


def in_figures(stage_group: str) -> str:
    """As NAACCR writes a stage: 3A for IIIA."""
    match = STAGE_GROUP.fullmatch(stage_group)
    return ROMAN[match[1]] + match[2] if match else ""


def is_uncontested(case: Case, passed: tuple[str, ...] = ()) -> bool:
    """Whether all the spread that any report tells of is regional, came later, or is at a `passed` site."""
    return all(
        found.extent == "regional" or found.at_diagnosis is False or found.code.startswith(passed)
        for found in case.tumour.metastases
    )


def summary_stage(case: Case, schema: Schema) -> str:
    if not schema.counts(ITEM):
        return schema.codes[ITEM][0]
    code = _by_diagnosis(case, schema) or _by_spread(case, schema)
    return code if schema.allows(ITEM, code) else ""


def _by_diagnosis(case: Case, schema: Schema) -> str:
    codes = tables("naaccr")["summary_stage"]
    if case.morphology[-1] in codes["by_behaviour"]:
        return str(codes["by_behaviour"][case.morphology[-1]])
    is_systemic = schema.name == codes["systemic_schema"] and not applies(codes["may_be_localised"], case)
    if is_systemic or any(applies(row, case) for row in codes["always_distant"]):
        return "7"
    if schema.name in codes["lymphoma_schemas"]:
        return str(codes["by_lymphoma_stage"].get(_numeral(case), ""))
    return ""


def _numeral(case: Case) -> str:
    """That of the stage group at diagnosis."""
    group = case.tumour.stage_group
    match = NUMERAL.match(group.value) if group and case.at_diagnosis("stage_group") else None
    return match[0] if match else ""


def _by_spread(case: Case, schema: Schema) -> str:
    codes, metastases = tables("naaccr")["summary_stage"], case.tumour.metastases
    stated = {key: case.category(key) if case.at_diagnosis(f"tnm.{key}") else None for key in "tnm"}
    t, n, m = (each.value if each and "y" not in each.prefix else "" for each in stated.values())
    numeral, group = _numeral(case), case.tumour.stage_group
    if group and numeral and schema.family in codes["figo_distant"] and not _is_treated(case):
        if group.value.startswith(tuple(codes["figo_distant"][schema.family])):
            return "7"
        if numeral in ("I", "II"):
            t, n = t or in_figures(group.value).lower(), n if n[:1].isdigit() else "0"
    extent, nodes = _counts_as(schema, "t", t), _counts_as(schema, "n", n)
    is_spread = any(case.spread_at_diagnosis(i) and found.extent == "distant" for i, found in enumerate(metastases))
    if m.startswith("1") or is_spread or DISTANT in (extent, nodes):
        return "7"
    if not (m.startswith("0") or numeral in ("I", "II", "III")) or not is_uncontested(case):
        return ""
    if n.startswith("0") and all(found.at_diagnosis is False for found in metastases):
        nodes = NO_NODES
    return COMBINED.get((extent, nodes), "")


def _is_treated(case: Case) -> bool:
    t = case.category("t")
    return case.facts("stage_group").treated or bool(t and "y" in t.prefix)


def _counts_as(schema: Schema, key: str, value: str) -> str:
    """What a category counts as, by the longest start of it that is listed."""
    listed = tables("naaccr")["summary_stage"]["by_category"].get(schema.family, {}).get(key, {})
    start = max(filter(value.startswith, listed), key=len, default=None)
    return schema.counts_as[key][listed[start]] if start else ""
