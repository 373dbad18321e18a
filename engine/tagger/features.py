"""Each token's features, as hashed numbers. A stored model holds only these, and is void if they change."""

import re
from collections.abc import Iterable
from functools import lru_cache, reduce
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from spacy.lang.en.stop_words import STOP_WORDS

from engine.pipeline.ner.short_forms import definitions
from engine.tagger.gazetteer import CACHED_WORDS, TUMOURS, Gazetteer
from engine.tagger.tokens import Tokens

BITS = 20
ABSENT = 0
OWN_COLUMNS = 7
"""The first columns describe the token's own spelling, and nothing around it."""
EMPHASIS = 3
"""The lexicons' features count this many times. Otherwise training credits the words it has seen, and misses others."""
MIXER = np.uint64(0x9E3779B97F4A7C15)
OPENING_TOKENS = 30
PHRASE_WINDOW = 5
NUMBER = "9"
JOINERS = ("-", "/", "'", "’")
LINKS = ("of", "the", "and", "or")
REPEAT = re.compile(r"(.)\1+")
Column = NDArray[np.uint64]


@lru_cache(CACHED_WORDS)
def hashed(value: str) -> int:
    return crc32(value.encode(errors="replace")) + 1 if value else ABSENT


def column(values: Iterable[str]) -> Column:
    return np.array(list(map(hashed, values)), dtype=np.uint64)


def shifted(values: Column, by: int) -> Column:
    """Each token's neighbour's value, `by` tokens to the right."""
    margin = np.zeros(abs(by), dtype=np.uint64)
    padded: Column = np.concatenate([values, margin] if by > 0 else [margin, values])
    return padded[by:] if by > 0 else padded[: len(values)]


def both(first: Column, second: Column) -> Column:
    return np.where((first != ABSENT) & (second != ABSENT), first * MIXER + second, np.uint64(ABSENT))


def either(first: Column, second: Column) -> Column:
    return np.where(first != ABSENT, first, second)


def shape(token: str) -> str:
    marks = "".join("X" if c.isupper() else "x" if c.isalpha() else "9" if c.isdigit() else c for c in token[:20])
    return REPEAT.sub(r"\1\1", marks)


def is_content(token: str) -> bool:
    return token[0].isalnum() and (token.isupper() or token.lower() not in STOP_WORDS)


class Features:
    def __init__(self, gazetteer: Gazetteer) -> None:
        self.gazetteer = gazetteer
        self.describe = lru_cache(CACHED_WORDS)(self.description)

    def __reduce__(self) -> tuple[type["Features"], tuple[Gazetteer]]:
        return Features, (self.gazetteer,)

    def word(self, token: str) -> str:
        word = (self.gazetteer.spell(token) if len(token) > 2 else token.lower()) or token
        return NUMBER if word[0].isdigit() and len(word) != 3 else word

    def is_permitted(self, token: str) -> bool:
        word = self.word(token)
        return word == NUMBER or word in self.gazetteer.permitted or not word[0].isalnum()

    def description(self, token: str) -> tuple[int, ...]:
        word = self.word(token)
        is_word = word.isalpha() and is_content(token)
        affixes = [word[:3], word[:5], word[-2:], word[-3:], word[-4:], word[-6:]]
        affixes = [affix if is_word and len(word) > 3 else "" for affix in affixes]
        kind = self.gazetteer.kind(word)
        ends_phrase = not (is_word or kind or word[0].isdigit() or token in JOINERS)
        return tuple(map(hashed, [word, *affixes, shape(token), kind, "yes" * ends_phrase, "yes" * is_word]))

    def __call__(self, tokens: Tokens, redacted: bool = False) -> NDArray[np.int32]:
        """A row for each token, in which 0 is no feature.

        Training asks for them `redacted`: no feature then has the spelling of a word that is not permitted, nor a part
        of it, whether for the word itself or for its neighbours.
        """
        table = np.array(list(map(self.describe, tokens.plain)), dtype=np.uint64)
        identity = table[:, 0].copy()
        if redacted:
            table[[not self.is_permitted(token) for token in tokens.plain], :OWN_COLUMNS] = ABSENT
        word, *affixes, form, kind, stop, content = table.T
        term, organ = map(column, self.gazetteer.phrases(tokens.typed))
        category = np.where(np.isin(term, column(TUMOURS)) & (kind != hashed("subtype")), term, either(kind, term))
        word_class = either(category, np.where(stop != ABSENT, word, form))
        ahead, behind = furthest(category, stop, 1), furthest(category, stop, -1)
        # "Carcinoma of the thyroid" is one phrase for finding its organ, and "medullary and papillary cancer" its head.
        wide_stop = np.where(np.isin(word, column(LINKS)), np.uint64(ABSENT), stop)
        near_organ = either(organ, either(furthest(organ, wide_stop, 1), furthest(organ, wide_stop, -1)))
        head, placed = both(either(ahead, category), near_organ), both(term, organ)
        plain = [
            word,
            *affixes,
            *window(word),
            *window(word_class),
            *(shifted(values, by) for values in (affixes[3], placed) for by in (-1, 1)),
            *(ngram(word, start, 2) for start in (-2, -1, 0, 1)),
            *(ngram(word_class, start, 2) for start in (-1, 0)),
            *(ngram(word_class, start, 3) for start in (-2, -1, 0)),
            np.ones_like(word),
            form,
            organ,
            both(column(gaps(tokens)), word_class),
            both(ahead, word_class),
            both(behind, word_class),
            both(both(either(furthest(term, wide_stop, -1), category), near_organ), word_class),
            both(furthest(category, wide_stop, 1), ngram(word_class, 0, 2)),
            both(both(category, form), commonest(organ)),
            *abbreviation_columns(tokens, [word, kind, both(term, either(organ, term)), np.ones_like(word)]),
            *text_columns(identity, word, content, category),
        ]
        cancer = both(cancer_sides(category, wide_stop), either(near_organ, commonest(organ)))
        trusted = [
            kind,
            term,
            placed,
            both(kind, term),
            ahead,
            head,
            both(head, word_class),
            both(cancer, either(category, stop)),
        ]
        values = np.stack(plain + trusted, axis=1)
        salts = np.arange(1, values.shape[1] + 1, dtype=np.uint64) << np.uint64(40)
        buckets = np.where(values != ABSENT, (values ^ salts) * MIXER >> np.uint64(64 - BITS), np.uint64(ABSENT))
        return buckets.astype(np.int32).repeat([1] * len(plain) + [EMPHASIS] * len(trusted), axis=1)


