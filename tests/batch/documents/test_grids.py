import pytest
from word_files import docx, paragraph

from engine.batch.documents import as_seen, read_contents

COLON = "Sigmoid colon, resection: adenocarcinoma.\n"


def rows_of(table):
    """Cells are split by bars. "<" is merged with the cell on its left, and "^" with the one above."""
    return [[cell.strip() for cell in row.split("|")] for row in table.split("\n")]


def run_length(cells, mark):
    return next((count for count, cell in enumerate(cells) if cell != mark), len(cells)) + 1


def html_table(table):
    rows, source = rows_of(table), ""
    for at, row in enumerate(rows):
        source += "<tr>"
        for column, cell in enumerate(row):
            below = [other[column] for other in rows[at + 1 :]]
            spans = f'colspan="{run_length(row[column + 1 :], "<")}" rowspan="{run_length(below, "^")}"'
            source += "" if cell in ("<", "^") else f"<td {spans}>{cell}</td>"
        source += "</tr>"
    return f"<table>{source}</table>"


def in_html(table):
    return read_contents(html_table(table).encode(), "html")


def in_cda(table):
    body = (
        f"<structuredBody><component><section><text>{html_table(table)}</text></section></component></structuredBody>"
    )
    return read_contents(f"<ClinicalDocument><component>{body}</component></ClinicalDocument>".encode(), "cda")


def in_word(table):
    def cell(text, following):
        properties = f'<w:gridSpan w:val="{run_length(following, "<")}"/>' + "<w:vMerge/>" * (text == "^")
        return "" if text == "<" else f"<w:tc><w:tcPr>{properties}</w:tcPr>{paragraph(text.strip('^'))}</w:tc>"

    rows = ("".join(cell(text, row[at + 1 :]) for at, text in enumerate(row)) for row in rows_of(table))
    return read_contents(docx(f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in rows)}</w:tbl>"), "docx")


def in_rtf(table):
    source = ""
    for row in rows_of(table):
        kept = [(text, at + run_length(row[at + 1 :], "<")) for at, text in enumerate(row) if text != "<"]
        source += r"\trowd" + "".join(r"\clvmrg" * (text == "^") + rf"\cellx{edge * 1000}" for text, edge in kept)
        source += "".join(rf"\pard\intbl {text.strip('^')}\cell" for text, _ in kept) + r"\row"
    return read_contents(rf"{{\rtf1{source}}}".encode(), "rtf")


