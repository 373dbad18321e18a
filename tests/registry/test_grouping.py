import io
import json

import pytest
from made_records import report

from engine.export import write_mcode, write_naaccr
from engine.registry.grouping import MERGED_ON_PLACEHOLDER, SHARED_NUMBER
from engine.registry.identifiers import real_id
from engine.registry.patients import merge_patients


def records(*patients):
    return [
        report(f"r{number}", "C50.9 left") | {"patient_id": patient, "patient_authority": authority}
        for number, (patient, authority) in enumerate(patients)
    ]


def groups(*patients):
    return [tumour["reports"] for tumour in merge_patients(records(*patients))]


@pytest.mark.parametrize(
    "written",
    [
        *("UNKNOWN", "unk", "Unk000", "N/A", "n.a.", "#N/A", "None", "null", "NaN", "\\N", "Not Available", "TBD"),
        *("0", "0.0", "000-00-0000", "99999999", "999-99-9999", "-1", "-999", "11111111", "1.23457E+11"),
        *('""', "-", "?", "***", "XXXXX", "xxx-xx-xxxx", "[REDACTED]", "<MRN>", " "),
    ],
)
def test_a_placeholder_joins_no_one(written):
    assert groups((written, None), (written, None)) == [["r0"], ["r1"]]


@pytest.mark.parametrize("written", ["1", "007", "99", "111", "p0", "U123", "123456789", "[**1234**]", "12e4", "Nash"])
def test_an_ordinary_id_is_no_placeholder(written):
    assert real_id(f" {written} ") == written


@pytest.mark.parametrize(
    ("authorities", "expected"),
    [
        (["NORTH", "SOUTH", "north."], [["r0", "r2"], ["r1"]]),
        (["NORTH&1.2.3", "NORTH", "urn:oid:1.2.3"], [["r0", "r1", "r2"]]),
        (["MAIN&1.2.3", "MAIN&1.2.4", "MAIN"], [["r0"], ["r1"], ["r2"]]),
        (["St Ann & St Joan", "St Luke & St Joan"], [["r0"], ["r1"]]),
        (["NORTH", None], [["r0", "r1"]]),
        (["NORTH", "SOUTH", None], [["r0"], ["r1"], ["r2"]]),
    ],
)
def test_a_number_is_one_patient_within_one_authority(authorities, expected):
    assert groups(*(("123", authority) for authority in authorities)) == expected


def test_an_id_of_no_authority_is_not_guessed_among_several():
    assert groups(("123", "NORTH"), ("123", None), ("456", "SOUTH")) == [["r0"], ["r1"], ["r2"]]


def test_only_patients_who_share_a_number_are_renamed_and_flagged():
    found = merge_patients(records(("123", "NORTH"), ("123", "SOUTH"), ("123", "SOUTH"), ("456", "SOUTH")))
    assert [(each["id"], each["patient_id"], each["review_reasons"]) for each in found] == [
        ("123@NORTH#1", "123", [SHARED_NUMBER]),
        ("123@SOUTH#1", "123", [SHARED_NUMBER]),
        ("456#1", "456", []),
    ]


@pytest.mark.parametrize("system", [None, "https://hospital.example.org/mrn"])
@pytest.mark.parametrize("merged", [False, True])
def test_export_gives_no_two_patients_one_identifier(system, merged):
    saved = records(("123", "NORTH"), ("123", "1.2.3"), ("UNKNOWN", None), ("UNKNOWN", None))
    saved = [tumour for record in saved for tumour in merge_patients([record])] if merged else saved
    write_mcode(saved, bundle := io.StringIO(), system)
    resources = [entry["resource"] for entry in json.loads(bundle.getvalue())["entry"]]
    identifiers = [tuple(each["identifier"][0].values()) for each in resources if each["resourceType"] == "Patient"]
    assert len(set(identifiers)) == 4
    assert ("urn:oid:1.2.3", "123") in identifiers
    assert len({each["id"] for each in resources}) == len(resources)
    assert write_naaccr(saved, xml := io.StringIO(), include_flagged=True).patients == 4
    assert "patientIdNumber" not in xml.getvalue()
    assert "Patient 123. Id issued by NORTH" in xml.getvalue()


def test_a_stored_merge_under_a_placeholder_is_flagged_on_export():
    (tumour,) = merge_patients(records(("p", None), ("p", None)))
    stored = [tumour | {"patient_id": "UNKNOWN"}]
    assert write_naaccr(stored, xml := io.StringIO(), include_flagged=True).for_review == 1
    assert MERGED_ON_PLACEHOLDER in xml.getvalue()
