"""Output files that appear whole or not at all, and that only their owner can read."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.batch.protection import refuse_source
from engine.errors import EngineError

PRIVATE_FILE = 0o600
PRIVATE_FOLDER = 0o700


def check_output(path: Path, overwrite: bool = False) -> None:
    """Refuse an output that cannot or may not be written. Call it before slow work."""
    if path.is_dir():
        raise EngineError(f"{path} is a folder. Give the name of a file.")
    if path.exists() and not path.is_file():
        raise EngineError(f"{path} is not an ordinary file. Give the name of a file.")
    if path.exists():
        refuse_source(path)
        if not overwrite:
            raise EngineError(f"{path} already exists. Choose another name, or replace it with --overwrite.")
    check_folder_output(path.resolve().parent)


def check_folder_output(folder: Path) -> None:
    """Refuse a folder that cannot be made, or written in."""
    nearest = next(each for each in (folder, *folder.parents) if each.exists())
    if not nearest.is_dir():
        raise EngineError(f"{nearest} is a file, where a folder is needed. Choose another name for the output.")
    if not os.access(nearest, os.W_OK):
        raise EngineError(f"Cannot write in {nearest}. Choose a folder that you may write in.")


def check_model_output(folder: Path, kind: str, overwrite: bool) -> None:
    check_folder_output(folder)
    check_output(folder / f"{kind}.json", overwrite)


@contextmanager
def atomic_output(
    path: Path, overwrite: bool = False, draft: Path | None = None, private: bool = True
) -> Iterator[Path]:
    """Gives a path to write to, which becomes `path` if the block ends well and is removed if it does not.

    with atomic_output(path, overwrite) as draft:
        draft.write_text(page, encoding="utf-8")

    Only a file that holds no patient data may have `private` off.
    """
    check_output(path, overwrite)
    target = path.resolve()
    make_folder(target.parent, PRIVATE_FOLDER if private else 0o777)
    draft = draft or target.with_name(f".{target.name}.{os.getpid()}.draft")
    try:
        make_file(draft, PRIVATE_FILE if private else 0o666)
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        # Something else may have taken the name while the work ran.
        check_output(path, overwrite)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def make_file(path: Path, mode: int = PRIVATE_FILE) -> Path:
    """A new, empty file. It has its mode from the start, as whoever opened it before a change could go on reading."""
    try:
        path.unlink(missing_ok=True)
        path.touch(mode, exist_ok=False)
    except OSError as error:
        raise EngineError(f"Cannot write in {path.parent}: {error.strerror}.") from error
    return path


def make_folder(folder: Path, mode: int = PRIVATE_FOLDER) -> None:
    """Make the folder and any that lead to it. Those that exist keep their modes."""
    for each in reversed((folder, *folder.parents)):
        if not each.is_dir():
            each.mkdir(mode, exist_ok=True)
