import pytest

from engine.rulebook.marked_examples import unmark


@pytest.mark.parametrize(
    ("example", "text", "marks"),
    [
        ("A [2 cm] mass.", "A 2 cm mass.", [(2, 6)]),
        ("[a] and [b]", "a and b", [(0, 1), (6, 7)]),
        ("No marks", "No marks", [(0, 8)]),
        (r"[\[ \] Liver] c:\d", r"[ ] Liver c:\d", [(0, 9)]),
    ],
)
def test_brackets_mark_stretches(example, text, marks):
    assert unmark(example) == (text, marks)


@pytest.mark.parametrize("example", ["a [b", "a] b", "[a [b]]", "a [] b"])
def test_brackets_must_pair_up(example):
    with pytest.raises(ValueError, match=r"\["):
        unmark(example)
