import pytest
from made_records import report, site, spread

from engine.record import (
    Biomarker,
    Event,
    Evidence,
    Histology,
    Lesion,
    Metastasis,
    NonMalignantTumour,
    Procedure,
    Site,
    StageGroup,
)
from engine.registry.patients import merge_patients

COLON = report("colectomy", "C18.7", date="2021-03-01", type="8140/3", tnm="pT3 pN1b", mm=48)
LUNG = Metastasis("C34.9", "lung", "lung", extent="distant")


def merged(*records):
    tumours = list(merge_patients(records))
    assert list(merge_patients(records[::-1])) == tumours
    return tumours


def sites(*records):
    return [each["primary_site"] and each["primary_site"]["code"] for each in merged(*records)]


def test_a_biopsy_of_a_metastasis_is_no_new_primary():
    biopsy = report("biopsy", "C34.3 left", date="2023-10-30", type="8140/3", mm=19)
    (tumour,) = merged(COLON, biopsy, report("note", "C18.7", "note", "2023-11-16", metastases=[LUNG]))
    assert [(each["code"], each["first_date"]) for each in tumour["metastases"]] == [("C34.3", "2023-10-30")]
    assert tumour["primary_size"]["mm"] == 48


@pytest.mark.parametrize("own", [{"type": "8070/3"}, {"type": "8140/3", "tnm": "pT1b pN0"}])
def test_a_tumour_with_its_own_type_or_stage_stands_though_a_scan_took_it_for_spread(own):
    scan = report("scan", "C18.7", "imaging", "2023-10-01", metastases=[LUNG])
    assert sites(COLON, scan, report("lung", "C34.3 left", date="2023-10-30", **own)) == ["C18.7", "C34.3"]


def test_an_untyped_liver_biopsy_is_taken_for_spread_and_flagged():
    (tumour,) = merged(COLON, report("liver", "C22.0", date="2023-01-01", type="8140/3"))
    assert (tumour["metastases"][0]["group"], tumour["needs_review"]) == ("liver", True)
    assert sites(COLON, report("liver", "C22.0", date="2023-01-01", type="8170/3")) == ["C18.7", "C22.0"]


@pytest.mark.parametrize("loose", ["C26.0", "C18.2", "C20.9", "C22.0"])
def test_a_notes_loose_wording_is_no_new_primary(loose):
    scan = report("scan", "C18.7", "imaging", "2022-01-01", metastases=[spread("C22.0")])
    assert sites(COLON, scan, report("note", loose, "note", "2022-02-01")) == ["C18.7"]


def test_one_unsure_report_is_overruled_unless_it_dates_its_cancer_or_was_reviewed():
    unsure = {"primary_site": Site("C61.9", "prostate", confidence=0.5), "kind": "note", "date": "2022-01-01"}
    (tumour,) = merged(COLON, report("note", **unsure))
    assert tumour["needs_review"]
    assert sites(COLON, report("note", events=[Event("diagnosis", "2006", "C61.9")], **unsure)) == ["C18.7", "C61.9"]
    assert sites(COLON, report("note", reviewed=True, **unsure)) == ["C18.7", "C61.9"]


def test_a_sure_scan_of_another_organ_is_a_second_primary():
    assert sites(COLON, report("scan", "C64.9 left", "imaging", "2022-01-01", mm=40)) == ["C18.7", "C64.9"]


@pytest.mark.parametrize(
    "later",
    [{"events": [Event("recurrence")]}, {"biomarkers": [Biomarker("KRAS", "positive")]}, {"metastases": [LUNG]}],
)
def test_a_relapse_or_a_test_on_an_old_block_is_no_new_primary_however_late(later):
    assert sites(COLON, report("later", "C18.7", date="2024-01-01", type="8140/3", **later)) == ["C18.7"]


def test_a_presumed_cancer_that_its_specimen_disproves_is_a_suspicion():
    (patient,) = merged(
        report("scan", None, "imaging", "2023-05-09", finding="suspected", suspected_site=site("C34.1")),
        report("note", "C34.1", "note", "2023-06-22"),
        report("wedge", None, date="2023-07-14"),
    )
    assert (patient["primary_site"], patient["finding"], patient["needs_review"]) == (None, "suspected", True)


def test_an_old_cancer_does_not_take_the_new_ones_stage_or_size():
    group = StageGroup("IIIB")
    colon = report("colectomy", "C18.7", date="2021-03-01", tnm="pT3 pN1b", mm=48, stage_group=group)
    note = report(
        "note", "C50.9", "note", "2021-04-01", tnm="pT3 N1b", mm=48, stage_group=group, other_primaries=[site("C18.7")]
    )
    _, breast = merged(colon, note)
    assert (breast["tnm"], breast["stage_group"], breast["primary_size"]) == (None, None, None)


def test_spread_that_only_a_scan_staged_m0_gives_is_possible():
    scan = report("scan", "C18.7", "imaging", "2021-02-01", tnm="T3 N1 M0", metastases=[LUNG])
    (tumour,) = merged(COLON, scan)
    assert (tumour["metastases"][0]["status"], tumour["metastatic_at_diagnosis"]) == ("possible", False)


