import pytest

from engine.pipeline.document.state import state_of


def sentences(nlp, text):
    state = state_of(nlp(text))
    return [" ".join(state.words[sentence.start : sentence.end]) for sentence in state.sentences]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The mass is. present at the. edge. It is firm.", ["the mass is present at the edge", "it is firm"]),
        ("NO EVIDENCE OF\nMETASTATIC CARCINOMA.", ["no evidence of metastatic carcinoma"]),
        ("CARCINOMA IN ONE LYMPH. NODE. NO TUMOR.", ["carcinoma in one lymph node", "no tumor"]),
        ("Skin:\n- no atypia\n- scar", ["skin :", "no atypia", "scar"]),
        ("Pleural invasion. Not identified. Size: 2 cm", ["pleural invasion not identified", "size : 2 cm"]),
        ("Margins: clear\nNodes: clear", ["margins : clear", "nodes : clear"]),
        ("no lung mets. liver mets present", ["no lung mets", "liver mets present"]),
        ("A. Left ovary. B. Omentum.", ["a left ovary", "b omentum"]),
    ],
)
def test_sentences_survive_layout(nlp, text, expected):
    assert sentences(nlp, text) == expected


@pytest.mark.parametrize(
    ("text", "section"),
    [
        ("FINAL DIAGNOSIS: liver", "diagnosis"),
        ("Gross\ndescription:\nliver", "gross"),
        ("Some text. MICROSCOPIC. The liver", "microscopic"),
        ("CLINICAL HISTORY:\nIMPRESSION:\nliver", "impression"),
        ("The diagnosis was in the liver", "none"),
        ("Family history: none.\n\nShe has a liver", "none"),
    ],
)
def test_a_mention_knows_its_section(nlp, text, section):
    doc = nlp(text)
    assert doc.spans["tumour_sites"][-1]._.tumour_section == section


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Oesophageal TUMOUR", "esophageal tumor"),
        ("HETASTATIC carcinorna", "metastatic carcinoma"),
        ("ADENOCARC1NOMA in N0DES", "adenocarcinoma in nodes"),
        ("lipoblastoma glioblastoma", "lipoblastoma glioblastoma"),
        ("pT1N0 2x1cm", "pt 1 n 0 2 x 1 cm"),
    ],
)
def test_words_have_one_spelling(nlp, typed, read):
    assert sentences(nlp, typed) == [read]
