import random
import textwrap

import pytest
from made_pdfs import REPORT, at, lines, rectangle, text_of

LEFT = [
    "FINAL DIAGNOSIS: Sigmoid colon, resection:",
    "invasive adenocarcinoma, measuring 4.5 cm",
    "in greatest dimension. The liver biopsy is",
    "negative for metastatic carcinoma.",
]
RIGHT = [
    "GROSS DESCRIPTION: Received is a segment",
    "of bowel measuring 22 cm in length with",
    "attached fat. The liver core is 1.5 cm",
    "long and is entirely submitted.",
]
CHECKLIST = {
    "Procedure": "Sigmoidectomy",
    "Histologic type": "Invasive adenocarcinoma of the usual type",
    "Tumor size": "4.5 cm",
    "Lymph nodes examined": "17",
    "Lymph nodes involved": "3",
    "Liver metastasis": "not identified",
}
HEADER = ["General Hospital Surgical Pathology Report", "Patient: [NAME] MRN: 0012345"]


def filled(text):
    return [line for line in text.splitlines() if line]


def shuffled(page):
    drawn = page.splitlines(keepends=True)
    random.Random(0).shuffle(drawn)
    return "".join(drawn)


@pytest.mark.parametrize("order", [str, shuffled])
@pytest.mark.parametrize("case", [str, str.upper])
@pytest.mark.parametrize("offset", [0, 5])
def test_columns_are_read_downwards_in_any_drawing_order(order, case, offset):
    left, right = [case(line) for line in LEFT], [case(line) for line in RIGHT]
    assert filled(text_of(order(lines(40, 100, left) + lines(330, 100 + offset, right)))) == left + right


def test_three_columns_keep_their_place_between_a_title_and_a_closing_line():
    column = textwrap.wrap(" ".join(LEFT + RIGHT) * 2, 30)[:18]
    closing = "Comment: the findings were discussed with the surgeon on the day of the operation, and again later."
    page = lines(40, 60, HEADER) + at(230, 72, "Accession: S24-1234") + at(40, 220, closing)
    page += "".join(lines(40 + 190 * n, 110, column[6 * n : 6 * n + 6]) for n in range(3))
    assert filled(text_of(shuffled(page)))[2:] == [*column, closing]


def test_columns_of_short_sentences_under_headings():
    left = ["DIAGNOSIS:", "Left breast: ductal carcinoma.", "The tumor measures 18 mm."]
    right = ["HISTORY:", "Her mother had ovarian cancer.", "A 4 cm cyst was drained."]
    assert filled(text_of(lines(40, 100, left) + lines(320, 100, right))) == left + right


def test_a_column_may_hold_a_table():
    page = lines(40, 100, CHECKLIST) + lines(160, 100, CHECKLIST.values()) + lines(380, 100, RIGHT)
    assert filled(text_of(page)) == [f"{label}: {value}" for label, value in CHECKLIST.items()] + RIGHT


def test_a_list_of_staff_down_the_side_stays_out_of_the_report():
    staff = ["Pathologists", "A. Able, MD", "B. Baker, MD", "C. Clark, MD"]
    assert filled(text_of(lines(30, 100, staff) + lines(160, 100, LEFT))) == staff + LEFT


@pytest.mark.parametrize("colon", ["", ":"])
@pytest.mark.parametrize("order", [str, shuffled])
def test_a_table_of_labels_and_values_is_read_across(colon, order):
    page = lines(40, 100, [label + colon for label in CHECKLIST]) + lines(220, 100, CHECKLIST.values())
    assert filled(text_of(order(page))) == [f"{label}: {value}" for label, value in CHECKLIST.items()]


def test_a_table_of_specimens_is_read_across_though_its_cells_wrap():
    specimens = ["A. Sigmoid colon with attached fat,", "resection", "B. Liver, left lobe, needle biopsy", ""]
    diagnoses = [
        "Invasive adenocarcinoma, measuring",
        "4.5 cm in all.",
        "Benign parenchyma, negative for",
        "carcinoma.",
    ]
    assert text_of(lines(40, 100, specimens) + lines(260, 100, diagnoses)).split("\nB. ") == [
        "A. Sigmoid colon with attached fat, resection: Invasive adenocarcinoma, measuring 4.5 cm in all.",
        "Liver, left lobe, needle biopsy: Benign parenchyma, negative for carcinoma.",
    ]


