from pathlib import Path

import pytest

from engine.learning.labels import read_examples
from engine.learning.scoring import mistakes

CASES = read_examples([Path(__file__).parent.parent / "data" / "hard_cases.jsonl"])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_hard_case_is_wholly_right(nlp, case):
    assert mistakes(nlp(case.text)._.tumour, case.label) == []
