"""The site, side, spread and other primaries of short reports, in the many ways in which clinicians write them."""

from pathlib import Path

import pytest

LINES = Path(__file__).with_name("wordings.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(("answer", "text"), [line.split(" = ", 1) for line in LINES if line.startswith("C")])
def test_the_whole_answer(nlp, answer, text):
    code, *rest = answer.split()
    tumour = nlp(text.replace("\\n", "\n"))._.tumour
    found = {each.group for each in tumour.metastases if each.status == "present"} - {"unspecified"}
    found |= {f"+{other.code[:3]}" for other in tumour.other_primaries} | {tumour.primary_site.laterality}
    assert (tumour.primary_site.code[: len(code)], found - {None}) == (code, set(rest))


@pytest.mark.parametrize(
    ("text", "organ"),
    [
        (
            "CT\nFINDINGS: Mesenteric origins are patent.\nIMPRESSION: Stricture, concerning for a colonic malignancy.",
            "C18",
        ),
        ("CT\nFINDINGS: Hepatic cyst. Lung nodule.\nIMPRESSION: Renal mass, concerning for malignancy.", "C64"),
        ("Lymph node, left neck, core: Atypical lymphoid infiltrate. Hodgkin lymphoma cannot be excluded.", "C77"),
    ],
)
def test_a_suspicion_has_the_organ_that_it_is_about(nlp, text, organ):
    assert nlp(text)._.tumour.suspected_site.code[:3] == organ
