"""Which pages and pictures need OCR, and what becomes of them without it."""

import io
import re

import docx
import numpy
import pytest
from docx.shared import Inches
from made_pdfs import REPORT, at, lines, pdf, picture, printed, saved, text_of
from PIL import Image, ImageFilter

from engine.batch.documents import read_contents
from engine.errors import EngineError

pytestmark = pytest.mark.usefixtures("no_ocr")
TYPED = lines(40, 200, REPORT)
TEXT = "\n".join(REPORT)
SCAN = printed(size=(1224, 1584), top=400)
TISSUE = Image.fromarray(numpy.random.default_rng(0).integers(60, 255, (60, 80), numpy.uint8)).resize((800, 600))
FAX_HEADER = at(
    20, 20, "01/02/2024 10:31  FROM: General Hospital Medical Records Department  TO: Registry  555-0100  P. 1/1"
)
SWAPPED = {code: code + 3 if chr(code).isalpha() else code for code in range(32, 127)}
PRIVATE = {code: 0xE000 + code for code in range(33, 127)}


@pytest.mark.parametrize(
    "layer", ["", FAX_HEADER, FAX_HEADER + at(300, 500, "RECEIVED 2 JAN 2024"), at(50, 210, "FINAL", style="3 Tr")]
)
def test_a_scan_is_an_error_that_names_the_extra(layer):
    with pytest.raises(EngineError, match="ocr extra"):
        read_contents(pdf(picture() + layer, image=SCAN), "pdf")


def test_a_picture_file_is_an_error_that_names_the_extra():
    with pytest.raises(EngineError, match="ocr extra"):
        read_contents(saved(SCAN, "png"), "image")


@pytest.mark.parametrize(("pages", "number"), [((TYPED, picture()), 2), ((TYPED + picture(40, 300, 300, 390),), 1)])
def test_a_partly_scanned_pdf_is_flagged(pages, number):
    contents = read_contents(pdf(*pages, image=SCAN), "pdf")
    assert contents.text == TEXT
    assert contents.warnings == (f"scanned text was not read, as OCR needs the ocr extra: page {number}",)


@pytest.mark.parametrize("character_map", [SWAPPED, PRIVATE])
def test_a_font_whose_map_gives_nonsense_needs_ocr(character_map):
    with pytest.raises(EngineError, match="ocr extra"):
        read_contents(pdf(lines(40, 200, REPORT * 2, font="Mapped"), character_map=character_map), "pdf")


@pytest.mark.parametrize("page", [picture() + lines(50, 212, REPORT, style="3 Tr"), lines(50, 212, REPORT) + picture()])
def test_a_layer_from_earlier_ocr_is_read(page):
    assert text_of(page, image=SCAN) == TEXT


@pytest.mark.parametrize(
    ("drawn", "image"),
    [
        (picture(40, 20, 530, 90), printed()),
        (picture(40, 400, 150, 50), printed()),
        (picture(), printed(size=(1224, 1584), top=40)),
        (picture(40, 300, 400, 300), TISSUE),
    ],
    ids=["letterhead", "signature", "stationery", "photomicrograph"],
)
def test_other_pictures_cause_no_flag(drawn, image):
    assert text_of(drawn + TYPED, image=image) == TEXT


def test_a_blank_scanned_page_causes_no_flag():
    assert text_of(TYPED, picture(), image=printed([])) == TEXT


@pytest.mark.parametrize(("image", "is_flagged"), [(TISSUE, False), (SCAN, True)])
def test_a_picture_in_word_is_flagged_only_if_it_shows_print(image, is_flagged):
    document, file = docx.Document(), io.BytesIO()
    document.add_paragraph(TEXT)
    document.add_picture(io.BytesIO(saved(image, "png")), width=Inches(5))
    document.save(file)
    assert bool(read_contents(file.getvalue(), "docx").warnings) == is_flagged


def test_a_layer_from_earlier_ocr_may_slope():
    places = [(row, match.start(), match[0]) for row, line in enumerate(REPORT) for match in re.finditer(r"\S+", line)]
    layer = (at(50 + 5.4 * x, 212 + 12 * row - 0.25 * x, word, 9, "Mono", "3 Tr") for row, x, word in places)
    assert text_of(picture() + "".join(layer), image=SCAN).split() == TEXT.split()


def test_text_drawn_as_outlines_needs_ocr():
    letter = "{} 500 m {} 507 l {} 507 l {} 504 l {} 503 l {} 500 l f\n"
    outlines = "".join(letter.format(x, x, x + 5, x + 2, x + 2, x + 5) for x in range(40, 500, 8))
    with pytest.raises(EngineError, match="ocr extra"):
        read_contents(pdf(FAX_HEADER + outlines), "pdf")


@pytest.mark.parametrize(
    "image",
    [SCAN.filter(ImageFilter.GaussianBlur(6)), SCAN.point(lambda tone: 205 + tone // 5)],
    ids=["blurred", "faint"],
)
def test_a_scan_too_poor_to_show_letters_is_still_a_scan(image):
    with pytest.raises(EngineError, match="ocr extra"):
        read_contents(pdf(picture() + FAX_HEADER, image=image), "pdf")


def test_a_list_of_genes_is_no_nonsense():
    genes = ["Genes tested with no variant:", *["BRCA1 CDH1 CHEK2 MLH1 MSH2 MSH6 PMS2 STK11 TP53 NF1 RB1"] * 4]
    assert text_of(lines(40, 200, genes)) == "\n".join(genes)
