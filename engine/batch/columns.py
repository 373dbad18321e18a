"""Finds what each of a table's columns holds."""

import logging
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from engine.batch.reports import Columns
from engine.batch.wording import words_of
from engine.errors import EngineError

log = logging.getLogger("engine")

OPTIONS = "--text-column, --id-column, --patient-column and --date-column"
# What R and databases write for a missing value.
MISSING = frozenset({"", "NA", "N/A", "#N/A", "NULL", "\\N", "nan", "NaT", "<NA>"})
LONGEST_NAME = 80
NAME_WORDS = 5
# A number, a date or a sentence.
LIKE_DATA = re.compile(r"^[\d\W]*\d[\d\W]*$|^\d+\W\w+\W\d\d|[a-z]{4}\.(?: |$)|(?:\S+\s+){8}\S")
SNAKE_CASE = re.compile(r"[a-z]+(?:_[a-z]+)+\d?|[A-Z]+(?:_[A-Z]+)+\d?")
ONE_WORD = re.compile(r"[^\W\d_]{1,30}")


class ColumnError(EngineError):
    """A table's columns cannot be told apart without the user's help."""

    def __init__(self, fault: str, names: Sequence[str]) -> None:
        super().__init__(f"{fault}. The columns are: {listed(names)}. Choose with {OPTIONS}.")
        self.names = names


@dataclass(frozen=True)
class Row:
    """A table's row, or the reason why it is not one. `place` is its number, after its sheet's name if any."""

    place: str
    cells: Mapping[str, Any]
    error: str | None = None
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Layout:
    """The column of each role in columns.yaml.

    `whole` are the columns of the whole report, which runs on from one to the next. `sections` are the others that are
    read, each with its heading, and `unread` those that look like sections and are not read.
    """

    whole: tuple[str, ...]
    sections: tuple[tuple[str, str], ...]
    unread: tuple[str, ...]
    id: str | None
    patient: str | None
    date: str | None
    facility: str | None
    birth: str | None
    accession: str | None
    status: str | None
    line: str | None
    section: str | None
    revision: str | None
    facility_is_place: bool

    @property
    def has_lines(self) -> bool:
        """Whether the line column is called so. One such as "seq" or "part" may number something else."""
        return "line" in plain(self.line or "")

    @property
    def texts(self) -> tuple[str, ...]:
        return (*self.whole, *(name for name, _ in self.sections))


def usual(key: str) -> Any:
    return words_of(__file__)[key]


def plain(name: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name).casefold())


def named(names: Sequence[str], groups: Sequence[str]) -> list[str]:
    """The columns in the first group of plain names that has any."""
    suffix = f"(?:{'|'.join(usual('suffixes'))})$"
    keys = [(name, re.sub(suffix, "", plain(name))) for name in names if len(name) < 5 * LONGEST_NAME]
    return next(filter(None, ([name for name, key in keys if key in group.split()] for group in groups)), [])


def chosen_column(names: Sequence[str], chosen: str) -> list[str]:
    return [name for name in names if name == chosen] or [name for name in names if plain(name) == plain(chosen) != ""]


def candidates(names: Sequence[str], role: str, columns: Columns) -> list[str]:
    """The columns that best fit a role."""
    if role == "text":
        whole, sections, _ = text_columns(names, columns)
        return [*whole, *(name for name, _ in sections)]
    chosen = getattr(columns, role, None)
    return named(names, usual("roles")[role]) if chosen is None else chosen_column(names, chosen)


@cache
def section_names(kind: str) -> list[tuple[str, re.Pattern[str]]]:
    before, after = (f"(?:{'|'.join(usual(side))}){{0,3}}" for side in ("before", "after"))
    return [(head, re.compile(rf"{before}(?:{'|'.join(each)}){after}\d*")) for head, each in usual(kind).items()]


def sections_in(names: Sequence[str], kind: str) -> dict[str, str]:
    keys = [(name, plain(name)) for name in names if len(name) < LONGEST_NAME]
    return {name: heading for name, key in keys for heading, pattern in section_names(kind) if pattern.fullmatch(key)}


