"""Scans: TIFF, PNG and JPEG files, and pictures pasted in other documents."""

import io
from collections.abc import Iterator

import numpy
from PIL import Image, ImageOps, ImageSequence, UnidentifiedImageError

from engine.batch import limits
from engine.batch.documents.contents import Contents
from engine.batch.documents.layout import text_of
from engine.batch.documents.ocr_extra import FORMATS, INSTALL, is_installed
from engine.batch.documents.scans.doubts import FEWEST_LETTERS
from engine.batch.documents.scans.ink import Grey, is_paper
from engine.batch.documents.scans.lines import SCALE
from engine.batch.documents.scans.reader import ScanReader
from engine.errors import EngineError

# In pixels. Pictures seldom state a true resolution, so one is taken to be about as wide as a page.
NARROWEST, WIDEST = round(6 * 72 * SCALE), round(9 * 72 * SCALE)
LONGEST = 4 * WIDEST
# Saved as another type, a standard fax forgets that its pixels are twice as high as wide.
FAX_WIDTHS, STANDARD_FAX_HEIGHTS = range(1728, 1735), range(1000, 1200)
NEW_SUBFILE_TYPE, IS_THUMBNAIL = 254, 1


def image_text(content: bytes, is_inset: bool = False) -> Contents:
    """An inset, within a typed document, may have no words."""
    if not is_installed():
        raise EngineError(f"It is a scan or picture. To read it by OCR, {INSTALL}")
    try:
        image = Image.open(io.BytesIO(content), formats=FORMATS)
    except Image.DecompressionBombError:
        raise EngineError(limits.TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise EngineError("The picture is damaged, or is not TIFF, PNG or JPEG. Export it again.") from None
    with image:
        for count, page in enumerate(pages_of(image), 1):
            limits.check_scanned_pages(count)
            limits.check_pixels(*page.size)
        reader = ScanReader()
        sheets = [reader.read(grey_of(page), number, is_inset).sheet for number, page in enumerate(pages_of(image), 1)]
    text = text_of(sheets)
    is_wordless = is_inset and not reader.doubts and reader.letters < FEWEST_LETTERS
    return Contents("") if is_wordless else reader.contents(text)


def is_figure(content: bytes) -> bool:
    """Whether it is plainly no picture of paper, but one of tissue or an X-ray."""
    try:
        with Image.open(io.BytesIO(content), formats=FORMATS) as image:
            limits.check_pixels(*image.size)
            return not is_paper(grey_of(image))
    except (OSError, ValueError):
        return False


def pages_of(image: Image.Image) -> Iterator[Image.Image]:
    """No pixels are decoded here. The further frames of a camera's JPEG are previews, and so are some of a TIFF's."""
    for place, page in enumerate(ImageSequence.Iterator(image) if image.format == "TIFF" else [image]):
        if not (place and page.getexif().get(NEW_SUBFILE_TYPE, 0) & IS_THUMBNAIL):
            yield page


def grey_of(page: Image.Image) -> Grey:
    """On white, with square pixels, at the size that OCR reads, and turned as its EXIF data says."""
    across, down = (float(value) for value in page.info.get("dpi") or page.info.get("resolution") or (1, 1))
    stretch = across / down if across > 0 and down > 0 and 1 / 4 < across / down < 4 else 1
    if stretch == 1 and page.width in FAX_WIDTHS and page.height in STANDARD_FAX_HEIGHTS:
        stretch = 2
    image = flattened(page)
    width, height = image.width, image.height * stretch
    shorter, longer = sorted((width, height))
    # A strip of a few lines is as wide as the page along its longer side.
    side = longer if longer > 2 * shorter and width > height else shorter
    growth = min(min(max(side, NARROWEST), WIDEST) / side, LONGEST / longer, 3)
    size = max(round(width * growth), 1), max(round(height * growth), 1)
    return numpy.asarray(ImageOps.exif_transpose(image.resize(size, Image.Resampling.BILINEAR)))


def flattened(page: Image.Image) -> Image.Image:
    if page.mode.startswith(("I", "F")):
        levels = numpy.asarray(page, numpy.float32)
        return Image.fromarray((levels * (255 / max(levels.max(), 1))).astype(numpy.uint8))
    if not page.has_transparency_data:
        return page.convert("L")
    grey, alpha = page.convert("RGBA").convert("LA").split()
    grey.paste(255, mask=ImageOps.invert(alpha))
    return grey
