import itertools
import json

import pytest
from hypothesis import given, settings
from made_records import any_records, report, site, spread, unread

from engine.record import Grade, Nodes, Size, Tumour
from engine.registry.patients import merge_patients


def merged(*records):
    return list(merge_patients(records))


def one(*records):
    """The only tumour, which must not depend on the order of its reports."""
    (first,) = merged(*records)
    assert all(merged(*order) == [first] for order in itertools.permutations(records))
    return first


def test_each_value_names_its_report():
    tumour = one(
        report("scan", "C50.9 left", "imaging", "2021-01-05", mm=25, metastases=[spread("C22.0")]),
        report("core", "C50.4", date="2021-01-12", type="8010/3", grade=Grade("nottingham", "2")),
        report("surgery", "C50.9", date="2021-02-20", mm=22, type="8500/3", tnm="pT2 pN1a", nodes=Nodes(2, 9)),
    )
    assert (tumour["id"], tumour["report_date"]) == ("p#1", "2021-01-05")
    assert tumour["reports"] == ["scan", "core", "surgery"]
    assert (tumour["primary_site"]["code"], tumour["primary_site"]["laterality"]) == ("C50.4", "left")
    assert tumour["sources"] == {
        **dict.fromkeys(["primary_size", "histology", "tnm", "tnm.t", "tnm.n", "nodes"], "surgery"),
        **dict.fromkeys(["primary_site", "grade"], "core"),
        **dict.fromkeys(["laterality", "metastases.0"], "scan"),
    }
    assert tumour["conflicts"] == [
        {"field": "primary_size", "values": [{"report": "surgery", "value": 22}, {"report": "scan", "value": 25}]}
    ]
    assert not tumour["needs_review"]


def scan(mm, date=None, id="scan"):
    return report(id, kind="imaging", date=date, mm=mm)


RESIDUE = Size(8, basis="pathology", after_treatment=True)


@pytest.mark.parametrize(
    ("records", "mm"),
    [
        ([report("r", mm=20), scan(25), report("n", kind="note", mm=30)], 20),
        ([scan(25), report("n", kind="note", mm=30)], 25),
        ([scan(25), scan(28, id="mri")], 28),
        ([scan(35), report("r", mm=RESIDUE)], 35),
        ([scan(35), report("r", mm=8, tnm="ypT1b"), report("core", mm=6)], 35),
        ([report("n", kind="note", mm=40), report("r", mm=RESIDUE)], 40),
        ([report("core", date="2021-01-01", mm=6), scan(30, "2021-01-20")], 30),
        ([report("core", mm=6), scan(30), report("r", tnm="pT2")], 30),
        ([report("core", mm=14), report("r", mm=12, tnm="pT1c")], 12),
        ([scan(20, "2021-01-01"), scan(50, "2022-06-01", "later")], 20),
        ([scan(20, "2021-01-01"), report("r", date="2021-01-20", tnm="pT1"), scan(50, "2021-03-01", "later")], 20),
        ([scan(20, "2021-01-01"), report("r", date="2021-08-01", mm=24, tnm="pT2")], 24),
        ([report("r", mm=12, tnm="pT1c"), report("again", mm=30, tnm="rpT2")], 12),
        ([report("n", kind="note", mm=Size(18, basis="pathology")), scan(25)], 18),
    ],
)
def test_size_follows_the_source_order(records, mm):
    size = one(*records)["primary_size"]
    assert (size["mm"], size["after_treatment"]) == (mm, False)


def test_a_size_known_only_after_treatment_is_marked():
    tumour = one(report("r", date="2021-06-01", tnm="ypT1"), scan(12, "2021-07-01"))
    assert tumour["primary_size"]["after_treatment"]


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        ("C50.9 left", "C50.9 right", 2),
        ("C50.4 left", "C50.2 left", 1),
        ("C50.9 left", "C50.9", 1),
        ("C50.9", "C34.1", 2),
        ("C18.2", "C18.7", 2),
        ("C18.7", "C19.9", 1),
        ("C18.9", "C20.9", 1),
        ("C44.5", "C44.6", 2),
        ("C54.1", "C55.9", 1),
        ("C53.9", "C54.1", 2),
        ("C80.9", "C18.7", 1),
        ("C76.0", "C61.9", 2),
    ],
)
def test_second_primaries_are_told_by_site(first, second, count):
    assert len(merged(report("a", first), report("b", second))) == count


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        (("C16.9", "8140/3", None), ("C16.9", "9680/3", None), 2),
        (("C77.0", "9680/3", None), ("C16.9", "9680/3", None), 1),
        (("C80.9", "8070/3", None), ("C61.9", "8140/3", None), 2),
        (("C80.9", "8720/3", None), ("C61.9", "8140/3", None), 2),
        (("C34.1", "8070/3", None), ("C34.3", "8140/3", None), 2),
        (("C34.1", "8070/3", "2015-01-01"), ("C34.1", "8140/3", "2021-01-01"), 2),
        (("C34.1", "8070/3", "2021-01-01"), ("C34.1", "8140/3", "2021-02-01"), 2),
        (("C34.1", "8070/3", None), ("C34.1", "8140/3", None), 1),
    ],
)
def test_second_primaries_are_told_by_histology(first, second, count):
    records = [report(str(n), at, type=type, date=date) for n, (at, type, date) in enumerate([first, second])]
    assert len(merged(*records)) == count


