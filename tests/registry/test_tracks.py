from made_records import report

from engine.record import Lesion, Response
from engine.registry.patients import merge_patients


def lesion(mm, was=None, code="C22.0", side=None, nature="malignant", **more):
    return Lesion(code, f"site {code}", side, mm, prior_mm=was, nature=nature, **more)


def target(mm, was=None, **more):
    return lesion(mm, was, is_target=True, **more)


def scans(*each_scans_lesions, responses=()):
    stated = dict(enumerate(responses))
    return [
        report(
            f"s{n}",
            "C18.7",
            "imaging",
            f"2023-0{n + 1}-01",
            lesions=found,
            response=stated.get(n) and Response(stated[n]),
        )
        for n, found in enumerate(each_scans_lesions)
    ]


def tracks(records):
    tumours = merge_patients(records[::-1])
    return [[each["mm"] for each in track["measurements"]] for tumour in tumours for track in tumour["lesion_tracks"]]


def sums(records):
    (tumour,) = merge_patients(records)
    keys = ("sum_mm", "change_from_baseline_percent", "change_from_nadir_percent", "response")
    return [tuple(each[key] for key in keys) for each in tumour["assessments"]]


def test_a_stated_earlier_size_outweighs_a_like_size():
    assert tracks(scans([lesion(30), lesion(12)], [lesion(29, 12), lesion(13, 30)])) == [[30, 13], [12, 29]]


def test_lesions_that_all_shrink_keep_their_order():
    assert tracks(scans([lesion(40), lesion(22)], [lesion(12), lesion(23)])) == [[40, 23], [22, 12]]


def test_another_organ_lobe_side_or_nature_is_another_lesion():
    first = [lesion(10, code="C34.1", side="left"), lesion(20, nature="benign")]
    second = [lesion(10, code="C34.1", side="right"), lesion(10, code="C34.3", side="left"), lesion(38)]
    assert tracks(scans(first, second)) == [[10], [20], [10], [10], [38]]


def test_a_lesion_that_is_called_new_starts_a_track():
    assert tracks(scans([lesion(12)], [lesion(13, is_new=True)])) == [[12], [13]]


def test_liver_segments_outweigh_like_sizes():
    first = [lesion(30, location="segment 2"), lesion(20, location="segment 7")]
    second = [lesion(18, location="segment 2"), lesion(29, location="segment 7")]
    assert tracks(scans(first, second)) == [[30, 18], [20, 29]]


def test_a_mass_that_was_only_suspected_before_its_resection_ends_there_too():
    records = scans([lesion(27, code="C18.7", nature="suspected")], [], [lesion(22, code="C18.7")])
    assert tracks([*records, report("surgery", "C18.7", date="2023-02-02", tnm="pT2 pN0")]) == [[27], [22]]


def test_a_scan_may_pass_over_a_lesion():
    cyst = lesion(15, code="C64.9", nature="benign")
    assert tracks(scans([cyst], [lesion(20)], [cyst])) == [[15, 15], [20]]


def test_a_mass_at_the_place_of_a_resected_primary_is_new():
    records = scans([lesion(27, code="C18.7", is_primary=True)], [], [lesion(22, code="C18.7", is_primary=True)])
    assert tracks([*records, report("surgery", "C18.7", date="2023-02-02", tnm="pT2 pN0")]) == [[27], [22]]


def test_a_notes_quotation_is_no_measurement_and_an_undated_scan_joins_no_track():
    quoted = report("note", "C18.7", "note", "2023-01-09", lesions=[lesion(30)])
    assert tracks([*scans([lesion(30)]), quoted, report("x", "C18.7", "imaging", lesions=[lesion(31)])]) == [[30], [31]]


def test_a_track_is_on_one_record_of_a_patient_with_two_tumours():
    kidney = report("kidney", "C64.9 left", date="2023-03-01", tnm="pT1a")
    found = [[lesion(20), lesion(35, code="C64.9", side="left")]] * 2
    colon, renal = merge_patients([*scans(*found), kidney])
    assert [[track["code"] for track in each["lesion_tracks"]] for each in (colon, renal)] == [["C22.0"], ["C64.9"]]


def test_targets_are_summed_with_a_nodes_short_axis_and_no_response_is_inferred():
    def node(short):
        return target(short + 9, code="C77.2", short_axis_mm=short)

    records = scans(
        [target(80), node(20), lesion(9, code="C34.1")],
        [lesion(40, 80), node(10)],
        [target(60, 40), node(15)],
        responses=[None, None, "progressive"],
    )
    assert sums(records) == [(100, None, None, None), (50, -50, -50, None), (75, -25, 50, "progressive")]


def test_a_sum_that_lacks_a_target_is_not_given():
    assert sums(scans([target(30), target(20, code="C34.1")], [target(15, 30)]))[1] == (None, None, None, None)


def test_the_baseline_may_be_a_scan_that_named_no_targets():
    assert sums(scans([lesion(40)], [target(20, 40)], responses=[None, "partial"])) == [(20, -50, -50, "partial")]


def test_new_targets_with_no_response_start_a_new_baseline():
    records = scans(
        [target(40)], [target(50, 40), target(10, code="C34.1")], [target(20, 50), target(10, 10, code="C34.1")]
    )
    assert [each[:2] for each in sums(records)] == [(40, None), (60, None), (30, -50)]
