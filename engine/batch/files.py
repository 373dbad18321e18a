"""Output files that appear whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.errors import EngineError


def check_output(path: Path, overwrite: bool = False) -> None:
    """Refuse an output that cannot or may not be written. Call it before slow work."""
    if path.is_dir():
        raise EngineError(f"{path} is a folder. Give the name of a file.")
    if path.exists() and not path.is_file():
        raise EngineError(f"{path} is not an ordinary file. Give the name of a file.")
    if path.exists() and not overwrite:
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
def atomic_output(path: Path, overwrite: bool = False, draft: Path | None = None) -> Iterator[Path]:
    """Gives a path to write to, which becomes `path` if the block ends well and is removed if it does not.

    with atomic_output(path, overwrite) as draft:
        draft.write_text(page, encoding="utf-8")
    """
    check_output(path, overwrite)
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = draft or target.with_name(f".{target.name}.{os.getpid()}.draft")
    try:
        create_like(draft, target)
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        # Something else may have taken the name while the work ran.
        check_output(path, overwrite)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def create_like(path: Path, target: Path) -> None:
    """An empty file that is no more widely readable than the one it will replace."""
    path.unlink(missing_ok=True)
    try:
        path.touch(exist_ok=False)
    except OSError as error:
        raise EngineError(f"Cannot write in {path.parent}: {error.strerror}.") from error
    if target.exists():
        path.chmod(target.stat().st_mode & 0o777 | 0o600)
