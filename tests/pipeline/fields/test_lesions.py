import pytest

SCAN = "CT CHEST, ABDOMEN AND PELVIS\nHISTORY: Restaging of sigmoid colon cancer.\nFINDINGS:\n"


def lesions(nlp, findings):
    return nlp(SCAN + findings)._.tumour.lesions


@pytest.mark.parametrize(
    ("findings", "wanted"),
    [
        ("Liver metastases measure 2.1 and 1.4 cm, respectively.", [("C22", 21, None), ("C22", 14, None)]),
        (
            "Liver metastases are 21 and 14 mm, previously 26 and 19 mm respectively.",
            [("C22", 21, 26), ("C22", 14, 19)],
        ),
        ("A liver metastasis is 23 x 19 mm, previously 18 x 15 mm.", [("C22", 23, 18)]),
        ("The lung nodule has decreased to 9 mm from 14 mm.", [("C34", 9, 14)]),
        ("The lung nodule has gone from 22 mm to 13 mm.", [("C34", 13, 22)]),
        ("Liver metastasis in S5: 35 mm → 29 mm.", [("C22", 29, 35)]),
        ("The liver metastasis is a little larger at 54 mm (49 mm).", [("C22", 54, 49)]),
        ("A right upper lobe nodule is 3 mm, was 3 mm.", [("C34", 3, 3)]),
        ("A 12 mm lesion in segment VI and a 4 mm perifissural nodule.", [("C22", 12, None), ("C34", 4, None)]),
        ("A liver mass is 32 mm in length, 41 mm in height and 27 mm transversely.", [("C22", 41, None)]),
        ("Lung nodules range from 5 to 18 mm.", [("C34", 18, None)]),
        ("There is a 2.3 cm liver metastasis.\nIMPRESSION: 23 mm liver metastasis.", [("C22", 23, None)]),
        ("IMPRESSION: 1. 6 mm left lung nodule.", [("C34", 6, None)]),
        ("Liver metastasis\n  Baseline: 21 mm\n  Current: 29 mm", [("C22", 29, 21)]),
        ("The spleen is 11 cm. A 4 mm ureteric stone. The aorta is 28 mm. No nodes over 1 cm.", []),
    ],
)
def test_each_measured_lesion_is_listed_once(nlp, findings, wanted):
    assert [(each.code[:3], each.mm, each.prior_mm) for each in lesions(nlp, findings)] == wanted


@pytest.mark.parametrize(
    ("header", "row", "prior"),
    [
        ("Lesion | Prior | Current", "18 mm | 23 mm", 18),
        ("Lesion | Now | Then", "23 mm | 18 mm", 18),
        ("Lesion | Current | Prior (04/30/2024)", "23 mm | 18 mm", 18),
        ("Lesion | Before therapy | After therapy", "18 mm | 23 mm", 18),
        ("Lesion | 2024-06-01 | 2024-03-01", "23 mm | 18 mm", 18),
        ("Target lesions (mm)\nLesion | Baseline | Week 9 | Week 18", "30 | 18 | 23", 18),
        ("Lesion | Size (mm) | Previous", "23 | 18", 18),
        ("Lesion | April size (mm) | April SUV | August size | August SUV", "18 | 12.4 | 23 | 2.6", 18),
    ],
)
def test_a_table_gives_its_latest_column(nlp, header, row, prior):
    found = lesions(nlp, f"{header}\nLiver metastasis, segment VII | {row}")
    assert [(each.code, each.mm, each.prior_mm) for each in found] == [("C22.0", 23, prior)]


@pytest.mark.parametrize(
    ("findings", "nature"),
    [
        ("A 23 mm liver metastasis.", "malignant"),
        ("A 12 mm simple cyst of the left kidney.", "benign"),
        ("A 9 mm right lung nodule, concerning for metastasis.", "suspected"),
        ("An indeterminate 9 mm right lung nodule.", "unstated"),
    ],
)
def test_a_lesion_has_the_nature_that_the_text_gives_it(nlp, findings, nature):
    assert [each.nature for each in lesions(nlp, findings)] == [nature]


def test_rows_of_one_size_are_separate_lesions(nlp):
    rows = "".join(f"\nLiver metastasis {number} | {number + 20} mm | 12 mm" for number in range(6))
    assert [each.prior_mm for each in lesions(nlp, "Lesion | Prior | Current" + rows)] == [20, 21, 22, 23, 24, 25]


def test_each_lesion_keeps_its_own_details(nlp):
    node, nodule = lesions(
        nlp,
        "A left axillary node is 24 x 16 mm, SUVmax 7.2 (series 4, image 88), "
        "and a right lower lobe nodule is 9 mm (series 5, image 120).",
    )
    assert (node.laterality, node.short_axis_mm, node.suv, node.series, node.image) == ("left", 16, 7.2, 4, 88)
    assert (nodule.laterality, nodule.short_axis_mm, nodule.suv, nodule.series) == ("right", None, None, 5)


def test_only_what_the_report_calls_a_target_is_one(nlp):
    found = lesions(nlp, "Target lesions:\n1. Liver metastasis: 23 mm\nNon-target lesions:\n1. Lung nodule: 6 mm")
    assert [(each.mm, each.is_target) for each in found] == [(23, True), (6, False)]


def test_the_primary_is_a_lesion_and_a_metastasis_links_to_its_own(nlp):
    tumour = nlp(SCAN + "The sigmoid tumour is 45 mm. A liver metastasis is 23 mm. A liver cyst is 8 mm.")._.tumour
    assert [each.mm for each in tumour.lesions if each.is_primary] == [tumour.primary_size.mm] == [45]
    assert [tumour.lesions[index].mm for index in tumour.metastases[0].lesions] == [23]


def test_a_pathology_report_lists_no_lesions(nlp):
    assert not nlp("Sigmoid colon, resection: adenocarcinoma, 45 mm.")._.tumour.lesions


@pytest.mark.parametrize(
    ("impression", "wanted"),
    [
        ("Partial response by RECIST 1.1.", "partial"),
        ("Progressive disease in the liver.", "progressive"),
        ("No progressive disease.", None),
        ("The liver metastasis has shrunk from 40 mm to 10 mm.", None),
    ],
)
def test_a_response_is_only_ever_stated(nlp, impression, wanted):
    response = nlp(f"{SCAN}IMPRESSION: {impression}")._.tumour.response
    assert (response and response.value) == wanted
