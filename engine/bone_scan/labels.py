"""Lesions to train on: those that their own reports class, or the rows of a user's table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from engine.batch import tables
from engine.batch.columns import ColumnError, Row, as_typed, log, plain
from engine.batch.documents import cause
from engine.batch.keywords import keyword
from engine.batch.reports import Columns, Report
from engine.bone_scan.classifier import Attributes
from engine.bone_scan.lesion import APPEARANCE, CLASSES
from engine.bone_scan.places import Bone
from engine.bone_scan.reader import BoneScanReader
from engine.bone_scan.vocabulary import lists
from engine.errors import EngineError

NEEDED = ("position", *APPEARANCE, "class")
FORM = "Labels need the columns position, shape, level, state and class, as `extract --by-lesion` writes them."
LONGEST_POSITION = 100


class Example(NamedTuple):
    report: str
    attributes: Attributes
    class_: str


@dataclass
class Labels:
    examples: list[Example] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    """How many lesions or reports, by reason."""


def labels_from_reports(reader: BoneScanReader, reports: Iterable[Report | str]) -> Labels:
    """Each lesion of the findings with the class that its report gives it. The impression gives no attribute."""
    labels = Labels()
    for number, given in enumerate(reports):
        report = Report(str(number), given) if isinstance(given, str) else given
        try:
            if report.error:
                raise EngineError(report.error)
            lesions = reader(report.text, findings_only=True)
        except EngineError as error:
            log.warning("Left out %s: %s", report.id, error)
            labels.left_out["reports that could not be read"] += 1
            continue
        for lesion in lesions:
            if lesion.class_ is None:
                labels.left_out["lesions with no class"] += 1
            elif lesion.class_status != "present":
                labels.left_out["lesions whose class is only possible"] += 1
            else:
                labels.examples.append(Example(report.patient_id or report.id, Attributes.of(lesion), lesion.class_))
    return labels


def read_labels(reader: BoneScanReader, path: str | Path) -> Labels:
    """A table with a row a lesion, or JSONL whose rows have `lesions`."""
    labels, checker = Labels(), Checker(reader)
    for row in table_rows(Path(path)):
        try:
            for cells in lesions_in(row):
                if example := checker.example(cells, f"row {row.place}"):
                    labels.examples.append(example)
                else:
                    labels.left_out["rows with no class"] += 1
        except EngineError as error:
            raise EngineError(f"{path}, row {row.place}: {error}") from None
    return labels


def table_rows(path: Path) -> Iterator[Row]:
    suffix = path.suffix.lower()[1:]
    kind = {"tsv": "csv", "json": "jsonl", "ndjson": "jsonl"}.get(suffix, suffix)
    if kind not in tables.READERS:
        raise EngineError(f"{path} is not a table of labels. Give a .csv, .tsv, .xlsx, .parquet or .jsonl file.")
    try:
        with path.open("rb") as file:
            yield from tables.READERS[kind](file, Columns(text="position"))
    except ColumnError:
        raise EngineError(f"{path}: {FORM}") from None
    except Exception as error:
        raise EngineError(f"{path}: {cause(error, kind)}") from None


def lesions_in(row: Row) -> Iterator[dict[str, Any]]:
    if row.error or row.warnings:
        raise EngineError(row.error or f"{row.warnings[0]}.")
    lesions = row.cells.get("lesions", [{}])
    if not isinstance(lesions, list) or not all(isinstance(lesion, dict) for lesion in lesions):
        raise EngineError(FORM)
    for lesion in lesions:
        yield {plain(name): value for name, value in {**row.cells, **lesion}.items()}


class Checker:
    """Holds labels to the lexicons' own values, so that no text of a user's can reach a model."""

    def __init__(self, reader: BoneScanReader) -> None:
        self.reader = reader
        rulebook = reader.vocabulary.lexicon.rulebook
        self.values = {name: {rule.means for rule in lists(rulebook, name)} for name in APPEARANCE}
        self.values["state"].add("mixed")
        self.values["class"] = set(CLASSES)
        is_bone = reader.vocabulary.skeleton.is_bone
        self.bones = {site.name.lower(): site.name for site in rulebook.sites if is_bone(site.code)}

    def example(self, cells: Mapping[str, Any], place: str) -> Example | None:
        if not cells.keys() >= set(NEEDED):
            raise EngineError(FORM)
        typed = {name: keyword(as_typed(cells[name]) or "") for name in NEEDED}
        typed["class"] = typed["class"].removesuffix(" change")
        if not typed["class"]:
            return None
        for name, values in self.values.items():
            if typed[name] and typed[name] not in values:
                raise EngineError(f"the {name} must be empty or one of {', '.join(sorted(values))}.")
        attributes = Attributes(self.bone(typed["position"]), *(typed[name] or None for name in APPEARANCE))
        report = as_typed(cells.get("patientid")) or as_typed(cells.get("id")) or place
        return Example(report, attributes, typed["class"])

    def bone(self, position: str) -> str:
        side, _, rest = position.partition(" ")
        name = rest if side in self.reader.vocabulary.sides else position
        if name not in self.bones:
            reading = self.reader.read(position if len(position) <= LONGEST_POSITION else "")
            bones = {place.bone for each in reading.mentions if isinstance(each, Bone) for place in each.places}
            if len(bones) != 1:
                raise EngineError('the position must name one bone or joint, such as "left 5th rib" or "T8".')
            self.bones[name] = bones.pop()
        return self.bones[name]
