from pathlib import Path

import pandas
import pytest

import engine
from engine.batch.own_outputs import is_own
from engine.cli import main

SCANS = Path(__file__).parents[2] / "examples/scans"
READERS = {
    "csv": pandas.read_csv,
    "tsv": lambda path: pandas.read_csv(path, sep="\t"),
    "xlsx": pandas.read_excel,
    "parquet": pandas.read_parquet,
    "jsonl": lambda path: pandas.read_json(path, lines=True),
}
TRACKS = [[42, 27, 22, 34], [26, 15, 12, 19], [14, 8, 6, 9], [18, 18, 19], [16], [7, 4]]


@pytest.mark.parametrize("suffix", READERS)
def test_every_format_has_a_row_a_measurement(suffix, tmp_path, capsys):
    output = tmp_path / f"measurements.{suffix}"
    assert main(["extract", str(SCANS), "--table", "measurements", "--workers", "1", "-o", str(output)]) == 0
    assert READERS[suffix](output).groupby(["id", "track"]).mm.apply(list).tolist() == TRACKS
    assert "Merged: 1 tumour in 2 patients, 0 to review." in capsys.readouterr().err
    assert is_own(output)


def test_the_assessments_of_the_example(nlp):
    table = pandas.DataFrame(engine.extract(SCANS, table="assessments", nlp=nlp))
    assert table.sum_mm.tolist() == [82, 50, 40, 62]
    assert table.change_from_nadir_percent.tolist()[1:] == [-39, -20, 55]
    assert table.response.tolist()[1:] == ["partial", "partial", "progressive"]


def test_a_row_a_lesion_and_one_for_a_report_that_failed(nlp):
    scan = (SCANS / "1042/2023-12-11-ct.txt").read_text()
    *rows, failed = engine.extract([("a", scan), ("clear", "CT HEAD: Normal."), 5], table="lesions", nlp=nlp)
    assert [(row["id"], row["lesion"], row["is_target"]) for row in rows] == [("a", n, n <= 3) for n in range(1, 6)]
    assert (rows[0]["site_code"], rows[0]["dimensions_mm"], rows[0]["prior_mm"]) == ("C22.0", "34 x 28", 22)
    assert failed["error"]
    assert failed.keys() == rows[0].keys()


def test_a_tumours_flat_row_has_its_dates(nlp):
    row, _ = engine.extract(SCANS, by_patient=True, flat=True, nlp=nlp)
    assert (row["diagnosis_date"], row["metastatic_at_diagnosis"]) == ("2023-01", True)
    assert (row["first_distant_date"], row["lesion_track_count"]) == ("2023-02-06", 5)
    assert row["distant_dates"].endswith("adrenal gland 2023-12-11")


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"table": "rows"}, "no table"), ({"table": "lesions", "keep_text": True}, "no report's text")],
)
def test_a_wrong_table_is_refused(options, cause):
    with pytest.raises(engine.EngineError, match=cause):
        engine.extract(SCANS, **options)
