"""The stretches of a report that the second reader reads, and each of their words as rows of its table."""

from dataclasses import dataclass
from math import log2
from zlib import crc32

import numpy
from numpy.typing import NDArray

from engine.pipeline.document.labels import DIAGNOSIS_KINDS, Kind
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.network import ROWS
from engine.storage.arrays import Indexes
from engine.storage.vocabulary import OWN_WORDS, permitted_words

TELLING: tuple[Kind, ...] = (*DIAGNOSIS_KINDS, "tumour", "cancer_care", "cancer_trait")

RELEVANT: tuple[Kind, ...] = (*TELLING, "lesion", "benign", "size", "count", "stage")
REACH, HEADING_REACH = 9, 3
"""How many words are read on each side of a relevant mention, and of a site in a specimen's heading."""
EDGE = 4
"""How many blanks stand at each end of a passage, which keeps the passages of a batch apart."""
BLANK, UNLISTED, OPENS, RESUMES = range(4)
"""Rows for no word; a word that a model may not hold; a sentence's first word; and the first word after a gap."""
BEGINNING, ENDING = 5, 4
BITS = ROWS.bit_length() - 1
SHIFTS = numpy.array([[0], [BITS], [2 * BITS]])
LIKE_A_TUMOUR = 1 << 3 * BITS
"""Marks an unlisted word that ends as a tumour's name does."""
LARGEST_FIGURE = 512


@dataclass(slots=True)
class Passage:
    positions: Indexes
    """Those of the report's words that are read."""
    places: Indexes
    """For each word of the report, its place in the passage, or 0 if it is not read."""
    rows: Indexes
    """For each place, the rows of its word, that word's beginning and ending, its heading, and what it opens."""
    unknown: list[int]
    """The positions of the unlisted words that end as a tumour's name does."""


class Passages:
    def __init__(self, lexicon: Lexicon) -> None:
        self.listed = permitted_words(lexicon.rulebook.terms_for(OWN_WORDS), lexicon.speller.fold)
        self.endings = lexicon.words_for("tumour_ending")

    def __call__(self, state: DocState) -> Passage | None:
        """None if the report has no word that could mean a cancer."""
        words = state.word_index.mapped(self.packed, state.numbers)
        unknown = (words >= LIKE_A_TUMOUR).nonzero()[0].tolist()
        if not unknown and not state.of_kind(*TELLING):
            return None
        is_read = stretches(state, unknown)
        positions = is_read.nonzero()[0]
        places = numpy.zeros(len(is_read), numpy.intp)
        places[positions] = numpy.arange(EDGE, EDGE + len(positions))
        rows = numpy.zeros((5, len(positions) + 2 * EDGE), numpy.intp)
        rows[:3, EDGE:-EDGE] = words[positions] >> SHIFTS & ROWS - 1
        if state.headings:
            starts = numpy.array([heading.start for heading in state.headings])
            under = numpy.append(BLANK, ~words[starts] & ROWS - 1)  # Another row than the word has in the text.
            rows[3, EDGE:-EDGE] = under[starts.searchsorted(positions, side="right")]
        rows[4, EDGE + 1 : -EDGE] = (positions[1:] - positions[:-1] > 1) * RESUMES
        rows[4, places[state.sentence_starts]] = OPENS
        rows[4, 0] = BLANK
        return Passage(positions, places, rows, unknown)

    def packed(self, word: str) -> int:
        """Three rows in one number. A figure is known by its magnitude, and an unlisted word at most by its ending."""
        ending = f"- {word[-ENDING:]}"
        if word.replace(".", "", 1).isdecimal():
            value = min(float(word), LARGEST_FIGURE)
            keys = (f"0 {round(3 * log2(value)) if value else ''}", f"0 whole {'.' not in word}", "0")
        elif word in self.listed or (len(word) == 1 and not word.isalnum()):
            keys = (word, f"{word[:BEGINNING]} -", ending)
        elif word[-ENDING:] in self.endings:
            return LIKE_A_TUMOUR + (row_of(ending) << 2 * BITS) + UNLISTED
        else:
            return UNLISTED
        return sum(row_of(key) << BITS * part for part, key in enumerate(keys))


def row_of(key: str) -> int:
    return crc32(key.encode()) % ROWS


def stretches(state: DocState, unknown: list[int]) -> NDArray[numpy.bool_]:
    """Whether each word is near a relevant mention, one of these positions, or the specimen of a diagnosis."""
    ranges = [(position - REACH, position + 1 + REACH) for position in unknown]
    ranges += [(mention.start - REACH, mention.end + REACH) for mention in state.of_kind(*RELEVANT)]
    specimens = {site for mention in state.of_kind(*TELLING) for site in mention.sentence.heading}
    ranges += [(site.start - HEADING_REACH, site.end + HEADING_REACH) for site in specimens]
    is_read = numpy.zeros(len(state.words), dtype=bool)
    for start, end in ranges:
        is_read[max(start, 0) : end] = True
    return is_read
