"""One id with two birth dates is two patients: a shared dummy number, or two hospitals that the input does not name."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from engine.batch.reports import Report
from engine.batch.spool import digest, private_database

Other = TypeVar("Other")
OTHER_BIRTH = "an earlier report gives this patient id with another birth date, so this one is left with no patient"


def one_birth_each(items: Iterable[Report | Other]) -> Iterator[Report | Other]:
    with private_database("CREATE TABLE births (patient BLOB PRIMARY KEY, dates TEXT) WITHOUT ROWID") as births:
        for item in items:
            if isinstance(item, Report) and item.patient_id and item.birth_dates:
                patient = digest(item.patient_id, item.patient_authority)
                births.execute("INSERT OR IGNORE INTO births VALUES (?, ?)", (patient, " ".join(item.birth_dates)))
                (first,) = births.execute("SELECT dates FROM births WHERE patient = ?", (patient,)).fetchone()
                if item.birth_dates.isdisjoint(first.split()):
                    item = replace(item, patient_id=None, patient_authority=None).doubted(OTHER_BIRTH)
            yield item
