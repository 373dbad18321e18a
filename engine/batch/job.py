"""A batch run: items in, records out, and a count of what became of each."""

import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import asdict, dataclass, field, replace

from engine.batch.columns import log
from engine.batch.destination import Destination
from engine.batch.flat import Column
from engine.batch.journal import Journal, checksum, open_journal
from engine.batch.processor import Processor, Record
from engine.batch.readers import Item, refuse_duplicates
from engine.batch.reports import Columns, Report, Skipped
from engine.batch.workers import extract_lines
from engine.errors import EngineError

LOUDEST = 20
"""How many failures, and how many kinds of warning, are logged. The output holds them all."""
NO_PATIENT = "it has no patient id, or only a placeholder, so it stands alone; a table may need --patient-column"
NO_PATIENT_FOLDER = (
    "its folder is not named like a patient's id, so it stands alone unless the file names its patient; "
    "if each folder holds one patient, give --patient-folders"
)


@dataclass
class Tally:
    """`read` and `failed` add up to the reports that were found. `counted` words the count of `results`."""

    counted: str
    found: int = 0
    read: int = 0
    results: int = 0
    to_review: int = 0
    failed: int = 0
    skipped: int = 0
    resumed: int = 0

    def __str__(self) -> str:
        return (
            f"{self.read:,} read, {self.results:,} {self.counted}, {self.to_review:,} to review, "
            f"{self.failed:,} failed, {self.skipped:,} skipped"
        )


@dataclass
class Job:
    processor: Processor
    columns: Columns
    workers: int = 1
    by_patient: bool = False
    on_record: Callable[[], None] = lambda: None
    tally: Tally = field(init=False)

    def __post_init__(self) -> None:
        self.tally = Tally(self.processor.counted)

    @property
    def flat_columns(self) -> dict[str, Column]:
        return self.processor.columns(self.by_patient)

    def records(self, found: Iterable[Item | Skipped]) -> Iterator[Record]:
        with closing(extract_lines(self.accepted(found), self.processor, self.workers)) as lines:
            yield from self.processor.regrouped(map(self.counted, lines), self.by_patient)

    def write(self, found: Iterable[Item | Skipped], destination: Destination, overwrite: bool, resume: bool) -> None:
        """Records go to a journal, and the output is made from it when the last one is in."""
        output = destination.path
        settings = {
            **self.processor.versions,
            "options": [asdict(self.columns), self.by_patient, *self.processor.options],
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
                journal.allow_replacing()
            destination.check(journal.may_replace)
            try:
                self.fill(journal, self.accepted(found))
                self.publish(journal, destination)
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
            closing(extract_lines(map(noted, items), self.processor, self.workers)) as lines,
        ):
            for line in lines:
                add(checksums.popleft(), line)
                self.counted(line)

    def publish(self, journal: Journal, destination: Destination) -> None:
        lines = journal.records(self.tally.read + self.tally.failed)
        destination.publish(lines, self.processor, self.by_patient, journal)

    def accepted(self, found: Iterable[Item | Skipped]) -> Iterator[Item]:
        told: set[str] = set()
        for item in refuse_duplicates(found):
            if isinstance(item, Skipped):
                self.tally.skipped += 1
                log.warning("%s", item)
                continue
            doubts = item.warnings if isinstance(item, Report) else ()
            if self.by_patient and item.patient_id is None and not (isinstance(item, Report) and item.error):
                doubts += (NO_PATIENT if isinstance(item, Report) else NO_PATIENT_FOLDER,)
            for doubt in doubts:
                if doubt not in told and len(told) < LOUDEST:
                    told.add(doubt)
                    log.warning("Check %s, and any like it: %s.", item.id, doubt)
            self.tally.found += 1
            yield item if isinstance(item, Report) or not self.by_patient else replace(item, needs_date=True)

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
            tally.results += self.processor.count(record)
            tally.to_review += record["needs_review"]
        self.processor.meet(record)
        self.on_record()
        return record
