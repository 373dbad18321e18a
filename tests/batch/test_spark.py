import os
import sys
from datetime import date

import pytest

import engine
from engine.batch.spark import extract_spark

pytestmark = pytest.mark.spark
OWN_RULE = """
sites:
  - id: house-word
    code: C64.9
    name: kidney
    terms: [zorblat]
    matches: ["Carcinoma of the [zorblat]."]
"""


@pytest.fixture(scope="module")
def spark():
    sql = pytest.importorskip("pyspark.sql")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        patch.setenv("SPARK_HOME", os.fspath(pytest.importorskip("pyspark").__path__[0]))
        builder = sql.SparkSession.builder.master("local-cluster[2,1,1024]").config("spark.ui.enabled", "false")
        session = (
            builder.config("spark.driver.host", "127.0.0.1").config("spark.sql.shuffle.partitions", 4).getOrCreate()
        )
        yield session
        session.stop()


def test_executors_give_the_single_machine_records_under_custom_rules(spark, many, tmp_path):
    (tmp_path / "own.yaml").write_text(OWN_RULE)
    texts = [
        "Zorblat, left: carcinoma, 3 × 2 cm, grade 2, pT1a N1. Metastatic carcinoma in 2 of 9 hilar nodes.",
        None,
        "",
        *(row["text"] for row in many),
    ]
    rows = [{"note.id": n, "mrn": "007", "date": date(2024, 2, 1), "text": text} for n, text in enumerate(texts)]
    options = {"rules": tmp_path, "keep_text": True}
    expected = list(engine.extract(rows, **options))
    records = extract_spark(spark.createDataFrame(rows).repartition(4), **options)
    (tmp_path / "own.yaml").unlink()
    found = sorted((row.asDict(recursive=True) for row in records.collect()), key=lambda row: int(row["id"]))
    assert found == expected
    assert found[0]["primary_site"]["code"] == "C64.9"
    assert found[1]["error"]
    assert dict(records.select("primary_size.mm", "needs_review").dtypes) == {"mm": "double", "needs_review": "boolean"}


def test_each_worker_builds_the_pipeline_once(spark, many):
    def builds(batches):
        import pyarrow

        from engine.batch.spark import unpacked

        list(batches)
        yield pyarrow.record_batch({"hits": [unpacked.cache_info().hits]})

    reports = spark.createDataFrame(many).repartition(8)
    extract_spark(reports).collect()
    assert max(row.hits for row in reports.mapInArrow(builds, "hits long").collect()) >= 3


def test_a_missing_column_is_refused_on_the_driver(spark):
    with pytest.raises(engine.EngineError, match="key, text"):
        extract_spark(spark.createDataFrame([], "key string, text string"))


def test_lines_sections_and_versions_are_settled_across_partitions(spark):
    header = ("note_id", "mrn", "facility", "line", "note_status", "narrative", "impression")
    rows = [
        (note, patient, "North", line, status, text, "Carcinoma.")
        for note, patient in (("a", "7"), ("b", "UNKNOWN"))
        for status, size in (("Final", "5.4"), ("Amended", "4.5"))
        for line, text in ((2, f"adenocarcinoma, {size} cm."), (1, "Sigmoid colon, resection:"))
    ]
    records = extract_spark(spark.createDataFrame(rows, header).repartition(4)).orderBy("id").collect()
    assert [(each.id, each.patient_id, each.patient_authority, each.primary_size.mm) for each in records] == [
        ("a", "7", "North", 45),
        ("b", None, None, 45),
    ]


def test_executors_flag_by_the_accuracy_and_give_each_reasons_places(spark):
    reports = spark.createDataFrame([("a", "Rectal cancer, 3 cm.")], "id string, text string")
    (row,) = extract_spark(reports, accuracy=0.9999).collect()
    assert row.versions.model.endswith("@0.9999")
    assert [each.reason for each in row.review_evidence if each.evidence] == row.review_reasons != []


def test_one_id_with_two_birth_dates_is_two_people(spark):
    births = ["1950-03-14", "1950-03-14", "1971-08-22", "1950-03-14"]
    rows = [{"id": n, "mrn": "4417", "dob": birth, "text": "Normal."} for n, birth in enumerate(births)]
    records = extract_spark(spark.createDataFrame(rows).repartition(4)).select("id", "patient_id").collect()
    assert [each.patient_id for each in sorted(records)] == ["4417", "4417", None, "4417"]
