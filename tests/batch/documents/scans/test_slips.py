import pytest

from engine.batch.documents.scans.models import Word
from engine.batch.documents.scans.slips import mended


def line(text, confidence):
    return " ".join(word.text for word in mended([Word(word, 0, 0, confidence) for word in text.split()]))


@pytest.mark.parametrize(
    ("read", "meant"),
    [
        ("1.5 em mass", "1.5 cm mass"),
        ("2 cin, 3cmn.", "2 cm, 3cm."),
        ("3/i7 nodes, l.5 x O.8cm", "3/17 nodes, 1.5 x 0.8cm"),
        ("18 nim", "18 mm"),
        ("4:5 x 3 cm", "4.5 x 3 cm"),
        ("Llver and lyinph uode", "Liver and lymph node"),
    ],
)
def test_a_slip_is_mended(read, meant):
    assert line(read, 0.8) == meant


@pytest.mark.parametrize("text", ["after 5 min", "at 630 nm", "2 in all", "2 en face", "at 10:30 3 cm", "A1:2 x"])
def test_what_may_be_meant_is_left(text):
    assert line(text, 0.8) == text


def test_a_word_read_with_confidence_is_left():
    assert line("Llver", 0.99) == "Llver"
