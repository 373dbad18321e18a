"""A batch run: items in, records out, and a count of what became of each."""

import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from engine.batch import tables
from engine.batch.columns import log
from engine.batch.extractor import Extractor, Record
from engine.batch.files import atomic_output, check_output
from engine.batch.flat import Column, flat_columns, flatten
from engine.batch.journal import Journal, checksum, open_journal
from engine.batch.readers import Item, refuse_duplicates
from engine.batch.reports import Columns, Report, Skipped
from engine.batch.sources import KINDS
from engine.batch.workers import extract_lines
from engine.batch.writers import JSON_LINES, write_draft
from engine.errors import EngineError

LOUDEST = 20
"""How many failures, and how many kinds of warning, are logged. The output holds them all."""


@dataclass
class Tally:
    """`read` and `failed` add up to the reports that were found."""

    found: int = 0
    read: int = 0
    with_tumour: int = 0
    to_review: int = 0
    failed: int = 0
    skipped: int = 0
    resumed: int = 0

    def __str__(self) -> str:
        return (
            f"{self.read:,} read, {self.with_tumour:,} with a tumour, {self.to_review:,} to review, "
            f"{self.failed:,} failed, {self.skipped:,} skipped"
        )


@dataclass
class Job:
    extractor: Extractor
    columns: Columns
    workers: int = 1
    by_patient: bool = False
    on_record: Callable[[], None] = lambda: None
    tally: Tally = field(default_factory=Tally)

    @property
    def flat_columns(self) -> dict[str, Column]:
        return flat_columns(self.by_patient, self.extractor.keep_text)

    def records(self, found: Iterable[Item | Skipped]) -> Iterator[Record]:
        with closing(extract_lines(self.accepted(found), self.extractor, self.workers)) as lines:
            yield from self.merged(map(self.counted, lines))

    def write(self, found: Iterable[Item | Skipped], output: Path, overwrite: bool, resume: bool) -> None:
        """Records go to a journal, and the output is made from it when the last one is in."""
        settings = {
            **self.extractor.versions,
            "options": [asdict(self.columns), self.by_patient, self.extractor.keep_text],
        }
        with open_journal(output) as journal:
            if journal.settings() is not None and resume:
                journal.check(settings)
            elif journal.settings() is not None and not overwrite:
                raise EngineError(
                    f"An unfinished run was writing {output}. Finish it with --resume, or start again with --overwrite."
                )
            else:
                journal.begin(settings)
            if overwrite:
                journal.published.touch()
            check_output(output, journal.published.exists())
            try:
                self.fill(journal, self.accepted(found))
                self.publish(journal, output)
            except OSError as error:
                raise EngineError(
                    f"Cannot write {output}: {error.strerror or error}. Mend that, then run again with --resume."
                ) from error

    def fill(self, journal: Journal, items: Iterator[Item]) -> None:
        for record in journal.replay(items):
            self.tally.resumed += 1
            self.counted(record)
        checksums: deque[int] = deque()

        def noted(item: Item) -> Item:
            checksums.append(checksum(item))
            return item

        with (
            journal.appending() as add,
            closing(extract_lines(map(noted, items), self.extractor, self.workers)) as lines,
        ):
            for line in lines:
                add(checksums.popleft(), line)
                self.counted(line)

    def publish(self, journal: Journal, output: Path) -> None:
        suffix, lines = output.suffix.lower(), journal.records(self.tally.read + self.tally.failed)
        with atomic_output(output, journal.published.exists(), journal.draft) as draft:
            if suffix in JSON_LINES and not self.by_patient:
                with draft.open("wb") as file:
                    file.writelines(lines)
            else:
                records, columns = self.merged(map(json.loads, lines)), self.flat_columns
                rows = records if suffix in JSON_LINES else (flatten(record, columns) for record in records)
                write_draft(rows, draft, suffix, {name: kind for name, (kind, _) in columns.items()})
            if not output.exists():
                journal.published.touch()

    def accepted(self, found: Iterable[Item | Skipped]) -> Iterator[Item]:
        told: set[str] = set()
        for item in refuse_duplicates(found):
            if isinstance(item, Skipped):
                self.tally.skipped += 1
                log.warning("%s", item)
                continue
            doubts = item.warnings if isinstance(item, Report) else ()
            if self.by_patient and item.patient_id is None and not (isinstance(item, Report) and item.error):
                doubts += ("it names no patient, so it stands alone; give --patient-column",)
            for doubt in doubts:
                if doubt not in told and len(told) < LOUDEST:
                    told.add(doubt)
                    log.warning("Check %s, and any like it: %s.", item.id, doubt)
            self.tally.found += 1
            yield item

    def counted(self, line: str | bytes) -> Record:
        record: Record = json.loads(line)
        tally = self.tally
        if record["error"]:
            tally.failed += 1
            if tally.failed <= LOUDEST:
                log.warning("Failed %s: %s", record["id"], record["error"])
            elif tally.failed == LOUDEST + 1:
                log.warning("More reports failed. Each has its cause in the output, under `error`.")
        else:
            tally.read += 1
            tally.with_tumour += record["finding"] in ("malignant", "history")
            tally.to_review += record["needs_review"]
        self.on_record()
        return record

    def merged(self, records: Iterator[Record]) -> Iterator[Record]:
        if not self.by_patient:
            return records
        from engine.registry.patients import merge_patients

        return ({**record, "versions": dict(self.extractor.versions)} for record in merge_patients(records))


def versions_in(output: Path) -> Any:
    """The versions that a finished output records, or None if it is some other file."""
    try:
        with output.open("rb") as file:
            rows = tables.READERS[KINDS[output.suffix.lower()[1:]]](file, Columns(text="finding"))
            cells = next(rows).cells
        parts = {name.removesuffix("_version") for name in cells if name.endswith("_version")} - {"format"}
        return cells.get("versions") or {name: cells[f"{name}_version"] for name in parts} or None
    except Exception:
        return None
