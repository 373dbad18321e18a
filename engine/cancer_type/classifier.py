"""The Python calls."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from engine.batch.api import items_of
from engine.batch.extractor import Record
from engine.batch.files import check_model_output
from engine.batch.flat import flatten
from engine.batch.job import Job
from engine.batch.reports import Columns
from engine.cancer_type.batch import TypeExtractor
from engine.cancer_type.examples import Example
from engine.cancer_type.labels import LABEL_COLUMN, labelled_reports, of_split, to_examples
from engine.cancer_type.model import KIND, Model
from engine.cancer_type.notes import note_of
from engine.cancer_type.predictions import THRESHOLD, Prediction, check_threshold, for_note, for_patient
from engine.cancer_type.training import Trainer, check_method
from engine.errors import EngineError
from engine.pipeline.document.state import state_of
from engine.pipeline.language import TumourLanguage, build


class Classifier:
    """Call it on a note. `nlp` is the pipeline that reads the notes: by default, that of `engine.load()`."""

    def __init__(self, model: Model, nlp: TumourLanguage | None = None, threshold: float = THRESHOLD) -> None:
        check_threshold(threshold)
        self.model, self.threshold = model, threshold
        if nlp is not None:
            self.nlp = nlp

    @classmethod
    def load(
        cls, model: str | Path | None = None, nlp: TumourLanguage | None = None, threshold: float = THRESHOLD
    ) -> "Classifier":
        """The shipped model, or the one in a folder that `save` wrote."""
        return cls(Model.load(model), nlp, threshold)

    def save(self, folder: str | Path, overwrite: bool = False) -> None:
        check_model_output(Path(folder), KIND, overwrite)
        self.model.save(Path(folder))

    @cached_property
    def nlp(self) -> TumourLanguage:
        return build(None, None)

    @property
    def types(self) -> dict[str, str]:
        """Each type's label and name."""
        return {each.label: each.scope.name for each in self.model.types}

    def __call__(self, note: str | Doc) -> Prediction:
        """A `Doc` that the engine has just read is not read again."""
        if not isinstance(note, str | Doc):
            raise EngineError(f"A note is a string or a Doc, not {type(note).__name__}. For many notes use predict.")
        if isinstance(note, str) or not state_of(note).words:
            self.nlp = self.nlp.refreshed()
            note = self.nlp(note if isinstance(note, str) else note.text)
        return for_note(self.model, note_of(note), self.threshold)

    def patient(self, notes: Iterable[str | Doc]) -> Prediction:
        """One answer from all of a patient's notes."""
        return for_patient([self(note) for note in ([notes] if isinstance(notes, str | Doc) else notes)])

    def processor(self) -> TypeExtractor:
        return TypeExtractor(self.nlp.renewed(), self.model, self.threshold)

    def predict(
        self,
        inputs: str | Path | Iterable[Any],
        *,
        by_patient: bool = False,
        flat: bool = False,
        workers: int = 1,
        columns: Columns | None = None,
    ) -> Iterator[Record]:
        """The rows of `engine cancer-type predict`, lazily. `inputs` is anything that `engine.extract` takes."""
        job = Job(self.processor(), columns or Columns(), workers, by_patient)
        records, flat_columns = job.records(items_of(inputs, job.columns, by_patient)), job.flat_columns
        return (flatten(record, flat_columns) for record in records) if flat else records


def read_examples(
    inputs: str | Path | Iterable[Any],
    *,
    split: str | None = None,
    label_column: str = LABEL_COLUMN,
    hospital_column: str | None = None,
    columns: Columns | None = None,
    nlp: TumourLanguage | None = None,
    workers: int = 1,
) -> list[Example]:
    """Labelled notes from tables, a data frame or dicts, read by the pipeline once for any number of trainings."""
    columns = replace(columns or Columns(), label=label_column)
    reports = labelled_reports(items_of(inputs, columns, False), label_column, hospital_column)
    chosen = of_split(reports, split)
    return to_examples(chosen, nlp or build(None, None), label_column, hospital_column, workers)


def train(
    examples: Sequence[Example], method: str = "tfidf", seed: int = 0, nlp: TumourLanguage | None = None
) -> Classifier:
    """`method` is tfidf, or svm or mlp on paragraph vectors."""
    check_method(method)
    return Classifier(Trainer(examples, seed).fit(method), nlp)
