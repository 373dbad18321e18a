"""Tables of labelled notes to examples."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Any

from spacy.tokens import Doc

from engine.batch.columns import as_typed, listed, log, plain
from engine.batch.extractor import Extractor, Record
from engine.batch.keywords import keyword, spellings, tidied
from engine.batch.readers import Item, not_empty, refuse_duplicates
from engine.batch.reports import Report, Skipped
from engine.batch.workers import extract_lines
from engine.cancer_type.examples import NO_CANCER, Example
from engine.cancer_type.notes import Note, note_of
from engine.errors import EngineError
from engine.pipeline.language import TumourLanguage
from engine.storage.vocabulary import OWN_WORDS, permitted_words

LABEL_COLUMN = "cancer_type"
HOSPITAL_COLUMN = "hospital"
LONGEST_LABEL = 80


class NoteExtractor(Extractor):
    needs_doc = True

    def values_of(self, doc: Doc) -> Record:
        return {**vars(note_of(doc)), "error": None, "review_reasons": []}


def cell(report: Report, column: str) -> Any:
    return next((value for name, value in report.fields.items() if plain(name) == plain(column)), None)


def split_of(report: Report) -> str | None:
    split = as_typed(cell(report, "split"))
    return split and keyword(split)


def label_of(report: Report, column: str) -> str | None:
    value = cell(report, column)
    label = as_typed(value)
    if isinstance(value, dict | list) or len(label or "") > LONGEST_LABEL:
        raise EngineError(
            f'In {report.id}, "{column}" is not one short name. Give the column of cancer types with --label-column.'
        )
    return label and (NO_CANCER if keyword(label) == NO_CANCER else tidied(label))


def labelled_reports(found: Iterable[Item | Skipped], label_column: str, hospital_column: str | None) -> list[Report]:
    reports = []
    for item in refuse_duplicates(not_empty(found)):
        if isinstance(item, Skipped):
            log.warning("%s", item)
        elif not isinstance(item, Report):
            raise EngineError(f'{item.id} has no label. Give a table with a text and a "{label_column}" in each row.')
        elif item.error:
            raise EngineError(f"{item.id}: {item.error}")
        else:
            reports.append(item)
    names = list(dict.fromkeys(name for report in reports for name in report.fields))
    for option, column in (("label", label_column), ("hospital", hospital_column)):
        if column is not None and plain(column) not in map(plain, names):
            # The text column, which was found, is part of the proof that the first row is a header.
            shown = listed(["text", *names]).removeprefix("text, ")
            others = f" The other columns are: {shown}." if names else ""
            raise EngineError(f'There is no column "{column}".{others} Choose with --{option}-column.')
    labelled = [report for report in reports if label_of(report, label_column)]
    if len(labelled) < len(reports):
        log.warning("Notes with no label, and left out: %s.", f"{len(reports) - len(labelled):,}")
    return labelled


def of_split(reports: list[Report], split: str | None) -> list[Report]:
    """A note that names no split is in every split."""
    chosen = [report for report in reports if split is None or split_of(report) in (None, keyword(split))]
    if not chosen:
        raise EngineError("Found no labelled note" + (f' in the split "{split}". Give --split.' if reports else "."))
    return chosen


def to_examples(
    reports: list[Report], nlp: TumourLanguage, label_column: str, hospital_column: str | None, workers: int
) -> list[Example]:
    examples = []
    permitted = permitted_words(nlp.rulebook.terms_for(OWN_WORDS), nlp.lexicon.speller)
    lines = extract_lines((replace(report, fields={}) for report in reports), NoteExtractor(nlp), workers)
    labels = [label_of(report, label_column) or NO_CANCER for report in reports]
    hospitals = [as_typed(cell(report, hospital_column or HOSPITAL_COLUMN)) or "" for report in reports]
    types, places = spellings(labels), spellings(hospitals)
    for report, label, hospital, record in zip(reports, labels, hospitals, map(json.loads, lines), strict=True):
        if record["error"]:
            raise EngineError(f"{report.id}: {record['error']}")
        note = Note(**{each.name: record[each.name] for each in fields(Note)})
        # Copies of one text are one patient, and so cannot make its words look shared.
        patient = report.patient_id or hashlib.sha256(report.text.encode(errors="replace")).hexdigest()
        place = places[hospital] or None
        examples.append(Example(report.id, types[label], note, patient, place, split_of(report), permitted))
    return examples
