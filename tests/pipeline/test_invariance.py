"""An answer does not depend on how a report happens to be typed."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

SITES = [
    ("Lung, right upper lobe, lobectomy", "adenocarcinoma", "C34.1", "right"),
    ("Left kidney, radical nephrectomy", "clear cell renal cell carcinoma", "C64.9", "left"),
    ("Sigmoid colon, resection", "moderately differentiated adenocarcinoma", "C18.7", None),
    ("Left breast, mastectomy", "invasive ductal carcinoma", "C50.9", "left"),
    ("Stomach, antrum, gastrectomy", "poorly differentiated adenocarcinoma", "C16.3", None),
]
SPREAD = [
    ("Twelve lymph nodes are negative for metastatic carcinoma.", set()),
    ("Metastatic carcinoma is present in two of nine lymph nodes.", {"lymph_node"}),
    ("There is no evidence of metastatic disease in the liver.", set()),
    ("Metastatic carcinoma is present in the liver.", {"liver"}),
]
NEGATIVES = [
    "No perineural invasion is identified.",
    "The gallbladder shows no tumor.",
    "There is no evidence of bone metastasis.",
]
CHANGES = st.sets(st.sampled_from(["upper", "wrap", "crlf", "mm", "negative"]))


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(SITES),
    st.integers(6, 95),
    st.sampled_from(SPREAD),
    CHANGES,
    st.integers(30, 100),
    st.sampled_from(NEGATIVES),
)
def test_the_answer_survives_retyping(nlp, site, mm, spread, changes, width, negative):
    heading, histology, code, side = site
    size, margin, whole = (f"{n} mm" if "mm" in changes else f"{n / 10} cm" for n in (mm, 4, 140))
    lines = [
        "Final diagnosis:",
        f"{heading}: {histology}, measuring {size} in greatest dimension.",
        f"The tumor lies {margin} from the nearest margin. {spread[0]} {negative if 'negative' in changes else ''}",
        "",
        "Gross description:",
        f"The specimen is received in formalin and measures {whole} in length.",
    ]
    text = "\n".join(textwrap.fill(line, width) if "wrap" in changes else line for line in lines)
    text = text.upper() if "upper" in changes else text
    tumour = nlp(text.replace("\n", "\r\n") if "crlf" in changes else text)._.tumour
    assert (tumour.primary_site.code, tumour.primary_site.laterality, tumour.primary_size.mm) == (code, side, mm)
    assert {metastasis.group for metastasis in tumour.metastases} == spread[1]


OCR_TEXT = (
    "DIAGNOSIS: Colon, resection: Adenocarcinoma of the. sigmoid colon. GROSS DESCRIPTION: The specimen consists of. "
    "a segment of bowel. On opening, there is a well-circumscribed, 5 x 4.5 cm. partially necrotic. tan-white tumor "
    "mass, located 10 cm. from the distal margin. The remaining mucosa is unremarkable."
)


@pytest.mark.parametrize("retype", [str, str.upper, str.lower])
def test_full_stops_for_line_ends_are_read_past_in_any_case(nlp, retype):
    assert nlp(retype(OCR_TEXT))._.tumour.primary_size.mm == 50


PIECES = [
    "carcinoma",
    "liver",
    "no",
    "metastatic",
    "2",
    "x",
    "cm",
    ":",
    ".",
    ",",
    "\n",
    "-",
    "A.",
    "(",
    ")",
    "nodes",
    "pN1",
    "Diagnosis:",
    "left",
    "/",
]


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(st.lists(st.one_of(st.sampled_from(PIECES), st.text(max_size=3)), max_size=25), st.sampled_from(["", " "]))
def test_any_text_gives_a_record_whose_evidence_is_in_it(nlp, pieces, space):
    text = space.join(pieces)
    tumour = nlp(text)._.tumour
    assert tumour.finding is not None
    for value in filter(None, (tumour.primary_site, tumour.primary_size, *tumour.metastases)):
        assert value.evidence
        assert all(text[part.start : part.end] == part.text for part in value.evidence)
