"""Tells a picture that may be a pasted scan from a logo, a signature or an icon."""

import io
from dataclasses import dataclass
from functools import cached_property

PIXELS_PER_INCH = 96
# In inches, as shown on the page.
SCAN_SHORT_SIDE, SCAN_LONG_SIDE = 1.6, 2.5
STRIP_WIDTH, STRIP_HEIGHT = 4, 0.3
LOGO_SIDE = 2
FEWEST_PIXELS = 200


@dataclass
class Picture:
    """`content` is empty if the picture is only linked. Width and height are in inches, or 0 if not stated."""

    content: bytes
    width: float = 0
    height: float = 0

    @cached_property
    def pixels(self) -> tuple[int, int] | None:
        from PIL import Image

        try:
            with Image.open(io.BytesIO(self.content), formats=("PNG", "JPEG", "TIFF", "GIF", "BMP", "WEBP")) as image:
                return image.size
        except (OSError, ValueError, Image.DecompressionBombError):
            return None

    def shown(self) -> tuple[float, float]:
        if (self.width and self.height) or not self.pixels:
            return self.width or self.height, self.height or self.width
        across, down = self.pixels
        scale = self.width / across or self.height / down or 1 / PIXELS_PER_INCH
        return across * scale, down * scale

    def is_filler(self) -> bool:
        """A few pixels stretched into a rule or a background."""
        return self.pixels is not None and max(self.pixels) < FEWEST_PIXELS

    def could_be_scan(self, below_text: bool) -> bool:
        """A wide strip is a letterhead at the top of a document, but lower down it may be a few pasted lines."""
        width, height = self.shown()
        is_large = min(width, height) >= SCAN_SHORT_SIDE and max(width, height) >= SCAN_LONG_SIDE
        is_strip = below_text and width >= STRIP_WIDTH and height >= STRIP_HEIGHT
        is_unknown = not width and bool(self.content)
        return (is_large or is_strip or is_unknown) and not self.is_filler()

    def could_hold_words(self) -> bool:
        """Whether it is worth reading in a document that has next to no text."""
        longer = max(self.shown())
        return (not longer or longer > LOGO_SIDE) and not self.is_filler()
