"""Saved records, gathered by patient. Records that may be two patients' are kept apart, and flagged."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import combinations, groupby

from engine.errors import EngineError
from engine.pipeline.document.icdo import UNKNOWN_PRIMARY
from engine.registry.identifiers import one_spelling, real_id
from engine.registry.likeness import Person, likeness
from engine.registry.saved import Record

PERSON = "person"
"""The key of whom a report names, if its patient is known only by its folder. No output holds it."""
SHARED_NUMBER = "the same patient id comes from another facility too, and the two were not merged"
MIXED_FOLDER = "the reports in this folder show different record numbers, names or birth dates, so they were not merged"
MANY_ORGANS = "the reports in this folder give cancers of three or more organs, so they may be several patients'"
MERGED_ON_PLACEHOLDER = "these reports were merged under a placeholder id, and may be several patients'"
# Enough spellings to tell whether the records come from more than one authority.
FEW = 20
USUAL_ORGANS = 2


def patient_of(record: Record) -> str | None:
    return real_id(record.get("patient_id"))


def name_of(record: Record) -> str:
    """What a patient's merged records are called. Patients who share a number are told apart by its authority."""
    patient, authority = patient_of(record), record.get("patient_authority")
    if patient and authority and SHARED_NUMBER in record.get("review_reasons", ()):
        return f"{patient}@{authority}"
    return patient or str(record["id"])


def by_patient(records: Iterable[Record]) -> Iterator[list[Record]]:
    """Each patient's records, with patients in the order first met. A record with no patient stands alone.

    They wait in SQLite's private temporary file, so memory holds one patient at a time.
    """
    authorities: set[str] = set()
    try:
        with closing(sqlite3.connect("")) as store:
            store.executescript(
                "PRAGMA journal_mode = OFF;"
                "CREATE TABLE patients (patient TEXT PRIMARY KEY, first INTEGER) WITHOUT ROWID;"
                "CREATE TABLE records (first INTEGER, record TEXT);"
                "CREATE INDEX arrival ON records (first);"
            )
            for first, record in enumerate(map(_without_placeholder, records)):
                if key := _patient_key(record):
                    store.execute("INSERT OR IGNORE INTO patients VALUES (?, ?)", (key, first))
                    (first,) = store.execute("SELECT first FROM patients WHERE patient = ?", (key,)).fetchone()
                if record.get("patient_authority") and len(authorities) < FEW:
                    authorities.add(record["patient_authority"])
                store.execute("INSERT INTO records VALUES (?, ?)", (first, json.dumps(record)))
            several = len(set(one_spelling(authorities).values())) > 1
            rows = store.execute("SELECT first, record FROM records ORDER BY first, rowid")
            for _, group in groupby(rows, key=lambda row: row[0]):
                for same_header in _by_header([json.loads(row[1]) for row in group]):
                    yield from _by_authority(same_header, several)
    except sqlite3.OperationalError as error:
        raise EngineError(
            f"Cannot sort the records by patient in the temporary folder: {error}. Set TMPDIR to a folder with room."
        ) from error


def _patient_key(record: Record) -> str | None:
    if record.get("patient_id"):
        return json.dumps(record["patient_id"])
    # Two tumours that were merged from one report belong together even if its patient has no id.
    return json.dumps(record["reports"]) if record.get("reports") else None


def _without_placeholder(record: Record) -> Record:
    if patient := patient_of(record):
        return record | {"patient_id": patient}
    if record.get("patient_id") and len(record.get("reports", ())) > 1:
        record = _flagged(record, MERGED_ON_PLACEHOLDER)
    return record | {"patient_id": None, "patient_authority": None}


def _by_header(records: list[Record]) -> list[list[Record]]:
    """A folder that is named like an id may yet be a batch's, so its reports must not contradict each other."""
    named = {json.dumps(person): person for record in records if (person := record.pop(PERSON, None))}
    if any(likeness(*pair) != "same" for pair in combinations(map(Person.from_dict, named.values()), 2)):
        return [[_flagged(record, MIXED_FOLDER) | {"patient_id": None}] for record in records]
    if all(person["numbers"] or person["name"] for person in named.values()):
        return [records]
    organs = {site["code"][:3] for record in records if (site := record.get("primary_site"))} - {UNKNOWN_PRIMARY}
    return [[_flagged(record, MANY_ORGANS) for record in records] if len(organs) > USUAL_ORGANS else records]


def _by_authority(records: list[Record], several: bool) -> list[list[Record]]:
    """An id of no stated authority is taken as local, which is safe only while all the records name at most one."""
    spelling = one_spelling({record["patient_authority"] for record in records if record.get("patient_authority")})
    local = None if several else next(iter(spelling.values()), None)
    groups: dict[str | None, list[Record]] = defaultdict(list)
    for record in records:
        authority = spelling.get(record.get("patient_authority") or "", local)
        groups[authority].append(record | {"patient_authority": authority})
    if len(groups) == 1:
        return list(groups.values())
    return [[_flagged(record, SHARED_NUMBER) for record in group] for group in groups.values()]


def _flagged(record: Record, reason: str) -> Record:
    reasons = dict.fromkeys((*record.get("review_reasons", ()), reason))
    return record | {"needs_review": True, "review_reasons": list(reasons)}
