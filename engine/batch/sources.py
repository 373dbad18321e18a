"""Finds the files under the inputs, in a fixed order, and tells their type."""

import os
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from engine.batch.columns import candidates
from engine.batch.documents import cause
from engine.batch.reports import Columns, Report, Skipped
from engine.batch.tables import SEPARATORS, split_line
from engine.errors import EngineError

STANDARD_INPUT = "-"
KINDS = {
    **{kind: kind for kind in ("txt", "pdf", "docx", "rtf", "hl7", "csv", "xlsx", "parquet", "jsonl")},
    **{"html": "html", "htm": "html", "xhtml": "html", "mht": "mht", "mhtml": "mht", "xml": "cda", "cda": "cda"},
    **dict.fromkeys(("tif", "tiff", "png", "jpg", "jpeg"), "image"),
    **{"json": "jsonl", "ndjson": "jsonl"},
    **{"text": "txt", "oru": "hl7", "tsv": "csv", "tab": "csv", "psv": "csv", "xlsm": "xlsx"},
}
OPENINGS = {
    **{b"MSH|": "hl7", b"FHS|": "hl7", b"BHS|": "hl7"},
    **{b"%PDF-": "pdf", b"{\\rtf": "rtf", b'{"': "jsonl", b'[{"': "jsonl", b"PAR1": "parquet"},
}


@dataclass(frozen=True)
class Source:
    """A file to read. `path` is None for standard input. `named` is false for a file found in a folder."""

    name: str
    path: Path | None
    kind: str
    named: bool
    folder: str | None = None
    """The file's folder: its path within the input, or just its name if the file is not below one."""


def find_sources(
    inputs: Sequence[str | Path], columns: Columns, exclude: Collection[Path] = ()
) -> Iterator[Source | Report | Skipped]:
    """Files are named from the folder that all inputs share. A Report here is a folder that cannot be listed."""
    if columns.input_format not in (None, *KINDS):
        raise EngineError(f'Unknown input format "{columns.input_format}". Choose from: {", ".join(KINDS)}.')
    paths = {given: Path(os.path.abspath(given)) for given in inputs if str(given) != STANDARD_INPUT}  # noqa: PTH100
    for given, path in paths.items():
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
            shown = f"No such file or folder: {given}" if is_like_a_path(given) else "An input was not found"
            raise EngineError(
                f"{shown}. Give the paths of reports, tables or folders; in Python, a text goes in a row."
            )
        if path.resolve() in exclude:
            raise EngineError(f"{given} is both an input and the output. Choose another output.")
    root = shared_folder(list(paths.values()))
    for given in inputs:
        if given not in paths:
            yield Source("stdin", None, KINDS[columns.input_format or "txt"], named=True)
            continue
        path = paths[given]
        name = (path.relative_to(root) if root else path).as_posix()
        if path.is_dir():
            prefix = "" if name == "." else f"{name}/"
            for found in walk(path, prefix, columns, exclude, ()):
                within = isinstance(found, Source) and found.name.removeprefix(prefix).rpartition("/")[0]
                yield replace(found, folder=within) if within and isinstance(found, Source) else found
        else:
            yield classify(name, path, columns, named=True)


def is_like_a_path(given: str | Path) -> bool:
    """Someone may pass a report's text where its path belongs, and a message must not repeat that."""
    text = str(given)
    words, suffix, folder = len(text.split()), text.rpartition(".")[2].lower(), Path(text).parent
    return words == 1 or (words < 6 and (suffix in KINDS or (bool(folder.name) and os.path.isdir(folder))))  # noqa: PTH112


def shared_folder(paths: list[Path]) -> str | None:
    try:
        return os.path.commonpath([path if path.is_dir() else path.parent for path in paths])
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
        if name.startswith((".", "~$")):
            yield Skipped(prefix + name, "it is hidden, or a lock file")
        elif os.path.isfile(path):  # noqa: PTH113 (these give False where Path's methods raise)
            yield classify(prefix + name, path, columns, named=False)
        elif os.path.isdir(path):  # noqa: PTH112
            yield from walk(path, f"{prefix}{name}/", columns, exclude, (*above, real))
        else:
            yield Report(prefix + name, error="Cannot read it: it is a broken link, or not an ordinary file.")


def classify(name: str, path: Path, columns: Columns, named: bool) -> Source | Skipped:
    suffix = path.suffix.lower().removeprefix(".")
    if suffix not in KINDS:
        suffix = columns.input_format or ("txt" if named and not suffix else suffix)
    if suffix not in KINDS:
        return Skipped(name, "its type is unknown (if it is one that the engine reads, give --input-format)")
    return Source(name, path, KINDS[suffix], named, path.parent.name)


def kind_of_text(opening: bytes, columns: Columns) -> str:
    """Systems save messages and whole tables as .txt, and reading one as a single report would merge its patients."""
    for start, kind in OPENINGS.items():
        if opening.startswith(start):
            return kind
    line = opening.splitlines()[0].decode("ascii", "ignore") if opening else ""
    for names in (split_line(line, separator) for separator in SEPARATORS if separator in line):
        keyed = columns.text or any(candidates(names, role, columns) for role in ("id", "patient"))
        if keyed and candidates(names, "text", columns):
            return "csv"
    return "txt"
