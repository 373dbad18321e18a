"""Prints a text on letter paper and sends it through a fax machine, as far as a program can."""

import io
import textwrap

import numpy
from PIL import Image, ImageDraw, ImageFilter, ImageFont

PRINTER_DPI = 300
PAPER_INCHES = (8.5, 11)
RESOLUTIONS = {"standard": (204, 98), "fine": (204, 196)}
# Debian's fonts-liberation, which have the measures of Arial, Times New Roman and Courier New.
FONTS = ("LiberationSans-Regular.ttf", "LiberationSerif-Regular.ttf", "LiberationMono-Regular.ttf")
POINTS = (10, 11, 12)
SKEW_DEGREES = 2
SPECKS = 0.001


def printed(text, font):
    """The pages, with margins of an inch, single spacing, and lines wrapped between words."""
    width, height = (round(inches * PRINTER_DPI) for inches in PAPER_INCHES)
    lines = [part for line in text.expandtabs().splitlines() for part in wrapped(line, font, width - 2 * PRINTER_DPI)]
    pitch = round(1.2 * font.size)
    count = (height - 2 * PRINTER_DPI) // pitch
    for first in range(0, len(lines), count):
        page = Image.new("L", (width, height), "white")
        for row, line in enumerate(lines[first : first + count]):
            ImageDraw.Draw(page).text((PRINTER_DPI, PRINTER_DPI + row * pitch), line, "black", font)
        yield page


def wrapped(line, font, width):
    done = ""
    for word in textwrap.TextWrapper.wordsep_simple_re.split(line):
        if done.strip() and word.strip() and font.getlength(done + word) > width:
            yield done
            done = ""
        done += word
    yield done


def faxed(page, resolution, random):
    """Fed in askew, blurred by the optics, sampled with noise, cut to one bit, and speckled in black and white."""
    page = page.rotate(random.uniform(-SKEW_DEGREES, SKEW_DEGREES), Image.Resampling.BILINEAR, fillcolor="white")
    size = [round(inches * dpi) for inches, dpi in zip(PAPER_INCHES, resolution, strict=True)]
    grey = numpy.asarray(page.filter(ImageFilter.GaussianBlur(0.8)).resize(size, Image.Resampling.BOX))
    white = grey + random.normal(0, 12, grey.shape) > random.uniform(135, 175)
    return Image.fromarray(white ^ (random.random(grey.shape) < SPECKS))


def fax_of(text, seed, mode):
    """A Group 4 TIFF, in a font and size that the seed picks."""
    random = numpy.random.default_rng(seed)
    font = ImageFont.truetype(str(random.choice(FONTS)), round(random.choice(POINTS) * PRINTER_DPI / 72))
    first, *rest = (faxed(page, RESOLUTIONS[mode], random) for page in printed(text, font))
    file = io.BytesIO()
    first.save(file, "tiff", compression="group4", dpi=RESOLUTIONS[mode], save_all=True, append_images=rest)
    return file.getvalue()
