"""Gathers each report's versions from the whole input, and puts them in the order of their issue."""

import sqlite3
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

from engine.batch import limits
from engine.batch.documents import Document
from engine.batch.identity.mixed import read_item
from engine.batch.reports import Report, Skipped
from engine.batch.sections import has_conclusion, opens_as_addendum
from engine.batch.spool import Placed, digest, private_database, regroup
from engine.batch.versions.history import PRELIMINARY, Entry, History
from engine.batch.versions.version import Status, Version

Other = TypeVar("Other")
# Versions of one moment are taken to have come in this order.
RANKS = {"preliminary": 0, "partial": 1, "final": 1, "corrected": 2, "appended": 2, "withdrawn": 3}
# A text this long may be a whole report with its addendum on top.
WHOLE_REPORT_CHARACTERS = 1_500
OTHER_PATIENT = "its accession number was corrected under another patient's id"
TOO_MANY = f"over {limits.REPORT_VERSIONS:,} reports share its accession number, so none replaced another"


def latest_versions(items: Iterable[Report | Other]) -> Iterator[Report | Skipped | Other]:
    """Each report as it now stands. Every other version of it becomes a skip that says what became of it."""
    with private_database(
        "CREATE TABLE changes (name BLOB, patient BLOB, PRIMARY KEY (name, patient)) WITHOUT ROWID"
    ) as changes:
        for item in regroup((noted(item, changes) for item in items), names_of, settle):
            version = version_of(item)
            is_moved = version and version.status != "corrected" and changed_for_another(version, changes)
            yield as_report(item).doubted(OTHER_PATIENT) if is_moved else item


def version_of(item: object) -> Version | None:
    return item.version if isinstance(item, Report | Document) else None


def as_report(item: Report | Document) -> Report:
    return read_item(item) if isinstance(item, Document) else item


def names_of(item: object) -> list[object]:
    version = version_of(item)
    return [(version.patient, name) for name in version.names] if version else []


def noted(item: Other, changes: sqlite3.Connection) -> Other:
    if (version := version_of(item)) and version.status == "corrected":
        rows = [(digest(name), digest(version.patient)) for name in version.names]
        changes.executemany("INSERT OR IGNORE INTO changes VALUES (?, ?)", rows)
    return item


def changed_for_another(version: Version, changes: sqlite3.Connection) -> bool:
    """A laboratory may mend a report that went to the wrong patient just by correcting it under the right one."""
    query = "SELECT 1 FROM changes WHERE name = ? AND patient != ?"
    return any(changes.execute(query, (digest(name), digest(version.patient))).fetchone() for name in version.names)


def settle(versions: Iterator[Placed]) -> Iterator[Placed]:
    first_two = list(islice(versions, 2))
    (_, item), *others = first_two
    if not others and isinstance(item, Document) and item.version and item.version.status in ("final", "corrected"):
        yield from first_two  # With nothing to compare it with, it is left for a worker to read.
    else:
        yield from compared((place, as_report(each)) for place, each in chain(first_two, versions))


def compared(versions: Iterator[Placed]) -> Iterator[Placed]:
    entries: dict[bytes, Entry] = {}
    for place, report in versions:
        entry = entry_of(place, report)
        version = entry.version
        parts = sorted(version.parts) if version.is_document or not report.text else None
        first = entries.setdefault(digest(version.status, version.times[0], parts, report.text, report.error), entry)
        if first is not entry:
            first.times = min(first.times, entry.times)
            yield place, Skipped(report.id, f"it repeats {first.report.id}", was_report=True)
        elif len(entries) > limits.REPORT_VERSIONS:
            held = ((each.place, each.report) for each in entries.values())
            yield from ((at, unsettled(each)) for at, each in chain(held, versions))
            return
    history = History()
    successors = {old: new for new in entries.values() for old in new.version.replaces - new.version.parts}
    for entry in in_order(list(entries.values())):
        known_as = sorted(entry.version.parts | entry.version.ids)
        successor = next((successors[part] for part in known_as if part in successors), None)
        if successor and successor.status != "withdrawn" and not successor.report.error:
            history.supersede([entry], successor)
        else:
            history.take(entry)
    yield from history.outcome()


def unsettled(report: Report) -> Report:
    return report.doubted(TOO_MANY, *[PRELIMINARY] * bool(report.version and report.version.status == "preliminary"))


def entry_of(place: int, report: Report) -> Entry:
    """Many senders mark an addendum only by its heading, and give it the status of a final or corrected result."""
    version = report.version
    assert version
    status: Status = version.status
    is_addendum = version.is_addendum
    if opens_as_addendum(report.text) and not version.replaces:
        is_addendum = is_addendum or (len(report.text) < WHOLE_REPORT_CHARACTERS and not has_conclusion(report.text))
        status = "appended" if status in ("final", "partial") else status
    return Entry(place, report, version, status, is_addendum, version.times)


def in_order(entries: list[Entry]) -> list[Entry]:
    """By time, as far as all have one. At one time, by status, and a withdrawal applies to what arrived before it."""
    issued, sent = (comparable([entry.times[index] for entry in entries]) for index in (0, 1))
    if not any(issued) and not any(sent):
        sent = comparable([entry.times[0] or entry.times[1] for entry in entries])
    keys, withdrawals = {}, 0
    for entry, *times in zip(entries, issued, sent, strict=True):
        entry.times = times[0], times[1]
        keys[entry] = (entry.times, withdrawals, max(RANKS[entry.status], 2 * entry.is_addendum), entry.place)
        withdrawals += entry.status == "withdrawn"
    return sorted(entries, key=keys.__getitem__)


def comparable(moments: list[str]) -> list[str]:
    """A day is neither before nor after an hour of that day."""
    length = min(map(len, moments))
    return [each[:length] for each in moments]
