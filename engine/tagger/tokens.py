"""Spans of characters to a tag for each token, and back."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby

from engine.pipeline.matching.tokenizer import TOKEN
from engine.tagger.corpus import Span

OUTSIDE = "O"
LONGEST_ACRONYM = 6


class Tokens:
    """The shared tokenizer's tokens, less white space. No `Doc` is made, so no vocabulary grows over a long run."""

    def __init__(self, text: str) -> None:
        matches = list(TOKEN.finditer(text))
        self.text = text
        self.typed = [match[0] for match in matches]
        self.starts = [match.start() for match in matches]
        self.ends = [match.end() for match in matches]

    def __len__(self) -> int:
        return len(self.typed)

    @cached_property
    def plain(self) -> list[str]:
        """The tokens, with prose in capitals put in small letters, so that it does not pass for abbreviations."""
        plain: list[str] = []
        for capitals, group in groupby(self.typed, lambda token: token == token.upper()):
            stretch = list(group)
            is_prose = capitals and any(len(token) > LONGEST_ACRONYM and token.isalpha() for token in stretch)
            plain += map(str.lower, stretch) if is_prose else stretch
        return plain

    def touched(self, span: Span) -> range:
        return range(bisect_right(self.ends, span.start), bisect_left(self.starts, span.end))

    def tags(self, spans: Iterable[Span]) -> list[str]:
        """BIO tags. A token has one tag, so of two spans that overlap only the longer is kept."""
        tags = [OUTSIDE] * len(self)
        for span in sorted(spans, key=lambda span: (span.start - span.end, span)):
            touched = self.touched(span)
            if all(tags[index] == OUTSIDE for index in touched):
                for index in touched:
                    tags[index] = f"{'B' if index == touched.start else 'I'}-{span.label}"
        return tags


def runs(tags: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """(first token, end token, label) of each span that BIO, IOB1, BIOES or BILOU tags mark."""
    start, label = 0, ""
    for index, tag in enumerate([*tags, OUTSIDE]):
        if label and (tag[2:] != label or tag[0] in "BSU" or tags[index - 1][0] in "ELSU"):
            yield start, index, label
            label = ""
        if not label:
            start, label = index, tag[2:]