def text_columns(names: Sequence[str], columns: Columns) -> tuple[list[str], list[tuple[str, str]], list[str]]:
    """The `whole`, `sections` and `unread` of a layout."""
    names = [name for name in names if plain(name) != plain(columns.label or "-") or not columns.label]
    sure = sections_in(names, "sections")
    known = sections_in(names, "possible_sections") | sure
    if columns.texts:
        found = [name for chosen in columns.texts for name in chosen_column(names, chosen)]
        whole, read = (found, []) if len(columns.texts) == 1 else ([], found)
    elif whole := named(names, usual("roles")["text"]) or named(names, [f"{each}1" for each in whole_names()]):
        stem = plain(whole[0]).removesuffix("1")
        more = [
            name for name in names if name not in whole and re.fullmatch(rf"{stem}\d\d?", plain(name[:LONGEST_NAME]))
        ]
        whole = [*whole, *sorted(more, key=lambda name: int(plain(name).removeprefix(stem)))]
        read = [name for name in names if name in sure]
    else:
        read = [name for name in names if name in known]
        if len(read) == 1 and not known[read[0]] and sure:
            whole, read = read, []
        elif not sure and (len(read) < 2 or read == named(names, usual("roles")["loose_text"])):
            whole, read = named(names, usual("roles")["loose_text"]), []
    default = {name: "" if named([name], usual("roles")["text"]) else name.replace("_", " ") for name in read}
    if not columns.texts:
        read.sort(key=lambda name: list(usual("sections")).index(known[name]))
    sections = [(name, known.get(name, default[name])) for name in read]
    return (
        whole,
        sections,
        [name for name, heading in known.items() if name not in (*whole, *read) and heading not in usual("background")],
    )


def whole_names() -> list[str]:
    return [name for group in usual("roles")["text"] for name in group.split()]


@lru_cache(maxsize=64)
def find_layout(names: tuple[str, ...], columns: Columns) -> Layout:
    whole, sections, unread = text_columns(names, columns)
    texts = [*whole, *(name for name, _ in sections)]
    if missing := [chosen for chosen in columns.texts if not chosen_column(names, chosen)] or not texts:
        raise missing_column(missing[0] if isinstance(missing, list) else None, names)
    if len(set(texts)) < len(texts) or (len(whole) > 1 and not plain(whole[1])[-1:].isdigit()):
        raise ColumnError("More than one column could be the text column", names)
    others = [name for name in names if name not in texts]
    found: dict[str, Any] = {}
    for role in ("line", "id", "patient", "date", "facility", "birth", "accession", "status", "section", "revision"):
        matches, chosen = candidates(others, role, columns), getattr(columns, role, None)
        if role == "id" and chosen is None and found["line"] and "line" in plain(found["line"]):
            matches = named(others, usual("line_report_ids")) or matches
        if len(matches) > 1 and role in ("id", "patient", "date"):
            raise ColumnError(f"More than one column could be the {role} column", names)
        if not matches and chosen is not None:
            raise missing_column(chosen, names)
        found[role] = matches[0] if matches else None
    if columns.facility is None and plain(found["patient"] or "") in usual("shared_patient_ids"):
        found["facility"] = None
    is_place = columns.facility is None and not named([found["facility"] or ""], usual("roles")["facility"][:1])
    return Layout(tuple(whole), tuple(sections), tuple(unread), **found, facility_is_place=is_place)


def missing_column(chosen: str | None, names: Sequence[str]) -> ColumnError:
    return ColumnError("No column is plainly the text" if chosen is None else f'There is no column "{chosen}"', names)


def is_like_a_header(names: Sequence[str]) -> bool:
    return not any(len(name) > LONGEST_NAME or LIKE_DATA.search(name) for name in names)


def is_plainly_a_name(name: str) -> bool:
    """Whether no patient's cell could read like this."""
    words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
    is_usual = any(named([name], groups) for groups in usual("roles").values())
    is_worded = not set(words).isdisjoint(usual("header_words")) and len(words) <= NAME_WORDS
    return not re.search(r"\d\d|[,:]", name) and bool(is_usual or is_worded or SNAKE_CASE.fullmatch(name))


def listed(names: Sequence[str]) -> str:
    """A table with no header has a patient's row where the names should be, which must not reach a message."""
    filled = [name for name in names if name]
    words = [name for name in filled if not is_plainly_a_name(name) and ONE_WORD.fullmatch(name)]
    sure = [name for name in filled if is_plainly_a_name(name)]
    if not (sure and is_like_a_header(filled)):
        return "not shown, as the first row may be a patient's and not a header"
    # One such name could be a report's type, and the other words a surname and a diagnosis.
    shown = [*sure, *words] if len(sure) > 1 or all(name.islower() for name in filled) else sure
    return ", ".join(name if name in shown else f"(column {number})" for number, name in enumerate(filled[:100], 1))


def as_typed(value: object, missing: Collection[str] = MISSING) -> str | None:
    """An id or a date as text. Spreadsheets and pandas hand whole numbers over as floats."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    written = "" if value is None else str(value).strip()
    return None if written in missing else written
