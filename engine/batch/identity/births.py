"""Checks each patient's id against the birth date.

One id with two birth dates is two patients: a shared dummy number, or two hospitals that the input does not name. One
id with one birth date is one patient, at however many hospitals a table says that they were seen.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from engine.batch.reports import Report
from engine.batch.spool import digest, private_database

Other = TypeVar("Other")
OTHER_BIRTH = "an earlier report gives this patient id with another birth date, so this one is left with no patient"


def one_birth_each(items: Iterable[Report | Other]) -> Iterator[Report | Other]:
    with private_database(
        "CREATE TABLE births (patient BLOB PRIMARY KEY, dates TEXT) WITHOUT ROWID;"
        "CREATE TABLE places (patient BLOB PRIMARY KEY, place TEXT) WITHOUT ROWID;"
    ) as births:
        for item in items:
            if isinstance(item, Report) and item.patient_id and item.birth_dates:
                if item.authority_is_place:
                    item = replace(item, patient_authority=first_place(item, births))
                patient = digest(item.patient_id, item.patient_authority)
                births.execute("INSERT OR IGNORE INTO births VALUES (?, ?)", (patient, " ".join(item.birth_dates)))
                (first,) = births.execute("SELECT dates FROM births WHERE patient = ?", (patient,)).fetchone()
                if item.birth_dates.isdisjoint(first.split()):
                    item = replace(item, patient_id=None, patient_authority=None).doubted(OTHER_BIRTH)
            yield item


def first_place(report: Report, births: sqlite3.Connection) -> str | None:
    """The first of January stands for a date that is unknown or was removed, so strangers share it."""
    if any(date.endswith("-01-01") for date in report.birth_dates) or not report.patient_authority:
        return report.patient_authority
    patient = digest(report.patient_id, sorted(report.birth_dates))
    births.execute("INSERT OR IGNORE INTO places VALUES (?, ?)", (patient, report.patient_authority))
    place: str = births.execute("SELECT place FROM places WHERE patient = ?", (patient,)).fetchone()[0]
    return place