def test_both_ovaries_are_one_tumour():
    assert one(report("a", "C56.9 left"), report("b", "C56.9 right"))["primary_site"]["laterality"] == "bilateral"


def test_a_metastasis_of_unknown_origin_joins_the_only_primary():
    tumour = one(report("liver", "C80.9", metastases=[spread("C22.0")]), report("ct", "C18.7", "imaging"))
    assert (tumour["primary_site"]["code"], tumour["metastases"][0]["code"]) == ("C18.7", "C22.0")
    assert tumour["conflicts"] == []


def test_the_lesions_of_an_unknown_primary_do_not_size_the_known_one():
    tumour = one(report("liver", "C80.9", mm=40), report("ct", "C18.7", "imaging", mm=30))
    assert tumour["primary_size"]["mm"] == 30


def test_a_report_that_fits_two_tumours_gives_neither_a_value():
    left, right = merged(report("l"), report("r", "C50.9 right"), report("x", "C50.9", "imaging", mm=30))
    for tumour in (left, right):
        assert (tumour["primary_size"], tumour["other_reports"], tumour["needs_review"]) == (None, ["x"], True)


def test_spread_that_fits_two_tumours_is_not_lost():
    records = report("a", "C50.9"), report("b", "C18.7"), report("liver", "C80.9", metastases=[spread("C22.0")])
    *known, unplaced = merged(*records)
    assert [tumour["metastases"] for tumour in known] == [[], []]
    assert (unplaced["reports"], len(unplaced["metastases"]), unplaced["needs_review"]) == (["liver"], 1, True)


def test_a_primary_named_in_passing_gets_a_record_and_none_of_the_values():
    lung, prostate = merged(report("a", "C34.1 left", mm=20, other_primaries=[site("C61.9")]))
    assert (lung["primary_size"]["mm"], lung["other_primaries"]) == (20, [])
    assert (prostate["primary_site"]["code"], prostate["primary_size"]) == ("C61.9", None)
    assert prostate["needs_review"]


def test_a_passing_mention_joins_the_tumours_own_report():
    tumours = merged(report("a", "C34.1", other_primaries=[site("C61.9")]), report("b", "C61.9", "note"))
    assert [(each["reports"], each["needs_review"]) for each in tumours] == [(["a"], False), (["a", "b"], False)]


def test_another_name_for_the_same_organ_is_no_second_primary():
    tumour = one(report("a", "C54.1", tnm="pT1a", other_primaries=[site("C55.9")]))
    assert (tumour["primary_site"]["code"], tumour["conflicts"]) == ("C54.1", [])
    assert tumour["report_facts"]["a"]["resection"]


def test_two_primaries_that_one_report_tells_apart_stay_apart():
    assert len(merged(report("a", "C34.1 right", other_primaries=[site("C34.3 right")]))) == 2


@pytest.mark.parametrize(
    ("core", "surgery", "chosen", "conflict"),
    [
        ("8046/3", "8140/3", "8140/3", False),
        ("8480/3", "8140/3", "8480/3", False),
        ("8500/3", "8500/2", "8500/3", False),
        ("8520/3", "8500/3", "8500/3", True),
        ("8070/3", "8140/3", "8140/3", True),
    ],
)
def test_histology_is_the_most_specific_then_the_resections(core, surgery, chosen, conflict):
    tumour = one(report("core", type=core), report("surgery", type=surgery, tnm="pT1"))
    assert tumour["histology"]["code"] == chosen
    assert bool(tumour["conflicts"]) == tumour["needs_review"] == conflict


