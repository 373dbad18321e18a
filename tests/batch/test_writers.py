import csv

import openpyxl
import pyarrow.parquet
import pytest

from engine import EngineError
from engine.batch import writers
from engine.batch.files import atomic_output
from engine.batch.writers import write_rows

SUFFIXES = ["jsonl", "csv", "tsv", "xlsx", "parquet"]
FORMULAS = ["=1+1", "+1", "-1+1", "@SUM(1)", "\t=1", " =1"]


def test_a_formula_stays_text_in_csv(tmp_path):
    write_rows(({"id": text, "n": -1} for text in FORMULAS), tmp_path / "a.csv")
    with (tmp_path / "a.csv").open(newline="") as file:
        assert list(csv.reader(file))[1:] == [[f"'{text}", "-1"] for text in FORMULAS]


def test_text_stays_text_in_excel(tmp_path):
    texts = [*FORMULAS, "{=1}", "007", "https://example.org"]
    write_rows(({"id": text} for text in texts), tmp_path / "a.xlsx")
    cells = openpyxl.load_workbook(tmp_path / "a.xlsx").active["A"][1:]
    assert [(cell.value, cell.data_type, cell.hyperlink) for cell in cells] == [(text, "s", None) for text in texts]


def test_excel_loses_no_row_past_a_full_sheet_and_marks_a_cut_cell(tmp_path, monkeypatch):
    monkeypatch.setattr(writers, "EXCEL_ROWS", 3)
    write_rows([{"a": "1"}, {"a": "2"}, {"a": "x" * 40_000}], tmp_path / "a.xlsx")
    first, second = ([cell.value for cell in sheet["A"]] for sheet in openpyxl.load_workbook(tmp_path / "a.xlsx"))
    assert first == ["a", "1", "2"]
    assert second[1].endswith(writers.CUT)


def test_columns_and_types_are_learned_from_all_rows(tmp_path):
    write_rows([{"a": None, "b": 1}, {"a": True, "b": 0.5, "c": ["é"]}], tmp_path / "a.parquet")
    found = pyarrow.parquet.read_table(tmp_path / "a.parquet").to_pydict()
    assert found == {"a": [None, True], "b": [1.0, 0.5], "c": [None, '["é"]']}


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, suffix):
    def rows():
        yield {"id": "odd \udce9 \x00 name"}
        raise KeyboardInterrupt

    path = tmp_path / f"a.{suffix}"
    write_rows([next(rows())], path)
    before = path.read_bytes()
    with pytest.raises(EngineError, match="--overwrite"):
        write_rows([], path)
    with pytest.raises(KeyboardInterrupt):
        write_rows(rows(), path, overwrite=True, schema={"id": str})
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)


def test_a_file_that_appears_meanwhile_is_not_replaced(tmp_path):
    with pytest.raises(EngineError, match="already exists"), atomic_output(tmp_path / "a.html"):
        (tmp_path / "a.html").write_text("theirs")
    assert (tmp_path / "a.html").read_text() == "theirs"


def test_a_private_file_stays_private_when_replaced(tmp_path):
    (tmp_path / "a.csv").touch(mode=0o600)
    write_rows([{"a": 1}], tmp_path / "a.csv", overwrite=True)
    assert (tmp_path / "a.csv").stat().st_mode & 0o777 == 0o600