def test_a_label_half_way_down_its_value_leads_it():
    page = at(40, 100, "Site") + at(200, 100, "Colon") + at(40, 130, "Liver") + at(40, 160, "Size")
    page += lines(200, 118, ["No sign of", "metastatic", "carcinoma"]) + at(200, 160, "4.5 cm")
    assert text_of(page) == "Site: Colon\nLiver: No sign of metastatic carcinoma\nSize: 4.5 cm"


def test_double_spaces_that_line_up_make_no_columns():
    typed = ["The tumor measures 4.5 cm.  It invades the", "fat and nears the surface.  No tumor is in", "the nodes."]
    assert text_of(lines(40, 100, typed, font="Mono")).split() == " ".join(typed).split()


def test_item_marks_stay_with_their_text():
    page = lines(40, 100, ["A.", "", "B."]) + lines(70, 100, ["Colon: adenocarcinoma,", "4.5 cm.", "Liver: benign."])
    assert text_of(page) == "A. Colon: adenocarcinoma,\n4.5 cm.\nB. Liver: benign."


def paged(*bodies, header=HEADER, footer="Page {} of 3"):
    return [
        lines(40, 40, header) + lines(40, 90, body) + at(250, 760, footer.format(number))
        for number, body in enumerate(bodies, 1)
    ]


@pytest.mark.parametrize(
    "footer", ["Page {} of 3", "{}", "- {} -", "Printed 10:3{0}:00   Page {0}", "This test is not cleared by the FDA."]
)
@pytest.mark.parametrize(
    ("end", "start"),
    [("Liver: no evidence of", "metastatic carcinoma."), ("Carcinoma, 4.5 x", "3.0 cm."), ("NEGATIVE FOR", "TUMOR.")],
)
def test_a_sentence_runs_on_past_a_footer_and_a_header(footer, end, start):
    text = text_of(*paged(["DIAGNOSIS:", end], [start], footer=footer))
    assert f"{end}\n{start}" in text
    assert text.count(HEADER[1]) == 1


def test_a_header_that_only_later_pages_have_is_moved_out_of_the_sentence():
    first = lines(40, 40, [*HEADER, "", "Liver: no evidence of"])
    second = lines(40, 40, ["[NAME], 0012345", "Surgical report (continued)", "", "metastatic carcinoma."])
    assert "no evidence of\nmetastatic carcinoma.\n\n[NAME], 0012345" in text_of(first, second)


def test_a_finding_that_repeats_at_the_top_of_two_pages_is_kept():
    bodies = [["A. Liver:"], ["Negative for carcinoma.", "B. Lung:"], ["Negative for carcinoma.", "C. Skin: nevus."]]
    assert filled(text_of(*paged(*bodies)))[2:-1] == [line for body in bodies for line in body]


def test_a_finding_that_repeats_at_the_foot_of_two_pages_is_kept():
    bodies = [[f"{name}:", "Metastatic carcinoma"] for name in ("A. Liver", "B. Lung")]
    assert filled(text_of(*(lines(40, 700, body) for body in bodies))) == bodies[0] + bodies[1]


def test_another_patients_header_stays_at_the_head_of_their_report():
    pages = [lines(40, 40, [HEADER[0], f"MRN: {mrn}", "", *REPORT, "Signed by"]) for mrn in (11111, 22222, 11111)]
    assert filled(text_of(*pages)) == [
        line for mrn in (11111, 22222, 11111) for line in (HEADER[0], f"MRN: {mrn}", *REPORT, "Signed by")
    ]


@pytest.mark.parametrize(
    ("end", "start", "whole"),
    [
        ("carci-", "noma", "carcinoma"),
        ("ADENOCARCI-", "NOMA", "ADENOCARCINOMA"),
        ("meta-", "static", "metastatic"),
        ("nega-", "tive", "negative"),
        ("no-", "dule", "nodule"),
        ("lym-", "phoma", "lymphoma"),
        ("well-", "differentiated", "well-differentiated"),
        ("non-", "small", "non-small"),
        ("tumor-", "free", "tumor-free"),
        ("left-", "sided", "left-sided"),
        ("2-", "3 cm", "2-3 cm"),
        ("2.5-", "cm", "2.5-cm"),
        ("DIAGNOSIS-", "Benign", "DIAGNOSIS-\nBenign"),
        ("ER-", "2. Liver", "ER-\n2. Liver"),
    ],
)
def test_a_hyphen_at_the_end_of_a_line_or_page(end, start, whole):
    assert text_of(lines(40, 100, [f"A {end}", start])) == f"A {whole}"
    assert f"A {whole}" in text_of(*paged([f"A {end}"], [start]))


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
@pytest.mark.parametrize("turn", ["", "0 1 -1 0 792 0 cm", "-1 0 0 -1 612 792 cm", "0 -1 1 0 -300 792 cm"])
def test_a_page_reads_the_same_whichever_way_it_is_turned(rotate, turn):
    page = f"{turn} {shuffled(lines(40, 300, LEFT) + lines(330, 300, RIGHT))}"
    assert filled(text_of(page, page_entries=f"/Rotate {rotate}")) == LEFT + RIGHT


