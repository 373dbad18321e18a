"""An unfinished run's records, kept in the folder OUT.partial so that the run can be resumed.

The journal's first line holds the run's settings. Each other line is a checksum of one input, a checksum of its record,
and the record. Whatever follows a line that is cut short or damaged is done again.
"""

import json
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from engine.batch.documents import Document
from engine.batch.files import PRIVATE_FILE, make_file, make_folder
from engine.batch.readers import Item
from engine.errors import EngineError

FORMAT_VERSION = 1
OWN_NAMES = ("journal", "lock", "draft", "published")
START_AGAIN = "or start again with --overwrite instead of --resume"


def partial_folder(output: Path) -> Path:
    target = output.resolve()
    return target.with_name(f"{target.name}.partial")


def checksum(item: Item) -> int:
    """Tells whether an input has changed. A file is judged by its size and time, so as not to read it again."""
    content: object = None
    if not isinstance(item, Document):
        content = (item.report_date, item.error, item.warnings, zlib.crc32(item.text.encode(errors="surrogatepass")))
    elif isinstance(item.source, bytes):
        content = zlib.crc32(item.source)
    else:
        with suppress(OSError):
            status = item.source.stat()
            content = (status.st_size, status.st_mtime_ns)
    return zlib.crc32(ascii((item.id, item.patient_id, item.patient_authority, content)).encode())


class Journal:
    def __init__(self, folder: Path) -> None:
        self.path, self.draft = folder / "journal", folder / "draft"
        self.sound_length = 0
        self.published = folder / "published"
        """Exists once the output file may be this run's to replace."""

    @property
    def may_replace(self) -> bool:
        return self.published.exists()

    def allow_replacing(self) -> None:
        self.published.touch(PRIVATE_FILE)

    def claim(self, output: Path) -> None:
        """Call it before the output gets its name, so that a run that is killed just after may replace its own work."""
        if not output.exists():
            self.allow_replacing()

    def settings(self) -> dict[str, Any] | None:
        """None unless an earlier run got as far as one record."""
        if next(self.entries(), None) is None:
            return None
        with self.path.open("rb") as file, suppress(ValueError):
            return dict(json.loads(file.readline()))
        return {}

    def check(self, settings: dict[str, Any]) -> None:
        earlier = self.settings() or {}
        now = json.loads(json.dumps({"format_version": FORMAT_VERSION, **settings}))
        if changed := [name for name, value in now.items() if earlier.get(name) != value]:
            raise EngineError(
                f"Cannot resume: the {' and '.join(changed)} changed since the run began. Restore that, {START_AGAIN}."
            )

    def begin(self, settings: dict[str, Any]) -> None:
        self.published.unlink(missing_ok=True)
        make_file(self.path).write_bytes(json.dumps({"format_version": FORMAT_VERSION, **settings}).encode() + b"\n")

    def entries(self) -> Iterator[tuple[int, bytes]]:
        """Each input's checksum and its record. When they run out, `sound_length` is where the sound part ends."""
        with suppress(FileNotFoundError), self.path.open("rb") as file:
            self.sound_length = len(file.readline())
            for line in file:
                record = line[18:]
                if not record or line[8:18] != b" %08x " % zlib.crc32(line[:8] + record):
                    return
                self.sound_length += len(line)
                yield int(line[:8], 16), record

    def records(self, expected: int) -> Iterator[bytes]:
        count = 0
        for _, record in self.entries():
            count += 1
            yield record
        if count != expected:
            raise EngineError(f"{self.path} was damaged during the run. Run again with --resume to mend it.")

    def replay(self, items: Iterator[Item]) -> Iterator[bytes]:
        """The records so far, each checked against the next of `items`."""
        for number, (expected, record) in enumerate(self.entries(), 1):
            item = next(items, None)
            if item is None or checksum(item) != expected:
                raise EngineError(
                    f"Cannot resume: the inputs changed since the run began, first at report {number:,} "
                    f"({json.loads(record)['id']}). Restore them, {START_AGAIN}."
                )
            yield record

    @contextmanager
    def appending(self) -> Iterator[Callable[[int, str], None]]:
        """A function that adds a record. Use it once `replay` has run out."""

        def add(input_checksum: int, line: str) -> None:
            key, record = b"%08x" % input_checksum, line.encode()
            file.write(b"%s %08x %s" % (key, zlib.crc32(key + record), record))

        with self.path.open("rb+") as file:
            file.truncate(self.sound_length)
            file.seek(self.sound_length)
            yield add


@contextmanager
def open_journal(output: Path) -> Iterator[Journal]:
    """Holds the output against other runs. The folder is removed if the block ends well or leaves no record."""
    folder = partial_folder(output)
    if folder.is_file() or (
        folder.is_dir() and any(each.name.split(".")[0] not in OWN_NAMES for each in folder.iterdir())
    ):
        raise EngineError(f"{folder} is in the way of this run's working folder. Move it, or choose another output.")
    try:
        make_folder(folder)
        # A killed run's workers may hold the lock for a moment longer.
        lock = FileLock(folder / "lock", mode=PRIVATE_FILE)
        lock.acquire(timeout=2)
    except Timeout:
        raise EngineError(f"Another run is writing {output}. Wait for it, or choose another output.") from None
    except OSError as error:
        raise EngineError(f"Cannot write in {folder.parent}: {error.strerror}.") from error
    journal, finished = Journal(folder), False
    try:
        for leftover in folder.glob("draft.*"):
            shutil.rmtree(leftover)
        yield journal
        finished = True
    finally:
        spent = finished or journal.settings() is None
        if spent:
            journal.path.unlink(missing_ok=True)
        lock.release()
        if spent:
            shutil.rmtree(folder, ignore_errors=True)
