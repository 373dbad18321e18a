"""Keeps a command from writing over what it reads.

The command names its sources once, and every writer asks here, so no new command or output can forget to.
"""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from engine.batch.own_outputs import is_own
from engine.errors import EngineError

SOURCES: ContextVar[tuple[str | Path, ...]] = ContextVar("sources", default=())


@contextmanager
def protecting(sources: Iterable[str | Path]) -> Iterator[None]:
    """`sources` are files, folders, or "-" for standard input."""
    token = SOURCES.set(tuple(sources))
    try:
        yield
    finally:
        SOURCES.reset(token)


def refuse_source(output: Path) -> None:
    """Refuse an existing file that is an input, or that lies in an input folder and is not an earlier output."""
    sources, status = SOURCES.get(), output.stat()
    if any(is_same(source, status) for source in sources):
        raise EngineError(f"{output} is both an input and the output. Choose another output.")
    folders = [source for source in sources if os.path.isdir(source)]  # noqa: PTH112 (False where Path would raise)
    if folders and status.st_size and not is_own(output):
        for folder in folders:
            if holds(folder, output.resolve().name, status):
                raise EngineError(
                    f"{output} is in the input folder {folder} and is not an earlier output of the engine, "
                    "so it is never replaced. Choose another output."
                )


def is_same(source: str | Path, status: os.stat_result) -> bool:
    """By identity and not by name, since links and file systems that ignore case give a file many names."""
    with suppress(OSError, ValueError):
        return os.path.samestat(os.fstat(sys.stdin.fileno()) if source == "-" else Path(source).stat(), status)
    return False


def holds(folder: str | Path, name: str, status: os.stat_result) -> bool:
    """Whether the file is anywhere below the folder, following links as the readers do."""
    waiting, seen = [Path(folder)], set()
    while waiting:
        if (real := waiting.pop().resolve()) in seen:
            continue
        seen.add(real)
        with suppress(OSError), os.scandir(real) as entries:
            for entry in entries:
                with suppress(OSError):
                    # Asking for the status of a million files would be slow, and only these can be the one.
                    may_be = entry.is_symlink() or status.st_nlink > 1 or entry.name.lower() == name.lower()
                    if entry.is_dir():
                        waiting.append(Path(entry))
                    elif may_be and is_same(entry.path, status):
                        return True
    return False
