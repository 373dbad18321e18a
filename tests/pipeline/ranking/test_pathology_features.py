"""Signs in a pathology report that the ranker weighs."""

import pytest

from engine.pipeline.document.state import state_of

BOTH_BREASTS = (
    "DIAGNOSIS:\nA. Left breast, excision: ductal carcinoma, 8 mm.\nB. Right breast, excision: ductal carcinoma, 31 mm."
)


def having(feature, candidates):
    return {candidate.value for candidate in candidates if feature in candidate.features}


@pytest.mark.parametrize(
    ("text", "feature", "organs"),
    [
        ("Ovary, excision: implants of primary peritoneal serous carcinoma.", "called a primary cancer", {"C48"}),
        ("Ovary, excision: serous carcinoma with peritoneal implants.", "called a primary cancer", set()),
        ("PANCREAS CANCER PROTOCOL:\nAdenocarcinoma invades the duodenum.", "the title of a checklist", {"C25"}),
        ("Specimen: pancreas\nSYNOPTIC REPORT:\nAdenocarcinoma of the duodenum.", "the title of a checklist", set()),
    ],
)
def test_signs_of_the_organ(nlp, text, feature, organs):
    assert having(feature, state_of(nlp(text)).ranked.organs) == organs


def test_the_sides_of_two_tumours_are_compared_by_size(nlp):
    sides = state_of(nlp(BOTH_BREASTS)).ranked.primaries[0].lateralities
    assert having("the larger of two tumours", sides) == {"right"}
    assert having("the smaller of two tumours", sides) == {"left"}
