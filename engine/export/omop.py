"""The NOTE_NLP table of the OMOP Common Data Model 5.4, as CSV: a row for each value of each report."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any, TextIO

from engine.errors import EngineError
from engine.record import Tumour
from engine.registry.saved import Record
from engine.version import __version__

COLUMNS = (
    "note_nlp_id", "note_id", "section_concept_id", "snippet", "offset", "lexical_variant", "note_nlp_concept_id",
    "note_nlp_source_concept_id", "nlp_system", "nlp_date", "nlp_datetime", "term_exists", "term_temporal",
    "term_modifiers",
)  # fmt: skip
NO_CONCEPT = 0
NOT_THE_CANCERS = ("lesions", "resolved_lesions", "response", "non_malignant_tumour")
LONGEST_TEXT, LONGEST_MODIFIERS = 250, 2000
UNLOADABLE = re.compile(r"[\x00\ud800-\udfff]")
SEPARATORS = re.compile(r"[;=\s]+")


@dataclass
class NoteTally:
    """What became of the records."""

    notes: int = 0
    rows: int = 0
    unread: int = 0
    unnumbered: int = 0
    """Notes with rows whose id is no whole number, as OMOP's `note_id` must be."""


def write_omop(records: Iterable[Record], output: TextIO) -> NoteTally:
    """Write saved records of single reports to a UTF-8 stream, which should be opened with `newline=""`."""
    writer, tally, today = csv.DictWriter(output, COLUMNS, lineterminator="\n"), NoteTally(), date.today().isoformat()
    writer.writeheader()
    for record in records:
        if "reports" in record:
            raise EngineError("NOTE_NLP has rows for each note. Export records that were written without --by-patient.")
        if record.get("error"):
            tally.unread += 1
            continue
        note, before = str(record["id"]), tally.rows
        versions = record.get("versions")
        release = versions.get("engine", __version__) if isinstance(versions, dict) else __version__
        for field, value in _values(Tumour.from_dict(record).to_dict()):
            tally.rows += 1
            row = {"note_nlp_id": tally.rows, "note_id": _loadable(note), "nlp_date": today}
            writer.writerow(row | {"nlp_system": f"tumour-engine {release}"} | _term(field, value, record))
        tally.notes += 1
        tally.unnumbered += tally.rows > before and not (note.isascii() and note.isdigit())
    return tally


def _values(part: Record, path: str = "") -> Iterator[tuple[str, Record]]:
    """Each value that has evidence, with its key."""
    for key, held in part.items():
        for value in held if isinstance(held, list) else [held]:
            if isinstance(value, dict) and "evidence" not in value:
                yield from _values(value, f"{key}.")
            elif isinstance(value, dict) and value["evidence"]:
                yield path + key, value


def _term(field: str, value: Record, record: Record) -> dict[str, Any]:
    cited = value["evidence"][0]
    is_doubted = field == "suspected_site" or value.get("status") == "possible"
    is_denied = "negative" in (value.get("result"), value.get("value"))
    is_past = value.get("historical") or (record.get("finding") == "history" and not field.startswith(NOT_THE_CANCERS))
    details = {"field": field, **value, "finding": record.get("finding"), "needs_review": record.get("needs_review")}
    modifiers = (f"{key}={_plain(each)}" for key, each in details.items() if isinstance(each, str | int | float))
    return {
        "section_concept_id": NO_CONCEPT,
        "offset": cited["start"],
        "lexical_variant": _loadable(cited["text"])[:LONGEST_TEXT],
        "note_nlp_concept_id": NO_CONCEPT,
        "note_nlp_source_concept_id": NO_CONCEPT,
        "term_exists": "N" if is_doubted or is_denied else "Y",
        "term_temporal": "past" if is_past else "present",
        "term_modifiers": _loadable(";".join(modifiers))[:LONGEST_MODIFIERS],
    }


def _plain(value: str | float) -> str:
    """A Gleason score's "=" would split its modifier, so it is written as a space."""
    return str(value).lower() if isinstance(value, bool) else SEPARATORS.sub(" ", str(value))


def _loadable(text: str) -> str:
    return UNLOADABLE.sub("\ufffd", text)
