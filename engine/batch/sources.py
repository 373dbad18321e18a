"""Finds the files under the inputs, in a fixed order, and tells their type."""

import os
import re
import zipfile
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO

from engine.batch.columns import candidates
from engine.batch.decoding import opening_of
from engine.batch.documents import cause
from engine.batch.documents.signatures import true_kind
from engine.batch.reports import Columns, Report, Skipped
from engine.batch.tables.formats import SEPARATORS, split_line
from engine.errors import EngineError

STANDARD_INPUT = "-"
KINDS = {
    **{kind: kind for kind in ("txt", "pdf", "docx", "rtf", "hl7", "csv", "xlsx", "parquet", "jsonl")},
    **{"doc": "docx", "docm": "docx"},
    **{"html": "html", "htm": "html", "xhtml": "html", "mht": "mht", "mhtml": "mht", "xml": "cda", "cda": "cda"},
    **dict.fromkeys(("tif", "tiff", "png", "jpg", "jpeg"), "image"),
    **{"json": "jsonl", "ndjson": "jsonl"},
    **{"text": "txt", "oru": "hl7", "tsv": "csv", "tab": "csv", "psv": "csv", "xlsm": "xlsx"},
    **{"zip": "zip", "gz": "gz", "gzip": "gz", "tar": "tar", "tgz": "gz"},
}
OPENINGS = {b"MSH|": "hl7", b"FHS|": "hl7", b"BHS|": "hl7", b"%PDF-": "pdf", b"{\\rtf": "rtf", b"PAR1": "parquet"}
# With any separator, and below whatever a log puts first.
HL7_HEADER = re.compile(rb"(?:^|[\r\n\x0b])MSH[^\w\s]\^~")
JSON_OPENING = re.compile(rb'(?:\[\s*)?\{\s*"')
GZIP_OPENING, ZIP_OPENING = b"\x1f\x8b\x08", b"PK\x03\x04"
HIDDEN = "it is hidden, or a lock file"


@dataclass(frozen=True)
class Source:
    """A file to read. `path` is None for standard input, and the archive's for a file inside one.

    `named` is false for a file that was found in a folder or an archive.
    """

    name: str
    path: Path | None
    kind: str
    named: bool


def find_sources(
    inputs: Sequence[str | Path], columns: Columns, exclude: Collection[Path] = ()
) -> Iterator[Source | Report | Skipped]:
    """Files are named from the folder that all inputs share. A Report here is a folder that cannot be listed."""
    if columns.input_format not in (None, *KINDS):
        raise EngineError(f'Unknown input format "{columns.input_format}". Choose from: {", ".join(KINDS)}.')
    paths = paths_of(inputs)
    for given, path in paths.items():
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
            shown = f"No such file or folder: {given}" if is_like_a_path(given) else "An input was not found"
            raise EngineError(
                f"{shown}. Give the paths of reports, tables or folders; in Python, a text goes in a row."
            )
        if path.resolve() in exclude:
            raise EngineError(f"{given} is both an input and the output. Choose another output.")
    root = shared_folder(inputs)
    for given in inputs:
        if given not in paths:
            yield Source("stdin", None, KINDS[columns.input_format or "txt"], named=True)
            continue
        path = paths[given]
        name = (path.relative_to(root) if root else path).as_posix()
        if path.is_dir():
            yield from walk(path, "" if name == "." else f"{name}/", columns, exclude, ())
        else:
            yield classify(name, path, columns, named=True)


def is_like_a_path(given: str | Path) -> bool:
    """Someone may pass a report's text where its path belongs, and a message must not repeat that."""
    text = str(given)
    words, suffix, folder = len(text.split()), text.rpartition(".")[2].lower(), Path(text).parent
    return words == 1 or (words < 6 and (suffix in KINDS or (bool(folder.name) and os.path.isdir(folder))))  # noqa: PTH112


def paths_of(inputs: Sequence[str | Path]) -> dict[str | Path, Path]:
    return {given: Path(os.path.abspath(given)) for given in inputs if str(given) != STANDARD_INPUT}  # noqa: PTH100


def shared_folder(inputs: Sequence[str | Path]) -> Path | None:
    folders = [path if os.path.isdir(path) else path.parent for path in paths_of(inputs).values()]  # noqa: PTH112
    try:
        return Path(os.path.commonpath(folders))
    except ValueError:  # Windows drives share none.
        return None


