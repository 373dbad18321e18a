import pytest

from engine.pipeline.document.state import state_of


@pytest.mark.parametrize(
    "text",
    [
        "Mediastinal and hilar nodes hold metastases (2/5), pN2. The lung tumour is 3 cm.",
        "Renal cell carcinoma (RCC) of the left kidney. The RCC is 4 cm.",
        "Lymph node, axillary, biopsy: metastatic carcinoma.",
    ],
)
def test_a_sentence_knows_the_kinds_of_its_mentions(nlp, text):
    state = state_of(nlp(text))
    assert [each.kinds for each in state.sentences] == [{m.kind for m in each.mentions} for each in state.sentences]
