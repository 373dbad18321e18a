"""Follows a report's references within the input. Nothing is ever fetched."""

import json
import posixpath
import sqlite3
from collections.abc import Iterable, Iterator
from functools import partial
from typing import TypeVar

from engine.batch.documents import cause
from engine.batch.fhir.reports import to_report
from engine.batch.fhir.resources import Json, Resource, split_reference
from engine.batch.reports import Report, Skipped
from engine.batch.spool import Placed, digest, private_database, regroup

Other = TypeVar("Other")


class Library:
    """The resources that reports refer to. A bulk export has each type in a file of its own, in one folder."""

    def __init__(self, store: sqlite3.Connection) -> None:
        self.store = store

    def add(self, resource: Resource) -> None:
        body = resource.body
        if resource.kind == "Patient":
            body = {key: body.get(key) for key in ("resourceType", "id", "identifier", "birthDate")}
        text = json.dumps(body, default=str)
        number = self.store.execute("INSERT INTO bodies (body) VALUES (?)", (text,)).lastrowid
        keys = [
            digest(scope, url) for scope in scopes(resource)[: 1 if resource.bundle else None] for url in urls(resource)
        ]
        self.store.executemany(
            "INSERT OR IGNORE INTO urls VALUES (?, ?, ?)", [(key, digest(text), number) for key in keys]
        )

    def find(self, reference: str, report: Resource) -> Json | None:
        """The nearest resource of that address. None if there is none, or if two different ones are as near."""
        if reference.startswith("#"):
            return report.contained.get(reference)
        server, address = split_reference(reference)
        own = f"{server or report.server}/{address}"
        # A bulk export does not say which server its resources are from.
        wanted = [own, address] if server in ("", report.server) or not report.server else [own]
        for scope in scopes(report):
            for url in wanted:
                query = "SELECT body FROM urls JOIN bodies USING (number) WHERE url = ? LIMIT 2"
                if found := self.store.execute(query, (digest(scope, url),)).fetchall():
                    body: Json = json.loads(found[0][0])
                    return body if len(found) == 1 else None
        return None


def scopes(resource: Resource) -> list[tuple[str | None, ...]]:
    return [(resource.file, resource.bundle), (resource.file, None), (posixpath.dirname(resource.file),)]


def urls(resource: Resource) -> set[str]:
    return {"/".join(filter(None, split_reference(resource.full_url))), resource.address} - {""}


def fhir_reports(items: Iterable[Resource | Other]) -> Iterator[Report | Skipped | Other]:
    """What a report refers to may come after it, so reports wait until the whole input is seen."""
    with private_database(
        "CREATE TABLE bodies (number INTEGER PRIMARY KEY, body TEXT);"
        "CREATE TABLE urls (url BLOB, content BLOB, number INTEGER, PRIMARY KEY (url, content)) WITHOUT ROWID;"
    ) as store:
        library = Library(store)

        def without_others() -> Iterator[Resource | Other]:
            for item in items:
                if isinstance(item, Resource) and not item.is_report:
                    library.add(item)
                else:
                    yield item

        def read(resources: Iterator[Placed]) -> Iterator[Placed]:
            for place, resource in resources:
                try:
                    yield place, to_report(resource, partial(library.find, report=resource))
                except (ValueError, TypeError, RecursionError) as error:
                    yield place, Report(resource.name, error=cause(error, "FHIR"))

        yield from regroup(without_others(), lambda item: [item.name] if isinstance(item, Resource) else [], read)
