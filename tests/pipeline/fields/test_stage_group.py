import pytest

COLON = "FINAL DIAGNOSIS:\nSigmoid colon, resection: adenocarcinoma.\n"


@pytest.mark.parametrize(
    ("text", "stage"),
    [
        ("Stage IIIB (pT3 pN1b).", ("IIIB", None, None)),
        ("AJCC stage group: 2A", ("IIA", "AJCC", None)),
        ("Clinical stage IIIB, pathologic stage IIA.", ("IIA", None, "pathological")),
        ("Stage 4 disease. CKD stage 3.", ("IV", None, None)),
        ("Stage 2: One section, no tumor.", None),
        ("Stage II or III.", None),
        ("pStage IIIA", ("IIIA", None, None)),
        ("Stage: pT3 N0", None),
        ("If nodes are positive this would be stage III.", None),
        ("Dukes stage B. Stage I.", ("I", None, None)),
        ("Stage IVa", ("IVA", None, None)),
        ("This stage is early.", None),
        ("Stage 0", ("0", None, None)),
    ],
)
def test_the_stage_that_is_stated(nlp, text, stage):
    found = nlp(COLON + text)._.tumour.stage_group
    assert (found and (found.value, found.system, found.basis)) == stage