def test_a_non_malignant_tumour_has_one_record_of_its_own():
    meningioma = NonMalignantTumour(site("C70.0"), Histology("9530/0", "meningioma"))
    reports = [
        report(day, None, kind, day, non_malignant_tumour=meningioma, reportable=True, procedure=procedure)
        for day, kind, procedure in [
            ("2022-01-01", "imaging", None),
            ("2022-02-01", "pathology", Procedure("resection")),
        ]
    ]
    colon, other = merged(COLON, *reports)
    assert (colon["non_malignant_tumour"], other["primary_site"], other["finding"]) == (None, None, "none")
    assert (other["non_malignant_tumour"]["site"]["code"], other["reportable"]) == ("C70.0", True)
    assert (other["diagnosis_date"], len(other["reports"])) == ("2022-01-01", 2)


def test_a_specimen_that_the_scan_before_it_calls_a_recurrence_is_no_new_primary():
    biopsy = report("biopsy", "C18.7", date="2023-06-01", type="8140/3", procedure=Procedure("biopsy"))
    assert sites(COLON, biopsy) == ["C18.7", "C18.7"]
    assert sites(COLON, report("scan", "C18.7", "imaging", "2023-05-01", events=[Event("recurrence")]), biopsy) == [
        "C18.7"
    ]


def test_biopsies_from_organs_that_meet_are_of_one_tumour():
    biopsies = [
        report(at, at, date=date, type="8140/3", procedure=Procedure("biopsy"))
        for at, date in [("C25.0", "2023-06-01"), ("C24.0", "2023-06-09")]
    ]
    assert sites(*biopsies) == ["C25.0"]


def test_a_note_with_the_specimens_type_and_size_is_about_that_tumour():
    assert sites(COLON, report("note", "C64.9 left", "note", "2022-01-01", type="8140/3", mm=48)) == ["C18.7"]


@pytest.mark.parametrize(("primary", "extent"), [("C18.7", "distant"), ("C56.9", "unknown")])
def test_a_deposit_of_unknown_origin_gets_its_extent_from_the_primary(primary, extent):
    omentum = report("omentum", "C80.9", date="2022-01-01", metastases=[spread("C48.1", "unknown")])
    (tumour,) = merged(report("surgery", primary, date="2021-01-01"), omentum)
    assert tumour["metastases"][0]["extent"] == extent


def test_a_melanoma_that_a_scan_puts_in_another_region_has_spread_there():
    deposit = Metastasis("C49.9", "subcutaneous tissue", "soft_tissue")
    scan = report("scan", "C44.5", "imaging", "2023-01-01", type="8720/3", metastases=[deposit])
    (tumour,) = merged(report("calf", "C44.7 left", date="2021-01-01", type="8743/3"), scan)
    assert (tumour["primary_site"]["code"], tumour["metastases"][0]["extent"]) == ("C44.7", "distant")


def test_a_melanoma_in_the_bowel_is_spread_from_the_one_in_the_skin():
    skin = report("skin", "C44.5", date="2019-04-01", type="8720/3", tnm="pT3a")
    scan = report("scan", "C17.1", "imaging", "2022-09-01", mm=45)
    (tumour,) = merged(skin, scan, report("bowel", "C17.1", date="2022-09-05", type="8720/3", mm=48))
    assert [(each["code"], each["extent"]) for each in tumour["metastases"]] == [("C17.1", "distant")]


def test_an_old_cancers_stage_in_a_note_is_not_given_to_the_new_one():
    nodes = [spread("C77.9", "regional")]
    note = report(
        "note", "C64.9", "note", "2023-02-01", tnm="pT2 N1", other_primaries=[site("C50.9")], metastases=nodes
    )
    kidney, _ = merged(note, report("surgery", "C64.9", date="2023-03-01", tnm="pT3a pNX"))
    assert (kidney["tnm"]["t"], kidney["tnm"]["n"], kidney["metastases"]) == ("pT3a", "pNX", [])


def test_spread_that_rests_on_the_words_for_a_benign_lesion_is_only_possible():
    words = (Evidence(0, 5, "renal", "sites/kidney"),)
    cyst = Lesion("C64.9", "kidney", None, 9, nature="benign", evidence=words)
    scan = report(
        "scan", "C18.7", "imaging", "2023-01-01", lesions=[cyst], metastases=[spread("C64.9", evidence=words)]
    )
    assert [each["status"] for each in merged(COLON, scan)[0]["metastases"]] == ["possible"]


def test_one_notes_spread_to_the_organ_of_a_second_primary_is_only_possible():
    second = report("lung", "C34.3 left", date="2023-10-30", type="8070/3", tnm="pT1b pN0")
    colon, _ = merged(COLON, second, report("note", "C18.7", "note", "2024-05-01", metastases=[LUNG]))
    assert [each["status"] for each in colon["metastases"]] == ["possible"]


def test_a_deposit_in_the_trunk_is_distant_once_the_melanoma_is_known_to_be_of_the_leg():
    scan = report("scan", "C44.9", "imaging", "2022-08-01", metastases=[spread("C49.6", "unknown")])
    (tumour,) = merged(report("skin", "C44.7 left", date="2020-11-18", type="8720/3"), scan)
    assert [each["extent"] for each in tumour["metastases"]] == ["distant"]


def test_a_guessed_subsite_does_not_replace_a_sure_site():
    note = report(
        "note", "C77.9", "note", "2024-04-11", type="9680/3", primary_site=Site("C44.6", "skin", confidence=0.2)
    )
    assert sites(report("node", "C77.9", date="2022-03-29", type="9680/3"), note) == ["C77.9"]
