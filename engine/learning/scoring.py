"""Compare records with their labels."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine.learning.label_values import LabelledAbstract
from engine.learning.labels import CANCER, Example, Label, is_same_size
from engine.metrics import Counts
from engine.pipeline.document.icdo import NODE_GROUP, UNSPECIFIED
from engine.record import Nodes, Tnm, Tumour

JOINT_FIELDS = ("site", "size", "metastases")
FIELDS = ("joint", *JOINT_FIELDS, "metastases_non_nodal", "subsite", "laterality", "case", "suspected", "all_three")
LESION_FIELDS = ("lesions", "lesion_prior", "lesion_nature")
STATED_FIELDS = ("stage_group", "margins", "lymphovascular_invasion", "perineural_invasion")
ASKED_FIELDS = ("procedure", "grade", "response")
"""These are scored only where a label has their key."""
ABSTRACT_FIELDS = (
    "histology",
    "t",
    "n",
    "m",
    "grade",
    "nodes_positive",
    "nodes_examined",
    *STATED_FIELDS,
    "biomarkers",
    "breslow",
    "procedure",
    "response",
    "reportable",
)
CATEGORY_DIGIT = re.compile(r"[A-Za-z]*([0-4])")
REVIEW_FIELDS = (
    "finding",
    "cases_noticed",
    "others_left_alone",
    "possible_supported",
    "unflagged_share",
    "unflagged_right",
)


@dataclass(frozen=True, slots=True)
class Check:
    field: str
    right: bool
    found: Any
    wanted: Any


@dataclass(frozen=True, slots=True)
class Figures:
    n: int
    accuracy: float
    precision: float
    recall: float
    f1: float


def checks_of(tumour: Tumour, label: Label) -> Iterator[Check]:
    """A check for each value that the label gives. A right "none" counts towards accuracy, but not towards F1."""
    site, size, answered = tumour.primary_site, tumour.primary_size, tumour.error is None
    code, mm = site.code if site else None, size.mm if size else None
    main = [Check("site", answered and label.accepts_site(code), code and code[:3], label.organ)]
    if label.gives("size_mm"):
        main.append(Check("size", answered and label.accepts_size(mm), mm, label.size_mm))
    if label.gives("metastases"):
        found = {metastasis.group for metastasis in tumour.metastases if metastasis.status == "present"}
        found -= (set(label.optional_metastases) - label.groups) | {UNSPECIFIED}
        for group in sorted(found | label.groups):
            is_found, is_wanted = group in found, group in label.groups
            outcome = (is_found and is_wanted, group if is_found else None, group if is_wanted else None)
            main.append(Check("metastases", *outcome))
            if group != NODE_GROUP:
                yield Check("metastases_non_nodal", *outcome)
        for group in sorted({m.group for m in tumour.metastases if m.status == "possible"} - {UNSPECIFIED}):
            yield Check("possible_supported", group in label.groups or group in label.optional_metastases, group, None)
    if label.finding:
        yield from finding_checks(tumour, label)
    if label.gives("lesions"):
        yield from lesion_checks(tumour, label)
    if label.abstract:
        yield from abstract_checks(tumour, label.abstract)
    if (wanted := label.reportable) is not None:
        yield Check("reportable", tumour.reportable == wanted, tumour.reportable or None, wanted or None)
    yield from main

    side_right = True
    if site and label.primary_site and site.code[:3] == label.organ:
        if label.primary_site[3:] not in ("", ".9"):
            yield Check("subsite", code in (label.primary_site, *label.also_sites), code, label.primary_site)
        if label.gives("laterality"):
            side_right = site.laterality == label.laterality
            yield Check("laterality", side_right, site.laterality, label.laterality)
    all_right = all(check.right for check in main)
    yield Check("all_three", all_right, True, True)
    unflagged = answered and not tumour.needs_review
    yield Check("unflagged_share", unflagged, True, True)
    if unflagged:
        yield Check("unflagged_right", all_right and side_right, True, True)


def abstract_checks(tumour: Tumour, abstract: LabelledAbstract) -> Iterator[Check]:
    """A check for each value that the record or the label has. T and N are compared by their digit."""
    tnm, nodes = tumour.tnm or Tnm(), tumour.nodes or Nodes()
    given, codes = abstract.model_fields_set, abstract.morphologies
    if "histology" in given:
        code = tumour.histology.code[:4] if tumour.histology else None
        yield Check("histology", code in codes if code else not codes, code, next(iter(codes), None))
    for field in filter(given.__contains__, ASKED_FIELDS):
        found, wanted = getattr(getattr(tumour, field), "value", None), getattr(abstract, field)
        yield Check(field, found == wanted, found, wanted)
    if "m" in given:
        yield Check("m", digit_of(tnm.m) == digit_of(abstract.m), digit_of(tnm.m), digit_of(abstract.m))
    if "breslow_mm" in given:
        mm = tumour.breslow.mm if tumour.breslow else None
        yield Check("breslow", mm == abstract.breslow_mm, mm, abstract.breslow_mm)
    if given <= {"histology", "breslow_mm", "m", "grade_system", *ASKED_FIELDS}:
        return
    pairs: dict[str, tuple[Any, Any]] = {
        "t": (digit_of(tnm.t), digit_of(abstract.t)),
        "n": (digit_of(tnm.n), digit_of(abstract.n)),
        # Nodes that are called clear with no count are 0, which a label need not give.
        "nodes_positive": (
            nodes.positive or (None if abstract.nodes_positive is None else nodes.positive),
            abstract.nodes_positive,
        ),
        "nodes_examined": (nodes.examined, abstract.nodes_examined),
    }
    for field in STATED_FIELDS:
        stated, labelled = getattr(tumour, field), getattr(abstract, field)
        case = str.upper if field == "stage_group" else str
        pairs[field] = (stated and case(stated.value), labelled and case(labelled))
    yield from (
        Check(field, found == wanted, found, wanted)
        for field, (found, wanted) in pairs.items()
        if (found, wanted) != (None, None)
    )
    results = {marker.name: marker.result for marker in tumour.biomarkers if marker.result}
    for name in sorted(results.keys() | filter(abstract.biomarkers.get, abstract.biomarkers)):
        found, wanted = results.get(name), abstract.biomarkers.get(name)
        yield Check("biomarkers", found == wanted, found and f"{name} {found}", wanted and f"{name} {wanted}")


def digit_of(category: str | None) -> str | None:
    """The 2 of "pT2a", or of a label's plain "2"."""
    match = CATEGORY_DIGIT.match(category or "")
    return match[1] if match else None


