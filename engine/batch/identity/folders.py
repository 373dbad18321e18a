"""Tells a patient's folder from one that holds a year's, a department's or a whole export's reports."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from engine.batch.wording import words_of
from engine.registry.identifiers import real_id

YEAR, TWO = r"(?:19|20)\d\d", r"(?:0[1-9]|[12]\d|3[01])"
DATE = re.compile(
    rf"(?<!\d)(?:{YEAR}(?:(?:0[1-9]|1[0-2])(?:{TWO}(?:\d{{4}}|\d{{6}})?)?|{YEAR})?|{TWO}{TWO}{YEAR})(?!\d)"
    rf"(?:[-_.t ]\d{{4,6}}(?!\d))?"
)
TOKEN = re.compile(r"[^\W\d_]+|\d+")
HEX_ID = re.compile(r"[0-9a-f]{8}(?:-?[0-9a-f]{4}){2,}")
ARCHIVE_SUFFIX = re.compile(r"\.(?:zip|tar|tgz|tar\.gz)$", re.IGNORECASE)
ID_DIGITS, ID_DIGITS_AFTER_A_NAME, PREFIX_LETTERS = 3, 5, 3


class PatientFolders:
    """The patient of each file that is one report, by its path below `root`, the folder that the inputs share.

    Only a folder that is named like an id is a patient's, unless the user has `declared` that every folder is.
    """

    def __init__(self, root: Path | None, declared: bool) -> None:
        self.root, self.declared = root, declared
        self.numbered_in_archives: set[tuple[str, ...]] = set()
        self.patient_of_folder = lru_cache(maxsize=64)(self.find_patient)
        self.is_numbered = lru_cache(maxsize=64)(self.has_numbered_folders)

    def patient(self, file_name: str) -> str | None:
        return self.patient_of_folder(tuple(file_name.split("/")[:-1]))

    def note(self, member_names: Iterable[str]) -> None:
        """Learn the folders inside an archive, which cannot be listed on the disk."""
        for name in member_names:
            path = tuple(name.split("/")[:-1])
            self.numbered_in_archives.update(path[:depth] for depth, each in enumerate(path) if is_plain_number(each))

    def find_patient(self, path: tuple[str, ...]) -> str | None:
        """The id keeps the folders above it, since north/1001 and south/1001 may be two people."""
        names = [ARCHIVE_SUFFIX.sub("", name) for name in path]
        own = self.root.name if self.root else ""
        if self.declared:
            names = names or [own]
            while len(names) > 1 and is_sorting(names[-1]) and not self.is_patients(path, len(names) - 1):
                names.pop()
            return real_id(names[-1]) and "/".join(names)
        depths = [depth for depth in range(len(path)) if self.is_patients(path, depth)]
        if not depths:
            return own if is_like_an_id(own) and all(map(is_sorting, names)) else None
        kept = [name for depth, name in enumerate(names[: depths[-1] + 1]) if depth in depths or not is_sorting(name)]
        return "/".join(kept) if all(map(is_sorting, names[depths[-1] + 1 :])) else None

    def is_patients(self, path: tuple[str, ...], depth: int) -> bool:
        """2003 and 7 are patients among 1001 and 1002, and are a year and a month anywhere else."""
        name = ARCHIVE_SUFFIX.sub("", path[depth])
        return is_like_an_id(name) or (name.isdecimal() and bool(real_id(name)) and self.is_numbered(path[:depth]))

    def has_numbered_folders(self, parent: tuple[str, ...]) -> bool:
        folder = (self.root or Path()).joinpath(*parent)
        if parent in self.numbered_in_archives:
            return True
        with suppress(OSError), os.scandir(folder) as entries:
            names = [entry.name for entry in entries if entry.name.isdecimal() and entry.is_dir()]
            is_short = not any(DATE.fullmatch(name) for name in names)
            return any(map(is_plain_number, names)) or (is_short and folder.name.lower() in words()["patients"])
        return False


def words() -> dict[str, list[str]]:
    return words_of(__file__)


def patient_in_name(file_name: str) -> str | None:
    """The number in a name such as mrn_555_ct.txt."""
    tokens = TOKEN.findall(file_name.rpartition("/")[2].casefold())
    numbers = (number for word, number in pairwise(tokens) if word in words()["patient_in_file"] and number.isdecimal())
    return next((number for number in numbers if not DATE.fullmatch(number)), None)


def is_plain_number(name: str) -> bool:
    return name.isdecimal() and is_like_an_id(name)


def is_like_an_id(name: str) -> bool:
    name = name.casefold()
    tokens = TOKEN.findall(name)
    if not tokens or not real_id(name):
        return False
    if HEX_ID.fullmatch(name) and not name.replace("-", "").isdecimal():
        return True
    if tokens[0] in words()["patient"] and len(tokens) == 2 and (tokens[1].isdecimal() or len(tokens[1]) == 1):
        return True
    letters = [token for token in tokens if not token.isdecimal()]
    if any(token in words()["bundle"] or token in words()["sorting"] for token in letters if len(token) > 1):
        return False
    numbers = re.findall(r"\d+", DATE.sub(" ", name))
    if re.fullmatch(r"\d+\s*(?:-|_|to)\s*\d*(?:00|99|50)", name):  # A range of patients, such as 1001-2000.
        return False
    # C50 and C341 are cancer sites, by which a registry may well sort its reports.
    if re.fullmatch(r"c\d\d\.?\d", name):
        return False
    needed = ID_DIGITS if all(len(token) <= PREFIX_LETTERS for token in letters) else ID_DIGITS_AFTER_A_NAME
    return max(map(len, numbers), default=0) >= needed


def is_sorting(name: str) -> bool:
    tokens = TOKEN.findall(DATE.sub(" ", name.casefold()))
    return all(token in words()["sorting"] or (token.isdecimal() and len(token) < ID_DIGITS) for token in tokens)
