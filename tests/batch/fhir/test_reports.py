import itertools
import json
from base64 import b64encode

import pytest

import engine
from engine.batch import limits
from engine.batch.readers import read_reports
from engine.batch.versions.history import PRELIMINARY

TEXT = "Left breast, mastectomy: invasive ductal carcinoma, 2.3 cm, with clear margins."


def attached(text, kind="text/plain"):
    return {"contentType": kind, "data": b64encode(text.encode() if isinstance(text, str) else text).decode()}


def diagnostic(identity="r", **more):
    return {"resourceType": "DiagnosticReport", "id": identity, "subject": {"reference": "Patient/p"}, **more}


def document(identity, text, **more):
    content = [{"attachment": attached(text) if isinstance(text, str) else text}]
    return diagnostic(identity, resourceType="DocumentReference", content=content, **more)


def observation(identity, label, **more):
    return {"resourceType": "Observation", "id": identity, "code": {"text": label}, **more}


def patient(number, system="urn:oid:1.2.3"):
    identifiers = [{"value": "555"}, {"type": {"coding": [{"code": "MR"}]}, "system": system, "value": number}]
    return {"resourceType": "Patient", "id": "p", "identifier": identifiers}


def bundle(*resources):
    return {"resourceType": "Bundle", "entry": [{"resource": each} for each in resources]}


@pytest.fixture(params=["bundle", "indented", "ndjson", "bulk", "list"])
def read(request, tmp_path):
    def read(*resources):
        files = {
            "bundle": {"b.json": json.dumps(bundle(*resources))},
            "indented": {"b.json": json.dumps(bundle(*resources), indent=1).replace("{\n", "{", 1)},
            "ndjson": {"b.ndjson": "\n".join(map(json.dumps, resources))},
            "bulk": {f"{number}.ndjson": json.dumps(each) for number, each in enumerate(resources)},
            "list": {"b.txt": json.dumps(resources, indent=1)},
        }
        for name, content in files[request.param].items():
            (tmp_path / name).write_text(content)
        return list(read_reports(tmp_path))

    return read


def texts(reports):
    return [(report.error or report.text, *report.warnings) for report in reports]


@pytest.mark.parametrize(
    ("elements", "text"),
    [
        ({"presentedForm": [attached(TEXT)], "conclusion": TEXT}, TEXT),
        (
            {"presentedForm": [attached(f"<p>Page 1. {TEXT}</p>", "text/html"), attached(f"Page 1. {TEXT}")]},
            f"Page 1. {TEXT}",
        ),
        ({"presentedForm": [{"contentType": "application/pdf", "url": "Binary/9"}, attached(TEXT)]}, TEXT),
        (
            {"presentedForm": [attached("One."), attached("Two.")], "conclusion": "End."},
            "One.\n\nTwo.\n\nConclusion:\nEnd.",
        ),
        ({"presentedForm": [attached("3 × 2".encode("latin-1"), "text/plain; charset=iso-8859-1")]}, "3 × 2"),
        ({"text": {"status": "generated", "div": f"<div><p>{TEXT}</p></div>"}, "conclusion": "carcinoma"}, TEXT),
        ({"text": {"status": "generated", "div": "<div>id: r</div>"}, "presentedForm": [attached(TEXT)]}, TEXT),
        ({"conclusionCode": [{"coding": [{"display": "Adenocarcinoma"}]}]}, "Diagnosis:\nAdenocarcinoma"),
        ({"contained": [observation("o", "Margins", valueBoolean=False)]}, "Margins: No"),
    ],
)
def test_a_report_is_read_from_whatever_holds_its_text(read, elements, text):
    assert texts(read(diagnostic(**elements))) == [(text,)]


def test_references_are_followed_within_the_input(read):
    size = observation(
        "b", "Tumor size", valueQuantity={"value": 2.3, "unit": "cm"}, hasMember=[{"reference": "Observation/a"}]
    )
    first = observation("a", "", valueString="Carcinoma.", hasMember=[{"reference": "Observation/b"}])
    first["code"] = {"coding": [{"code": "22637-3"}]}
    wrong = observation("c", "Site", valueString="Liver", status="entered-in-error")
    report = diagnostic(
        result=[{"reference": f"Observation/{each}"} for each in "ac"], effectiveDateTime="2024-02-13T10:00:00Z"
    )
    linked = document("d", {"url": "https://ehr.example.org/fhir/Binary/x"})
    found = read(
        report, linked, size, first, wrong, {"resourceType": "Binary", "id": "x", **attached(TEXT)}, patient("007")
    )
    assert texts(found) == [("Final diagnosis:\nCarcinoma.\nTumor size: 2.3 cm",), (TEXT,)]
    assert (found[0].patient_id, found[0].patient_authority, found[0].report_date) == (
        "007",
        "urn:oid:1.2.3",
        "2024-02-13",
    )


