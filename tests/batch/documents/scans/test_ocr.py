import base64
import os

import numpy
import pytest
from made_pdfs import REPORT, at, lines, pdf, picture, printed, saved
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

import engine
from engine.batch import limits
from engine.batch.documents import Document, read_contents
from engine.batch.documents.ocr_extra import is_installed
from engine.batch.workers import as_tasks
from engine.errors import EngineError

pytestmark = pytest.mark.skipif(not is_installed(), reason="needs the ocr extra")
TEXT = "\n".join(REPORT)
STRIP = picture(0, 300, 612, 200)


def read(content, kind="image"):
    contents = read_contents(content, kind)
    assert (contents.ocr, contents.warnings) == (True, ())
    return contents.text


def with_orientation(image):
    exif = Image.Exif()
    exif[274] = 6
    return saved(image.rotate(90, expand=True), "jpeg", exif=exif)


def as_ink_alone(image):
    return Image.merge("LA", (Image.new("L", image.size), ImageOps.invert(image)))


def test_the_record_says_that_it_was_read_by_ocr(tmp_path, nlp):
    (tmp_path / "a.PNG").write_bytes(saved(printed(), "png"))
    (tmp_path / "b.txt").write_text(TEXT)
    rows = engine.extract(tmp_path, nlp=nlp, flat=True)
    assert [(row["ocr"], row["primary_size_mm"]) for row in rows] == [(True, 32), (False, 32)]
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"


@pytest.mark.parametrize("degrees", [3, 90, 180, 268])
def test_a_page_is_read_whichever_way_it_was_fed(degrees):
    assert read(saved(printed().rotate(degrees, Image.Resampling.BICUBIC, True, fillcolor="white"), "png")) == TEXT


@pytest.mark.parametrize(
    "save",
    [
        with_orientation,
        lambda image: saved(as_ink_alone(image), "png"),
        lambda image: saved(ImageOps.invert(image), "png"),
        lambda image: saved(image.convert("CMYK"), "jpeg"),
        lambda image: saved(Image.fromarray(numpy.asarray(image).astype(numpy.uint16) * 257), "tiff"),
    ],
    ids=["exif", "transparent", "negative", "cmyk", "16-bit"],
)
def test_a_picture_is_read_however_it_was_saved(save):
    assert read(save(printed())) == TEXT


def test_a_fax_has_oblong_pixels_and_several_pages():
    texts = [["Liver biopsy: no evidence of"], ["metastatic adenocarcinoma."]]
    first, second = (printed(text).resize((1734, 272)).point(lambda tone: 255 * (tone > 170), "1") for text in texts)
    fax = saved(first, "tiff", compression="group4", dpi=(204, 98), save_all=True, append_images=[second])
    assert read(fax) == "Liver biopsy: no evidence of\nmetastatic adenocarcinoma."


def test_a_scanned_table_is_read_across():
    image = printed(["Tumor site", "Tumor size", "Nodes involved"])
    ImageDraw.Draw(image).multiline_text((500, 100), "Colon\n4.5 cm\n3", font=ImageFont.load_default(24), spacing=10)
    for left, right in ((96, 496), (496, 700)):
        ImageDraw.Draw(image).rectangle((left, 96, right, 200))
    assert read(saved(image, "png")) == "Tumor site: Colon\nTumor size: 4.5 cm\nNodes involved: 3"


def test_a_pdf_keeps_its_typed_text_beside_the_scanned():
    text = read(pdf(at(40, 100, "Outside report:"), at(20, 20, "Fax from the lab") + STRIP, image=printed()), "pdf")
    assert text == f"Outside report:\nFax from the lab\n\n{TEXT}"


def test_a_font_with_no_usable_map_is_read_from_its_shapes():
    page = lines(40, 200, REPORT, pitch=14, size=12, font="Mapped")
    assert read(pdf(page, character_map={code: 0xE000 + code for code in range(33, 127)}), "pdf") == TEXT


def test_a_scan_pasted_in_a_web_page_is_read():
    page = b'<html><body><img src="data:image/png;base64,%s">' % base64.b64encode(saved(printed(), "png"))
    assert read(page, "html") == TEXT


@pytest.mark.parametrize(
    "spoil",
    [
        lambda image: printed([]),
        lambda image: image.filter(ImageFilter.GaussianBlur(4)),
        lambda image: image.resize((260, 85)),
        lambda image: ImageOps.mirror(image),
    ],
    ids=["blank", "blurred", "tiny", "mirrored"],
)
def test_an_illegible_scan_is_never_an_unflagged_none(tmp_path, nlp, spoil):
    (tmp_path / "a.png").write_bytes(saved(spoil(printed()), "png"))
    (record,) = engine.extract(tmp_path, nlp=nlp)
    assert "OCR" in (record["error"] or " ".join(record["review_reasons"]))


@pytest.mark.parametrize(
    ("limit", "named"), [("OCR_PAGES", "pages"), ("PICTURE_PIXELS", "pixels"), ("OCR_SECONDS", "seconds")]
)
@pytest.mark.parametrize("kind", ["image", "pdf"])
def test_a_scan_past_a_limit_is_refused(monkeypatch, limit, named, kind):
    monkeypatch.setattr(limits, limit, 0)
    with pytest.raises(EngineError, match=named):
        read_contents(saved(printed(), "png") if kind == "image" else pdf(STRIP, image=printed()), kind)


def test_scans_are_spread_over_the_workers():
    scans = [Document(str(number), b"", "image") for number in range(3)]
    assert [task.items for task in as_tasks(scans)] == [[scan] for scan in scans]


@pytest.mark.parametrize(
    ("mark", "doubt"),
    [
        (lambda pen: pen.line((100, 184, 400, 184), width=2), "struck-out"),
        (lambda pen: pen.rectangle((60, 172, 80, 192), width=2), "tick boxes"),
    ],
)
def test_marks_that_change_the_meaning_are_flagged(mark, doubt):
    mark(ImageDraw.Draw(image := printed()))
    assert doubt in read_contents(saved(image, "png"), "image").warnings[0]


def test_an_underline_is_no_strike():
    ImageDraw.Draw(image := printed()).line((100, 126, 300, 126), width=2)
    assert read(saved(image, "png")) == TEXT
