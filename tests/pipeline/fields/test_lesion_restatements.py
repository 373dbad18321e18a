import pytest


def found(nlp, text):
    return [(each.code[:3], each.mm, each.prior_mm) for each in nlp(text)._.tumour.lesions]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (
            "CT showed a 14 mm left adrenal nodule. Two years later, on repeat CT, the nodule had grown to 52 mm.",
            [("C74", 52, 14)],
        ),
        (
            "MRI showed a 20 mm lesion in liver segment 3 and a 7 mm lesion in segment 8. "
            "On MRI a year later the segment 3 lesion had shrunk to 11 mm.",
            [("C22", 11, 20), ("C22", 7, None)],
        ),
        ("CT showed a 3 cm liver lesion. Further study by MRI confirmed a 32 mm liver lesion.", [("C22", 32, None)]),
        (
            "CT showed a 5 mm nodule in the right upper lobe. On CT the right lower lobe nodule has grown to 9 mm.",
            [("C34", 5, None), ("C34", 9, None)],
        ),
        (
            "CT showed a 12 mm lymph node. MRI showed an enlarged lymph node of 30 mm.",
            [("C77", 12, None), ("C77", 30, None)],
        ),
        ("CT: There is a 41 x 35 mm mass in the left kidney, with a height of 48 mm.", [("C64", 48, None)]),
        (
            "FINDINGS: Mammogram: 21 mm mass in the left breast. Ultrasound shows a corresponding 19 mm mass.\n"
            "IMPRESSION: BI-RADS 4.",
            [("C50", 21, None)],
        ),
        (
            "CT CHEST\nTarget lesions:\nLeft axillary node: 44 x 26 mm\nRight axillary node: 39 x 22 mm\n\nFINDINGS:\n"
            "Bilateral axillary nodes have short axes of 21 mm on the right and 25 mm on the left.",
            [("C77", 44, None), ("C77", 39, None)],
        ),
        (
            "CT ABDOMEN\nFINDINGS: Liver segment 2 has a 12 mm lesion. It enhances. It washes out. It has a rim. "
            "Liver segment 7 has a 12 mm lesion.",
            [("C22", 12, None), ("C22", 12, None)],
        ),
    ],
)
def test_a_lesion_that_is_measured_twice_is_one_and_its_neighbour_another(nlp, text, wanted):
    assert found(nlp, text) == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("CT HEAD\nFINDINGS: A 34 x 20 mm hyperdense lesion in the left putamen is an acute hematoma.", []),
        ("MRI KNEE\nFINDINGS: Osteochondral lesion of the medial femoral condyle, 12 mm.", []),
        ("CT HEAD\nFINDINGS: Old infarct, and a 9 mm nodule in the left parotid gland.", [("C07", 9, None)]),
        ("CARDIAC MRI\nHeight: 171 cm. Normal ventricles.", []),
    ],
)
def test_an_injury_or_a_height_is_no_lesion(nlp, text, wanted):
    assert found(nlp, text) == wanted


def test_a_nodule_that_nothing_judges_is_not_put_down_to_a_leukaemia(nlp):
    text = "CT CHEST\nHISTORY: Chronic lymphocytic leukemia.\nFINDINGS: Lungs: Unchanged nodule of 6 mm."
    assert [(each.code[:3], each.nature) for each in nlp(text)._.tumour.lesions] == [("C34", "unstated")]


@pytest.mark.parametrize(("conclusion", "is_new"), [("New liver metastasis.", True), ("No new liver lesion.", False)])
def test_the_conclusion_may_call_an_organs_only_lesion_new(nlp, conclusion, is_new):
    text = f"CT\nHISTORY: Colon cancer.\nFINDINGS: A 15 mm liver metastasis.\nIMPRESSION: {conclusion}"
    assert [each.is_new for each in nlp(text)._.tumour.lesions] == [is_new]
