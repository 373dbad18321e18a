"""Find tables among a page's lines, and write each row as one statement of "heading: cell" pairs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.dates import DATE, order_of_dates
from engine.pipeline.document.page import Piece
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.preprocess.layout.lines import Field, Line

FIGURES = re.compile(r"[<>≤≥~]?\s?\d[\d.,\s/x×%-]*")
BARE_SIZE = re.compile(r"[<>]?\d{1,3}(?:[.,]\d\d?)?(?:\s?[x×]\s?\d{1,3}(?:[.,]\d\d?)?){0,2}")
LABELLED = re.compile(r"[^\W\d]\)?:\s*\S")
TICK_BOX = re.compile(r"\[[ xX]\]|[☐☒☑]")
TIME = re.compile(rf"{DATE.pattern}|\b(?:19|20)\d\d\b(?!\s?[a-z])", re.I)
"""A date or a year, which may head a column or open a line of a timeline."""
WORD = re.compile(r"[^\W\d_]+")
PART = re.compile(r"[A-Ma-m]")
ITEM_CODE = re.compile(r"[A-Z]{0,3}\d+(?:\.\d+)*\.?", re.IGNORECASE)
LONGEST_HEADING = 50
MOST_CORNERS = 2
"""A row's number and its name may have no heading."""
LONGEST_TITLE = 250
TITLE_UNIT = re.compile(r"(?:\(|\[|\bin |, )([^\W\d_]+)\b")
TIMES = ("baseline", "prior", "numbered", "current")
"""What a heading can say of its column's time, oldest first."""


@dataclass(slots=True)
class Column:
    heading: Field
    unit: str
    """The unit of a bare number in it, if it holds sizes."""
    age: int


@dataclass(slots=True)
class Table:
    header: Line
    columns: list[Column]
    rows: list[tuple[Line, list[tuple[Column, Field]]]]


