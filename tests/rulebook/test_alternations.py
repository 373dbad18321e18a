import pytest

from engine.rulebook.alternations import expand, measure


@pytest.mark.parametrize(
    ("phrase", "readings"),
    [
        ("main bronchus", ["main bronchus"]),
        ("specimen(s)", ["specimen(s)"]),
        ("specimen(s) (in|out)", ["specimen(s) in", "specimen(s) out"]),
        ("bronch(us|i)(es|)", ["bronchuses", "bronchus", "bronchies", "bronchi"]),
        ("(iron|h(a|)em) deposit", ["iron deposit", "haem deposit", "hem deposit"]),
    ],
)
def test_a_phrase_is_read_in_every_way_and_measured_without_that(phrase, readings):
    assert expand(phrase) == readings
    count, longest = measure(phrase)
    assert count >= len(readings)
    assert len(longest) == max(map(len, readings))
