import random
from base64 import b64encode

import pandas
import pytest

import engine
from engine.batch.api import items_of
from engine.batch.reports import Columns, Report
from engine.batch.tables import lines
from engine.batch.versions.history import NO_ORDER, PRELIMINARY
from engine.cli import main

SENTENCE = "Sigmoid colon: adenocarcinoma, 4.5 cm. Liver, biopsy: negative for metastatic carcinoma. "


@pytest.fixture(params=["dicts", "frame", "csv", "xlsx", "parquet"])
def read(request, tmp_path):
    """Each report's id, text and doubts, which every form of a table must give alike."""

    def read(header, *rows, **columns):
        frame = pandas.DataFrame(rows, columns=header.split(","))
        given = {"dicts": frame.to_dict("records"), "frame": frame}.get(request.param)
        if given is None:
            given = tmp_path / f"t.{request.param}"
            getattr(frame, {"xlsx": "to_excel"}.get(request.param, f"to_{request.param}"))(given, index=False)
        found = (item for item in items_of(given, Columns(**columns), False) if isinstance(item, Report))
        return [(each.id, each.error or each.text, *each.warnings) for each in found]

    return read


@pytest.mark.parametrize(
    ("header", "text"),
    [
        ("NARRATIVE,IMPRESSION_TEXT", "one\n\nImpression:\ntwo"),
        ("Addendum 1,Final Diagnosis", "Final diagnosis:\ntwo\n\nAddendum:\none"),
        ("pathTextGrossPathology,dx", "Gross description:\none\n\nFinal diagnosis:\ntwo"),
        ("impression,findings", "Findings:\ntwo\n\nImpression:\none"),
        ("diagnosis,note", "Final diagnosis:\none\n\nComment:\ntwo"),
        ("report_text,addendum_text", "one\n\nAddendum:\ntwo"),
        ("text_2,text_1", "two one"),
        ("text,diagnosis", "one"),
    ],
)
def test_text_columns_are_joined_under_their_headings(read, header, text):
    assert read(f"id,{header}", ("a", "one", "two")) == [("a", text)]


def test_an_empty_or_repeated_section_is_left_out(read):
    rows = ("a", SENTENCE, None), ("b", None, "two"), ("c", f"IMPRESSION: {SENTENCE}", SENTENCE)
    assert read("id,report_text,impression", *rows) == [("a", SENTENCE), ("b", "Impression:\ntwo"), rows[2][:2]]


def test_the_user_may_name_one_column_or_several(read):
    header, row = "id,narrative,impression,stains", ("a", "one", "two", "three")
    assert read(header, row, text="narrative") == [("a", "one")]
    assert read(header, row, text=("impression", "stains")) == [("a", "Impression:\ntwo\n\nstains:\nthree")]


def test_prose_in_an_unknown_column_is_flagged(read):
    ((_, _, doubt),) = read("id,gross,impression,part_b", ("a", "one", "two", SENTENCE))
    assert '"part_b" holds text that was not read' in doubt


def test_a_sentence_beside_the_whole_report_is_flagged_but_a_label_is_not(read):
    found = read("id,text,diagnosis", ("a", "one", "Left breast: ductal carcinoma."), ("b", "one", "Breast cancer"))
    assert [len(doubts) for _, _, *doubts in found] == [1, 0]


def test_a_training_label_is_never_read_as_text(read):
    assert read("id,note,diagnosis", ("a", "one", "LUAD"), label="diagnosis") == [("a", "one")]


def test_each_cell_is_decoded(read):
    cells = "{\\rtf1 one}", "<p>two</p>", b64encode(b"three and four").decode()
    assert read("id,gross,micro,impression", ("a", *cells)) == [
        ("a", "Gross description:\none\n\nMicroscopic description:\ntwo\n\nImpression:\nthree and four")
    ]


def test_numbered_rows_are_put_together_in_any_order(read):
    rows = [(f"Z{note}", f"N{note}", line, f"Line {line}.") for note in range(3) for line in range(1, 13)] * 2
    random.Random(0).shuffle(rows)
    text = "\n".join(f"Line {line}." for line in range(1, 13))
    assert sorted(read("PAT_ID,NOTE_ID,LINE,NOTE_TEXT", *rows)) == [(f"N{note}", text) for note in range(3)]


