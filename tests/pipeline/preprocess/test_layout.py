import pytest

import engine
from engine.pipeline.document.state import state_of

REPORT = """FINAL DIAGNOSIS
Left breast, lumpectomy: invasive ductal carcinoma
Tumor size{gap}23 mm
Liver metastasis{gap}No
Lymph nodes examined{gap}14
Lymph nodes with tumor{gap}2
"""


def answer(nlp, text):
    tumour = nlp(text)._.tumour
    quotes = [text[each.start : each.end] == each.text for each in tumour.primary_size.evidence]
    return tumour.primary_site.code, tumour.primary_size.mm, [each.group for each in tumour.metastases], quotes


@pytest.mark.parametrize("gap", [": ", "\t", " | ", "       ", " ........ ", ":\N{NO-BREAK SPACE}"])
@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r", "<br>", "\\n"])
def test_labels_and_lines_may_be_parted_in_any_way(nlp, gap, line_break):
    assert answer(nlp, REPORT.format(gap=gap).replace("\n", line_break)) == ("C50.9", 23, ["lymph_node"], [True])


def test_two_spaces_stand_for_a_line_break_in_a_text_with_none(nlp):
    assert answer(nlp, REPORT.format(gap=": ").replace("\n", "  ")) == ("C50.9", 23, ["lymph_node"], [True])


@pytest.mark.parametrize(
    ("line", "mm"), [("1. 9 mm invasive carcinoma", 9), ("Invasive carcinoma, Grade 2 - 25 mm", 25)]
)
def test_the_number_of_an_item_or_a_grade_is_no_part_of_a_size(nlp, line, mm):
    assert nlp(f"Left breast, excision:\n{line}\n")._.tumour.primary_size.mm == mm


def test_negation_ends_with_its_line(nlp):
    tumour = nlp("Rectal adenocarcinoma.\nno ascites\nliver metastases are present\n")._.tumour
    assert [each.group for each in tumour.metastases] == ["liver"]


def test_a_cell_knows_its_row_and_column(nlp):
    doc = nlp("CT CHEST\nLesion       Baseline (mm)   Current\nLUL mass     46              29\n")
    assert [(span.text, span._.tumour_row, span._.tumour_column) for span in doc.spans["tumour_sizes"]] == [
        ("46", "LUL mass", "Baseline (mm)"),
        ("29", "LUL mass", "Current"),
    ]


def test_a_row_with_no_header_stays_one_statement(nlp):
    text = state_of(nlp("NODULES:\n#1   RUL   solid   4 mm   (was 3 mm)   image 71\n")).text
    assert "RUL, solid, 4 mm, (was 3 mm), image 71" in text


def test_a_rule_can_name_a_column(tmp_path):
    (tmp_path / "own.yaml").write_text('size_roles:\n- {id: own, role: depth, frames: ["reach : <this>"]}')
    doc = engine.load(rules=tmp_path)("Site | Reach | Size\nRectal carcinoma | 30 mm | 12 mm")
    assert [span._.tumour_role == "depth" for span in doc.spans["tumour_sizes"]] == [True, False]


def test_lines_of_labels_and_values_are_no_table(nlp):
    text = state_of(nlp("Name:      DOE, Jane      Exam date:     2025-03-04\nHistory:   Breast cancer\n")).text
    assert text.splitlines() == ["Name: DOE, Jane", "Exam date: 2025-03-04", "History: Breast cancer"]


@pytest.mark.parametrize(
    "lines",
    [
        "DOE, JOHN      GN-25-6631      Page 2 of 2\nLymphovascular invasion      Not identified",
        "S2.04\tTumour site\tLeft upper lobe\nS3.04\tLymphovascular invasion\tAbsent",
    ],
)
def test_a_pages_header_or_a_coded_item_heads_no_table(nlp, lines):
    tumour = nlp(f"Lung, lobectomy: adenocarcinoma.\n\n{lines}\n")._.tumour
    assert tumour.lymphovascular_invasion.value == "negative"


@pytest.mark.parametrize(
    "denial",
    [
        "No  liver metastases.",
        "No\nliver metastases.",
        "There are no   LIVER METASTASES.  The lungs are clear.",
        "No sign of new  liver metastases.",
    ],
)
def test_a_stray_gap_does_not_cut_a_denial_short(nlp, denial):
    assert not nlp(f"Rectal adenocarcinoma. {denial}")._.tumour.metastases
