import pytest

import engine
from engine.batch.documents import Document
from engine.batch.identity.dating import date_of_file
from engine.batch.identity.mixed import read_item


@pytest.mark.parametrize(
    ("name", "header", "order", "date"),
    [
        ("1042/2023-02-06-ct.txt", "", None, "2023-02-06"),
        ("ct_2023_02_06.pdf", "", None, "2023-02-06"),
        ("2023-02-06/ct.txt", "", None, None),
        ("roe_dob_1961-03-09.txt", "", None, None),
        ("2023-02-31.txt", "", None, None),
        ("2023-02-06 to 2023-03-06.txt", "", None, None),
        ("2024-01-01.txt", "Exam date: 14 March 2023", None, "2023-03-14"),
        ("a.txt", "Reported: 16/03/2023\nDate of Service: 3rd Mar 2023", None, "2023-03-03"),
        ("a.txt", "Name: Roe      Date: Nov 27, 2023", None, "2023-11-27"),
        ("2023-04-03.txt", "Exam date: 03/04/2023", None, "2023-04-03"),
        ("a.txt", "Exam date: 03/04/2023", "dmy", "2023-04-03"),
        ("a.txt", "DOB: 12/25/1961\nExam date: 03/04/2023", None, "2023-03-04"),
        ("a.txt", "Birth date: 1961-03-09\nDate of birth: 1961-03-09\nPrior exam date: 2020-01-01", None, None),
        ("a.txt", "Comparison date: 2020-01-01\nDue date: 2025-01-01", None, None),
    ],
)
def test_a_file_is_dated_by_its_header_or_name_and_never_by_a_guess(name, header, order, date):
    assert date_of_file(name, f"{header}\nCT CHEST: Normal.", order) == date


@pytest.mark.parametrize(("written", "is_doubted"), [("05/06/2022", True), ("05/05/2022", False), ("5/16/2022", False)])
def test_a_date_in_doubt_flags_the_file(written, is_doubted):
    report = read_item(Document("a.txt", f"Study date: {written}\nCT CHEST: Normal.".encode(), "txt", needs_date=True))
    assert (report.report_date is None, any("--date-order" in each for each in report.warnings)) == (is_doubted,) * 2


@pytest.mark.parametrize("by_patient", [False, True])
def test_only_a_run_by_patient_needs_the_date(nlp, tmp_path, by_patient):
    (tmp_path / "1042").mkdir()
    (tmp_path / "1042" / "ct.txt").write_text("Study date: 05/06/2022\nIMPRESSION: Rectal cancer, 3 cm.")
    (record,) = engine.extract(tmp_path, nlp=nlp, by_patient=by_patient)
    assert any("--date-order" in reason for reason in record["review_reasons"]) == by_patient
