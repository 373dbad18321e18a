"""From a report's text to the items that a registrar would code."""

import io
import json
from xml.etree import ElementTree

import pytest
from export_checks import NAACCR, check_mcode, items_of, mcode_package, needs_shared, profile
from made_records import report, spread

from engine.cli import main
from engine.export import write_mcode, write_naaccr
from engine.export.tables import tables
from engine.record import Biomarker, Breslow, Invasion, StageGroup

BREAST = "Right breast, lumpectomy: Invasive ductal carcinoma"
COLON = "Sigmoid colon, resection: Adenocarcinoma, 4 cm."
MARKERS = [Biomarker("ER", "positive", "95%"), Biomarker("PR", "positive", "11-20%"), Biomarker("HER2", "equivocal")]


def items(*records):
    write_naaccr(records, output := io.StringIO(), include_flagged=True)
    (tumour,) = ElementTree.fromstring(output.getvalue()).iter(f"{NAACCR}Tumor")
    return items_of(tumour)


def holds(found, expected):
    wanted = dict(each.split("=") for each in expected.split())
    assert {name: found.get(name, "") for name in wanted} == wanted


@pytest.mark.parametrize(
    ("diagnosis", "expected"),
    [
        (f"{BREAST}, grade 2.", "gradePathological=2 gradeClinical=9"),
        (f"{BREAST}, moderately differentiated.", "gradePathological=B"),
        ("Right breast, lumpectomy: Ductal carcinoma in situ, high grade.", "gradePathological=H summaryStage2018=0"),
        ("Lymph node, left axilla: Diffuse large B-cell lymphoma.", "gradeClinical=8 gradePathological=8"),
        ("Bladder, TURBT: Invasive urothelial carcinoma, high grade. pT1", "gradeClinical=H gradePathological=9"),
        ("Bladder, cystectomy: Invasive urothelial carcinoma, high grade. pT2a", "gradePathological=H"),
        ("Prostate, needle biopsy: Adenocarcinoma, Gleason 3+4=7. Stage T1c", "gradeClinical=2 gradePathological=9"),
        ("Left ovary, oophorectomy: High-grade serous carcinoma.", "gradePathological=H"),
        ("Uterus, hysterectomy: Endometrial serous carcinoma.", "gradePathological=3"),
        ("Stomach, gastrectomy: Undifferentiated carcinoma, grade 4.", "gradePathological=3"),
        ("Colon, colectomy: Adenocarcinoma, low grade.", "gradePathological=9"),
        (f"{BREAST}. Axillary lymph nodes are positive for carcinoma. pT2 pN1a", "regionalNodesPositive=97"),
        (f"{BREAST}. No lymph nodes submitted. pT1c pNX", "regionalNodesPositive=98 regionalNodesExamined=00"),
        (
            f"{COLON} Metastases in 1 of 12 pericolic lymph nodes. Para-aortic lymph nodes: metastases in 3 of 3.",
            "regionalNodesPositive=01 regionalNodesExamined=12 metsAtDxDistantLn=1 summaryStage2018=7",
        ),
        (f"{COLON} No lymph nodes were identified.", "regionalNodesPositive=98 regionalNodesExamined=00"),
        (f"{COLON} Several lymph nodes are involved by metastatic carcinoma.", "regionalNodesPositive=97"),
        ("Left breast, lumpectomy: DCIS, intermediate nuclear grade.", "gradePathological=M"),
        (f"{COLON} Peritoneal carcinomatosis. pT3 pN0 pM1c", "metsAtDxOther=2"),
        (f"{COLON} pT2 pN0 cM0", "summaryStage2018=1"),
        (f"{COLON} pT2 pN1a cM0", "summaryStage2018=3"),
        (f"{COLON} pT3 pN0 cM0", "summaryStage2018="),
        (f"{BREAST}. pT2 pN3c", "summaryStage2018=7"),
        (f"{BREAST}. pT4b pN1a cM0", "summaryStage2018=4"),
        (f"{BREAST}. pT2 pN3 cM0", "summaryStage2018="),
        ("Bladder, cystectomy: Invasive urothelial carcinoma. pT3a pN0 cM0", "summaryStage2018=2"),
        ("Left ovary, oophorectomy: Serous carcinoma. pT3c", "summaryStage2018=7"),
        ("Left ovary, oophorectomy: Serous carcinoma. FIGO stage IC", "summaryStage2018= figoStage=1C"),
        ("Uterus, hysterectomy: Endometrioid carcinoma. FIGO stage IA", "summaryStage2018=1 figoStage=1A"),
        ("Cervix, biopsy: Squamous cell carcinoma. FIGO stage IIB", "summaryStage2018=2 figoStage=2B"),
        ("Esophagus, resection: Adenocarcinoma. pT2 pN1 cM0", "summaryStage2018="),
        ("Lymph node, neck: Classic Hodgkin lymphoma, stage IIIB.", "summaryStage2018=7"),
        ("Lymph node, neck: Follicular lymphoma, stage I.", "summaryStage2018=1"),
        ("Liver, biopsy: Metastatic carcinoma of unknown primary.", "summaryStage2018=9"),
        ("Thigh, resection: Low-grade myxofibrosarcoma.", "gradePathological=1"),
        ("Choroid, left eye, enucleation: Epithelioid cell melanoma.", "gradePathological=3"),
        ("Lung, lobectomy: Adenocarcinoma. PD-L1 TPS 60%. EGFR L861Q.", "pdl1=60.0 egfrMutationalAnalysis=1"),
        ("Lung, lobectomy: Adenocarcinoma. PD-L1 CPS 0.", "pdl1="),
        ("Brain, resection: Glioblastoma. MGMT promoter is methylated.", "methylationOfO6MGMT=3"),
        (f"{COLON} KRAS K117N. BRAF V600K. NRAS Q61R.", "kras=3 brafMutationalAnalysis=2 nrasMutationalAnalysis=1"),
        ("Left ovary, oophorectomy: Serous carcinoma. FIGO stage IIIC", "summaryStage2018=7"),
        ("Skin, back, shave: Melanoma, Breslow thickness at least 1.3 mm.", "breslowTumorThickness=A1.3"),
        ("Appendix, appendectomy: Well-differentiated neuroendocrine tumor, grade 1.", "gradePathological=1"),
        (f"{COLON} pT2 pN0", "summaryStage2018="),
        ("Bone marrow: Acute myeloid leukemia.", "summaryStage2018=7 regionalNodesPositive=99"),
        (f"{BREAST}, 1.2 mm. pT1a", "tumorSizeSummary=002"),
        ("Thyroid, lobectomy: Papillary carcinoma, 1.2 mm. pT1a", "tumorSizeSummary=001"),
        ("Right rib, resection: Chondrosarcoma.", "primarySite=C413 laterality=1"),
        ("Left maxillary sinus, biopsy: Squamous cell carcinoma.", "primarySite=C310 laterality=2"),
        (
            "Brain, left frontal, resection: Meningioma, WHO grade 1, 3.2 cm.",
            "primarySite=C700 laterality=2 histologicTypeIcdO3=9530 behaviorCodeIcdO3=0 tumorSizeSummary=032 "
            "summaryStage2018=8",
        ),
    ],
)
def test_a_diagnosis_is_coded_by_its_own_schema(nlp, diagnosis, expected):
    holds(items({"id": "a", **nlp(f"FINAL DIAGNOSIS:\n{diagnosis}")._.tumour.to_dict()}), expected)


