"""Opens each file, and each file in an archive, and hands it to the reader of its type."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO

from engine.batch import archives, documents, limits, tables
from engine.batch.columns import ColumnError
from engine.batch.documents import Document, cause
from engine.batch.identity.folders import PatientFolders
from engine.batch.identity.mixed import split_file
from engine.batch.own_outputs import is_output, is_own
from engine.batch.reports import Columns, Report, Skipped
from engine.batch.sources import Source, kind_by_content, member_source
from engine.batch.tables.reading import RowItem, row_items
from engine.errors import EngineError

Found = RowItem | Document
Watch = Callable[[IO[bytes]], None]


@dataclass
class Opener:
    """`folders` is given if a file may take its folder as its patient. `watch` sees each input as it is opened."""

    columns: Columns
    folders: PatientFolders | None = None
    watch: Watch | None = None

    def read(self, source: Source) -> Iterator[Found]:
        with open_source(source) as (file, path):
            if self.watch:
                self.watch(file)
            yield from self.read_file(file, source, path)

    def read_file(
        self,
        file: IO[bytes],
        source: Source,
        path: Path | None = None,
        allowance: archives.Allowance | None = None,
        depth: int = 0,
    ) -> Iterator[Found]:
        kind = kind_by_content(file, source.kind, self.columns)
        if kind == "xml":
            reason = "it is XML, but not an HL7 CDA document or a FHIR resource"
            error = "The XML is not an HL7 CDA document or a FHIR resource. Export its reports as a table, HL7 or text."
            yield Report(source.name, error=error) if source.named else Skipped(source.name, reason)
            return
        if kind == "html" and path and not source.named and is_own(path):
            yield Skipped(source.name, "it is an earlier output of the engine")
            return
        if kind in documents.READERS:
            yield from self.read_document(file, kind, source, path)
            return
        if kind in archives.KINDS:
            items = self.read_archive(file, kind, source, allowance or archives.Allowance(file), depth)
        else:
            items = self.read_many(file, kind, source)
        yield next(items, Skipped(source.name, "it holds no reports"))
        yield from items

    def read_document(self, file: IO[bytes], kind: str, source: Source, path: Path | None) -> Iterator[Found]:
        limit = documents.READERS[kind][1]
        content = file.read(limit + 1) if kind in ("txt", "cda") or not path else b""
        patient = self.folders.patient(source.name) if self.folders and source.path else None
        document = Document(source.name, path or content, kind, patient, date_order=self.columns.date_order)
        if kind == "cda" and len(content) <= limit:
            from engine.batch.documents.cda_header import version_of
            from engine.batch.documents.xml import parse_document

            # If the file is damaged, reading the document says so.
            with suppress(EngineError):
                document = replace(document, version=version_of(parse_document(content), source.name, patient))
        yield from split_file(document, content) if kind == "txt" and len(content) <= limit else [document]

    def read_archive(
        self, file: IO[bytes], kind: str, source: Source, allowance: archives.Allowance, depth: int
    ) -> Iterator[Found]:
        with archives.members_of(file, kind) as members:
            allowance.admit(members, depth)
            if self.folders:
                self.folders.note(f"{source.name}/{member.name}" for member in members)
            for member in members:
                inner = member_source(source, member.name, self.columns)
                if isinstance(inner, Skipped):
                    yield inner
                    continue
                try:
                    with allowance.unpack(member, streamed=kind == "gz" and not depth) as copy:
                        yield from self.read_file(copy, inner, None, allowance, depth + 1)
                except Exception as error:
                    if isinstance(error, archives.ArchiveLimitError) or kind == "gz":
                        raise
                    yield Report(inner.name, error=cause(error, inner.kind))

    def read_many(self, file: IO[bytes], kind: str, source: Source) -> Iterator[Found]:
        if kind == "hl7":
            from engine.batch.hl7.messages import read_messages

            yield from read_messages(file, source.name)
            return
        if kind == "fhir":
            from engine.batch.fhir.xml import resource_row

            yield from row_items([resource_row(file)], source.name, Columns())
            return
        rows = tables.READERS[kind](file, self.columns)
        try:
            first = list(islice(rows, 1))
            names = set(first[0].cells) if first else set()
        except ColumnError as error:
            first, names = [], set(error.names)
            if source.named or not is_output(names):
                raise
        if not source.named and is_output(names):
            yield Skipped(source.name, "it is an earlier output of the engine")
        else:
            yield from row_items(chain(first, rows), source.name, self.columns)


@contextmanager
def open_source(source: Source) -> Iterator[tuple[IO[bytes], Path | None]]:
    """A file that can be rewound, and its path if it can be opened again, which a pipe cannot."""
    with source.path.open("rb") if source.path else nullcontext(sys.stdin.buffer) as file:
        if source.path and file.seekable():
            yield file, source.path
            return
        with SpooledTemporaryFile(limits.RTF_OR_TEXT_BYTES) as copy:
            shutil.copyfileobj(file, copy)
            copy.seek(0)
            yield copy, None
