from copy import copy

import pytest

from engine.pipeline.document.state import state_of
from engine.pipeline.ner.measurements import millimetres_in


def sizes_in(nlp, text):
    """Copies, because a report's notes are emptied when it is freed."""
    doc = nlp(text)
    return [copy(size) for size in state_of(doc).of_kind("size")]


@pytest.mark.parametrize(
    ("typed", "dimensions"),
    [
        ("3.2 x 2.0 x 1 cm", [(32, 20, 10)]),
        ("12 mm x 3.1 cm", [(12, 31)]),
        ("4 .5 x. 3.0 em", [(45, 30)]),
        ("5'2x4'5 cms", [(52, 45)]),
        ("2.S cm", [(25,)]),
        ("2½ cm", [(25,)]),
        ("two by three centimeters", [(20, 30)]),
        ("1.5, 2.0 and 3.8 cm", [(15,), (20,), (38,)]),
        ("ranging from 4 to 12 mm", [(4,), (12,)]),
        ("150 x 100 x 100", [(150, 100, 100)]),
        ("grade 2 and 3 cm", [(30,)]),
        ("120 mm Hg", []),
        ("40 mm/h", []),
        ("2.4 cm3", []),
        ("4.2 cm cubed", []),
        ("T1N2cM0", []),
        ("2.5 x 10^9/L", []),
        ("page 2 of 6 MRN", []),
        ("1 x 2 x 3 x 4 x 5", []),
    ],
)
def test_forms(nlp, typed, dimensions):
    assert [size.dimensions_mm for size in sizes_in(nlp, f"Noted: {typed}.")] == dimensions


@pytest.mark.parametrize(
    ("text", "comparator", "evidence"),
    [
        ("Thyroid carcinoma, less than 1 cm.", "<", "less than 1 cm"),
        ("Thyroid carcinoma, at least 4 cm.", ">", "at least 4 cm"),
        ("Thyroid carcinoma (.3 cm).", None, ".3 cm"),
        ("CT: lung cancer, 35 mm -> 28 mm.", None, "28 mm"),
    ],
)
def test_comparator_and_evidence(nlp, text, comparator, evidence):
    size = nlp(text)._.tumour.primary_size
    quote = size.evidence[0]
    assert (size.comparator, quote.text, text[quote.start : quote.end]) == (comparator, evidence, evidence)


def test_the_usual_lengths_agree_with_pints():
    usual = ("centimeter", "inch", "micrometer", "millimeter")
    assert millimetres_in((*usual, "foot")) == pytest.approx(millimetres_in(usual) | {"foot": 304.8})
