"""Pictures within a document: which may be pasted scans, and what they say."""

import io
import re
import time
from dataclasses import dataclass
from functools import cached_property

from engine.batch import limits
from engine.batch.documents.contents import Contents
from engine.batch.documents.ocr_extra import FORMATS, INSTALL, is_installed
from engine.errors import EngineError

ONLY_LINKED = "It is only linked, and is not stored in the document."
PIXELS_PER_INCH = 96
# In inches, as shown on the page.
SCAN_SHORT_SIDE, SCAN_LONG_SIDE = 1.6, 2.5
STRIP_WIDTH, STRIP_HEIGHT = 4, 0.3
LOGO_SIDE = 2
PAGE_AREA = 40
FEWEST_PIXELS = 200
ORNAMENT = re.compile(r"logo|icon|sign|spacer|banner|head|foot|line|bullet|pixel|\.gif$|\.svg$|svg\+xml", re.IGNORECASE)


@dataclass
class Picture:
    """`content` is empty if the picture is only linked. Width and height are in inches, or 0 if not stated."""

    content: bytes
    width: float = 0
    height: float = 0
    name: str = ""

    @cached_property
    def pixels(self) -> tuple[int, int] | None:
        from PIL import Image

        try:
            with Image.open(io.BytesIO(self.content), formats=FORMATS) as image:
                return image.size
        except (OSError, ValueError, Image.DecompressionBombError):
            return None

    def shown(self) -> tuple[float, float]:
        if (self.width and self.height) or not self.pixels:
            return self.width or self.height, self.height or self.width
        across, down = self.pixels
        scale = self.width / across or self.height / down or 1 / PIXELS_PER_INCH
        return across * scale, down * scale

    def could_hold_words(self) -> bool:
        """Not if it is small, or a few pixels stretched into a rule or a background."""
        if not ((self.width and self.height) or self.pixels) and ORNAMENT.search(self.name):
            return False
        longer = max(self.shown())
        return (not longer or longer > LOGO_SIDE) and not (self.pixels and max(self.pixels) < FEWEST_PIXELS)

    def could_be_scan(self, below_text: bool) -> bool:
        """A wide strip is a letterhead at the top of a document, but lower down it may be a few pasted lines."""
        width, height = self.shown()
        if not width:
            return below_text or bool(self.content)
        is_large = min(width, height) >= SCAN_SHORT_SIDE and max(width, height) >= SCAN_LONG_SIDE
        return is_large or (below_text and width >= STRIP_WIDTH and height >= STRIP_HEIGHT)

    def read(self, amid_text: bool, deadline: float) -> Contents:
        """A picture that is `amid_text`, and smaller than a page, may be a photograph that has no words."""
        if not self.content:
            raise EngineError(ONLY_LINKED)
        if not self.pixels:
            raise EngineError("It is damaged, too large, or a drawing such as EMF. Save the document as PDF.")
        width, height = self.shown()
        is_inset = amid_text and width * height < PAGE_AREA
        from engine.batch.documents.scans import image_text, is_figure

        if not is_installed():
            if is_inset and is_figure(self.content):
                return Contents("")
            raise EngineError(f"It may be a scan. To read it by OCR, {INSTALL}")
        if time.monotonic() > deadline:
            raise EngineError(f"OCR ran past the limit of {limits.OCR_SECONDS} seconds. Split the file.")
        try:
            return image_text(self.content, is_inset)
        except (OSError, ValueError):
            raise EngineError("It is damaged. Export the document again.") from None
