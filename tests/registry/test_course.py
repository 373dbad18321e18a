import pytest
from made_records import report, site, spread

from engine.record import Biomarker, Event, Invasion, Lesion, Margins, Procedure, StageGroup
from engine.registry.patients import merge_patients

SURGERY = report("surgery", "C61.9", date="2021-07-07", tnm="pT3b pN0", stage_group=StageGroup("IIIB"))
BONE = spread("C41.9")


def one(*records):
    (tumour,) = merge_patients(records)
    return tumour


def note(*events, date="2024-06-12", **more):
    return report("note", "C61.9", "note", date, events=list(events), **more)


@pytest.mark.parametrize(
    ("event", "date", "basis"),
    [
        (Event("diagnosis", "2021-05-06"), "2021-05-06", "history"),
        (Event("diagnosis", "2021-05"), "2021-05", "history"),
        (Event("diagnosis", "2021"), "2021-07-07", "report"),
        (Event("treatment", "2021-06-29", "C61.9"), "2021-07-07", "report"),
        (Event("diagnosis", "2008", "C50.9"), "2021-07-07", "report"),
        (Event("diagnosis", "2008", histology="8720/3"), "2021-07-07", "report"),
        (Event("diagnosis", "2020-03-04", other_date="2020-04-03"), "2020", "history"),
        (Event("diagnosis", "not a date"), "2021-07-07", "report"),
    ],
)
def test_the_diagnosis_has_the_earliest_date_that_is_its_own(event, date, basis):
    tumour = one(SURGERY, note(event, type="8140/3"))
    assert (tumour["diagnosis_date"], tumour["diagnosis_date_basis"]) == (date, basis)


def test_a_past_cancer_with_no_date_says_that_its_date_is_only_a_first_mention():
    tumour = one(note(finding="history", metastases=[BONE]))
    assert (tumour["diagnosis_date"], tumour["diagnosis_date_basis"]) == ("2024-06-12", "first_mention")
    assert tumour["metastatic_at_diagnosis"] is None


def test_the_scan_that_suspected_it_gives_the_size_but_not_the_date():
    mass = Lesion("C71.2", "temporal lobe", "right", 46, nature="suspected")
    scan = report(
        "scan", None, "imaging", "2024-02-05", finding="suspected", suspected_site=site("C71.2"), lesions=[mass]
    )
    tumour = one(scan, report("biopsy", "C71.2 right", date="2024-02-22"))
    assert (tumour["diagnosis_date"], tumour["primary_size"]["mm"], tumour["needs_review"]) == ("2024-02-22", 46, False)


@pytest.mark.parametrize(
    ("stated", "first", "at_diagnosis", "recurrence"),
    [
        (None, "2024-06-12", False, "2024-06-12"),
        ("2023-03", "2023-03", False, "2023-03"),
        ("2021-08", "2021-08", True, None),
    ],
)
def test_spread_is_dated_by_its_history(stated, first, at_diagnosis, recurrence):
    tumour = one(SURGERY, note(Event("metastasis", stated, "C41.9"), metastases=[BONE]))
    assert (tumour["metastases"][0]["first_date"], tumour["metastases"][0]["at_diagnosis"]) == (first, at_diagnosis)
    assert (tumour["metastatic_at_diagnosis"], tumour["recurrence_date"]) == (at_diagnosis, recurrence)


def test_a_site_is_dated_from_the_report_that_named_it_vaguely():
    scan = report("scan", "C61.9", "imaging", "2024-03-26", metastases=[spread("C41.9")])
    (found,) = one(SURGERY, scan, note(metastases=[spread("C41.4")]))["metastases"]
    assert (found["code"], found["first_date"]) == ("C41.4", "2024-03-26")


def test_a_local_recurrence_is_dated_and_is_no_spread():
    tumour = one(SURGERY, note(Event("recurrence", "2022-03"), Event("recurrence")))
    assert (tumour["recurrence_date"], tumour["metastatic_at_diagnosis"]) == ("2022-03", False)


@pytest.mark.parametrize("later", ["M1b", "pT3b N0 M1b", "rT4 N1 M1b"])
def test_a_relapse_is_no_part_of_the_stage(later):
    tumour = one(SURGERY, note(tnm=later, stage_group=StageGroup("IVB"), metastases=[BONE]))
    assert [tumour["tnm"][key] for key in "tnm"] == ["pT3b", "pN0", None]
    assert tumour["stage_group"]["value"] == "IIIB"


def test_spread_in_the_work_up_is_part_of_the_stage():
    tumour = one(SURGERY, note(date="2021-08-01", tnm="M1b", stage_group=StageGroup("IVB"), metastases=[BONE]))
    assert (tumour["tnm"]["m"], tumour["stage_group"]["value"]) == ("M1b", "IVB")


def test_a_later_note_that_quotes_the_first_stage_completes_it():
    assert one(SURGERY, note(tnm="pT3b pN0 cM0"))["tnm"]["m"] == "cM0"


def test_markers_and_specimen_findings_come_from_the_first_course():
    def specimen(id, date, procedure, **more):
        return report(id, date=date, procedure=Procedure(procedure), **more)

    tumour = one(
        specimen(
            "core", "2021-01-05", "biopsy", biomarkers=[Biomarker("ER", "positive"), Biomarker("HER2", "equivocal")]
        ),
        report("fish", date="2021-01-12", biomarkers=[Biomarker("HER2", "negative")]),
        specimen(
            "wide", "2021-02-01", "excision", margins=Margins("positive"), lymphovascular_invasion=Invasion("positive")
        ),
        specimen(
            "again",
            "2021-03-01",
            "resection",
            margins=Margins("negative"),
            lymphovascular_invasion=Invasion("negative"),
        ),
        specimen(
            "liver", "2024-01-01", "biopsy", biomarkers=[Biomarker("ER", "negative")], metastases=[spread("C22.0")]
        ),
    )
    assert {each["name"]: each["result"] for each in tumour["biomarkers"]} == {"ER": "positive", "HER2": "negative"}
    values = [tumour[key]["value"] for key in ("margins", "lymphovascular_invasion", "procedure")]
    assert values == ["negative", "positive", "resection"]
    assert (tumour["sources"]["biomarkers.HER2"], tumour["needs_review"]) == ("fish", False)
