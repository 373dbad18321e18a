"""What a person at a terminal sees: a progress bar, and records as a table."""

import logging
import os
import sys
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import timedelta
from itertools import islice
from typing import IO, Any

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn
from rich.table import Table
from rich.text import Text

from engine.batch.columns import log
from engine.batch.flat import flatten
from engine.batch.job import Tally
from engine.batch.progress import share_given_out
from engine.batch.sources import Source

REFRESH_SECONDS = 0.2
TABLE_ROWS = 200
HEADINGS = ("Report", "Finding", "Primary site", "Size", "Metastases", "To review")


def printable(text: str) -> str:
    """File names and ids come from outside, and must not drive the terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def print_lines(lines: Iterable[str]) -> None:
    """Print text from outside. A character that the output's encoding lacks is escaped."""
    encoding = sys.stdout.encoding or "utf-8"
    for line in lines:
        print(printable(line).encode(encoding, "backslashreplace").decode(encoding))


def aligned(rows: Sequence[Mapping[str, Any]]) -> list[str]:
    """Rows as the lines of a plain table, under the first row's keys."""
    cells = [list(rows[0]), *([shown(value) for value in row.values()] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


def shown(value: object) -> str:
    return "-" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)


class Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # Looked up each time, as the progress bar replaces it in order to stay below what is printed.
        print(printable(record.getMessage()), file=sys.stderr)


@contextmanager
def notices() -> Iterator[None]:
    handler, propagate, log.propagate = Notices(), log.propagate, False
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.propagate = propagate


class Meter:
    """A progress bar. The number of reports is estimated from the share of the input's bytes read so far."""

    def __init__(self, sources: Iterable[object], tally: Tally, known_total: int | None = None) -> None:
        self.tally, self.shown_at, self.started_at = tally, 0.0, time.monotonic()
        self.known_total = known_total
        self.file: IO[bytes] | None = None
        self.total_bytes = self.earlier_bytes = self.file_bytes = 0
        for source in sources:
            if isinstance(source, Source) and source.path:
                with suppress(OSError):
                    self.total_bytes += source.path.stat().st_size
        parts = (BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}"))
        # A refreshing thread would make it unsafe to fork the workers.
        self.bar = Progress(
            *parts, console=Console(stderr=True), auto_refresh=False, transient=True, redirect_stdout=False
        )
        self.task = self.bar.add_task("", total=None)

    def watch(self, file: IO[bytes]) -> None:
        self.earlier_bytes += self.file_bytes
        self.file, self.file_bytes = file, file.seek(0, os.SEEK_END)
        self.total_bytes = max(self.total_bytes, self.earlier_bytes + self.file_bytes)
        file.seek(0)

    def tick(self) -> None:
        if time.monotonic() < self.shown_at + REFRESH_SECONDS:
            return
        self.shown_at = time.monotonic()
        position = self.earlier_bytes + (self.file.tell() if self.file and not self.file.closed else self.file_bytes)
        total = (
            round(self.tally.found * self.total_bytes / position / share_given_out()) if position else self.known_total
        )
        done, outlook = self.tally.read + self.tally.failed, ""
        # Rich would forget its own rate each time that the estimated total moved.
        if done == self.tally.resumed:
            self.started_at = self.shown_at
        elif total:
            rate = (done - self.tally.resumed) / max(self.shown_at - self.started_at, REFRESH_SECONDS)
            outlook = f"{rate:,.0f} reports/s, {timedelta(seconds=round(max(total - done, 0) / rate))} left"
        self.bar.update(self.task, completed=done, total=total, description=outlook, refresh=True)


def print_table(records: Iterator[dict[str, Any]]) -> None:
    console = Console()
    while page := list(islice(records, TABLE_ROWS)):
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
        rows = list(map(table_row, page))
        used = [index for index in range(len(HEADINGS)) if index < 5 or any(row[index] for row in rows)]
        for heading in (HEADINGS[index] for index in used):
            table.add_column(heading, overflow="fold", no_wrap=heading in ("Finding", "Size"))
        for row in rows:
            table.add_row(*(Text(printable(row[index])) for index in used), style="red" if row[1] == "FAILED" else None)
        console.print(table)


def table_row(record: dict[str, Any]) -> list[str]:
    row = flatten(record)
    if row["error"]:
        return [row["id"], "FAILED", "", "", "", row["error"]]
    side = f", {row['laterality']}" if row["laterality"] else ""
    site = f"{row['primary_site_code']} {row['primary_site_name']}{side}" if row["primary_site_code"] else "-"
    size = "-" if row["primary_size_mm"] is None else f"{row['size_comparator'] or ''}{row['primary_size_mm']:g} mm"
    spread = "; ".join(each["name"] + " (possible)" * (each["status"] == "possible") for each in record["metastases"])
    return [row["id"], row["finding"], site, size, spread or "-", row["review_reasons"] or ""]