@pytest.mark.parametrize("date", [None, "2024-03-01"])
def test_a_relapse_is_never_spread_at_diagnosis(nlp, date):
    text = "He had a left renal cell carcinoma resected. He now presents with recurrence: new liver metastases."
    holds(items({"id": "a", **nlp(text)._.tumour.to_dict(), "report_date": date}), "metsAtDxLiver=9 summaryStage2018=")


def test_later_spread_leaves_the_first_stage_as_it_was():
    scan = report("b", kind="imaging", date="2023-06-01", metastases=[spread("C22.0")])
    found = items(report("a", date="2021-01-05", tnm="pT1c pN0 cM0"), scan)
    holds(found, "dateOfDiagnosis=20210105 metsAtDxLiver=0 summaryStage2018=1 recurrenceDate1st=20230601")


@pytest.mark.parametrize(
    ("at", "more", "expected"),
    [
        (
            "C50.9",
            {"biomarkers": MARKERS},
            "estrogenReceptorSummary=1 estrogenReceptorPercntPosOrRange=095 progesteroneRecepPrcntPosOrRange=R20 "
            "her2OverallSummary=0",
        ),
        ("C50.9", {"biomarkers": [Biomarker("ER", "positive", ">50%")]}, "estrogenReceptorPercntPosOrRange="),
        ("C16.9", {"biomarkers": MARKERS}, "estrogenReceptorSummary="),
        ("C18.7", {"biomarkers": [Biomarker("KRAS", "positive", "G12D")]}, "kras=1"),
        ("C18.7", {"biomarkers": [Biomarker("KRAS", "positive")]}, "kras=4"),
        ("C18.7", {"lymphovascular_invasion": Invasion("positive")}, "lymphVascularInvasion=1"),
        ("C18.7", {"tnm": "pT3", "stage_group": StageGroup("IIIB")}, "ajccTnmPathStageGroup=3B"),
        ("C54.1", {"tnm": "pT3a", "stage_group": StageGroup("IIIA", "FIGO")}, "ajccTnmPathStageGroup="),
        ("C44.5", {"type": "8720/3", "breslow": Breslow(1.25)}, "breslowTumorThickness=1.3"),
    ],
)
def test_site_specific_items(at, more, expected):
    holds(items(report("a", at, **more)), expected)


