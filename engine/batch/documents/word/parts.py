"""The files within a Word file, and the links between them."""

import posixpath
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote
from zipfile import ZipFile

from engine.batch.documents.fields import embed
from engine.batch.documents.page import Page
from engine.batch.documents.xml import Element, attribute, child, parse_xml


@dataclass
class Part:
    """The part with no name is the package itself."""

    archive: ZipFile
    name: str
    is_embedded: bool = False

    @property
    def exists(self) -> bool:
        return self.name in self.archive.NameToInfo

    @cached_property
    def content(self) -> bytes:
        return self.archive.read(self.name) if self.exists else b""

    @cached_property
    def root(self) -> Element:
        return parse_xml(self.archive.read(self.name))

    @cached_property
    def links(self) -> dict[str | None, tuple[str, "Part"]]:
        """Each link's type and target, by its id. A target outside the file is a part that does not exist."""
        folder, name = posixpath.split(self.name)
        listing = Part(self.archive, posixpath.join(folder, "_rels", f"{name}.rels"))
        links = {}
        for link in listing.root if listing.exists else ():
            target = posixpath.normpath(posixpath.join("/", folder, unquote(link.get("Target", "")).replace("\\", "/")))
            links[link.get("Id")] = link.get("Type", "").rpartition("/")[2], Part(self.archive, target.lstrip("/"))
        return links

    def embed_in(self, page: Page, what: str) -> None:
        """Only once, however often the document refers to the part."""
        if not self.is_embedded:
            self.is_embedded = True
            media_type = "text/html" if self.name.lower().endswith(("htm", "html")) else None
            embed(page, self.archive.read(self.name) if self.exists else None, media_type, what)

    def linked(self, link_id: str | None) -> "Part":
        return self.links[link_id][1] if link_id in self.links else Part(self.archive, "")

    def related(self, kind: str) -> "Part | None":
        usual = Part(self.archive, f"word/{kind}.xml")
        parts = [*(part for link_kind, part in self.links.values() if link_kind == kind), usual]
        return next((part for part in parts if part.exists), None)

    def elements(self, kind: str, name: str, key: str) -> dict[str | None, Element]:
        """The elements of that name in a related part, by their attribute `key`."""
        part = self.related(kind)
        return {attribute(element, key): element for element in part.root.iter(f"{{*}}{name}")} if part else {}


def value(element: Element | None, *path: str) -> str | None:
    return attribute(child(element, *path), "val")


def number(element: Element | None, *path: str, default: int = 0) -> int:
    written = value(element, *path) or ""
    return int(written) if written.removeprefix("-").isdecimal() else default


def is_on(element: Element | None) -> bool:
    return element is not None and attribute(element, "val") not in ("0", "false", "off")