class Tables:
    def __init__(self, lexicon: Lexicon) -> None:
        self.answers = lexicon.words_for("answer") | lexicon.words_for("answer_opener")
        self.units = lexicon.words_for("unit")
        self.times = lexicon.meanings_for("time_heading")
        self.other_headings = lexicon.words_for("not_size_heading")
        self.size_headings = lexicon.words_for("size_heading").union(self.times)

    def table_at(self, lines: Sequence[Line], first: int, text: str) -> Table | None:
        """The table that a line is the header of, if it is one."""
        header = lines[first]
        # In a run of lines with two fields, each after the first is one more label and its value.
        if header.follows and len(header.fields) == len(lines[first - 1].fields) == 2:
            return None
        if first + 1 == len(lines) or not self.is_header(header, lines[first + 1]):
            return None
        title = text[max(header.start - LONGEST_TITLE, 0) : header.start].rstrip("-=_+| \t\r\n").rpartition("\n")[2]
        table = Table(header, self.columns(header, title), [])
        for line in (lines[index] for index in range(first + 1, len(lines))):
            is_alike = line.follows and line.is_delimited == header.is_delimited
            if not is_alike or not (cells := placed(line, header, table.columns)):
                break
            table.rows.append((line, cells))
        return table if self.is_filled(table) else None

    def is_header(self, line: Line, below: Line) -> bool:
        """A header only names or dates its columns, all in one style, and does not open as a row does."""
        texts = [field.text for field in line.fields]
        is_row = PART.fullmatch(texts[0]) or any(
            opens(texts[0]) and opens(below.fields[0].text) for opens in (TIME.match, ITEM_CODE.fullmatch)
        )
        return not is_row and len({text.endswith(":") for text in texts if text}) == 1 and all(map(self.is_name, texts))

    def is_name(self, text: str) -> bool:
        is_plain = len(text) <= LONGEST_HEADING and not LABELLED.search(text) and not TICK_BOX.search(text)
        return is_plain and (bool(TIME.search(text)) or not self.is_value(text))

    def is_filled(self, table: Table) -> bool:
        """Whether the rows hold what the header promises: a cell for each column, and figures under a date."""
        lines, width = [line for line, _ in table.rows], len(table.columns)
        # Two columns are nearly always labels and their values, unless the first holds values too.
        if width == 2 and not all(self.is_value(line.fields[0].text) for line in lines if len(line.fields) == 2):
            return False
        dated = [field.text for _, cells in table.rows for column, field in cells if TIME.search(column.heading.text)]
        has_figures = not dated or any(FIGURES.match(text) and not DATE.search(text) for text in dated)
        return has_figures and any(len(line.fields) >= width for line in lines)

    def is_value(self, text: str) -> bool:
        words = WORD.findall(text.lower())
        if FIGURES.match(text) and self.units.issuperset(set(words) - {"x"}):
            return True
        return 0 < len(words) <= 2 and words[0] in self.answers and "." not in text

    def columns(self, header: Line, title: str) -> list[Column]:
        words = [WORD.findall(field.text.lower()) for field in header.fields]
        is_other = [
            self.other_headings & {*said} and not self.size_headings & {*said} - self.times.keys() for said in words
        ]
        words = [[] if other else said for said, other in zip(words, is_other, strict=True)]
        dates = [
            None if other else TIME.search(field.text) for field, other in zip(header.fields, is_other, strict=True)
        ]
        shared = min(self.units & set().union(*words) or self.units & {*TITLE_UNIT.findall(title)}, default="")
        return [
            Column(
                field,
                min(self.units.intersection(said), default=shared if date or self.size_headings & {*said} else ""),
                age,
            )
            for field, said, date, age in zip(header.fields, words, dates, self.ages(words, dates), strict=True)
        ]

    def ages(self, words: list[list[str]], dates: list[re.Match[str] | None]) -> list[int]:
        """How many times are later than each column's: by dates if each timed column has one, or else by words."""
        times: dict[int, tuple[int, int]] = {}
        dated = [index for index, date in enumerate(dates) if date]
        places = dict(zip(dated, order_of_dates([date[0] for date in dates if date]), strict=True))
        for index, said in enumerate(words):
            named = [self.times[word] for word in said if word in self.times]
            if named or index in places:
                time = next((time for time in named if time != "numbered"), "numbered")
                times[index] = TIMES.index(time), places.get(index, index if time == "numbered" else 0)
        if places.keys() == times.keys():
            times = {index: (0, place) for index, place in places.items()}
        later = sorted(set(times.values()), reverse=True)
        # Beside a column that is called prior, one that only says "size" is today's.
        has_plain = any(index not in times and self.size_headings & {*said} for index, said in enumerate(words))
        is_past = (
            has_plain
            and all(TIMES[time] in ("baseline", "prior") for time, _ in later)
            and places.keys() != times.keys()
        )
        return [later.index(times[index]) + is_past if index in times else 0 for index in range(len(words))]


def placed(line: Line, header: Line, columns: list[Column]) -> list[tuple[Column, Field]]:
    """Each cell of a row with its column: by their order or, if some are missing, by where they stand on the line."""
    fields, extra = line.fields, len(line.fields) - len(columns)
    if extra > MOST_CORNERS or sum(bool(LABELLED.search(field.text)) for field in fields) > 1:
        return []
    if extra > 0:
        corner = Column(Field(header.start, header.start, ""), "", 0)
        return list(zip([corner] * extra + columns, fields, strict=True))
    if not extra or line.is_delimited:
        return list(zip(columns, fields, strict=False))

    def overlap(column: Column, field: Field) -> int:
        shift = line.start - header.start
        return min(column.heading.end + shift, field.end) - max(column.heading.start + shift, field.start)

    return [(max(columns, key=lambda column: overlap(column, field)), field) for field in fields]


def cell_pieces(column: Column, field: Field) -> Iterator[Piece]:
    heading = column.heading
    if heading.text:
        yield Piece(heading.start, heading.start + len(heading.text.rstrip(":")), is_repeated=True)
        yield Piece(heading.start, heading.end, ": ", is_repeated=True)
    yield Piece(field.start, field.end)
    if column.unit and BARE_SIZE.fullmatch(field.text):
        yield Piece(field.end, field.end, f" {column.unit}")
