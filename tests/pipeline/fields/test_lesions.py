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
        ("A left lung nodule is 1.6 cm (was 0.9).", [("C34", 16, 9)]),
        ("The liver metastasis is 2.2 x 1.8 cm (3.8 x 3.0).", [("C22", 22, 38)]),
        ("A liver metastasis of 23 mm instead of 18 mm.", [("C22", 23, 18)]),
        ("Targets (baseline / today):\n1. Liver metastasis - 31 mm / 19 mm", [("C22", 19, 31)]),
        ("In the left adrenal, an oval nodule of mm 23 x 16.", [("C74", 23, None)]),
        ("A liver mass has a transverse diameter of 4 cm and a craniocaudal diameter of 6 cm.", [("C22", 60, None)]),
        ("A liver mass is 11.4 x 9.2 cm.\nIMPRESSION: 11 cm liver mass.", [("C22", 114, None)]),
        ("A lung nodule is 14 mm overall, with a 5 mm solid center.", [("C34", 14, None)]),
        ("The ovaries are of normal size, measuring 20 x 11 mm on the right and 21 x 12 mm on the left.", []),
        ("A sigmoid mass extending over 5.2 cm.", [("C18", 52, None)]),
        ("A node beside the superior rectal vessels measures 9 mm.", [("C77", 9, None)]),
        ("The previously described 16 mm lung nodule has been removed.", []),
        ("Splenomegaly of 15 cm.", []),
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
        ("Lesion | 2022 | Today", "18 mm | 23 mm", 18),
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


@pytest.mark.parametrize(
    ("text", "nature"),
    [
        ("CT showed a well-defined 6 cm mass in the right kidney. It enhanced evenly.", "unstated"),
        ("CHEST X-RAY\nFINDINGS: A 12 mm nodule in the right upper lobe. No pneumonia.", "unstated"),
        ("CT showed a 4 cm mass in the left kidney. The gallbladder is inflamed, with cholecystitis.", "unstated"),
        ("MRI showed a 3 cm liver mass. It is bright on T2. This is typical of a hemangioma.", "benign"),
    ],
)
def test_a_lesion_is_not_benign_just_because_the_report_has_no_cancer(nlp, text, nature):
    assert [each.nature for each in nlp(text)._.tumour.lesions] == [nature]


def test_a_lump_that_is_felt_and_then_scanned_is_one_lesion(nlp):
    text = (
        "Physical examination found a 3 cm mass in the left breast. Ultrasound showed a 24 mm mass in the left breast."
    )
    assert [each.mm for each in nlp(text)._.tumour.lesions] == [24]


@pytest.mark.parametrize(
    "findings",
    [
        "Lung nodules measure 17 mm in the right lower lobe, 12 mm in the left upper lobe and 7 mm in the middle lobe.",
        "Nodules in the right lower lobe, left upper lobe and middle lobe are 17, 12 and 7 mm, respectively.",
    ],
)
def test_each_size_of_a_list_has_its_own_part_and_side(nlp, findings):
    found = [(each.mm, each.code, each.laterality) for each in lesions(nlp, findings)]
    assert found[:2] == [(17, "C34.3", "right"), (12, "C34.1", "left")]
    assert found[2][:2] == (7, "C34.2")


@pytest.mark.parametrize(
    "findings",
    [
        "Liver metastases are 39 mm in segment VI, 24 mm in S8 and 16 mm in segment 4b.",
        "The liver metastases are smaller. Those in segments 6, 8 and 4a measure 39 mm, 24 mm and 16 mm.",
    ],
)
def test_a_liver_segment_has_one_name_however_it_is_written(nlp, findings):
    found = lesions(nlp, findings)
    assert [each.location for each in found] == ["segment 6", "segment 8", "segment 4"]


@pytest.mark.parametrize(
    ("findings", "is_new"),
    [
        ("A new 9 mm liver metastasis.", True),
        ("A 9 mm liver metastasis, new since March.", True),
        ("New lesions:\n1. Liver metastasis, 9 mm", True),
        ("A 9 mm liver metastasis, with new ascites.", False),
        ("No new lesion, and the liver metastasis is 9 mm.", False),
    ],
)
def test_a_lesion_is_new_if_the_report_says_so(nlp, findings, is_new):
    assert [each.is_new for each in lesions(nlp, findings)] == [is_new]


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


def test_the_rows_of_a_recist_table_are_targets(nlp):
    table = "RECIST 1.1 BASELINE\nID | Site | Diameter\nT1 | Lung, right lower lobe | 26 mm\nT2 | Lung, lingula | 15 mm"
    assert [(each.mm, each.is_target) for each in lesions(nlp, table)] == [(26, True), (15, True)]


@pytest.mark.parametrize(
    "head",
    ["MERCY HOSPITAL RADIOLOGY\nPatient: Ann Lee     Accession 25-0419-227", "Indication: Benign biopsy last spring."],
)
def test_an_accession_number_or_an_old_biopsy_does_not_hide_a_scans_lesions(nlp, head):
    text = f"{head}\nCT CHEST\nThe granuloma in the right upper lobe is 12 mm."
    assert [each.mm for each in nlp(text)._.tumour.lesions] == [12]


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


@pytest.mark.parametrize(
    ("then", "sizes"),
    [
        ("Six months later the liver mass had enlarged to 4 cm. A year later the mass measured 7 cm.", [(70, 40)]),
        ("On follow-up, this mass had grown to 5 cm.", [(50, 15)]),
        ("A year later a second mass in the liver measured 5 cm.", [(15, None), (50, None)]),
        ("A year later the renal mass measured 5 cm.", [(15, None), (50, None)]),
    ],
)
def test_a_history_follows_one_lesion_as_it_grows(nlp, then, sizes):
    tumour = nlp(f"A 54-year-old woman was found to have a 1.5 cm liver mass. {then}")._.tumour
    assert [(each.mm, each.prior_mm) for each in tumour.lesions] == sizes