TABLES = [
    ("Procedure | Mastectomy\nTumour size: | 23 mm", "Procedure: Mastectomy\nTumour size: 23 mm"),
    ("Specimen | Lymph node\nDiagnosis | Benign", "Specimen: Lymph node\nDiagnosis: Benign"),
    ("Parameter | Result\nTumour size | 23 mm\nGrade | 2", "Tumour size: 23 mm\nGrade: 2"),
    ("Tumour size | Nodes positive\n23 mm | 3", "Tumour size: 23 mm\nNodes positive: 3"),
    ("Liver metastasis | Lung metastasis\nNo | Yes", "Liver metastasis: No\nLung metastasis: Yes"),
    ("Site | Metastasis\nLiver | No\nLung | Yes", "Liver Metastasis: No\nLung Metastasis: Yes"),
    ("Lesion | Size (cm)\nLiver | 2", "Liver: Size: 2 cm"),
    ("Item | Size, mm\nSpecimen | 220\nTumour | 45", "Specimen: Size: 220 mm\nTumour: Size: 45 mm"),
    ("Measurement | Value | Unit\nTumour size | 45 | mm", "Tumour size: 45 mm"),
    ("Liver | Lung\nNegative | Positive", "Liver: Negative\nLung: Positive"),
    ("Metastatic site | Status\nLiver | Absent", "Metastatic site: Liver: Absent"),
    (
        "Lymph nodes | Positive | Examined\nHilar | 2 | 9",
        "Hilar lymph nodes Positive: 2\nHilar lymph nodes Examined: 9",
    ),
    ("Size | 23 mm\nLiver metastasis | ", "Size: 23 mm\nLiver metastasis:"),
    ("Size | 23 mm\nMetastatic carcinoma in two nodes | ", "Size: 23 mm\nMetastatic carcinoma in two nodes"),
    ("Size | 23 mm | Grade | 2\nNecrosis | No | Ulcer | Yes", "Size: 23 mm\nGrade: 2\nNecrosis: No\nUlcer: Yes"),
    ("Size | Grade\n23 mm | 2\nMargin | Nodes\nClear | 0/3", "Size: 23 mm\nGrade: 2\nMargin: Clear\nNodes: 0/3"),
    (
        "Type | Ductal | Site | Left breast\nSize | 23 mm | Grade | 2",
        "Type: Ductal\nSite: Left breast\nSize: 23 mm\nGrade: 2",
    ),
    ("Size | 23 | mm\nGrade | 2 | ", "Size: 23\tmm\nGrade: 2"),
    (
        "Type | Adenocarcinoma | see text\nLiver metastasis | No | see text",
        "Type: Adenocarcinoma\tsee text\nLiver metastasis: No\tsee text",
    ),
    ("Part | Site | Size | Diagnosis\nA | Left breast | 23 mm | Carcinoma", "A. Left breast: Carcinoma, Size: 23 mm"),
    (
        "Histologic type | Size | Grade\nDuctal carcinoma | 23 mm | 2",
        "Histologic type: Ductal carcinoma\nSize: 23 mm\nGrade: 2",
    ),
    ("Lesion | 01/02/2023 | 01/08/2023\nLiver | 18 mm | 23 mm", "Liver: 01/02/2023: 18 mm, 01/08/2023: 23 mm"),
    (
        " | Present | Absent\nLiver metastasis | | X\nLung metastasis | X | ",
        "Liver metastasis: Absent\nLung metastasis: Present",
    ),
    (" | Yes | No\nLiver metastasis | ☐ | ☒\nLung metastasis | ☐ | ☐", "Liver metastasis: No\n☐ Lung metastasis"),
    (" | Yes | No\nLiver metastasis | | X\nLung metastasis | | ", "Liver metastasis: No\n☐ Lung metastasis"),
    ("☐ | Liver metastasis\n☒ | Lung metastasis", "☐ Liver metastasis\n☒ Lung metastasis"),
    ("Liver metastasis | \nLung metastasis | X", "☐ Liver metastasis\n☒ Lung metastasis"),
    ("SUMMARY | < | <\nSize | Grade | Margin\n23 mm | 2 | Clear", "SUMMARY\nSize: 23 mm\nGrade: 2\nMargin: Clear"),
    ("Station | Nodes | <\n^ | Examined | Positive\nHilar | 9 | 2", "Hilar Nodes Examined: 9\nHilar Nodes Positive: 2"),
    (
        "Site | Diagnosis | Size\nLiver | Cyst | 1 cm\n^ | Metastasis | 2 cm",
        "Liver: Cyst, Size: 1 cm\nLiver: Metastasis, Size: 2 cm",
    ),
    ("Station | Nodes | \n | Examined | Positive\nHilar | 9 | 2", "Hilar Nodes Examined: 9\nHilar Nodes Positive: 2"),
    ("Liver | Lung | Bone\nNo deposit | Deposit | No deposit", "Liver: No deposit\nLung: Deposit\nBone: No deposit"),
    ("Specimen | Sentinel node\nCarcinoma | Present", "Specimen: Sentinel node\nCarcinoma: Present"),
    ("Diagnosis | Ductal | Grade 2\nNecrosis | Absent | 0", "Diagnosis: Ductal\tGrade 2\nNecrosis: Absent\t0"),
    ("Liver metastasis | ✗\nLung metastasis | ✓", "☐ Liver metastasis\n☒ Lung metastasis"),
    ("Name | Sex | Age\nJo | F | 60\nTumour size | 23 mm | <", "Name: Jo\nSex: F\nAge: 60\nTumour size: 23 mm"),
    ("Name | MRN\nJo | 12\nTumour size | 23 mm", "Name: Jo\nMRN: 12\nTumour size: 23 mm"),
    ("Tumour site | Liver metastasis\nSigmoid | No", "Tumour site: Sigmoid\nLiver metastasis: No"),
    ("Liver metastasis | Lung metastasis\n☐ | ☒", "☐ Liver metastasis\n☒ Lung metastasis"),
    ("Site | Nodes positive\nHilar | 2\nLobar | ^", "Hilar Nodes positive: 2\nLobar"),
    ("Name: Jo Bloggs | MRN: 12\nSex: F | Age: 60", "Name: Jo Bloggs\nMRN: 12\nSex: F\nAge: 60"),
]


@pytest.mark.parametrize("read", [in_html, in_cda, in_word, in_rtf])
@pytest.mark.parametrize(("table", "text"), TABLES, ids=[table for table, _ in TABLES])
def test_every_format_puts_a_value_beside_its_label(read, table, text):
    assert read(table).text == text


@pytest.mark.parametrize(
    ("rows", "text"),
    [
        ("<tr><th>Liver<th>Lung<tr><td>Cyst<td>Nodule", "Liver: Cyst\nLung: Nodule"),
        ("<tr><td><b>Liver</b><td><b>Lung</b><td><b>Bone</b><tr><td>a<td>b<td>c", "Liver: a\nLung: b\nBone: c"),
        ("<tr><th>Liver<td>Cyst<tr><th>Lung<td>Nodule", "Liver: Cyst\nLung: Nodule"),
        ("<tr><td><b>Diagnosis</b><td><b>Carcinoma</b><tr><td>Size<td>23 mm", "Diagnosis: Carcinoma\nSize: 23 mm"),
        ("<tr><th>Size<th>Grade<tr><td style='text-decoration:line-through'>3 cm<td>2", "Grade: 2"),
        ("<tr><td>Tumour<td><table><tr><td>Size<td>23 mm<tr><td>Grade<td>2</table>", "Tumour:\nSize: 23 mm\nGrade: 2"),
    ],
)
def test_marked_headings_and_nested_tables(rows, text):
    assert as_seen(f"<table>{rows}</table>").text == text


def test_the_engine_reads_a_table_as_a_person_does(nlp):
    sizes = in_word("Specimen length | Tumor size | Nodes examined | Nodes positive\n22 cm | 4.5 cm | 17 | 3").text
    spread = in_word("Site | Metastasis\nLiver | No\nLung | Yes\nBone | No").text
    tumour = nlp(f"{COLON}{sizes}\n{spread}")._.tumour
    assert (tumour.primary_size.mm, tumour.nodes.positive, tumour.nodes.examined) == (45, 3, 17)
    assert {metastasis.group for metastasis in tumour.metastases} == {"lymph_node", "lung"}
