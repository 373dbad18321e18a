"""A record with a label's histology, grade, stage, counts and other results in place of the engine's."""

from dataclasses import replace
from typing import Any

from engine.learning.label_values import LabelledAbstract
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import Biomarker, Histology, Tumour
from engine.registry.saved import Category
from engine.review.names import histology_names

PLACES = {
    "grade": ("grade", "value"),
    "grade_system": ("grade", "system"),
    **{key: ("tnm", key) for key in "tnm"},
    "nodes_positive": ("nodes", "positive"),
    "nodes_examined": ("nodes", "examined"),
    "stage_group": ("stage_group", "value"),
    "margins": ("margins", "value"),
    "closest_margin_mm": ("margins", "closest_mm"),
    "lymphovascular_invasion": ("lymphovascular_invasion", "value"),
    "perineural_invasion": ("perineural_invasion", "value"),
    "breslow_mm": ("breslow", "mm"),
    "procedure": ("procedure", "value"),
    "response": ("response", "value"),
}
"""For each single value of a label's abstract, the record's field and the part of it."""
OF_A_CANCER = (
    *("primary_site", "primary_size", "metastases", "other_primaries", "events", "histology", "biomarkers"),
    *dict.fromkeys(field for field, _ in PLACES.values() if field != "procedure"),
)
"""The fields that a record with no cancer leaves empty."""
UNNAMED_SYSTEM = "differentiation"


def with_abstract(tumour: Tumour, abstract: LabelledAbstract, lexicon: Lexicon) -> Tumour:
    plain = tumour.to_dict()
    changes: dict[str, dict[str, Any]] = {}
    for key in filter(abstract.gives, PLACES):
        field, part = PLACES[key]
        stated, value = (plain[field] or {}).get(part), getattr(abstract, key)
        if field == "tnm" and value and key.upper() not in value:
            # A label's "2" stands for any T2.
            category = Category.parse(stated)
            value = stated if category and category.value.startswith(value) else key.upper() + value
        if value != stated:
            changes.setdefault(field, {})[part] = value
    for field, parts in changes.items():
        kept = {part: (plain[field] or {}).get(part) for name, part in PLACES.values() if name == field}
        plain[field] = whole(kept | parts)
    tumour = Tumour.from_dict(plain)
    if abstract.gives("histology"):
        histology = histology_of(abstract.histology, tumour.histology, lexicon) if abstract.histology else None
        tumour = replace(tumour, histology=histology)
    return replace(tumour, biomarkers=biomarkers_of(abstract, tumour)) if abstract.gives("biomarkers") else tumour


def whole(parts: dict[str, Any]) -> dict[str, Any] | None:
    """A field is empty without its `value`, or if it has no part at all."""
    if parts.get("value", "") is None or all(part is None for part in parts.values()):
        return None
    return parts | {"system": parts["system"] or UNNAMED_SYSTEM} if "system" in parts else parts


def histology_of(codes: list[str], old: Histology | None, lexicon: Lexicon) -> Histology:
    """The engine's if it is one of the right codes. A code with no behaviour is taken as malignant if it can be."""
    if old and old.code.startswith(tuple(codes)):
        return old
    names = histology_names(lexicon)
    alike = sorted((code for code in names if code[:4] == codes[0][:4]), key=lambda code: (code[-1] != "3", code))
    code = codes[0] if "/" in codes[0] else next(iter(alike), f"{codes[0]}/3")
    return Histology(code, names.get(code, "unlisted histology"))


def biomarkers_of(abstract: LabelledAbstract, tumour: Tumour) -> tuple[Biomarker, ...]:
    known = {each.name: each for each in tumour.biomarkers}
    markers = []
    for name, result in abstract.biomarkers.items():
        old, new = known.get(name), Biomarker(name, result, abstract.biomarker_values.get(name))
        is_same = old and old.result == result and (old.value == new.value or not abstract.gives("biomarker_values"))
        markers.append(old if old and is_same else new)
    return tuple(markers)
