import json
from datetime import datetime

import openpyxl
import pytest

from engine import EngineError
from engine.batch import limits
from engine.batch.readers import read_reports
from engine.batch.reports import Columns
from engine.dates import iso_date


@pytest.fixture
def read(tmp_path):
    def read(content, name="t.csv", encoding="utf-8", **columns):
        (tmp_path / name).write_bytes(content.encode(encoding))
        return list(read_reports(tmp_path / name, Columns(**columns)))

    return read


def pairs(reports):
    return [(report.id, report.error or report.text) for report in reports]


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", "])
@pytest.mark.parametrize("above", ["", "Report\r\n\r\n", "sep=;\r\n"])
@pytest.mark.parametrize(("name", "encoding"), [("t.csv", "cp1252"), ("t.tsv", "utf-8-sig")])
def test_a_table_is_read_however_it_was_saved(read, separator, above, name, encoding):
    content = f'{above}Report ID{separator}NOTE_TEXT\r\n007{separator}"3 × 2 cm; a, b\n""c"""\r\n\r\n'
    assert pairs(read(content, name, encoding)) == [("007", '3 × 2 cm; a, b\n"c"')]


def test_a_table_saved_as_unicode_text_is_not_one_report(read):
    assert pairs(read("id\ttext\r\n1\ta\r\n2\tb\r\n", "t.txt", "utf-16")) == [("1", "a"), ("2", "b")]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
@pytest.mark.parametrize("length", [limits.MEGABYTE - 11, 3 * limits.MEGABYTE])
def test_a_late_accent_in_a_large_table_is_read(read, encoding, length):
    text = "a" * length + "é × 2"
    assert read(f"id,text\n1,{text}\n", encoding=encoding)[0].text[-6:] == text[-6:]


def test_other_columns_are_kept_as_read(read):
    (report,) = read('{"ID": 7, "Text": "a", "MRN": "01", "date": "2024-02-01T10:00Z", "label": {"x": 1}}', "t.jsonl")
    assert (report.id, report.patient_id, report.report_date) == ("7", "01", "2024-02-01")
    assert report.fields == {"label": {"x": 1}}


def test_unknown_columns_are_listed_and_can_be_named(read):
    content = "key,kind,story\n1,note,a\n2,note,b\n"
    with pytest.raises(EngineError, match=r"key, kind, story.*--text-column, --id-column"):
        read(content)
    with pytest.raises(EngineError, match='no column "nr"'):
        read(content, text="story", id="nr")
    assert pairs(read(content, text="Story", id="key")) == [("1", "a"), ("2", "b")]


def test_two_text_columns_are_not_chosen_between(read):
    with pytest.raises(EngineError, match="More than one"):
        read("id,note_text,report_text\n1,a,b\n")


def test_a_table_with_no_header_is_not_quoted_in_the_message(read):
    with pytest.raises(EngineError) as refusal:
        read("1,Jane Roe has a carcinoma of the left breast\n")
    assert "Jane" not in str(refusal.value)


def test_rows_with_no_id_are_numbered(read, caplog):
    assert pairs(read("key,text\nk,a\n")) == [("t.csv#2", "a")]
    assert "--id-column" in caplog.text


def test_a_bad_row_does_not_stop_the_others(read):
    found = read('id,text\n1,a, b\n2,good\nstray\n3,"open\n4,lost\n')
    assert [report.id for report in found] == ["t.csv#2", "2", "t.csv#4", "t.csv#5"]
    assert "3 cells" in found[0].error
    assert "Lines 5 to 6" in found[3].error


def test_a_bad_json_line_does_not_stop_the_others(read):
    lines = ['{"id": "a"}', '{"id": "b", "te', '{"id": "c", "text": null}', "[]", '{"id": "d", "text": 5}']
    found = read("\n".join([*lines, '{"id": "e", "text": "x\u2028y"}']), "t.jsonl")
    assert [report.id for report in found if report.error] == ["a", "t.jsonl#2", "c", "t.jsonl#4", "d"]
    assert pairs(found[-1:]) == [("e", "x\u2028y")]


@pytest.mark.parametrize("name", ["t.json", "t.jsonl"])
def test_a_json_list_is_read(read, name):
    assert pairs(read(json.dumps([{"id": "NA", "text": "a"}], indent=2), name)) == [("NA", "a")]


def test_a_line_past_the_limit_is_refused(read):
    found = read("id,text\n1," + "a" * limits.ROW_CHARACTERS)
    assert "over the limit" in found[-1].error


def test_a_workbook_gives_ids_as_shown_and_every_sheet(tmp_path, caplog):
    book = openpyxl.Workbook()
    book.active.append(["About this export"])
    for title, identity in (("2023", 42), ("2024", 43)):
        sheet = book.create_sheet(title)
        for row in (["Reports"], [], ["Id", "Patient", "Date", "Text"], [identity, 7.0, datetime(2024, 2, 1), "a"]):
            sheet.append(row)
        sheet["A4"].number_format = "00000"
    book.save(tmp_path / "t.xlsx")
    found = [(each.id, each.patient_id, each.report_date) for each in read_reports(tmp_path / "t.xlsx")]
    assert found == [("00042", "7", "2024-02-01"), ("00043", "7", "2024-02-01")]
    assert 'Skipped the sheet "Sheet"' in caplog.text


@pytest.mark.parametrize(
    ("written", "order"),
    [
        *[(form, None) for form in ("2024-02-13", "2024/2/13 10:00", "20240213", "202402131030-0500", "13-FEB-24")],
        *[(form, None) for form in ("13/02/2024", "2/13/2024 1:00 PM", "13.02.2024", "February 13, 2024")],
        ("13/02/24", "dmy"),
        ("2024-02-13", "dmy"),
    ],
)
def test_a_plain_date_is_read(written, order):
    assert iso_date(written, order) == "2024-02-13"


@pytest.mark.parametrize("written", ["2024", "March 2024", "45000", "2024-13-01", "31/02/2024", "soon", "10:30"])
def test_a_partial_or_impossible_date_is_not_filled_in(written):
    with pytest.raises(EngineError, match="not a whole, valid date"):
        iso_date(written)


@pytest.mark.parametrize(("order", "date"), [(None, None), ("dmy", "2024-02-01"), ("mdy", "2024-01-02")])
def test_an_ambiguous_date_needs_its_order(read, order, date):
    (report,) = read("id,date,text\n1,01/02/2024,a\n", date_order=order)
    assert (report.report_date, "--date-order" in "".join(report.warnings)) == (date, order is None)


def test_an_indented_json_file_that_is_cut_short_is_one_error(read):
    (report,) = read(json.dumps([{"id": "a", "text": "b"}], indent=2)[:-2], "t.json")
    assert "cut short or has a fault at line 5" in report.error
