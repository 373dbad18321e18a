"""Tells the running header and footer of each page from its body."""

import re
from dataclasses import dataclass

from engine.batch.documents.layout.pieces import FULL_STOP, IDENTIFIER, Row, is_set_off

MOST_ROWS = 10
# Shares of the page's height, from its edge.
REPEATED_WITHIN, SET_OFF_WITHIN = 0.3, 0.16
PAGE_NUMBER = re.compile(r"\b(?:page|pg|seite)\b[.:# ]*\d+(?: ?(?:of|/) ?\d+)?|\bp\. ?\d+(?: ?/ ?\d+)?$", re.I)
BARE_NUMBER = re.compile(r"[-–(\[ ]*(\d+)(?: ?(?:of|/) ?\d+)?[-–)\] ]*")
CONTINUED = re.compile(r"\(cont(?:inued|'?d)?\.?\)|^\W*(?:report )?continued(?: (?:on|from) \w+ page)?\W*$", re.I)
CLOCK = re.compile(r"\d\d?:\d\d(?::\d\d)?")


@dataclass
class Parts:
    head: list[Row]
    body: list[Row]
    foot: list[Row]


@dataclass
class Edge:
    """The rows of one page from its top, or from its bottom, with the distance of each from that edge."""

    rows: list[Row]
    depths: list[float]
    number: int

    def repeats(self, place: int, other: "Edge") -> bool:
        key, depth = key_of(self.rows[place]), self.depths[place]
        near = (
            row for row, there in zip(other.rows[:MOST_ROWS], other.depths, strict=False) if abs(there - depth) < 0.03
        )
        return depth < REPEATED_WITHIN and any(key_of(row) == key for row in near)

    def counts_pages(self, place: int) -> bool:
        text = self.rows[place].text
        if bare := BARE_NUMBER.fullmatch(text):
            return int(bare[1]) == self.number and self.depths[place] < SET_OFF_WITHIN and self.is_gap(place + 1)
        marked = PAGE_NUMBER.search(text) or CONTINUED.search(text)
        return marked is not None and (marked[0] == text or not is_prose(text))

    def is_gap(self, place: int, ems: float = 0.9) -> bool:
        return place >= len(self.rows) or is_set_off(self.rows[place - 1], self.rows[place], ems)


def key_of(row: Row) -> str:
    """What stays the same from page to page. Other numbers count, as findings may differ in nothing else."""
    if BARE_NUMBER.fullmatch(row.text) and not row.text.isdigit():
        return "page"
    return re.sub(r"\W", "", CLOCK.sub("", PAGE_NUMBER.sub("page", row.text))).lower()


def is_prose(text: str) -> bool:
    return text[0].islower() or FULL_STOP.search(text) is not None


def resumes(text: str) -> bool:
    """Whether a line can only be the rest of a sentence."""
    return text[:1].islower() or re.match(r"[×(]|X \d|[CM]M\b|\d+(?![\d]*[.)] )", text) is not None


def parted(pages: list[list[Row]], heights: list[float]) -> list[Parts]:
    tops, bottoms = [], []
    for number, (rows, height) in enumerate(zip(pages, heights, strict=True), 1):
        tops.append(Edge(rows, [row.middle / height for row in rows], number))
        bottoms.append(Edge(rows[::-1], [1 - row.middle / height for row in rows[::-1]], number))
    parts = []
    resumed = False
    for place, rows in reversed(list(enumerate(pages))):
        known = set(IDENTIFIER.findall(" ".join(row.text for row in pages[place - 1]))) if place else set()
        foot = without_findings(bottoms[place], running_rows(bottoms, place, known), resumed)
        head = min(running_rows(tops, place, known), len(rows) - foot)
        resumed = head < len(rows) - foot and resumes(rows[head].text)
        head = without_findings(tops[place], head, resumed)
        parts.append(Parts(rows[:head], rows[head : len(rows) - foot], rows[len(rows) - foot :]))
    return parts[::-1]


def running_rows(edges: list[Edge], page: int, known: set[str]) -> int:
    """How many rows at this edge repeat on a page nearby, count the pages, or name the case again."""
    edge = edges[page]
    others = [other for other in edges[max(page - 2, 0) : page + 3] if other is not edge]
    count = 0
    for place, row in enumerate(edge.rows[: MOST_ROWS if others else 1]):
        is_outer = edge.depths[place] < SET_OFF_WITHIN
        names_case = is_outer and not is_prose(row.text) and not known.isdisjoint(IDENTIFIER.findall(row.text))
        if names_case or edge.counts_pages(place) or any(edge.repeats(place, other) for other in others):
            # A row that differs from page to page belongs to the header only if one further in plainly does.
            if place == count or names_case or edge.counts_pages(place):
                count = place + 1
        elif not is_outer or is_prose(row.text) or row.text.endswith(":") or (place and edge.is_gap(place)):
            break
    return count


def without_findings(edge: Edge, count: int, resumed: bool) -> int:
    """Two pages may begin or end with the same finding or heading. It looks like the body, and runs into it."""
    while count and not resumed:
        row = edge.rows[count - 1]
        if IDENTIFIER.search(row.text) or edge.counts_pages(count - 1):
            break
        if count < len(edge.rows):
            is_other_type = abs(row.height / edge.rows[count].height - 1) > 0.12
            if edge.is_gap(count, 2) or (is_other_type and edge.is_gap(count)):
                break
        is_title = row.text.istitle() and len(row.text.split()) > 2 and ":" not in row.text
        if is_title or (edge.is_gap(count) and not (is_prose(row.text) or row.text.endswith(":"))):
            break
        count -= 1
    return count
