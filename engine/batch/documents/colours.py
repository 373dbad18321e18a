"""Whether text can be told from what lies behind it."""

from engine.batch.documents.page import Page

Colour = tuple[int, ...] | None
"""Red, green and blue, each up to 255. None is one that the text is taken to show on, such as a picture's."""
WHITE = (255, 255, 255)
LEAST_CONTRAST = 16
MAY_NOT_SHOW = "some text has the colour of its background, and was read though it may not show"


def from_hex(digits: str | None) -> Colour:
    try:
        return tuple(bytes.fromhex(digits)) if digits and len(digits) == 6 else None
    except ValueError:
        return None


def blends(ink: Colour, ground: Colour) -> bool:
    if ink is None or ground is None:
        return False
    return all(abs(one - other) < LEAST_CONTRAST for one, other in zip(ink, ground, strict=True))


def left_out(page: Page, text: str, may_lie_on_a_shape: bool) -> bool:
    """Leave out text that blends with its background, unless something else may be drawn between the two."""
    if not text.strip():
        return False
    if may_lie_on_a_shape:
        page.warn(MAY_NOT_SHOW)
    else:
        page.strike_out(f" {text}")  # It is often typed as a spacer.
    return not may_lie_on_a_shape
