"""Finds the print on a page that its text layer does not hold: scans, outlines, and fonts with no character map."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from engine.batch.documents.layout.pieces import Box
from engine.batch.documents.pdf.fonts import UNKNOWN, Font, reads_as_words
from engine.batch.documents.pdf.view import GLANCE, Grey, View
from engine.batch.documents.pdf.words import Word

# Shares of the page. A picture within a margin, or a narrow one, is a letterhead, a logo or a signature.
TOP_MARGIN, BOTTOM_MARGIN, NARROWEST_SCAN = 0.16, 0.12, 0.3
# A page with fewer characters than this between its margins has, at most, a stamp or a caption.
STAMP_CHARACTERS = 80
FEWEST_LETTERS = 20
# In points.
NEIGHBOURS = 12
# A layer from earlier OCR is trusted if it has this many characters for each letter that the picture seems to hold.
COMPLETE_LAYER = 0.7
FULL_LAYER = 1500
LONG_ENOUGH_TO_JUDGE = 100


@dataclass
class Unread:
    """The parts of a page for OCR, less the words there that are already read."""

    regions: list[Box]
    known: list[Box]

    def cut_from(self, grey: Grey, scale: float) -> Grey:
        from engine.batch.documents.scans.ink import paper_of

        largest = max(self.regions, key=lambda region: region.width * region.height)
        paper = paper_of(grey[largest.pixels(scale)])
        cut = grey.copy()
        cut[:] = paper
        for region in self.regions:
            cut[region.pixels(scale)] = grey[region.pixels(scale)]
        for word in self.known:
            cut[word.pixels(scale, margin=word.height / 12)] = paper
        return cut


def body_of(view: View) -> Box:
    whole = view.whole
    return Box(0, TOP_MARGIN * whole.height, whole.width, (1 - BOTTOM_MARGIN) * whole.height)


def is_typed(words: list[Word], view: View) -> bool:
    body = body_of(view)
    return sum(len(word.text) for word in words if body.holds_centre_of(word)) >= STAMP_CHARACTERS


def scanned_regions(pictures: list[Box], typed: list[Word], earlier_ocr: list[Word], view: View) -> list[Box]:
    """The pictures, if they show print that is neither typed over them nor in a layer from earlier OCR."""
    body, layer = body_of(view), sum(len(word.text.strip()) for word in earlier_ocr)
    pictures = [picture for picture, is_large in grouped(pictures, view) if is_large or not typed]
    if not pictures or layer > FULL_LAYER:
        return []
    from engine.batch.documents.scans import ink

    has_text = is_typed(typed, view)
    looks = [(picture, view.look_at(picture, margin=NEIGHBOURS / 3)) for picture in pictures]
    figures = [picture for picture, look in looks if look.size > 4 and not ink.is_paper(look)]
    if figures and not earlier_ocr and (not typed or any(fills(each, view) for each in figures)):
        return pictures
    if not (papers := [picture for picture in pictures if not any(picture is figure for figure in figures)]):
        return []
    grey = Unread(papers, list(typed)).cut_from(ink.evened(view.glance), GLANCE)
    # Under typed text, what a picture has in the margins is stationery.
    letters = ink.count_letters(ink.ink_of(grey[body.pixels(GLANCE)] if has_text else grey), GLANCE)
    if earlier_ocr:
        return papers if layer < COMPLETE_LAYER * letters else []
    if not has_text and (not typed or any(fills(paper, view) for paper in papers)):
        return [] if letters < FEWEST_LETTERS / 2 and ink.is_blank(grey) else papers
    return papers if letters >= FEWEST_LETTERS else []


def fills(picture: Box, view: View) -> bool:
    return picture.width * picture.height > view.whole.width * view.whole.height / 2


def grouped(pictures: list[Box], view: View) -> Iterator[tuple[Box, bool]]:
    """A scan may be cut in strips, and text drawn as outlines is a shape a letter, so neighbours count as one."""
    groups: list[list[Box]] = []
    reached = -math.inf
    for picture in sorted(pictures, key=lambda picture: picture.top):
        if picture.top > reached + NEIGHBOURS:
            groups.append([])
        groups[-1].append(picture)
        reached = max(reached, picture.bottom)
    body, whole = body_of(view), view.whole
    for group in groups:
        # Letters such as I are plain rectangles, and are not among the outlines.
        margin = NEIGHBOURS if len(group) > FEWEST_LETTERS else 0
        left, right = min(each.left for each in group) - margin, max(each.right for each in group) + margin
        around = Box(left, group[0].top, right, max(each.bottom for each in group))
        is_large = sum(each.width for each in group) > NARROWEST_SCAN * whole.width
        is_large |= around.height > NARROWEST_SCAN * whole.height
        yield around, is_large and around.bottom > body.top and around.top < body.bottom


def garbled(words: list[Word]) -> list[Word]:
    """The words that do not say what they show. A lone sign that is unknown, such as a bullet, is none of them."""
    by_font: dict[Font, list[Word]] = defaultdict(list)
    for word in words:
        by_font[word.style.font].append(word)
    found = []
    for font, its_words in by_font.items():
        text = " ".join(word.text.strip() for word in its_words)
        is_unmapped = 2 * sum(word.is_unmapped for word in its_words) > len(its_words)
        is_long = is_unmapped or sum(not sign.isdigit() for sign in text) >= LONG_ENOUGH_TO_JUDGE
        # Without a map a font's codes are often ASCII all the same. With a wrong one, they are not.
        if not font.signs and ((is_long and not reads_as_words(text)) or (is_unmapped and UNKNOWN in text)):
            found += its_words if any(len(word.text.strip()) > 1 for word in its_words) else []
        else:
            found += [word for word in its_words if UNKNOWN in word.text and len(word.text.strip()) > 1]
    return found
