"""Finds the headers in a text that say whose report it is."""

import re
from dataclasses import dataclass, field
from functools import cache

from engine.batch.wording import words_of
from engine.dates import possible_dates
from engine.registry.identifiers import real_id
from engine.registry.likeness import Person

NUMBER_WORD = r"(?:#|no\b\.?|num(?:ber)?\b)"
NUMBER = re.compile(
    r"[ \t:#.=|-]{0,40}(?:\r?\n(?=[A-Za-z]{0,4}\d{4}))?((?:[A-Za-z]{1,4}-?)?\d[\w-]{0,30}(?: \d{3,4}(?![\w/.-])){0,2})"
)
NAME = re.compile(r"[ \t]*:[ \t|]*((?:[^\W\d_]|[,.'’\[\]-]| (?! )){1,60})")
BIRTH = re.compile(r"[ \t:.|]*(\d{1,4}[-/. ]\w{1,9}[-/. ]\d{2,4}|[A-Za-z]{3,9}\.? \d\d?,? \d{4})")
WORD = re.compile(r"[^\W\d_]+")
# The labels of one header lie close together.
NEAR_LINES, NEAR_CHARACTERS, NAME_WORDS = 4, 400, 5
SIGNATURE_CHARACTERS = 40


@dataclass
class Header(Person):
    """`start` and `end` are those of its first and last value."""

    start: int
    end: int
    kinds: set[str] = field(default_factory=set)

    @property
    def number(self) -> str | None:
        return next(iter(self.numbers.values()), None)

    def learn(self, other: "Header") -> None:
        self.numbers = self.numbers | {kind: each for kind, each in other.numbers.items() if kind not in self.numbers}
        self.name, self.birth = self.name or other.name, self.birth or other.birth
        self.kinds |= other.kinds


@cache
def labels() -> re.Pattern[str]:
    words = words_of(__file__)
    kinds = words["numbers"] | {kind: words[kind] for kind in ("name", "surname", "bare_name", "birth")}
    groups = "|".join(f"(?P<{kind}>{'|'.join(each).replace('NO', NUMBER_WORD)})" for kind, each in kinds.items())
    initials = {re.sub(r"\W", "", each)[0] for kind in kinds.values() for label in kind for each in label.split("|")}
    return re.compile(rf"\b(?=[{''.join(sorted(initials))}])(?:{groups})(?![a-z])", re.IGNORECASE)


def find_headers(text: str) -> list[Header]:
    headers: list[Header] = []
    for label in labels().finditer(text):
        if not (mark := read_mark(text, label)):
            continue
        last = headers[-1] if headers else None
        if last and not last.kinds & mark.kinds and is_near(text, last.end, mark.start):
            last.learn(mark)
            last.end = mark.end
        else:
            headers.append(mark)
    is_usual = bool(headers) and "bare_name" in headers[0].kinds
    return [each for each in headers if each.kinds != {"bare_name"} or (is_usual and not is_signature(text, each))]


def is_signature(text: str, header: Header) -> bool:
    around = WORD.findall(text[max(header.start - SIGNATURE_CHARACTERS, 0) : header.end].replace(".", "").lower())
    return any(word in words_of(__file__)["signing"] for word in around)


def is_near(text: str, end: int, start: int) -> bool:
    return start - end < NEAR_CHARACTERS and text.count("\n", end, start) <= NEAR_LINES


def read_mark(text: str, label: re.Match[str]) -> Header | None:
    """One label and its value."""
    kind, words = label.lastgroup or "", words_of(__file__)
    pattern = NUMBER if kind in words["numbers"] else BIRTH if kind == "birth" else NAME
    if not (value := pattern.match(text, label.end())):
        return None
    before = re.split(r"[\r\n\f\t|]|  ", text[max(label.start() - 30, 0) : label.start()].lower())[-1]
    if any(word in words["others"] for word in WORD.findall(before)[-3:]):
        return None
    mark = Header(label.start(), value.end(), kinds={kind})
    if pattern is NUMBER:
        mark.numbers = {kind: value[1]} if real_id(value[1]) else {}
    elif pattern is BIRTH:
        mark.birth = possible_dates(value[1])
    elif not WORD.search(before):
        mark.name = name_in(value[1], text.startswith(":", value.end()), fewest=1 if kind == "surname" else 2)
    return mark if mark.numbers or mark.birth or mark.name else None


def name_in(written: str, label_follows: bool, fewest: int) -> frozenset[str]:
    """The words of a name. There are none in a mask such as [NAME], or in speech such as "Patient: Feels well"."""
    words = words_of(__file__)
    if following := labels().search(written, 1):
        is_label = following.lastgroup not in ("name", "surname", "bare_name")
        written, label_follows = (written[: following.start()], False) if is_label else (written, label_follows)
    found = WORD.findall(written)
    ends = [place for place, word in enumerate(found) if word.lower() in words["after_name"]]
    found = found[: ends[0] if ends else -1 if label_follows else None]
    if not (fewest <= len(found) <= NAME_WORDS and (found[0][0] + found[-1][0]).isupper()):
        return frozenset()
    return frozenset(word.lower() for word in found) - set(words["titles"])