def test_stage_takes_each_category_from_its_best_report():
    tumour = one(report("note", kind="note", tnm="cT3 cN1 cM0"), report("r", tnm="pT2 pNX"))
    assert [tumour["tnm"][key] for key in "tnm"] == ["pT2", "cN1", "cM0"]
    assert [tumour["sources"][f"tnm.{key}"] for key in "tnm"] == ["r", "note", "note"]
    assert tumour["conflicts"] == []


def test_two_resections_that_disagree_are_flagged():
    tumour = one(report("a", mm=18, tnm="pT1c"), report("b", mm=24, tnm="pT2"))
    assert tumour["review_reasons"] == [
        "reports disagree on primary_size: 24 mm or 18 mm",
        "reports disagree on tnm.t: pT1c or pT2",
    ]


def test_node_counts_are_not_added_and_a_positive_one_is_not_hidden():
    assert one(report("a", nodes=Nodes(2, 9)), report("addendum", nodes=Nodes(2, 9)))["nodes"]["examined"] == 9
    tumour = one(report("sentinel", nodes=Nodes(1, 1)), report("dissection", nodes=Nodes(0, 14)))
    assert (tumour["nodes"]["positive"], tumour["needs_review"]) == (1, True)


def test_each_site_of_spread_is_given_once_by_the_first_sure_report():
    tumour = one(
        report("a", date="2021-01-01", metastases=[spread("C22.0", status="possible"), spread("C80.9")]),
        report("b", date="2021-02-01", metastases=[spread("C22.0"), spread("C77.9", "regional")]),
        report("c", date="2021-03-01", metastases=[spread("C22.0"), spread("C77.3", "regional")]),
    )
    assert [(each["code"], each["status"]) for each in tumour["metastases"]] == [
        ("C22.0", "present"),
        ("C77.3", "present"),
    ]
    assert (tumour["sources"]["metastases.0"], tumour["sources"]["metastases.1"]) == ("b", "c")


def test_unread_and_benign_reports_are_accounted_for():
    tumour, error, benign, alone = merged(
        report("a"), report("q1", None, patient="q"), unread("bad"), report("b", None), report("x", patient=None)
    )
    assert (tumour["reports"], tumour["other_reports"], tumour["needs_review"]) == (["a"], ["b"], True)
    assert (error["id"], error["error"]) == ("bad", "The file is not a PDF.")
    assert (benign["id"], benign["finding"], benign["reports"]) == ("q", "none", ["q1"])
    assert (alone["id"], alone["patient_id"]) == ("x", None)


@pytest.mark.parametrize(("date", "flagged"), [("2020-12-01", False), ("2022-01-01", True), (None, True)])
def test_a_suspicion_that_no_later_report_answers_is_flagged(date, flagged):
    tumour = one(report("a", date="2021-01-01"), report("s", None, "imaging", date, finding="suspected"))
    assert tumour["needs_review"] == flagged


def test_a_reports_own_doubts_and_kept_text_carry_over():
    tumour = one(report("a", needs_review=True, review_reasons=["implausible size"]) | {"text": "Words."})
    assert (tumour["review_reasons"], tumour["texts"]) == (["implausible size"], {"a": "Words."})


def test_a_doubt_names_its_report_when_there_are_several():
    tumour = one(report("a", mm=500, needs_review=True, review_reasons=["implausible size"]), report("b"))
    assert tumour["review_reasons"] == ["implausible size (a)"]


def test_an_ambiguous_date_orders_nothing():
    tumour = one(report("a", date="03/04/2019"), report("b", date="20210304100000"), report("c", date="2021-02-30"))
    assert (tumour["report_date"], tumour["reports"]) == ("2021-03-04", ["b", "a", "c"])


def test_padding_is_no_part_of_a_patients_id_and_a_blank_is_no_patient():
    records = [report(id, patient=patient) for id, patient in zip("abcd", ["7", " 7 ", " ", " "], strict=True)]
    assert [tumour["reports"] for tumour in merged(*records)] == [["a", "b"], ["c"], ["d"]]


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(any_records)
def test_no_report_is_lost_and_every_source_is_a_report(records):
    tumours = merged(*records)
    listed = {id for tumour in tumours for id in tumour["reports"] + tumour["other_reports"]}
    assert listed == {record["id"] for record in records}
    assert len({tumour["id"] for tumour in tumours}) == len(tumours)
    for tumour in tumours:
        assert set(tumour["sources"].values()) <= set(tumour["reports"])
        assert Tumour.from_dict(tumour).to_dict().items() <= json.loads(json.dumps(tumour)).items()
