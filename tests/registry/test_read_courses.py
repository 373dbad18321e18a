"""From the words of a patient's reports to the merged record."""

import pytest

from engine.registry.patients import merge_patients


@pytest.fixture
def merged(nlp):
    def merge(*texts):
        records = [
            nlp(text)._.tumour.to_dict() | {"id": str(n), "patient_id": "7", "report_date": f"2024-0{3 + 2 * n}-12"}
            for n, text in enumerate(texts)
        ]
        return next(merge_patients(records))

    return merge


def scans(*findings):
    return [f"CT CHEST AND ABDOMEN\nHISTORY: Sigmoid colon cancer.\nFINDINGS:\n{each}" for each in findings]


def tracks(tumour):
    return [[each["mm"] for each in track["measurements"]] for track in tumour["lesion_tracks"]]


@pytest.mark.parametrize(
    "wording",
    [
        "A T3 vertebral metastasis measures {} mm. A T10 vertebral metastasis measures {} mm.",
        "Bone metastases in L1 and L4 measure {} mm and {} mm, respectively.",
        "A left third rib metastasis is {} mm. A metastasis in the left 9th rib is {} mm.",
        "A T2 hyperintense metastasis in the C5 vertebra is {} mm. A metastasis in the C2 vertebra is {} mm.",
    ],
)
def test_a_lesion_stays_in_its_own_bone(merged, wording):
    assert tracks(merged(*scans(wording.format(11, 24), wording.format(25, 13)))) == [[11, 25], [24, 13]]


BASELINE = "Target lesion 1: liver metastasis, 28 mm.\nTarget lesion 2: right lung metastasis, 14 mm."
LIVER = "Target lesion 1: liver metastasis, 20 mm.\n"


@pytest.mark.parametrize(
    ("words", "total"),
    [
        ("Target lesion 2: right lung metastasis, resolved.", 20),
        ("Target lesion 2: right lung metastasis, 0 mm.", 20),
        ("Target lesion 2: no longer visible.", 20),
        ("The right lung nodule, previously 14 mm, is no longer seen.", 20),
        ("Interval resolution of the right lung metastasis.", 20),
        ("The lung metastases have completely resolved, but there is a small effusion.", 20),
        ("The right lung metastasis has almost resolved.", None),
        ("The right lung metastasis has not resolved.", None),
        ("Near complete resolution of the right lung metastasis.", None),
        ("Haemorrhage around the right lung metastasis has resolved.", None),
        ("The right lung metastasis is obscured and the effusion has resolved.", None),
        ("The left lung nodule has resolved.", None),
    ],
)
def test_a_target_that_has_gone_counts_as_nothing(merged, words, total):
    assert [each["sum_mm"] for each in merged(*scans(BASELINE, LIVER + words))["assessments"]] == [42, total]


def test_a_target_stays_gone_until_it_is_measured_again(merged):
    gone, back = "The right lung metastasis has resolved.", "Target lesion 2: right lung metastasis, 9 mm."
    tumour = merged(*scans(BASELINE, LIVER + gone, LIVER, LIVER + back))
    assert [each["sum_mm"] for each in tumour["assessments"]] == [42, 20, 20, 29]
    assert tracks(tumour)[1] == [14, 0, 9]


@pytest.mark.parametrize(
    ("words", "date", "basis"),
    [
        ("He was diagnosed with rectal cancer last month.", "2024-02", "history"),
        ("He has rectal cancer, diagnosed about three years ago.", "2021", "history"),
        ("Six months ago he was diagnosed with cancer of the rectum.", "2023-09", "history"),
        ("Rectal cancer was diagnosed in November.", "2023-11", "history"),
        ("Rectal cancer was diagnosed 5 days ago.", "2024-03-07", "history"),
        ("He had surgery for rectal cancer last year.", "2023", "history"),
        ("He was diagnosed with rectal cancer several years ago.", "2024-03-12", "first_mention"),
        ("Bleeding began two years ago and biopsy now shows rectal cancer.", "2024-03-12", "report"),
    ],
)
def test_a_diagnosis_is_dated_back_from_its_note(merged, words, date, basis):
    tumour = merged(f"CLINIC NOTE\n{words}")
    assert (tumour["diagnosis_date"], tumour["diagnosis_date_basis"]) == (date, basis)


@pytest.mark.parametrize("words", [", and diabetes diagnosed ten years ago", " and quit smoking ten years ago"])
def test_another_things_time_is_not_the_cancers(merged, words):
    assert merged(f"CLINIC NOTE\nHe has rectal cancer{words}.")["diagnosis_date"] == "2024-03-12"


def test_a_rounded_time_does_not_outweigh_the_biopsy(merged):
    note = "CLINIC NOTE\nHis rectal cancer was diagnosed three months ago."
    assert merged("DIAGNOSIS: Rectum, biopsy: adenocarcinoma.", note)["diagnosis_date"] == "2024-03-12"


@pytest.mark.parametrize(
    ("addendum", "results"),
    [
        ("ADDENDUM: HER2 by FISH: not amplified. PR negative.", {"HER2": "negative", "PR": "negative"}),
        ("MOLECULAR REPORT\nKRAS G12D mutation detected.", {"KRAS": "positive"}),
        ("DIAGNOSIS: Breast, core: usual ductal hyperplasia. ER is positive.", {}),
        ("Addendum: ER positive.", {"ER": "positive"}),
        ("The mismatch repair proteins are intact.", {"MMR": "negative"}),
        ("A tube was placed, and on arrival in the ER, was found to be blocked.", {}),
        ("Mother had breast cancer, ER positive. Screening is normal.", {}),
    ],
)
def test_markers_with_no_diagnosis_are_kept_and_flagged(nlp, merged, addendum, results):
    tumour = nlp(addendum)._.tumour
    assert {each.name: each.result for each in tumour.biomarkers} == results
    for reasons in (tumour.review_reasons, merged("DIAGNOSIS: Stomach: adenocarcinoma.", addendum)["review_reasons"]):
        assert any("biomarkers" in reason for reason in reasons) == bool(results)
