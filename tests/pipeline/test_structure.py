import pytest

from engine.pipeline.reading import reading_of


def sentences(nlp, text):
    reading = reading_of(nlp(text))
    return [" ".join(reading.words[sentence.start : sentence.end]) for sentence in reading.sentences]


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


@pytest.mark.parametrize(
    "text",
    [
        "Mediastinal and hilar nodes hold metastases (2/5), pN2. The lung tumour is 3 cm.",
        "Renal cell carcinoma (RCC) of the left kidney. The RCC is 4 cm.",
        "Lymph node, axillary, biopsy: metastatic carcinoma.",
    ],
)
def test_a_sentence_knows_the_kinds_of_its_mentions(nlp, text):
    reading = reading_of(nlp(text))
    assert [each.kinds for each in reading.sentences] == [{m.kind for m in each.mentions} for each in reading.sentences]
