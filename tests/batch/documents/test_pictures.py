import base64
import io
import random

import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from word_files import blank_png, docx, drawing, paragraph

from engine.batch import limits
from engine.batch.documents import ocr_extra, pictures, read_contents
from engine.errors import EngineError

TYPED = "The specimen was received in formalin, labelled with the patient's name."
needs_ocr = pytest.mark.skipif(not ocr_extra.is_installed(), reason="needs the ocr extra")


def in_word(png, width, height, before, after):
    body = paragraph(before) + paragraph(drawing("a.png", width, height)) + paragraph(after)
    return read_contents(docx(body, {"a.png": png}), "docx")


def in_rtf(png, width, height, before, after):
    size = rf"\picwgoal{int(width * 2880)}\pichgoal{int(height * 1440)}\picscalex50"
    picture = rf"{{\*\shppict{{\pict{{\*\picprop{{\sp{{\sn a}}}}}}\pngblip{size} {png.hex()}}}}}"
    return read_contents(rf"{{\rtf1 {before}\par {picture}{{\nonshppict{{\pict 00}}}}\par {after}}}".encode(), "rtf")


def in_html(png, width, height, before, after):
    source = f"data:image/png;base64,{base64.b64encode(png).decode()}"
    image = f'<img src="{source}" width="{width * 96}" style="height:{height}in">'
    return read_contents(f"<p>{before}</p>{image}<p>{after}</p>".encode(), "html")


every_format = pytest.mark.parametrize("read", [in_word, in_rtf, in_html])


def saved(image):
    file = io.BytesIO()
    image.save(file, "png")
    return file.getvalue()


@pytest.fixture
def no_ocr(monkeypatch):
    monkeypatch.setattr(pictures, "is_installed", lambda: False)


@every_format
@pytest.mark.parametrize(
    ("size", "before", "after", "is_flagged"),
    [
        ((1.2, 1.2), "", "Benign.", False),
        ((2.2, 0.7), TYPED, "", False),
        ((6.5, 1), "", TYPED, False),
        ((6.5, 1), "Diagnosis", TYPED, True),
        ((6.5, 1), "", "Page 1", True),
        ((6.5, 9), "", TYPED, True),
    ],
    ids=["logo", "signature", "letterhead", "pasted lines", "pasted lines alone", "page"],
)
def test_without_ocr_only_a_possible_scan_is_flagged(no_ocr, read, size, before, after, is_flagged):
    contents = read(blank_png(900, 900), *size, before, after)
    assert ["ocr extra" in warning for warning in contents.warnings] == [True] * is_flagged
    assert contents.text.split() == f"{before} {after}".split()


@every_format
def test_without_ocr_a_scan_alone_is_an_error_that_names_the_extra(no_ocr, read):
    with pytest.raises(EngineError, match="ocr extra"):
        read(blank_png(900, 900), 6, 9, "", "")


@needs_ocr
@every_format
def test_a_pasted_scan_is_read_in_its_place(read):
    image = Image.new("L", (1200, 200), 255)
    ImageDraw.Draw(image).text((40, 70), "Invasive ductal carcinoma, 23 mm.", font=ImageFont.load_default(36))
    contents = read(saved(image), 6, 1, "Diagnosis:", "Signed")
    assert contents.text.split() == ["Diagnosis:", "Invasive", "ductal", "carcinoma,", "23", "mm.", "Signed"]
    assert (contents.ocr, contents.warnings) == (True, ())


@needs_ocr
def test_a_photograph_is_flagged_only_where_the_report_should_be():
    noise = Image.frombytes("L", (400, 300), random.Random(0).randbytes(120_000))
    photograph = saved(noise.filter(ImageFilter.GaussianBlur(3)))
    contents = in_word(photograph, 4, 3, TYPED, "")
    assert (contents.text, contents.warnings, contents.ocr) == (TYPED, (), False)
    assert in_word(photograph, 4, 3, "Report", "").warnings


@pytest.mark.parametrize(
    ("body", "is_flagged"),
    [
        (f"<img src='crest.png'><p>{TYPED}", False),
        (f"<p>{TYPED}<img src='signature.png'>", False),
        ("<img src='logo.png'><p>Benign.", False),
        (f"<p>{TYPED}<img src='page1.png'>", True),
        (f"<img src='page1.png' width=800><p>{TYPED}", True),
    ],
)
def test_a_linked_picture_is_flagged_if_it_may_be_a_scan(body, is_flagged):
    assert bool(read_contents(body.encode(), "html").warnings) == is_flagged


def test_too_many_scans_are_refused_before_any_is_read(monkeypatch):
    monkeypatch.setattr(limits, "OCR_PAGES", 2)
    monkeypatch.delattr(pictures.Picture, "read")
    files = {f"{number}.png": blank_png(900, 900 + number) for number in range(3)}
    with pytest.raises(EngineError, match="2 large pictures"):
        read_contents(docx("".join(paragraph(drawing(name, 6, 9)) for name in files), files), "docx")