@pytest.mark.parametrize(
    ("whole", "width", "text"),
    [
        (SENTENCE * 4 + "End.", 254, None),
        (SENTENCE + "End.", 17, None),
        ("{\\rtf1\\ansi one\\par two}", 9, "one\ntwo"),
        (b64encode(SENTENCE.encode()).decode(), 76, SENTENCE),
    ],
    ids=["column", "narrow", "rtf", "base64"],
)
def test_a_text_that_was_cut_anywhere_is_whole_again(read, whole, width, text):
    rows = [("a", start // width + 1, whole[start : start + width]) for start in range(0, len(whole), width)]
    assert read("ORDER_PROC_ID,LINE,NARRATIVE", *rows) == [("a", text or whole)]


def test_lines_may_have_sections_and_repeated_columns(read):
    rows = ("a", 2, "Two.", "End."), ("a", 1, "One.", "End.")
    assert read("order_id,line,narrative,impression", *rows) == [("a", "One.\nTwo.\n\nImpression:\nEnd.")]
    rows = ("a", "GROSS", 1, "One."), ("a", "DIAGNOSIS", 1, "Two.")
    assert read("note_id,section,line,text", *rows) == [("a", "GROSS:\nOne.\n\nDIAGNOSIS:\nTwo.")]


def test_missing_and_conflicting_lines_are_not_passed_over(read):
    rows = (
        ("a", 1, "A."),
        ("a", 3, "C."),
        ("b", 2, "B."),
        ("c", 1, "A."),
        ("c", 1, "B."),
        ("d", None, "B."),
        ("d", 1, "A."),
    )
    assert read("note_id,line,text", *rows) == [
        ("a", "A.\nC.", lines.MISSING_LINES),
        ("b", "B.", lines.MISSING_LINES),
        ("c", lines.TWO_TEXTS),
        ("d", "A.\nB.", lines.MISSING_LINES),
    ]


def test_a_column_that_numbers_the_tables_rows_changes_nothing(read):
    assert read("line,id,text", (1, "a", "A."), (2, "b", "B.")) == [("a", "A."), ("b", "B.")]


def test_two_patients_lines_are_never_joined(read):
    assert read("mrn,note_id,line,text", ("P1", "a", 1, "A."), ("P2", "a", 1, "B.")) == [("a", "A."), ("a", "B.")]


def test_only_a_notes_last_revision_is_read(read):
    rows = ("a", 66001.01, 1, "New."), ("a", 66001, 1, "Old."), ("a", 66001, 2, "Older.")
    assert read("NOTE_ID,CONTACT_DATE_REAL,LINE,NOTE_TEXT", *rows) == [("a", "New.")]


def test_a_reports_lines_may_lie_in_two_files(tmp_path, nlp):
    (tmp_path / "1.csv").write_text('note_id,line,text\n7,1,"Colon: adenocarcinoma. Liver: negative for"\n')
    (tmp_path / "2.csv").write_text("note_id,line,text\n7,2,metastatic carcinoma.\n")
    (record,) = engine.extract(tmp_path, nlp=nlp)
    assert (record["id"], record["finding"], record["metastases"]) == ("7", "malignant", [])


def test_a_status_column_says_which_row_counts(read):
    rows = [
        *(("a", "Corrected", "New."), ("a", "Final", "Old."), ("a", "Addendum", "More.")),
        *(("b", "Final", "Wrong."), ("b", "Entered in error", "Wrong."), ("c", "P", "Early.")),
        *(("d", "Final", "Left."), ("d", "Final", "Right.")),
    ]
    assert read("accession,result_status,text", *rows) == [
        ("a", "New.\n\nAddendum:\nMore."),
        ("c", "Early.", PRELIMINARY),
        ("d", "Left.", NO_ORDER),
        ("d", "Right.", NO_ORDER),
    ]


def test_rows_with_their_own_ids_are_tied_by_their_accession(read):
    rows = ("a", "S1", "final", "Old."), ("b", "S1", "amended", "New."), ("c", "S2", "D", "Dead is no status.")
    assert read("id,accession,status,text", *rows) == [("b", "New."), ("c", "Dead is no status.")]


@pytest.mark.parametrize(
    ("patient", "options", "count"), [("mrn", {}, 2), ("mrn", {"id_authority": "TRUST"}, 1), ("pat_id", {}, 1)]
)
def test_a_facility_column_keeps_equal_numbers_apart(nlp, patient, options, count):
    rows = [{"id": name, patient: "7", "Facility": name, "text": SENTENCE} for name in ("North", "South")]
    assert len(list(engine.extract(rows, nlp=nlp, by_patient=True, **options))) == count


@pytest.mark.parametrize(
    ("column", "births", "count"),
    [
        ("hospital", ("1950-03-12", "1950-03-12"), 1),
        ("hospital", ("1950-03-12", "1961-07-04"), 2),
        ("hospital", ("1900-01-01", "1900-01-01"), 2),
        ("assigning_authority", ("1950-03-12", "1950-03-12"), 2),
    ],
)
def test_one_number_and_birth_date_at_two_hospitals_are_one_patient(nlp, column, births, count):
    places = dict(zip(("North", "South"), births, strict=True))
    rows = [{"id": name, "mrn": "7", column: name, "dob": born, "text": SENTENCE} for name, born in places.items()]
    assert len(list(engine.extract(rows, nlp=nlp, by_patient=True))) == count


@pytest.mark.parametrize("options", [[], ["--text-column", "story"]])
@pytest.mark.parametrize(
    "row",
    [
        "445566,Roe,Jane,carcinoma",
        "Roe,Jane,carcinoma",
        "Z_1,Jane Roe,Note,Left breast carcinoma",
        "7,Roe,Report,Breast carcinoma.",
        "S24-1,Jane Roe,1950-02-01,Addendum,carcinoma",
    ],
)
def test_no_message_quotes_a_table_that_has_no_header(tmp_path, capsys, row, options):
    (tmp_path / "t.csv").write_text(f"{row}\n{row.replace('Roe', 'Poe')}\n")
    main(["extract", str(tmp_path / "t.csv"), *options])
    said = capsys.readouterr()
    assert [word for word in ("Roe", "Jane", "445566", "1950", "carcinoma") if word in said.err] == []
    assert not said.out


def test_claritys_narratives_and_impressions_may_be_two_tables(tmp_path):
    (tmp_path / "ORDER_IMPRESSION.tsv").write_text("ORDER_PROC_ID\tLINE\tIMPRESSION\n7\t1\tThree.\n")
    (tmp_path / "ORDER_NARRATIVE.tsv").write_text("ORDER_PROC_ID\tLINE\tNARRATIVE\n7\t2\tTwo.\n7\t1\tOne.\n")
    assert [report.text for report in items_of(tmp_path, Columns(), False)] == ["One.\nTwo.\n\nImpression:\nThree."]


def test_numbered_rows_of_different_dates_are_not_one_report(read):
    assert read("id,seq,date,text", ("a", 1, "2024-01-01", "A."), ("a", 2, "2024-06-01", "B.")) == [
        ("a", lines.TWO_TEXTS)
    ]
