"""Where a finished run's records go."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from engine.batch.files import atomic_output
from engine.batch.flat import flatten
from engine.batch.journal import Journal, partial_folder
from engine.batch.processor import Processor
from engine.batch.writers import JSON_LINES, check_table_output, write_draft


@dataclass(frozen=True)
class Destination:
    """JSONL or a flat table, by the path's suffix. A command with formats of its own overrides both methods."""

    path: Path

    @property
    def is_unfinished(self) -> bool:
        return Journal(partial_folder(self.path)).path.is_file()

    def check(self, overwrite: bool) -> None:
        check_table_output(self.path, overwrite)

    def publish(self, lines: Iterator[bytes], processor: Processor, by_patient: bool, journal: Journal) -> None:
        """Make the output from the records' lines of JSON, whole or not at all."""
        suffix, records = self.path.suffix.lower(), map(json.loads, lines)
        rows, columns = processor.regrouped(records, by_patient), processor.columns(by_patient)
        with atomic_output(self.path, journal.may_replace, journal.draft) as draft:
            if suffix in JSON_LINES and rows is records:
                with draft.open("wb") as file:
                    file.writelines(lines)
            else:
                rows = rows if suffix in JSON_LINES else (flatten(row, columns) for row in rows)
                write_draft(rows, draft, suffix, {name: kind for name, (kind, _) in columns.items()})
            journal.claim(self.path)
