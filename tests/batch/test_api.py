import pandas
import pytest

import engine
from engine.batch import extractor

TEXT = "Left breast: invasive ductal carcinoma, 14 mm."


def test_a_record_is_the_pipelines_with_an_id_and_versions(nlp):
    (record,) = engine.extract([("a", TEXT)], nlp=nlp, keep_text=True)
    assert record == {"id": "a", **nlp(TEXT)._.tumour.to_dict(), "versions": nlp.versions, "text": TEXT}


def test_a_data_frame_goes_in_and_comes_out(nlp):
    reports = pandas.DataFrame(
        {"ID": ["01", "02"], "MRN": [7, None], "Date": pandas.to_datetime(["2024-02-01", None]), "Text": [TEXT, None]}
    )
    found = pandas.DataFrame(engine.extract(reports, nlp=nlp, flat=True)).set_index("id")
    assert list(found.loc["01", ["patient_id", "report_date", "primary_size_mm"]]) == ["7", "2024-02-01", 14]
    assert found.loc["02", ["patient_id", "report_date", "finding"]].isna().all()
    assert "is missing" in found.loc["02", "error"]


@pytest.mark.parametrize("text", [TEXT * 50, "Left breast carcinoma, 3 cm.", "breast cancer, 2/9 nodes"])
def test_text_given_as_a_path_is_refused_and_not_quoted(nlp, text):
    with pytest.raises(engine.EngineError, match="a text goes in a row") as refusal:
        list(engine.extract([text], nlp=nlp))
    assert "breast" not in str(refusal.value)


def test_an_empty_report_and_a_doubtful_date_are_flagged(nlp):
    rows = [{"id": "a", "text": " ", "date": None}, {"id": "b", "text": TEXT, "date": "01/02/2024"}]
    empty, dated = engine.extract(rows, nlp=nlp)
    assert (empty["error"], empty["primary_site"], empty["needs_review"]) == (None, None, True)
    assert (dated["report_date"], dated["needs_review"], dated["primary_size"]["mm"]) == (None, True, 14)


def test_a_garbled_size_is_flagged(nlp):
    (record,) = engine.extract([("a", "Renal cell carcinoma, 3 × 2 cm.".encode().decode("cp1252"))], nlp=nlp)
    assert "garbled" in record["review_reasons"][-1]


def test_a_report_past_the_limit_fails_alone(nlp):
    long, short = engine.extract([("a", "x" * (nlp.max_length + 1)), ("b", TEXT)], nlp=nlp)
    assert (long["finding"], short["finding"]) == (None, "malignant")
    assert "limit" in long["error"]


def test_a_fault_in_the_engine_is_a_failure_that_quotes_no_text(nlp, monkeypatch):
    monkeypatch.setattr(extractor, "plain_record", lambda doc: {}[doc.text])
    (record,) = engine.extract([("a", TEXT)], nlp=nlp)
    assert record["finding"] is None
    assert "KeyError" in record["error"]
    assert "breast" not in record["error"]


def test_folders_are_patients_but_rows_with_no_patient_stand_alone(nlp, tmp_path, jsonl):
    for name, text in {"p1/a.txt": TEXT, "p1/b.txt": TEXT.replace("14", "40"), "p2/a.txt": "Benign polyp."}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    jsonl([{"id": "x", "text": TEXT}, {"id": "y", "text": TEXT}])
    rows = list(engine.extract(tmp_path, nlp=nlp, by_patient=True, flat=True))
    assert [(row["patient_id"], row["reports"]) for row in rows] == [
        ("p1", "p1/a.txt; p1/b.txt"),
        ("p2", "p2/a.txt"),
        (None, "x"),
        (None, "y"),
    ]
    assert "primary_size" in rows[0]["conflicts"]
    assert "primary_site: p1/" in rows[0]["sources"]
    assert rows[0]["rules_version"] == nlp.versions["rules"]