def finding_checks(tumour: Tumour, label: Label) -> Iterator[Check]:
    fair, finding = label.findings, tumour.finding
    yield Check("finding", finding in fair, finding, label.finding)
    for field, findings in (("case", set(CANCER)), ("suspected", {"suspected"})):
        is_said = finding in findings
        right = bool(fair & findings if is_said else fair - findings)
        yield Check(field, right, is_said or None, (is_said == right) or None)
    is_passed = finding == "none" and not tumour.needs_review
    if "none" not in fair:
        yield Check("cases_noticed", not is_passed, True, True)
    elif len(fair) == 1:
        yield Check("others_left_alone", is_passed, True, True)


def lesion_checks(tumour: Tumour, label: Label) -> Iterator[Check]:
    left = list(tumour.lesions)
    for wanted in label.lesions:
        alike = (each for each in left if each.code[:3] in wanted.organs and is_same_size(each.mm, wanted.size_mm))
        found, name = next(alike, None), f"{wanted.site[:3]} {wanted.size_mm:g}"
        yield Check("lesions", bool(found), found and name, name)
        if found:
            left.remove(found)
            yield Check("lesion_nature", found.nature == wanted.nature, found.nature, wanted.nature)
            if found.prior_mm or wanted.prior_mm:
                yield Check(
                    "lesion_prior", is_same_size(found.prior_mm, wanted.prior_mm), found.prior_mm, wanted.prior_mm
                )
    yield from (Check("lesions", False, f"{each.code[:3]} {each.mm:g}", None) for each in left)


def mistakes(tumour: Tumour, label: Label) -> list[Check]:
    """The wrong values of those that an unflagged record must have right."""
    return [
        c for c in checks_of(tumour, label) if not c.right and c.field in (*JOINT_FIELDS, "laterality", "suspected")
    ]


def counts_of(checks: Sequence[Check]) -> Counts:
    right = sum(check.right and check.found is not None for check in checks)
    found = sum(check.found is not None for check in checks)
    missed = sum(not check.right and check.wanted is not None for check in checks)
    return Counts(right, found, right + missed)


def figures_of(checks: Sequence[Check]) -> Figures:
    counts, accuracy = counts_of(checks), sum(check.right for check in checks) / len(checks)
    return Figures(len(checks), accuracy, counts.precision, counts.recall, counts.f1)


def summarise(checks: Iterable[Check]) -> dict[str, Figures]:
    by_field = defaultdict(list)
    for check in checks:
        by_field[check.field].append(check)
        if check.field in JOINT_FIELDS:
            by_field["joint"].append(check)
    return {
        field: figures_of(by_field[field])
        for field in (*FIELDS, *LESION_FIELDS, *ABSTRACT_FIELDS, *REVIEW_FIELDS)
        if field in by_field
    }


def score(records_by_id: Mapping[str, Tumour], examples: Iterable[Example]) -> dict[str, Figures]:
    """Each field's figures. A report with no record is wrong on every field."""
    missing = Tumour(error="no record")
    return summarise(check for e in examples for check in checks_of(records_by_id.get(e.id, missing), e.label))


def table(figures: Mapping[str, Figures]) -> str:
    lines = [f"{'':24}{'n':>7}{'accuracy':>10}{'precision':>10}{'recall':>10}{'f1':>10}"]
    for field, row in figures.items():
        shares = [row.accuracy, row.precision, row.recall, row.f1]
        shown = shares[:1] if field in ("all_three", *REVIEW_FIELDS) else shares
        lines.append(f"{field:24}{row.n:7}" + "".join(f"{share:10.3f}" for share in shown))
    return "\n".join(lines)
