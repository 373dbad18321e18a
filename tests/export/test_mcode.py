import io
import json

import pytest
from export_checks import check_mcode, fhirpath, profile
from hypothesis import given, settings
from made_records import any_records, report, site, spread

from engine.export import write_mcode
from engine.record import Evidence, Grade, Nodes, Site, Size


def written(records, **more):
    output = io.StringIO()
    write_mcode(records, output, **more)
    return output.getvalue()


def by_profile(*records):
    return {profile(resource): resource for resource in check_mcode(written(records))}


def get(resource, path):
    return fhirpath(path)(resource)


FULL = report(
    "a",
    "C34.1 right",
    date="20210304103000",
    mm=Size(32, (20, 32, 15), "<", "pathology"),
    type="8140/3",
    tnm="ypT2a(m) cN1 M0",
    nodes=Nodes(0, 9),
    grade=Grade("differentiation", "2"),
    metastases=[spread("C22.0")],
)


def test_a_full_record():
    found = by_profile(FULL)
    primary, size = found["primary-cancer-condition"], found["tumor-size"]
    assert get(primary, "bodySite.coding.code") == ["C34.1"]
    assert get(primary, "bodySite.extension.valueCodeableConcept.coding.code") == ["24028007"]
    assert get(primary, "extension.valueCodeableConcept.coding.code") == ["8140/3"]
    assert get(found["secondary-cancer-condition"], "bodySite.coding.code") == ["C22.0"]
    assert get(size, "component.valueQuantity.value") == [32, 20, 15]
    assert get(size, "component.valueQuantity.comparator") == ["<"]
    assert (size["effectiveDateTime"], size["note"]) == ("2021-03-04", [{"text": "Measured after treatment."}])
    categories = [each for name, each in found.items() if name and name.startswith("tnm")]
    assert [get(each, "code.coding.display | valueCodeableConcept.coding.code") for each in categories] == [
        ["pT category", "ypT2a(m)"],
        ["cN category", "cN1"],
        ["M category", "M0"],
    ]


def test_a_count_of_zero_is_kept():
    assert [each["valueInteger"] for each in check_mcode(written([FULL])) if "valueInteger" in each] == [0, 9]


def test_what_is_not_said_is_left_out():
    found = by_profile(report("a", "C34.9"))
    assert list(found) == ["cancer-patient", "primary-cancer-condition"]
    assert found["cancer-patient"]["gender"] == "unknown"
    assert get(found["primary-cancer-condition"], "extension | bodySite.extension | recordedDate") == []


@pytest.mark.parametrize(
    ("kind", "measured"), [("pathology", "human-specimen"), ("imaging", "tumor"), ("note", "tumor")]
)
def test_a_size_is_of_a_specimen_or_of_a_tumour_in_the_body(kind, measured):
    assert by_profile(report("a", kind=kind, mm=20)).keys() & {"human-specimen", "tumor"} == {measured}


def test_each_value_has_its_own_reports_date():
    found = by_profile(report("a", date="2021-01-01"), report("b", date="2023-05-06", metastases=[spread("C22.0")]))
    assert found["primary-cancer-condition"]["recordedDate"] == "2021-01-01"
    assert get(found["secondary-cancer-condition"], "recordedDate | evidence.detail.identifier.value") == [
        "2023-05-06",
        "b",
    ]


@pytest.mark.parametrize(
    ("more", "name", "statuses"),
    [
        ({}, "primary", ["active", "confirmed"]),
        ({"needs_review": True}, "primary", ["active", "provisional"]),
        ({"other_primaries": [site("C61.9")]}, "primary", ["provisional"]),
        ({"finding": "history"}, "primary", ["confirmed"]),
        ({"metastases": [spread("C22.0", status="possible")]}, "secondary", ["active", "unconfirmed"]),
        ({"metastases": [spread("C80.9", historical=True)]}, "secondary", ["confirmed"]),
    ],
)
def test_doubt_and_the_past_show_in_the_status(more, name, statuses):
    condition = by_profile(report("a", **more))[f"{name}-cancer-condition"]
    assert get(condition, "clinicalStatus.coding.code | verificationStatus.coding.code") == statuses


@pytest.mark.parametrize(("type", "code"), [("8500/3", "363346000"), ("8500/2", "109355002"), ("8720/2", "55342001")])
def test_in_situ_disease_is_not_called_malignant(type, code):
    assert get(by_profile(report("a", type=type))["primary-cancer-condition"], "code.coding.code") == [code]


def test_ids_repeat_between_exports_and_never_within_one():
    records = [report("1", patient="1"), report("1", patient=None), report("1", patient=None)]
    assert len(check_mcode(written(records))) == 6
    assert written(records) == written(records)
    assert check_mcode(written([FULL], id_system="urn:oid:1.2.3"))[0]["id"] != check_mcode(written([FULL]))[0]["id"]


def test_no_text_of_a_report_is_exported():
    quoted = Site("C50.9", "breast", evidence=(Evidence(0, 6, "SECRET", "sites/breast"),))
    assert "SECRET" not in written([report("a", primary_site=quoted) | {"text": "SECRET"}])


def test_no_tumour_gives_an_empty_bundle():
    assert json.loads(written([report("a", None)])) == {"resourceType": "Bundle", "type": "collection"}


@pytest.mark.parametrize(
    ("right", "wrong"), [('"33728-7"', '"33729-5"'), ('"code": "mm"', '"code": "in"'), ('"specimen":', '"device":')]
)
def test_the_checks_catch_a_broken_profile(right, wrong):
    with pytest.raises(AssertionError):
        check_mcode(written([FULL]).replace(right, wrong))


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(any_records)
def test_any_records_meet_the_models_and_the_profiles(records):
    has_tumour = any(not each["error"] and (each["primary_site"] or each["other_primaries"]) for each in records)
    assert bool(check_mcode(written(records))) == has_tumour