def test_a_line_up_the_margin_comes_after_the_report():
    page = lines(60, 100, REPORT) + at(30, 130, "Printed by the lab", direction="0 1 -1 0")
    assert filled(text_of(page)) == [*REPORT, "Printed by the lab"]


def test_ruled_lines_part_cells_that_almost_touch_and_join_the_lines_of_one():
    cells = [rectangle(x, y, 90, height, "S") for x in (38, 128) for y, height in ((90, 26), (116, 14))]
    page = lines(40, 100, ["Regional Nodes", "Involved"], font="Mono") + at(40, 126, "Size of tumour", font="Mono")
    page += at(130, 100, "3", font="Mono") + at(130, 126, "4.5 cm", font="Mono")
    assert text_of("".join(cells) + page) == "Regional Nodes Involved: 3\nSize of tumour: 4.5 cm"


def test_a_heading_below_a_block_of_particulars_stays_with_its_text():
    page = lines(40, 60, ["Patient: [NAME]", "Sex: F"]) + lines(330, 60, ["MRN: 0012345", "Age: 61"])
    text = text_of(page + lines(40, 100, [REPORT[0], "", f"{REPORT[1]} {REPORT[2]}"]))
    assert filled(text)[3:5] == ["Age: 61", REPORT[0]]


def test_a_signature_below_two_columns_is_no_part_of_the_first():
    text = text_of(lines(40, 100, [*LEFT[:3], "", "Signed by Dr A"]) + lines(256, 100, [LEFT[3], *RIGHT[:2]]))
    assert filled(text) == [*LEFT, *RIGHT[:2], "Signed by Dr A"]


def test_a_column_of_headings_and_short_lines_is_still_a_column():
    left = ["GENERAL HOSPITAL", "Progress note", "Seen today", "Allergies", "None known", "Medicines", *LEFT[:3]]
    right = [LEFT[3], *RIGHT, *RIGHT]
    assert filled(text_of(lines(40, 100, left) + lines(320, 100, right))) == left + right


def test_particulars_above_a_checklist_do_not_make_it_columns():
    left, right = ["Patient: [NAME]", "Sex: F", "Age: 61", "Ward: 3"], ["MRN: 1", "Seen: May", "By: Dr A", "Room: 2"]
    page = lines(40, 100, [*left, "Site:", "Size:", "Nodes:"]) + lines(300, 100, [*right, "Colon", "4.5 cm", "3"])
    assert text_of(page).endswith("Site: Colon\nSize: 4.5 cm\nNodes: 3")


def test_a_label_in_small_letters_with_its_own_value_is_its_own_row():
    page = lines(40, 100, ["Tumor size", "nodes involved"]) + lines(200, 100, ["4.5 cm", "3"])
    assert text_of(page) == "Tumor size: 4.5 cm\nnodes involved: 3"


def test_a_table_of_three_columns_keeps_each_diagnosis_with_its_specimen():
    sites = ["Liver, left lobe, needle", "core biopsy", "Pericolic lymph nodes", "and attached fat"]
    found = ["Negative for metastatic carcinoma", "in all of the levels", "Metastatic adenocarcinoma is seen", "in two"]
    text = text_of(lines(40, 100, ["One", "", "Two"]) + lines(120, 100, sites) + lines(300, 100, found))
    assert text.index("Liver") < text.index("Negative") < text.index("Pericolic") < text.index("Metastatic")


@pytest.mark.parametrize(("leader", "colon"), [(" ......", ""), ("", ": ")])
def test_what_leads_from_a_label_to_its_value_is_left_out(leader, colon):
    page = lines(40, 100, [f"Site{leader}", f"Size{leader}"]) + lines(200, 100, [f"{colon}Colon", f"{colon}4.5 cm"])
    assert text_of(page) == "Site: Colon\nSize: 4.5 cm"


def test_two_specimens_side_by_side_are_columns():
    left = ["Right ovary", "Serous carcinoma", "Diameter 6 cm", "Capsule intact"]
    right = ["Left ovary", "Fibroma", "Diameter 1.5 cm", "No atypia"]
    assert filled(text_of(lines(40, 100, left) + lines(330, 100, right))) == left + right
