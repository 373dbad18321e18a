import io
from xml.etree import ElementTree

import pytest
from export_checks import NAACCR, check_naaccr, items_of, needs_shared
from hypothesis import given, settings
from made_records import any_records, report, site, spread

from engine.export import write_naaccr
from engine.record import Grade, Nodes, Size
from engine.registry.patients import merge_patients

PLACES = ["Bone", "Brain", "DistantLn", "Liver", "Lung", "Other"]


def written(records):
    output = io.StringIO()
    write_naaccr(records, output, include_flagged=True, include_unreportable=True)
    return output.getvalue()


def items(*records):
    (tumour,) = ElementTree.fromstring(written(records)).iter(f"{NAACCR}Tumor")
    return items_of(tumour)


def metastases(*records):
    found = items(*records)
    return "".join(found[f"metsAtDx{place}"] for place in PLACES)


def test_what_is_not_said_is_unknown():
    found = items(report("a", "C34.9"))
    assert {name: value for name, value in found.items() if not name.startswith("text")} == {
        "tumorRecordNumber": "01",
        "medicalRecordNumber": "p",
        "primarySite": "C349",
        "laterality": "9",
        "histologicTypeIcdO3": "8000",
        "behaviorCodeIcdO3": "3",
        "gradeClinical": "9",
        "gradePathological": "9",
        "tumorSizeSummary": "999",
        "regionalNodesPositive": "99",
        "regionalNodesExamined": "99",
        **{f"metsAtDx{place}": "9" for place in PLACES},
    }


@pytest.mark.parametrize(
    ("size", "code"),
    [
        (Size(32), "032"),
        (Size(2.5), "003"),
        (Size(6.5), "007"),
        (Size(2.4), "002"),
        (Size(34.499999999999996), "035"),
        (Size(0.1), "001"),
        (Size(0), "000"),
        (Size(10, comparator="<"), "009"),
        (Size(1, comparator="<"), "001"),
        (Size(10, comparator=">"), "011"),
        (Size(989), "989"),
        (Size(1200), "989"),
        (Size(20, after_treatment=True), "999"),
    ],
)
def test_size_is_coded_by_its_rules(size, code):
    assert items(report("a", "C34.1", mm=size))["tumorSizeSummary"] == code


@pytest.mark.parametrize(
    "more",
    [
        {"at": "C80.9"},
        {"at": "C16.9", "type": "9680/3"},
        {"at": "C42.1", "type": "9732/3"},
        {"at": "C69.3", "type": "8770/3"},
        {"tnm": "ypT2"},
        {"tnm": "rpT2"},
    ],
)
def test_some_sizes_cannot_fill_the_summary_and_stay_in_the_text(more):
    found = items(report("a", mm=30, **more))
    assert found["tumorSizeSummary"] == "999"
    assert "size 30 mm" in found["textStaging"]


def test_size_is_the_one_before_treatment():
    found = items(report("scan", kind="imaging", mm=35), report("surgery", mm=8, tnm="ypT1b"))
    assert (found["tumorSizeSummary"], found["ajccTnmPostTherapyT"]) == ("035", "ypT1b")


@pytest.mark.parametrize(
    ("at", "code"),
    [
        ("C50.4 right", "1"),
        ("C50.4 left", "2"),
        ("C56.9 bilateral", "4"),
        ("C64.9", "9"),
        ("C31.0", "9"),
        ("C34.2", "1"),
        ("C18.2", "0"),
        ("C71.9 left", "0"),
        ("C80.9", "0"),
    ],
)
def test_laterality(at, code):
    assert items(report("a", at))["laterality"] == code


@pytest.mark.parametrize(("at", "code"), [("C44.5", "5"), ("C71.1", "5"), ("C50.9", "9")])
def test_only_sites_that_meet_have_a_midline(at, code):
    record = report("a", at)
    record["primary_site"]["registry_laterality"] = "midline"
    assert items(record)["laterality"] == code


@pytest.mark.parametrize(
    ("stated", "expected"),
    [
        (
            "ypT1c(m) ypN0(i+)(sn) ypM1",
            {
                "PostTherapyT": "ypT1c",
                "PostTherapyTSuffix": "(m)",
                "PostTherapyN": "ypN0(i+)",
                "PostTherapyNSuffix": "(sn)",
                "PostTherapyM": "pM1",
            },
        ),
        ("pTis(DCIS) pN1(mi) cM0", {"PathT": "pTis(DCIS)", "PathN": "pN1mi", "ClinM": "cM0"}),
        ("pT2 pNX pMX", {"PathT": "pT2", "PathN": "pNX"}),
        ("pT2 N1a M1", {"PathT": "pT2", "PathN": "pN1a"}),
        ("T2 N0", {}),
        ("rpT2", {}),
    ],
)
def test_stage_goes_where_its_prefix_says(stated, expected):
    found = items(report("a", tnm=stated))
    assert {name[7:]: value for name, value in found.items() if name.startswith("ajccTnm")} == expected
    assert found["textStaging"] == stated


@pytest.mark.parametrize(
    ("at", "nodes", "codes"),
    [
        ("C50.9", Nodes(2, 9), ("02", "09")),
        ("C50.9", Nodes(0, 3), ("00", "03")),
        ("C50.9", Nodes(0, 0), ("98", "00")),
        ("C50.9", Nodes(3, None), ("03", "98")),
        ("C50.9", Nodes(None, 12), ("99", "12")),
        ("C50.9", Nodes(95, 120), ("90", "90")),
        ("C80.9", Nodes(2, 9), ("99", "99")),
    ],
)
def test_nodes(at, nodes, codes):
    found = items(report("a", at, nodes=nodes))
    assert (found["regionalNodesPositive"], found["regionalNodesExamined"]) == codes