def walk(
    folder: Path, prefix: str, columns: Columns, exclude: Collection[Path], above: tuple[Path, ...]
) -> Iterator[Source | Report | Skipped]:
    real = folder.resolve()
    if real in above:
        yield Skipped(prefix, "it links back to a folder above it")
        return
    try:
        # Names alone, so that a folder of a million files takes little memory.
        names = sorted(os.listdir(folder))  # noqa: PTH208
    except OSError as error:
        yield Report(prefix or folder.name, error=cause(error, "a folder"))
        return
    excluded = {path.name for path in exclude if path.parent == real}
    for name in names:
        path = folder / name
        if name in excluded:
            continue
        if is_hidden(name):
            yield Skipped(prefix + name, HIDDEN)
        elif os.path.isfile(path):  # noqa: PTH113 (these give False where Path's methods raise)
            yield classify(prefix + name, path, columns, named=False)
        elif os.path.isdir(path):  # noqa: PTH112
            yield from walk(path, f"{prefix}{name}/", columns, exclude, (*above, real))
        else:
            yield Report(prefix + name, error="Cannot read it: it is a broken link, or not an ordinary file.")


def is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name == "__MACOSX"


def member_source(archive: Source, member: str, columns: Columns) -> Source | Skipped:
    """A member is named as if its archive were a folder. The one file in a gzip keeps the gzip's name."""
    if member:
        name = f"{archive.name}/{member}"
        hidden = any(is_hidden(part) and part != ".." for part in member.split("/"))
        return Skipped(name, HIDDEN) if hidden else classify(name, archive.path, columns, named=False)
    unpacked = re.sub(r"\.gz(?:ip)?$", "", archive.name.lower().replace(".tgz", ".tar"))
    # A gzip's content has no name of its own to go by, as in messages.2024-01-31.gz.
    suffix = PurePosixPath(unpacked).suffix.removeprefix(".")
    bare = columns.input_format if KINDS.get(columns.input_format or "", "gz") != "gz" else "txt"
    return classify(archive.name, archive.path, columns, archive.named, suffix if suffix[:1].isalpha() else bare or "")


def classify(name: str, path: Path | None, columns: Columns, named: bool, suffix: str = "") -> Source | Skipped:
    suffix = suffix or PurePosixPath(name).suffix.lower().removeprefix(".")
    if suffix not in KINDS:
        suffix = columns.input_format or ("txt" if named and not suffix else suffix)
    if suffix not in KINDS:
        return Skipped(name, "its type is unknown (if it is one that the engine reads, give --input-format)")
    return Source(name, path, KINDS[suffix], named)


def kind_by_content(file: IO[bytes], kind: str, columns: Columns) -> str:
    """Downloads are often compressed with no change of name, and standard input has no name at all."""
    mark = file.read(len(ZIP_OPENING))
    file.seek(0)
    if mark.startswith(GZIP_OPENING):
        return "gz"
    if kind in ("txt", "docx", "rtf", "html", "mht", "cda"):
        kind = true_kind(file, kind)
    if kind == "txt" and mark == ZIP_OPENING:
        return kind_of_zip(file)
    return kind_of_text(opening_of(file), columns) if kind == "txt" else kind


def kind_of_zip(file: IO[bytes]) -> str:
    """Word and Excel files are zip archives too."""
    with zipfile.ZipFile(file) as archive:
        names = set(archive.namelist())
    file.seek(0)
    return "docx" if "word/document.xml" in names else "xlsx" if "xl/workbook.xml" in names else "zip"


def kind_of_text(opening: bytes, columns: Columns) -> str:
    """Systems save messages and whole tables as .txt, and reading one as a single report would merge its patients."""
    for start, kind in OPENINGS.items():
        if opening.startswith(start):
            return kind
    if JSON_OPENING.match(opening):
        return "jsonl"
    line = opening.splitlines()[0].decode("ascii", "ignore") if opening else ""
    for names in (split_line(line, separator) for separator in SEPARATORS if separator in line):
        keyed = columns.text or any(candidates(names, role, columns) for role in ("id", "patient"))
        if keyed and candidates(names, "text", columns):
            return "csv"
    return "hl7" if HL7_HEADER.search(opening) else "txt"