@pytest.mark.parametrize(
    "elements",
    [
        {"presentedForm": [{"url": "https://ehr.example.org/report.pdf"}]},
        {"presentedForm": [{"data": "not Base64!"}]},
        {"presentedForm": [attached(TEXT)] * (limits.ATTACHMENTS + 1)},
        {"result": [{"reference": "Observation/elsewhere"}]},
        {
            "result": [{"reference": "#o"}],
            "contained": [observation("o", "x", valueString="y", subject={"reference": "Patient/q"})],
        },
    ],
)
def test_what_is_not_in_the_input_is_an_error_or_a_flag(read, elements):
    alone, beside = read(diagnostic("a", **elements), diagnostic("b", conclusion="See the report.", **elements))
    assert "was not read" in alone.error
    assert (beside.error, "was not read" in beside.warnings[0]) == (None, True)


def relation(code, target):
    return [{"code": code, "target": {"reference": f"DocumentReference/{target}"}}]


ACCESSION = [{"system": "urn:lab", "value": "S1"}]
HISTORIES = {
    "preliminary": (
        [document("a", "Early.", docStatus="preliminary"), diagnostic(status="registered")],
        [("Early.", PRELIMINARY)],
    ),
    "amended": (
        [diagnostic(status=status, presentedForm=[attached(status)]) for status in ("preliminary", "final", "amended")],
        [("amended",)],
    ),
    "numbered": (
        [diagnostic(status="final", presentedForm=[attached(f"v {n}")], meta={"versionId": str(n)}) for n in (9, 10)],
        [("v 10",)],
    ),
    "by accession": (
        [
            diagnostic(each, status=each, identifier=ACCESSION, presentedForm=[attached(each)])
            for each in ("final", "corrected")
        ],
        [("corrected",)],
    ),
    "in error": ([diagnostic(status=status, conclusion=TEXT) for status in ("final", "entered-in-error")], []),
    "replaced": (
        [
            document("a", "Old.", status="superseded"),
            document("b", "Mid.", relatesTo=relation("replaces", "a")),
            document("c", "New.", relatesTo=relation({"coding": [{"code": "replaces"}]}, "b")),
        ],
        [("New.",)],
    ),
    "appended": (
        [document("a", "One."), document("b", "Two.", relatesTo=relation("appends", "a"))],
        [("One.\n\nAddendum:\nTwo.",)],
    ),
}


@pytest.mark.parametrize(("resources", "expected"), HISTORIES.values(), ids=HISTORIES)
def test_the_same_version_stands_in_any_order(read, resources, expected):
    for order in itertools.permutations(resources):
        assert texts(read(*order)) == expected


def test_each_bundle_has_its_own_patients(tmp_path, nlp):
    report = diagnostic(conclusion=TEXT)
    bundles = [bundle(report, patient("7", system)) for system in ("urn:north", "urn:south")] + [bundle(report)]
    (tmp_path / "b.ndjson").write_text("\n".join(map(json.dumps, bundles)))
    found = engine.extract(tmp_path, nlp=nlp, by_patient=True)
    assert [record["id"] for record in found] == ["7@urn:north#1", "7@urn:south#1", "Patient/p#1"]


def test_a_resource_may_be_given_as_a_dict(nlp):
    (record,) = engine.extract(bundle(diagnostic(conclusion=TEXT)), nlp=nlp)
    assert (record["id"], record["primary_size"]["mm"]) == ("row#1.1:r", 23)


def test_a_file_of_other_resources_is_named_as_skipped(read, caplog):
    assert read(patient("7"), {"resourceType": "Encounter"}) == []
    assert "holds no DiagnosticReport" in caplog.text


def test_elements_of_the_wrong_type_spoil_only_their_report(read):
    odd = diagnostic("a", subject="p", result=7, presentedForm=["x", None], text=[], identifier={"value": {}}, meta=3)
    bad, good = read(odd, document("b", TEXT))
    assert ("no report text" in bad.error, good.text) == (True, TEXT)


def test_a_long_line_is_read_as_a_file_but_fails_alone_in_ndjson(tmp_path):
    long = json.dumps(document("a", TEXT, description=" " * limits.ROW_CHARACTERS))
    (tmp_path / "a.json").write_text(long)
    (tmp_path / "b.ndjson").write_text(f"{long}\n{json.dumps(document('b', TEXT))}")
    assert [report.text or "limit" in report.error for report in read_reports(tmp_path)] == [TEXT, True, TEXT]
