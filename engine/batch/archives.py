"""The files in a zip, gzip or tar archive, within limits. Nothing is unpacked under a name on the disk."""

import gzip
import os
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from engine.batch import limits
from engine.batch.progress import read_ahead
from engine.errors import EngineError

KINDS = ("zip", "gz", "tar")
ENCRYPTED = 0x1
UNPACK_IT = "Unpack it yourself if you trust it."


class ArchiveLimitError(EngineError):
    """Stops the whole archive, and not just the member at which the limit was passed."""


@dataclass(frozen=True)
class Member:
    """`name` is empty for the one file in a gzip. `size` is as the archive states it, which may be false."""

    name: str
    open: Callable[[], Any]
    size: int = 0


class Allowance:
    """What one input may unpack to, with all the archives inside it."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file, self.packed = file, file.seek(0, os.SEEK_END)
        self.unpacked = self.members = 0
        file.seek(0)

    def admit(self, members: list[Member], depth: int) -> None:
        self.members += len(members)
        if depth >= limits.ARCHIVE_DEPTH:
            raise ArchiveLimitError(f"It holds archives more than {limits.ARCHIVE_DEPTH} deep. {UNPACK_IT}")
        if self.members > limits.ARCHIVE_MEMBERS:
            raise ArchiveLimitError(f"It holds over {limits.ARCHIVE_MEMBERS:,} files, which is the limit. {UNPACK_IT}")
        self.check(self.unpacked + sum(member.size for member in members), self.packed)

    def check(self, unpacked: int, packed: int) -> None:
        if unpacked > limits.ARCHIVE_BYTES:
            limit = f"{limits.ARCHIVE_BYTES // limits.MEGABYTE:,} MB"
        elif unpacked > max(limits.RTF_OR_TEXT_BYTES, limits.UNPACKED_RATIO * packed):
            limit = f"{limits.UNPACKED_RATIO} times its size"
        else:
            return
        raise ArchiveLimitError(f"It unpacks to more than the limit of {limit}. {UNPACK_IT}")

    @contextmanager
    def unpack(self, member: Member, streamed: bool) -> Iterator[IO[bytes]]:
        """A copy that can be rewound: in memory, or if it is large, in a private file with no name.

        An input that is `streamed` states no size, so its ratio is judged on the part read so far.
        """
        with SpooledTemporaryFile(limits.RTF_OR_TEXT_BYTES) as copy:
            with member.open() as packed:
                while block := packed.read(limits.MEGABYTE):
                    self.unpacked += len(block)
                    self.check(self.unpacked, self.file.tell() if streamed else self.packed)
                    copy.write(block)
            size = copy.tell()
            copy.seek(0)
            with read_ahead(lambda: copy.tell() / size if streamed and copy.tell() else 1):
                yield copy


@contextmanager
def members_of(file: IO[bytes], kind: str) -> Iterator[list[Member]]:
    """In name order, as a folder's files are."""
    if kind == "gz":
        yield [Member("", partial(gzip.GzipFile, fileobj=file, mode="rb"))]
    elif kind == "zip":
        with zipfile.ZipFile(file) as zipped:
            files = (each for each in zipped.infolist() if not each.filename.endswith(("/", "\\")))
            yield in_order(
                [Member(each.filename, partial(open_zipped, zipped, each), each.file_size) for each in files]
            )
    else:
        with tarfile.open(fileobj=file, mode="r:") as tarred:
            entries = (each for each in tarred if not each.isdir())
            yield in_order([Member(each.name, partial(open_tarred, tarred, each), each.size) for each in entries])


def in_order(members: list[Member]) -> list[Member]:
    """Windows tools write backslashes, and tar writes ./ in front."""
    paths = [[part for part in each.name.replace("\\", "/").split("/") if part not in ("", ".")] for each in members]
    ordered = sorted(zip(paths, members, strict=True), key=lambda pair: pair[0])
    return [Member("/".join(path), member.open, member.size) for path, member in ordered]


def open_zipped(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    if entry.flag_bits & ENCRYPTED:
        raise EngineError("It is locked with a password. Unpack the archive yourself.")
    # Python unpacks a block of the other methods whole, however large it turns out, so no limit could hold.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise EngineError("It is packed by a method other than Deflate. Unpack the archive yourself.")
    return archive.open(entry)


def open_tarred(archive: tarfile.TarFile, entry: tarfile.TarInfo) -> IO[bytes]:
    file = archive.extractfile(entry) if entry.isfile() else None
    if file is None:
        raise EngineError("Cannot read it: it is a link, or not an ordinary file.")
    return file