@pytest.mark.parametrize(
    ("at", "found", "codes"),
    [
        ("C50.9", spread("C41.2"), "199999"),
        ("C50.9", spread("C71.9"), "919999"),
        ("C50.9", spread("C77.0"), "991999"),
        ("C50.9", spread("C42.1"), "999991"),
        ("C50.9", spread("C70.9"), "999991"),
        ("C80.9", spread("C22.0", "unknown"), "999199"),
        ("C34.1", spread("C34.9"), "999919"),
        ("C34.1", spread("C34.9", "unknown"), "999999"),
        ("C50.9", spread("C77.3", "regional"), "999999"),
        ("C50.9", spread("C77.9", "unknown"), "999999"),
        ("C56.9", spread("C48.1", "regional"), "999999"),
        ("C56.9", spread("C48.1", "distant"), "999999"),
        ("C50.9", spread("C22.0", status="possible"), "999999"),
        ("C50.9", spread("C22.0", historical=True), "999999"),
        ("C50.9", spread("C80.9"), "999999"),
        ("C42.1", spread("C22.0"), "888888"),
    ],
)
def test_metastases(at, found, codes):
    assert metastases(report("a", at, metastases=[found])) == codes


@pytest.mark.parametrize(
    ("first", "date", "codes"),
    [("malignant", "2021-03-01", "999199"), ("malignant", "2023-01-01", "999999"), ("history", "2021-03-01", "999999")],
)
def test_later_spread_is_not_spread_at_diagnosis(first, date, codes):
    scan = report("b", kind="imaging", date=date, metastases=[spread("C22.0")])
    assert metastases(report("a", date="2021-01-01", finding=first), scan) == codes


def test_only_a_stated_clinical_m0_is_no():
    assert metastases(report("a", tnm="cM0")) == "000000"
    assert metastases(report("a", tnm="pM0")) == metastases(report("a", tnm="pMX")) == "999999"
    assert metastases(report("a", tnm="cM0", metastases=[spread("C22.0")])) == "999199"


@pytest.mark.parametrize(
    ("at", "grade", "more", "expected"),
    [
        ("C50.9", ("nottingham", "2"), {"tnm": "pT1"}, {"gradePathological": "2"}),
        ("C50.9", ("nottingham", "2"), {}, {"gradeClinical": "2"}),
        ("C50.9", ("nottingham", "2"), {"tnm": "ypT1"}, {"gradePostTherapy": "2"}),
        ("C50.9", ("nottingham", "3"), {"type": "8500/2"}, {"gradeClinical": "H"}),
        ("C50.9", ("differentiation", "2"), {}, {"gradeClinical": "B"}),
        ("C18.7", ("differentiation", "2"), {}, {"gradeClinical": "2"}),
        ("C64.9", ("fuhrman", "3"), {}, {}),
        ("C64.9", ("isup", "3"), {}, {"gradeClinical": "3"}),
        ("C67.9", ("who", "high"), {"type": "8130/3"}, {"gradeClinical": "H"}),
        ("C71.1", ("who", "4"), {}, {"gradeClinical": "4"}),
        (
            "C61.9",
            ("gleason", "4+3=7"),
            {"tnm": "pT2"},
            {"gradePathological": "3", "gleasonPatternsPathological": "43", "gleasonScorePathological": "07"},
        ),
        (
            "C61.9",
            ("gleason", "7"),
            {},
            {"gradeClinical": "E", "gleasonPatternsClinical": "X6", "gleasonScoreClinical": "07"},
        ),
    ],
)
def test_grade(at, grade, more, expected):
    found = items(report("a", at, grade=Grade(*grade), **more))
    assert {name: code for name, code in found.items() if name.startswith("g") and code != "9"} == expected


def test_ids_are_never_cut_short_made_up_or_shared():
    ids = ["12", "012", "A&B<C", "x" * 16]
    patients = ElementTree.fromstring(written(report(id, patient=id) for id in ids)).findall(f"{NAACCR}Patient")
    assert [items_of(each).get("patientIdNumber") for each in patients] == ["00000012", None, None, None]
    tumours = [items_of(each.find(f"{NAACCR}Tumor")) for each in patients]
    assert [each.get("medicalRecordNumber") for each in tumours] == [*ids[:3], None]
    assert ids[3] in tumours[3]["textRemarks"]


@pytest.mark.parametrize("patient", ["p", None])
def test_merged_records_export_as_their_reports_do(patient):
    records = [report("a", patient=patient, other_primaries=[site("C61.9")]), report("b", patient=patient, mm=9)]
    assert written(merge_patients(records)) == written(records)


@needs_shared
@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(any_records)
def test_any_records_meet_the_schema_and_the_dictionary(records):
    root = check_naaccr(written(records))
    assert len(root.findall(f"*/{NAACCR}Tumor")) == sum(
        bool(each["primary_site"] and not each["error"]) for each in merge_patients(records)
    )


@needs_shared
def test_long_texts_fit_their_items():
    root = check_naaccr(written(report(f"{number:0100}") for number in range(60)))
    assert items_of(root.find(f"*/{NAACCR}Tumor"))["textRemarks"].endswith("...")
