import base64
import io
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from fpdf import FPDF
from PIL import Image

import engine
from engine.batch import limits
from engine.batch.readers import read_reports
from engine.batch.writers import write_rows

LINES = [
    "FINAL DIAGNOSIS:",
    "Lung, right upper lobe: adenocarcinoma, 3.2 × 2.0 cm.",
    "Metastatic carcinoma in 2 of 9 hilar nodes.",
]
TEXT = "\n".join(LINES)


def pdf(*pages, password=None):
    """A page is its lines, among which None is a picture."""
    document = FPDF()
    document.set_font("helvetica")
    if password:
        document.set_encryption(password, password)
    for page in pages:
        document.add_page()
        for line in page:
            if line is None:
                document.image(Image.new("L", (40, 40)))
            else:
                document.cell(text=line, new_x="LMARGIN", new_y="NEXT")
    return bytes(document.output())


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def word(*lines):
    document = docx.Document()
    for line in lines:
        document.add_paragraph(line)
    return document


def read(folder, name, content):
    (folder / name).write_bytes(content)
    (report,) = read_reports(folder / name)
    return report


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", ["Mass 3 × 2 cm", "Depth 800 µm", "Sézary cells", "Size 2–3 cm\r\nat 3 o’clock"])
def test_text_is_read_exactly_in_each_encoding(tmp_path, text, encoding):
    assert read(tmp_path, "a.txt", text.encode(encoding)).text == text


def test_a_report_gives_the_same_values_in_every_format(tmp_path, nlp):
    (tmp_path / "a.txt").write_bytes("\r\n".join(LINES).encode("cp1252"))
    (tmp_path / "b.PDF").write_bytes(pdf(LINES))
    (tmp_path / "c.docx").write_bytes(saved(word(*LINES)))
    (tmp_path / "d.rtf").write_text("{\\rtf1\\ansi " + "\\par ".join(LINES).replace("×", "\\'d7") + "}")
    segments = ["MSH|^~\\&|||||||ORU^R01", "OBR|1", *(f"OBX|1|TX|||{line}" for line in LINES)]
    (tmp_path / "e.hl7").write_bytes("\r".join(segments).encode())
    for suffix in ("csv", "tsv", "xlsx", "parquet", "jsonl"):
        write_rows([{"id": suffix, "text": TEXT}], tmp_path / f"f.{suffix}")
    rows = list(engine.extract(tmp_path, nlp=nlp, flat=True))
    assert len(rows) == 10
    assert {(row["primary_site_code"], row["primary_size_mm"], row["metastasis_codes"]) for row in rows} == {
        ("C34.1", 32, "C77.1")
    }


def test_word_tables_stay_in_place_and_tracked_changes_are_accepted(tmp_path):
    document = word("Before")
    label, value = document.add_table(1, 2).rows[0].cells
    label.text, value.text = "Tumour size", "14 mm"
    changed = document.add_paragraph("Left ")._p
    changed.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>lung</w:delText></w:r></w:del>"))
    changed.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>breast</w:t></w:r></w:ins>"))
    assert read(tmp_path, "a.docx", saved(document)).text == "Before\nTumour size: 14 mm\nLeft breast"


def test_an_rtf_table_row_is_a_checklist_item(tmp_path):
    content = rb"{\rtf1\ansi \trowd\cellx1\cellx2 Tumour size:\cell 14 mm\cell\row}"
    assert read(tmp_path, "a.rtf", content).text.strip() == "Tumour size: 14 mm"


def scan_in_word():
    picture, document = io.BytesIO(), word()
    Image.new("L", (4, 4)).save(picture, "png")
    document.add_picture(picture)
    return saved(document)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("scan.pdf", lambda: pdf([None]), "OCR"),
        ("locked.pdf", lambda: pdf(LINES, password="x"), "password"),
        ("cut.pdf", lambda: pdf(LINES)[:200], "damaged"),
        ("cut.docx", lambda: saved(word(*LINES))[:2000], "cut short"),
        ("scan.docx", scan_in_word, "OCR"),
        ("cut.rtf", lambda: b"{\\rtf1 Lung, right up", "cut short"),
        ("binary.txt", lambda: bytes(range(256)) * 4, "not text"),
        ("cut.xlsx", lambda: b"PK\x03\x04", "cut short"),
        ("cut.parquet", lambda: b"PAR1 Lung", "damaged"),
    ],
)
def test_an_unreadable_file_gives_its_cause(tmp_path, name, content, cause):
    report = read(tmp_path, name, content())
    assert (report.id, report.text) == (name, "")
    assert cause in report.error


@pytest.mark.parametrize("name", ["a.docx", "a.xlsx"])
def test_an_archive_that_unpacks_too_far_is_refused(tmp_path, name):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", b" " * 60 * limits.MEGABYTE)
    assert "Unpacked, the file is 60 MB, over the limit" in read(tmp_path, name, file.getvalue()).error


def test_a_pdf_with_too_many_pages_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PDF_PAGES", 1)
    assert "2 pages" in read(tmp_path, "a.pdf", pdf(LINES, LINES)).error


def test_a_message_may_carry_its_report_as_a_pdf(tmp_path):
    message = b"MSH|^~\\&|||||||ORU^R01\rOBR|1\rOBX|1|ED|||^AP^PDF^Base64^" + base64.b64encode(pdf(LINES))
    assert read(tmp_path, "a.hl7", message).text == TEXT
