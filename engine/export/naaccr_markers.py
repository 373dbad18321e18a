"""Biomarkers, invasion, margins and thickness as NAACCR items. What no report states is left out."""

import math
import re
from typing import Any

from engine.export.cases import Case
from engine.export.naaccr_grade import is_surgical
from engine.export.naaccr_summary import in_figures
from engine.export.schemas import LATEST_YEAR, Schema
from engine.export.tables import Items, tables
from engine.record import Breslow

PERCENTAGE = re.compile(r"(?P<bound>[<>≤≥]=?)?\s*(?P<low>\d+(?:\.\d+)?)(?:\s*%?\s*[-\u2013]\s*(?P<high>\d+))?\s*%")
THICKEST_MM = 99.9


def marker_items(case: Case, schema: Schema) -> Items:
    codes, tumour = tables("naaccr"), case.tumour
    year = (tumour.diagnosis_date or LATEST_YEAR)[:4]
    items = {
        item: _figo_stage(case, schema, item) if row.get("field") == "stage_group" else _site_specific(case, row)
        for item, row in codes["site_specific"].items()
        if item in schema.codes and year >= schema.since.get(item, year)
    }
    invasion = tumour.lymphovascular_invasion
    if invasion and not case.facts("lymphovascular_invasion").recurrent:
        by_vessel = invasion.value == "positive" and schema.name.startswith(tuple(codes["invasion_by_vessel"]))
        items["lymphVascularInvasion"] = "" if by_vessel else codes["presence"][invasion.value]
    if tumour.margins and is_surgical(case, "margins") and not case.facts("margins").recurrent:
        items["rxSummSurgicalMargins"] = codes["presence"][tumour.margins.value]
    return items


def _figo_stage(case: Case, schema: Schema, item: str) -> str:
    group = case.tumour.stage_group
    if not group or group.system != "FIGO" or case.facts("stage_group").recurrent:
        return ""
    code = in_figures(group.value)
    return code if schema.allows(item, code) else ""


def _site_specific(case: Case, row: dict[str, Any]) -> str:
    if field := row.get("field"):
        value = getattr(case.tumour, field)
        if value is None or case.facts(field).recurrent:
            return ""
        return _thickness(value) if field == "breslow" else str(tables("naaccr")["presence"][value.value])
    marker = next((each for each in case.tumour.biomarkers if each.name == row["marker"]), None)
    if marker is None or case.facts(f"biomarkers.{marker.name}").recurrent:
        return ""
    if "not_on_scale" in row and (marker.value or "").startswith(row["not_on_scale"]):
        return ""
    if form := row.get("percentage"):
        return _percentage(marker.value or "", form) or row.get(marker.result or "", "")
    variants = row.get("variants", {}) if marker.result == "positive" else {}
    named = (code for variant, code in variants.items() if re.search(variant, marker.value or "", re.IGNORECASE))
    return str(next(named, row.get(marker.result or "", "")))


def _percentage(stated: str, form: str) -> str:
    """Only an exact share, or a range that lies within one of NAACCR's tenths."""
    match = PERCENTAGE.search(stated)
    if not match or float(match["high"] or match["low"]) > 100:
        return ""
    low = float(match["low"])
    if form == "decimal":
        return "" if match["bound"] or match["high"] else f"{low:.1f}"
    if match["bound"] or match["high"]:
        high = int(match["high"]) if match["high"] else 100 if match["bound"][0] in ">≥" else 0
        tenth = math.ceil(high / 10) * 10
        return f"R{min(tenth, 99)}" if high and low >= tenth - 10 else ""
    return f"{math.floor(low + 0.5) if low >= 1 else 0:03}"


def _thickness(breslow: Breslow) -> str:
    rounded = max(math.floor(round(breslow.mm * 10, 6) + 0.5), 1) / 10
    if breslow.at_least:
        return f"A{rounded:.1f}" if rounded < 10 else "AX.0"
    return f"{rounded:.1f}" if rounded <= THICKEST_MM else "XX.1"
