"""`engine extract --corrections`: each reviewed report's record takes its label's values."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from engine.batch.extractor import Extractor, Record
from engine.batch.job import LOUDEST
from engine.batch.long_tables import TableName
from engine.batch.reports import Columns, Report
from engine.batch.tables import json_rows
from engine.batch.writers import JSON_LINES
from engine.errors import EngineError
from engine.learning.labels import Label, check_groups, read_examples
from engine.pipeline.document.state import state_of
from engine.pipeline.fields.extent import Extents
from engine.pipeline.language import TumourLanguage
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import Tumour
from engine.review.corrected import Correction
from engine.review.entries import digest

FIRST_RELEASE_KEYS = {"format_version", "id", "text", "label"}
CHANGED = "the report has changed since it was reviewed, so its correction was not used"


class Decision(NamedTuple):
    text_digest: str
    label: Label


def is_reviewed(path: Path) -> bool:
    """Whether a file holds labels from the review page, and not a labelled corpus. Reading a pipe would use it up."""
    if path.suffix.lower() not in (*JSON_LINES, ".json") or not path.is_file():
        return False
    # The reader of inputs names any fault of the file.
    with suppress(OSError, EngineError), path.open("rb") as file:
        for row in islice(json_rows(file, Columns()), 1):
            is_of_page = row.cells.get("reviewed") is True or row.cells.keys() == FIRST_RELEASE_KEYS
            return is_of_page and isinstance(row.cells.get("label"), dict)
    return False


def read_corrections(paths: Iterable[Path], lexicon: Lexicon) -> dict[str, Decision]:
    """By report. Where several files label one, the last file decides."""
    examples = [example for path in paths for example in read_examples([path])]
    check_groups(examples, lexicon)
    return {example.id: Decision(digest([example.text]), example.label) for example in examples}


class CorrectedExtractor(Extractor):
    def __init__(
        self,
        nlp: TumourLanguage,
        decisions: dict[str, Decision],
        keep_text: bool = False,
        table: TableName | None = None,
    ) -> None:
        super().__init__(nlp, keep_text, table)
        self.decisions = decisions
        self.unused = dict.fromkeys(decisions, "its report is not in the input")
        parts = (f"{name} {text} {label.model_dump(exclude_unset=True)}" for name, (text, label) in decisions.items())
        self.versions = self.versions | {"corrections": digest(sorted(parts))}

    def answered(self, report: Report, values: Record) -> Record:
        decision = self.decisions.get(report.id)
        if decision is None:
            return super().answered(report, values)
        if decision.text_digest != digest([report.text]):
            return super().answered(replace(report, warnings=(*report.warnings, CHANGED)), values)
        label, engines = decision.label, Tumour.from_dict(values)
        tumour = Correction(label, report.text, self.nlp.lexicon)(engines)
        tumour = self.with_extents(tumour, engines, label, report.text)
        return self.saved(report, tumour.to_dict() | ({"settles": label.settles} if label.settles else {}))

    def with_extents(self, tumour: Tumour, engines: Tumour, label: Label, text: str) -> Tumour:
        """Whether spread is regional follows from the other values, unless the label says."""
        grounds = ("primary_site", "metastases", "tnm", "nodes")
        if tumour.metastases and any(getattr(tumour, field) != getattr(engines, field) for field in grounds):
            doc, extents = self.nlp(text), self.nlp.get_pipe(Extents.factory)
            assert isinstance(extents, Extents)
            state = state_of(doc)
            state.record = tumour
            extents.read(doc, state)
            tumour = state.record
        given = {(each.code, each.name): each.extent for each in (*label.metastases, *label.possible_metastases)}
        metastases = (replace(one, extent=given.get((one.code, one.name)) or one.extent) for one in tumour.metastases)
        return replace(tumour, metastases=tuple(metastases))

    def meet(self, record: Record) -> None:
        if record["id"] not in self.unused:
            return
        if record["reviewed"]:
            del self.unused[record["id"]]
        else:
            self.unused[record["id"]] = "its report could not be read" if record["error"] else "its report has changed"

    def left_undone(self) -> list[str]:
        lines = [f"The correction of {name} was not used: {cause}." for name, cause in self.unused.items()]
        if len(lines) > LOUDEST:
            lines.append(f"{len(lines):,} of {len(self.decisions):,} corrections were not used.")
        return lines
