"""Takes from a page's words those that a person would not read."""

from bisect import bisect_left, bisect_right
from dataclasses import replace
from statistics import median

import numpy

from engine.batch.documents.layout.pieces import Box
from engine.batch.documents.pdf.view import View
from engine.batch.documents.pdf.words import TextLayer, Word

# Tones, where white is 255.
PALE, FAINT, WHITE, CONTRAST = 120, 190, 245, 30
BANNER_POINTS = 28
GRID_POINTS = 16


class Shelves:
    """A page's words by their height on it, so that each shape is tried against a few."""

    def __init__(self, words: list[Word]) -> None:
        self.words = sorted(words, key=lambda word: word.middle)
        self.middles = [word.middle for word in self.words]

    def near(self, box: Box, margin: float = 0) -> list[Word]:
        level = self.words[
            bisect_left(self.middles, box.top - margin) : bisect_right(self.middles, box.bottom + margin)
        ]
        return [word for word in level if word.left < box.right and word.right > box.left]


def without_doubles(words: list[Word]) -> list[Word]:
    """Text is drawn twice, a hair apart, to look bold or to cast a shadow. The darker copy is kept."""
    seen: dict[tuple[str, int, int], list[Word]] = {}
    doubles = set()
    for word in sorted(words, key=lambda word: (word.style.is_invisible, word.style.tone)):
        text, reach = word.text.rstrip(" .,:;"), min(word.height / 5, word.width / 2)
        cells = {
            (text, int(x // GRID_POINTS), int(y // GRID_POINTS))
            for x in (word.left - reach, word.left + reach)
            for y in (word.bottom - reach, word.bottom + reach)
        }
        others = (other for cell in cells for other in seen.get(cell, ()))
        if any(abs(other.left - word.left) < reach and abs(other.bottom - word.bottom) < reach for other in others):
            doubles.add(id(word))
        else:
            seen.setdefault((text, int(word.left // GRID_POINTS), int(word.bottom // GRID_POINTS)), []).append(word)
    return [word for word in words if id(word) not in doubles]


def without_watermarks(words: list[Word]) -> list[Word]:
    """A watermark slants, or is large and pale, or differs from the text that it lies across."""
    level = [word for word in words if not word.style.is_slanted]
    banner = max(BANNER_POINTS, 2 * median(word.height for word in level)) if level else 0
    odd = {
        id(word): word for word in level if word.height >= banner or word.style.is_artifact or word.style.tone > PALE
    }
    if not odd:
        return level
    plain = Shelves([word for word in level if id(word) not in odd])
    marks = {
        word.style.drawn_by
        for word in odd.values()
        if (word.height >= banner and word.style.tone > PALE)
        or any(overlap(word, other) for other in plain.near(word, word.height / 4))
    }
    return [word for word in level if word.style.drawn_by not in marks]


def overlap(one: Word, other: Word) -> bool:
    across = min(one.right, other.right) - max(one.left, other.left)
    return one.style.turn == other.style.turn and one.is_beside(other) and across > min(one.width, other.width) / 3


def without_faint(words: list[Word], view: View) -> list[Word]:
    """Light text shows only on a dark ground, unless the whole page is printed so."""
    is_faint_page = 2 * sum(FAINT <= word.style.tone < WHITE for word in words) > len(words)
    lightest = WHITE if is_faint_page else FAINT

    def shows(word: Word) -> bool:
        ground = view.look_at(word)
        return bool(ground.size and numpy.percentile(ground, 25) < word.style.tone - CONTRAST)

    return [word for word in words if word.style.tone < lightest or word.style.is_invisible or shows(word)]


def without_covered(
    words: list[Word], patches: list[tuple[int, Box]], order: dict[int, int], view: View
) -> tuple[list[Word], list[Word]]:
    """A word that was whited or blacked out is still in the file. Gives the others, and any typed in its place."""
    shelves, covered, typed_over = Shelves(words if patches else []), set(), []
    for number, patch in patches:
        within = [word for word in shelves.near(patch) if patch.holds_centre_of(word)]
        above = [word for word in within if order.get(word.style.drawn_by, 0) > number]
        for word in within:
            if order.get(word.style.drawn_by, number) < number:
                # A highlight lies on top too, and is told apart by how it looks.
                look = view.look_at(word, margin=-word.height / 5)
                new = [other for other in above if overlap(word, other)]
                if new or (look.size and numpy.ptp(look) < CONTRAST):
                    covered.add(id(word))
                    typed_over += new
    return [word for word in words if id(word) not in covered], typed_over


def without_struck(words: list[Word], lines: list[Box], layer: TextLayer) -> list[Word]:
    if not lines:
        return words
    shelves = Shelves(words)
    strikes: dict[int, list[Box]] = {}
    for line in lines:
        # From just above the baseline to the top of the small letters.
        near = shelves.near(line, BANNER_POINTS / 3)
        crossed = [word for word in near if 0.25 < (line.middle - word.top) / word.height < 0.7]
        if crossed and not is_rule(line, crossed):
            for word in crossed:
                strikes.setdefault(id(word), []).append(line)
    return [unstruck(word, strikes[id(word)], layer) if id(word) in strikes else word for word in words]


def is_rule(line: Box, crossed: list[Word]) -> bool:
    """A table's border or a form's line may run through text too, but goes on well beyond it."""
    reach = max(word.right for word in crossed) - min(word.left for word in crossed)
    return line.width > 1.3 * reach + 3 * crossed[0].height


def unstruck(word: Word, lines: list[Box], layer: TextLayer) -> Word:
    """It keeps its place, so that the line has no hole. A correction may follow with no space before it."""
    letters = layer.letters(word.places)
    left = [
        each for each in letters if not any(line.left <= (each.left + each.right) / 2 <= line.right for line in lines)
    ]
    return replace(word, text="".join(letter.text for letter in left) or " ")
