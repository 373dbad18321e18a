"""The resources in a JSON object, and safe ways to look inside one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from engine.batch.columns import plain
from engine.batch.reports import Report

Json = Mapping[str, Any]
REPORTS = ("DiagnosticReport", "DocumentReference")
REFERRED_TO = ("Patient", "Observation", "Binary")
KINDS = {plain(kind): kind for kind in (*REPORTS, *REFERRED_TO, "Bundle")}
NO_REPORTS = "it holds no DiagnosticReport or DocumentReference"


@dataclass(frozen=True)
class Resource:
    """`place` is its row in `file`, then its entry in each bundle. `bundle` is the place of the innermost one."""

    body: Json
    file: str
    place: str
    bundle: str | None = None
    full_url: str = ""

    @property
    def kind(self) -> str:
        return KINDS.get(plain(word(self.body, "resourceType")), "")

    @property
    def is_report(self) -> bool:
        return self.kind in REPORTS

    @property
    def address(self) -> str:
        """As a relative reference would give it."""
        identity = word(self.body, "id")
        return f"{self.kind}/{identity}" if identity else ""

    @cached_property
    def contained(self) -> dict[str, Json]:
        return {f"#{word(each, 'id')}": each for each in each_of(self.body, "contained")}

    @property
    def server(self) -> str:
        return split_reference(self.full_url)[0]

    @property
    def name(self) -> str:
        return ":".join(filter(None, (f"{self.file}#{self.place}", word(self.body, "id"))))


def resources_in(
    body: Json, file: str, place: str, bundle: str | None = None, full_url: str = ""
) -> Iterator[Resource | Report]:
    resource = Resource(body, file, place, bundle, full_url)
    if resource.kind in (*REPORTS, *REFERRED_TO):
        yield resource
    elif resource.kind == "Bundle":
        for number, entry in enumerate(each_of(body, "entry"), 1):
            for inner in each_of(entry, "resource"):
                yield from resources_in(inner, file, f"{place}.{number}", place, word(entry, "fullUrl"))
    else:
        for number, inner in enumerate(each_of(body, "contained"), 1):
            if word(inner, "resourceType") in REPORTS:
                yield Report(
                    f"{file}#{place}.{number}", error="The report is contained in another resource. Export it alone."
                )


def each_of(body: Json, *path: str) -> list[Json]:
    """The objects at a path. Releases of FHIR differ on which elements repeat, so any may."""
    found = [body]
    for key in path:
        values = (value if isinstance(value := each.get(key), list) else [value] for each in found)
        found = [each for listed in values for each in listed if isinstance(each, Mapping)]
    return found


def word(body: Json, *path: str) -> str:
    """The first string or number at a path, or an empty string."""
    values = (each.get(path[-1]) for each in each_of(body, *path[:-1]))
    return next((str(value).strip() for value in values if isinstance(value, str | int | float)), "")


def split_reference(reference: str) -> tuple[str, str]:
    """The server, if it is named, and the rest, such as Patient/7. Any version is dropped."""
    parts = reference.partition("/_history/")[0].split("/")
    return ("/".join(parts[:-2]), "/".join(parts[-2:])) if "://" in reference else ("", "/".join(parts))
