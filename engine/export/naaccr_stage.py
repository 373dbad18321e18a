"""How far a tumour had spread at diagnosis, as NAACCR items."""

import re

from engine.export.cases import Case
from engine.export.naaccr_grade import is_surgical
from engine.export.naaccr_summary import in_figures, is_uncontested, summary_stage
from engine.export.schemas import Schema
from engine.export.tables import Items, applies, tables
from engine.record import Metastasis
from engine.registry.kinds import is_unknown

MOST_NODES = 90
UNNAMED_NODES = "C77.9"
OTHER = "metsAtDxOther"


def stage_items(case: Case, schema: Schema) -> Items:
    positive, examined = _nodes(case) if schema.counts("regionalNodesPositive") else (99, 99)
    return {
        "regionalNodesPositive": f"{positive:02}",
        "regionalNodesExamined": f"{examined:02}",
        **_metastases(case),
        **_stage(case),
        **_stage_group(case),
        "summaryStage2018": summary_stage(case, schema),
    }


def _nodes(case: Case) -> tuple[int, int]:
    """Of positive nodes, 97 is "number unknown" and 98 "none examined". Of examined ones, 98 is "number unknown"."""
    nodes = case.tumour.nodes
    if any(applies(row, case) for row in tables("naaccr")["nodes_not_coded"]) or case.facts("nodes").recurrent:
        return 99, 99
    positive = examined = None
    if nodes:
        positive = None if nodes.positive is None else max(nodes.positive - nodes.distant_positive, 0)
        examined = None if nodes.examined is None else max(nodes.examined - nodes.distant_examined, 0)
    if positive is None and (sampled := _uncounted(case)):
        return sampled[0], min(examined or 0, MOST_NODES) or sampled[1]
    if examined == 0 and not positive:
        return 98, 0
    if positive is None:
        return 99, min(examined, MOST_NODES) if examined else 99
    return min(positive, MOST_NODES), min(examined, MOST_NODES) if examined else 98


def _uncounted(case: Case) -> tuple[int, int] | None:
    """What a pathologist says of the regional nodes without a number. 95 is for a needle biopsy."""
    for index, found in enumerate(case.tumour.metastases):
        source = case.facts(f"metastases.{index}")
        # SEER takes a resection's nodes as regional if they are not named.
        is_unnamed = found.code == UNNAMED_NODES and is_surgical(case, f"metastases.{index}")
        is_regional = found.group == "lymph_node" and (found.extent == "regional" or is_unnamed)
        if is_regional and source.kind == "pathology" and case.spread_at_diagnosis(index):
            return (95, 95) if source.procedure == "biopsy" else (97, 98)
    n, procedure = case.category("n"), case.tumour.procedure
    is_unassessed = n and n.prefix in ("p", "yp") and n.value.upper() == "X" and is_surgical(case, "tnm.n")
    had_none = procedure and procedure.without_nodes and not n
    return (98, 0) if (is_unassessed or had_none) and not case.tumour.nodes else None


def _metastases(case: Case) -> Items:
    places: dict[str, list[str]] = tables("naaccr")["metastases"]
    names = [*places, OTHER]
    if any(applies(row, case) for row in tables("naaccr")["metastases_not_coded"]):
        return dict.fromkeys(names, "8")
    m = case.category("m")
    stated_none = bool(m and m.prefix + m.value == "c0" and case.at_diagnosis("tnm.m"))
    rows = (row for row in tables("naaccr")["not_metastases"] if applies(row, case))
    in_the_t = tuple(code for row in rows for code in row["deposits"])
    items = dict.fromkeys(names, "0" if stated_none and is_uncontested(case, in_the_t) else "9")
    for index, found in enumerate(case.tumour.metastases):
        if found.code.startswith(in_the_t):
            continue
        name = next((name for name, codes in places.items() if found.code.startswith(tuple(codes))), OTHER)
        if case.spread_at_diagnosis(index) and _is_distant(case, found, name) and items[name] != "2":
            items[name] = "2" if found.carcinomatosis and name == OTHER else "1"
    return items


def _is_distant(case: Case, found: Metastasis, name: str) -> bool:
    if found.group == "unspecified":
        return False
    if found.extent != "unknown":
        return found.extent == "distant"
    # Spread to another organ is distant wherever it began. Nodes, skin or peritoneum can be regional.
    if name == OTHER:
        return is_unknown(case.site.code)
    return name != "metsAtDxDistantLn" and found.code[:3] != case.site.code[:3]


def _stage(case: Case) -> Items:
    codes = tables("naaccr")["tnm"]
    items = {}
    for key in "tnm":
        category = case.category(key)
        if category is None or category.prefix not in codes["items"]:
            continue
        name = codes["items"][category.prefix] + category.letter
        brackets = re.findall(r"\([^()]*\)", category.suffix)
        # M is not staged again after treatment, so it never takes the y.
        prefix = category.prefix.lstrip("y") if key == "m" else category.prefix
        value = prefix + category.letter + category.value + "mi" * ("(mi)" in brackets)
        value += "".join(each for each in brackets if each in codes["part_of_value"])
        if value in codes["not_categories"] or len(value) > tables("naaccr")["lengths"]["tnm"]:
            continue
        items[name] = value
        items.update({f"{name}Suffix": each for each in brackets if each in codes["suffixes"][category.letter]})
    # 99 is "staged, edition unknown".
    return {**items, "tnmEditionNumber": "99"} if items else {}


def _stage_group(case: Case) -> Items:
    """AJCC's only. One that does not say whether it is clinical or pathological is the same as its T."""
    group, t = case.tumour.stage_group, case.category("t")
    if not group or not (code := in_figures(group.value)) or not case.is_ajcc:
        return {}
    prefix = t.prefix if t and case.source("tnm.t") == case.source("stage_group") else ""
    if group.basis and group.basis[0] not in prefix:
        prefix = "y" * case.facts("stage_group").treated + group.basis[0]
    name = tables("naaccr")["tnm"]["groups"].get(prefix)
    if not name or case.facts("stage_group").recurrent:
        return {}
    return {name: code, "tnmEditionNumber": "99"}
