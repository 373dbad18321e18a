import quopri

import pytest

from engine.batch.documents import as_seen, read_contents

LONG = "The specimen from the left upper lobe of the lung holds an invasive adenocarcinoma, size=35 mm, Ki-67=20%."


def both(text):
    return as_seen(text), read_contents(text.encode(), "txt")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(LONG, "ascii"), ("Carcinoma, 3 × 2 cm, ≥ 1 mm deep", "utf-8"), ("Carcinoma of 3 × 2 cm", "cp1252")],
)
def test_it_is_decoded(text, encoding):
    for seen in both(quopri.encodestring(text.encode(encoding)).decode()):
        assert (seen.text, seen.warnings) == (text, ())


def test_escaped_line_ends_are_decoded():
    assert as_seen("DIAGNOSIS:=0D=0ACarcinoma").text == "DIAGNOSIS:\r\nCarcinoma"


@pytest.mark.parametrize(
    "text", [LONG, "Ki-67=20\nER=95", "=" * 76 + "\nDIAGNOSIS", LONG[:70] + " =\n35 mm", "Bethesda=B1"]
)
def test_plain_equals_signs_stay(text):
    for seen in both(text):
        assert (seen.text, seen.warnings) == (text, ())


def test_a_mixture_is_flagged():
    for seen in both("Size = 35 mm=0D=0ACarcinoma=0D=0A"):
        assert "quoted-printable" in seen.warnings[0]


@pytest.mark.parametrize("end", ["\r\n", "\r", "  \n"])
def test_a_soft_break_has_any_line_end(end):
    assert as_seen(quopri.encodestring(LONG.encode()).decode().replace("\n", end)).text == LONG
