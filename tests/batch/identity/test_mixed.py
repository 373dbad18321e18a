import pytest

import engine
from engine.batch.identity.mixed import SEVERAL_PATIENTS
from engine.batch.readers import read_reports

BREAST = "FINAL DIAGNOSIS:\nLeft breast: invasive ductal carcinoma, 2.3 cm.\n"
LIVER = "FINAL DIAGNOSIS:\nLiver, biopsy: metastatic carcinoma.\n"


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "a.txt").write_bytes(text.encode(encoding))
        return list(read_reports(tmp_path / "a.txt"))

    return read


@pytest.mark.parametrize(("end", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-16"), ("\r\n", "utf-8-sig")])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Patient: [NAME A]  MRN 11\n", "Patient: [NAME B]  MRN 22\n"),
        ("MRN: 11\n", "MRN: 22\n"),
        ("Name: ROE, JANE MRN: 11 DOB: 01/02/1950\n", "Name: ROE, JOHN MRN: 22 DOB: 03/04/1951\n"),
        ("Patient Name: Zoë Roe\nMedical Record Number: 11\n", "Patient Name: Ann Poe\nMedical Record Number: 22\n"),
        (
            "NORTH HOSPITAL\nAccession: S24-1\n\nPatient ID: 11\n",
            "NORTH HOSPITAL\nAccession: S24-9\n\nPatient ID: 22\n",
        ),
        ("Hospital No. 11    Page 1 of 1\n", "Hospital No. 22    Page 1 of 1\n"),
    ],
)
def test_a_file_is_split_where_a_new_patient_begins(read, first, second, end, encoding):
    parts = [part.replace("\n", end) for part in (first + BREAST + "=====\n", second + LIVER)]
    assert [(each.id, each.patient_id, each.text, each.warnings) for each in read("".join(parts), encoding)] == [
        ("a.txt#1", "11", parts[0], ()),
        ("a.txt#2", "22", parts[1], ()),
    ]


def test_a_name_and_a_birth_date_are_enough_to_split(read):
    found = read(f"Patient: Jane Roe  DOB: 1950-02-01\n{BREAST}Patient: Ann Poe  DOB: 1961-07-09\n{LIVER}")
    assert [("breast" in each.text, each.patient_id) for each in found] == [(True, None), (False, None)]


@pytest.mark.parametrize(
    ("first", "again"),
    [
        ("Patient: Jane Roe  MRN: 0011", "Patient: ROE, JANE A  MRN 11  Page 2"),
        ("Patient: Jane Roe Age: 70", "Patient: Roe, J. Page 2 of 2"),
        ("MRN: 11  Patient ID: 22", "Patient ID: 22"),
        ("MRN: 11", "Outside MRN: 22"),
        ("MRN: 11", "Mother's name: Ann Poe  Mother's MRN: 22"),
        ("MRN: 11", "MRN: 000000"),
        ("MRN: 11", "MRN:\n2. Skin: benign."),
        ("Name: Jane Roe", "Signed by\nName: Alan Poe"),
        ("Patient: Jane Roe MRN: 11", "Patient: Jane Poe MRN: 11"),
        ("Patient: Jane Roe MRN: 11 DOB: 2/1/50", "Patient: Jane Roe MRN: 17 DOB: 02/01/1950"),
        ("Patient: Jane Roe", "Signed by\nName: Alan Poe"),
        ("Patient: Jane Roe", "Patient: Feels well today"),
        ("MRN: 11", "The patient no longer smokes. Seen by patient number unknown."),
    ],
)
def test_one_patients_headers_leave_the_report_whole_and_unflagged(read, first, again):
    (report,) = read(f"{first}\n{BREAST}\f{again}\n{LIVER}")
    assert (report.id, report.warnings) == ("a.txt", ())


@pytest.mark.parametrize(
    "text",
    [
        f"MRN: 11 {BREAST} MRN: 22 {LIVER}".replace("\n", " "),
        f"{BREAST}Patient: Jane Roe MRN: 11\nIMPRESSION:\nLiver metastases.\nPatient: Ann Poe MRN: 22\nSigned.",
        f"Patient name: Jane Roe\n{BREAST}Patient name: Ann Poe\n{LIVER}",
        f"Name: John Doe\n{BREAST}Name: Jane Doe\n{LIVER}",
        f"Patient: [NAME A]\n{BREAST}Patient: [NAME B]\n{LIVER}",
        f"Patient: Jane Roe MRN: 11\n{BREAST}Patient: Ann Poe MRN: 11\n{LIVER}",
        f"MRN: 11\n{BREAST}The slides were first filed as MRN 22.\n{LIVER}",
        f"MRN: 11\n{BREAST}MRN: 17  Page 2 of 2\n{LIVER}",
    ],
)
def test_patients_whose_bounds_are_not_certain_are_flagged(read, text):
    assert [report.warnings for report in read(text)] == [(SEVERAL_PATIENTS,)]


def test_a_row_or_a_document_with_two_patients_is_flagged(nlp, tmp_path):
    text = f"MRN: 11\n{BREAST}MRN: 22\n{LIVER}"
    (tmp_path / "1001").mkdir()
    (tmp_path / "1001/a.rtf").write_text("{\\rtf1 " + text.replace("\n", "\\par ") + "}")
    for inputs in ([("a", text)], tmp_path):
        (record,) = engine.extract(inputs, nlp=nlp, by_patient=True)
        assert (record["patient_id"], SEVERAL_PATIENTS in record["review_reasons"]) == (None, True)


def test_a_doubt_about_one_report_leaves_the_others_split(read):
    found = read(f"MRN: 11\n{BREAST}MRN: 17  Page 2 of 2\n{LIVER}MRN: 22\n{LIVER}")
    assert [(each.patient_id, each.warnings) for each in found] == [(None, (SEVERAL_PATIENTS,)), ("22", ())]