@pytest.mark.parametrize(("date", "code"), [("2020-12-01", ""), ("2021-01-05", "0")])
def test_an_item_is_blank_before_its_first_year(date, code):
    found = items(report("a", "C18.7", date=date, biomarkers=[Biomarker("BRAF", "negative")]))
    holds(found, f"brafMutationalAnalysis={code}")


def test_by_default_what_awaits_review_or_is_not_reportable_is_left_out_and_named(tmp_path, capsys):
    records = [
        report("a", patient="kept"),
        report("b", patient="doubted", needs_review=True, review_reasons=["the side is unclear"]),
        report("c", "C44.3", patient="skin", type="8090/3", reportable=False),
    ]
    (tmp_path / "records.jsonl").write_text("\n".join(map(json.dumps, records)))
    command = ["export", str(tmp_path / "records.jsonl"), "-o", str(tmp_path / "out.xml"), "--overwrite"]
    assert main(command) == 0
    assert capsys.readouterr().err.splitlines()[1:] == [
        "Left out, tumours that await review: 1. --include-flagged keeps them: doubted#1.",
        "Left out, tumours that are not reportable: 1. --include-unreportable keeps them: skin#1.",
    ]
    assert (tmp_path / "out.xml").read_text().count("<Tumor>") == 1
    assert main([*command, "--include-flagged", "--include-unreportable"]) == 0
    assert (tmp_path / "out.xml").read_text().count("<Tumor>") == 3


def test_mcode_has_the_stage_group_and_the_markers():
    record = report("a", tnm="pT2 pN1a", stage_group=StageGroup("IIB"), biomarkers=MARKERS)
    write_mcode([record], output := io.StringIO())
    resources = check_mcode(output.getvalue())
    (group,) = (each for each in resources if profile(each) == "tnm-stage-group")
    assert (group["valueCodeableConcept"]["text"], len(group["hasMember"])) == ("IIB", 2)
    markers = [each for each in resources if profile(each) == "tumor-marker-test"]
    assert {each["code"]["text"]: each["valueCodeableConcept"]["text"] for each in markers} == {
        "ER": "positive 95%",
        "PR": "positive 11-20%",
        "HER2": "equivocal",
    }


@needs_shared
def test_the_marker_codes_are_in_mcodes_value_set():
    listed = mcode_package()["http://hl7.org/fhir/us/mcode/ValueSet/mcode-tumor-marker-test-vs"]["compose"]["include"]
    known = {(each["code"], each.get("display")) for part in listed for each in part.get("concept", ())}
    assert {(code, name) for _, code, name in tables("mcode")["markers"].values()} <= known
