"""The codes that the exports choose mean, in SEER's and mCODE's own files, what the engine takes them to mean."""

import json
import re
import tarfile
from functools import cache
from zipfile import ZipFile

import pytest
from export_checks import SHARED, needs_shared
from made_records import report

from engine.export.cases import Tally, patients
from engine.export.naaccr_grade import grade_items
from engine.export.naaccr_summary import COMBINED
from engine.export.schemas import schema_of
from engine.export.tables import tables
from engine.record import Grade, Procedure
from engine.rulebook.validation import valid_codes

pytestmark = needs_shared
CODES = tables("naaccr")
MEANINGS = {"1": "well", "2": "moderately", "3": "poorly", "4": "undifferentiated|poorly", "low": "low|moderately",
    "high": "high|undifferentiated|FIGO grade 3"}  # fmt: skip
ABSENT = re.compile(r"negative|not identified|absent|stable", re.IGNORECASE)


@cache
def staging(path):
    with ZipFile(SHARED / "reference/seer/eod_public-3.3.zip") as archive:
        return json.loads(archive.read(f"{path}.json"))


@cache
def schemas():
    with ZipFile(SHARED / "reference/seer/eod_public-3.3.zip") as archive:
        return archive.read("schemas/ids.txt").decode().split()


def table(schema, item):
    inputs = staging(f"schemas/{schema}")["inputs"]
    return next((staging(f"tables/{each['table']}") for each in inputs if each.get("naaccr_xml_id") == item), None)


def meanings(schema, item):
    return {row[0]: row[1] for row in (table(schema, item) or {"rows": []})["rows"]}


@pytest.mark.parametrize("histology", ["8140/3", "8070/3", "8240/3", "8720/3", "8890/3", "8936/3"])
def test_each_grade_takes_a_code_that_says_the_same(histology):
    coded = []
    for site in (f"C{number:02}.{digit}" for number in range(81) for digit in "09"):
        for value, meaning in MEANINGS.items():
            record = report(
                "a", site, type=histology, grade=Grade("differentiation", value), procedure=Procedure("resection")
            )
            ((case,),) = patients([record], Tally())
            schema = schema_of(case)
            if (code := grade_items(case, schema)["gradePathological"]) not in "89":
                said = meanings(schema.name, "gradePathological")[code]
                is_noted = (
                    f"Code {code} for stated as “{value} grade”" in table(schema.name, "gradePathological")["notes"]
                )
                coded.append((schema.name, value, code, is_noted or bool(re.search(meaning, said, re.IGNORECASE))))
    assert len(coded) > 300
    assert {each for each in coded if not each[-1]} == set()


@pytest.mark.parametrize("item", [item for item, row in CODES["site_specific"].items() if "marker" in row])
def test_a_markers_codes_say_absent_only_for_a_negative_result(item):
    row, listed = CODES["site_specific"][item], [each for schema in schemas() if (each := meanings(schema, item))]
    assert listed
    for said in listed:
        assert all(ABSENT.search(said[row[result]]) for result in ("negative", "equivocal") if result in row)
        present = [*row.get("variants", {}).values(), *([row["positive"]] if "positive" in row else [])]
        assert not any(ABSENT.match(said[code]) or "negative" in said[code].lower() for code in present)


def test_extension_and_nodes_combine_as_in_seers_table():
    rows = [(row[0].split(","), row[1].split(","), row[3]) for row in staging("tables/summary_stage_rpa")["rows"]]
    for (extent, nodes), code in COMBINED.items():
        assert next(outcome for ts, ns, outcome in rows if extent in ts and nodes in ns) == f"VALUE:{code}"


def test_the_blood_cancers_that_may_be_localised_are_seers():
    note = table("hemeretic", "summaryStage2018")["notes"].partition("can be localized")[2].partition("**Note 5")[0]
    ours = CODES["summary_stage"]["may_be_localised"]["morphologies"]
    assert {code for first, last in ours for code in range(first, last + 1)} == set(
        map(int, re.findall(r"\n\* (9\d{3}):", note))
    )


def test_the_paired_sites_are_those_of_seers_rules():
    with ZipFile(SHARED / "reference/seer/multiple_primary_rules.zip") as archive:
        source = archive.read("main/java/com/imsweb/mph/MphConstants.java").decode()
    spans = re.findall(r"C(\d+)(?:-C(\d+))?", re.search(r'ALL_PAIRED_SITES =\s*"([^"]+)', source)[1])
    sites = {code for code in valid_codes() if re.fullmatch(r"C\d\d\.\d", code)}
    theirs = {site for site in sites for first, last in spans if first <= site[1:3] + site[4] <= (last or first)}
    # Its rules of 2023 add the skin of the scalp and neck.
    assert {site for site in sites if site.startswith(tuple(CODES["paired"]))} == theirs | {"C44.4"}
    assert len(theirs) > 70


def test_mcodes_package_has_the_codes_of_the_bundle():
    """But for four that it does not list."""
    with tarfile.open(SHARED / "reference/mcode/hl7.fhir.us.mcode-4.0.0.tgz") as package:
        text = b"".join(package.extractfile(member).read() for member in package if member.isfile())
    text += b"".join(path.read_bytes() for path in (SHARED / "reference/mcode").glob("*.fsh"))
    codes = [*tables("mcode")["concepts"].values(), *(row["code"] for row in tables("mcode")["primary"])]
    assert {code for _, code, _ in codes if code.encode() not in text} == {"42425007", "55342001", "21893-3", "21894-1"}
