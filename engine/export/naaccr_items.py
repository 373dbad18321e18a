"""One tumour as NAACCR items. What its reports do not say takes the item's code for unknown, or is left out."""

import math
import re

from engine.export.cases import Case
from engine.export.tables import applies, tables
from engine.record import Metastasis, Size
from engine.registry.primaries import is_unknown
from engine.version import __version__

Items = dict[str, str]

# A lone number below 6 may be a pattern, and SEER does not take it as the score.
GLEASON = re.compile(r"(?:([1-5])\+([1-5])=|(?![2-5]))([2-9]|10)")
LARGEST_SIZE = 989
MOST_NODES = 90


def tumour_items(case: Case) -> Items:
    return {
        "primarySite": case.site.code.replace(".", ""),
        "laterality": _laterality(case),
        **_morphology(case),
        **_grade(case),
        "tumorSizeSummary": _size(case),
        **_nodes(case),
        **_metastases(case),
        **_stage(case),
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


def _listed(table: str, case: Case) -> bool:
    return any(applies(row, case) for row in tables("naaccr")[table])


def _laterality(case: Case) -> str:
    codes = tables("naaccr")
    if not case.site.code.startswith(tuple(codes["paired"])):
        return "0"
    side = case.site.laterality or codes["one_sided"].get(case.site.code)
    return str(codes["laterality"].get(side, "9"))


def _morphology(case: Case) -> Items:
    t = case.category("t")
    unspecified = "8000/2" if t and t.value == "is" and "y" not in t.prefix else "8000/3"
    number, behaviour = (case.tumour.histology.code if case.tumour.histology else unspecified).split("/")
    return {"histologicTypeIcdO3": number, "behaviorCodeIcdO3": tables("naaccr")["behaviour"][behaviour]}


def _size(case: Case) -> str:
    size, t = case.tumour.primary_size, case.category("t")
    if _listed("size_not_coded", case):
        return "999"
    if size is None:
        return "000" if t and t.value == "0" and t.prefix == "c" else "999"
    source = case.facts("primary_size")
    # A resection counts however long it was put off, and a past cancer's size is the one that it had then.
    timely = case.at_diagnosis("primary_size") or source.resection or source.finding == "history"
    return size_code(size) if timely and not (size.after_treatment or source.recurrent) else "999"


def _grade(case: Case) -> Items:
    items = {"gradeClinical": "9", "gradePathological": "9"}
    grade, source = case.tumour.grade, case.facts("grade")
    if grade is None or source.recurrent:
        return items
    # SEER: a grade whose timing cannot be told is clinical.
    timing = "Pathological" if source.resection else "Clinical"
    after = "PostTherapy" if source.resection else "PostTherapyClin"
    rows = [row for row in tables("naaccr")["grades"] if grade.system in row["systems"] and applies(row, case)]
    codes = rows[0]["codes"] if rows else {}
    code = codes.get(grade.value) or codes.get(grade.value.rpartition("=")[2], "9")
    items[f"grade{after if source.treated else timing}"] = code
    gleason = grade.system == "gleason" and case.site.code.startswith(tuple(tables("naaccr")["gleason_sites"]))
    if gleason and not source.treated and (match := GLEASON.fullmatch(grade.value)):
        items[f"gleasonPatterns{timing}"] = match[1] + match[2] if match[1] else "X6"
        items[f"gleasonScore{timing}"] = match[3].zfill(2)
    return items


def _nodes(case: Case) -> Items:
    nodes = case.tumour.nodes
    positive = examined = 99
    if nodes and not _listed("nodes_not_coded", case) and not case.facts("nodes").recurrent:
        if nodes.positive is not None:
            # 98 here is "examined, number unknown".
            positive, examined = min(nodes.positive, MOST_NODES), 98
        if nodes.examined:
            examined = min(nodes.examined, MOST_NODES)
        elif nodes.examined == 0 and not nodes.positive:
            # 98 here is "none examined". 00 would say that the nodes were negative.
            positive, examined = 98, 0
    return {"regionalNodesPositive": f"{positive:02}", "regionalNodesExamined": f"{examined:02}"}


def _metastases(case: Case) -> Items:
    places: dict[str, list[str]] = tables("naaccr")["metastases"]
    names = [*places, "metsAtDxOther"]
    if _listed("metastases_not_coded", case):
        return dict.fromkeys(names, "8")
    m = case.category("m")
    stated_none = bool(m and m.prefix + m.value == "c0" and case.at_diagnosis("tnm.m"))
    uncontested = all(found.extent == "regional" for found in case.tumour.metastases)
    items = dict.fromkeys(names, "0" if stated_none and uncontested else "9")
    for index, found in enumerate(case.tumour.metastases):
        name = next((name for name, codes in places.items() if found.code.startswith(tuple(codes))), "metsAtDxOther")
        current = found.status == "present" and not found.historical and case.at_diagnosis(f"metastases.{index}")
        if current and _is_distant(case, found, name):
            items[name] = "1"
    return items


def _is_distant(case: Case, found: Metastasis, name: str) -> bool:
    if found.group == "unspecified":
        return False
    if found.extent != "unknown":
        return found.extent == "distant"
    # Spread to another organ is distant wherever it began. Nodes, skin or peritoneum can be regional.
    if name == "metsAtDxOther":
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


def _texts(case: Case) -> Items:
    """In words, from the record's names and never from a report: all that the codes cannot hold."""
    tumour = case.tumour
    staging = [" ".join(filter(None, (tumour.tnm.t, tumour.tnm.n, tumour.tnm.m)))] if tumour.tnm else []
    if size := tumour.primary_size:
        when = ", after treatment" if size.after_treatment else ""
        staging.append(f"size {size.comparator or ''}{size.mm:g} mm ({size.basis}{when})")
    if tumour.grade:
        staging.append(f"grade {tumour.grade.value} ({tumour.grade.system})")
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