def window(values: Column) -> list[Column]:
    return [shifted(values, by) for by in (-2, -1, 1, 2)]


def ngram(values: Column, start: int, length: int) -> Column:
    return reduce(both, (shifted(values, by) for by in range(start, start + length)))


def gaps(tokens: Tokens) -> list[str]:
    """Whether each token touches the one before it. A line end counts as a space, since texts are often wrapped."""
    return ["touching" if end == start else "" for end, start in zip([-1, *tokens.ends], tokens.starts, strict=False)]


def furthest(values: Column, stop: Column, step: int) -> Column:
    """The furthest value in one direction within the same phrase: to the right, that of its head word."""
    found, is_open = np.zeros_like(values), stop == ABSENT
    for distance in range(1, PHRASE_WINDOW + 1):
        is_open &= shifted(stop, step * distance) == ABSENT
        found = np.where(is_open, either(shifted(values, step * distance), found), found)
    return found


def cancer_sides(category: Column, stop: Column) -> Column:
    """A bit each for whether the token names a cancer, and whether one lies ahead or behind in its phrase."""
    cancer = (category == hashed("cancer")).astype(np.uint64)
    return np.asarray(cancer + 2 * furthest(cancer, stop, 1) + 4 * furthest(cancer, stop, -1), dtype=np.uint64)


def commonest(values: Column) -> Column:
    found, counts = np.unique(values[values != ABSENT], return_counts=True)
    return np.full_like(values, found[counts.argmax()] if len(found) else ABSENT)


def abbreviation_columns(tokens: Tokens, columns: list[Column]) -> list[Column]:
    """An abbreviation borrows the features of what it stands for."""
    defined = definitions(tokens.plain)
    borrowed = np.zeros((len(columns), len(tokens)), dtype=np.uint64)
    borrowed[:, list(defined)] = np.stack(columns)[:, list(defined.values())]
    return list(borrowed)


def text_columns(identity: Column, word: Column, content: Column, category: Column) -> list[Column]:
    """What the whole text says of a word: the subject of an abstract is in its title, and is repeated."""
    _, first, inverse, counts = np.unique(identity, return_index=True, return_inverse=True, return_counts=True)
    first = first[inverse]
    use = (np.minimum(counts[inverse], 4) * 2 + (first < OPENING_TOKENS)).astype(np.uint64)
    repeated = np.where(first < np.arange(len(word)), content, np.uint64(ABSENT))
    return [
        both(content, use),
        both(category, use),
        both(repeated, shifted(word, -1)[first]),
        both(repeated, shifted(word, 1)[first]),
    ]
