"""When two ids name one patient: never if the id is a placeholder, or if two authorities issued the number."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

NO_ONE = re.compile(
    r"""
    [\W_x]*                             # nothing, dashes, HL7's "" or a masked id
    | [\W_]*0[\W_0]*                    # 0, 000-00-0000
    | [\W_]*(?:9[\W_]*){4,}(?:\.0)?     # a field filled with nines
    | ([1-8])\1{7,}                     # or with one key held down
    | -(?:1|9+)(?:\.0)?                 # a database's mark for no value
    | \d(?:[.,]\d{1,5})?e\+\d+          # a long id that a spreadsheet rounded, so that many now share it
    | [\[<{(*]\D*[\]>})*]               # [MRN] or <removed>, left by de-identification
    | \\n
    """,
    re.VERBOSE,
)
OID = re.compile(r"(?:urn:oid:)?([012](?:\.\d+){2,})")
LONGEST_PLACEHOLDER = 40


@cache
def placeholder_words() -> re.Pattern[str]:
    words = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())["placeholders"]
    return re.compile(f"(?:{'|'.join(words)})(?:0*|9{{3,}}|x{{3,}})")


def real_id(written: str | None) -> str | None:
    """The id without its padding, or None if it stands for "not known"."""
    identity = (written or "").strip()
    if len(identity) > LONGEST_PLACEHOLDER:
        return identity
    lower = identity.casefold()
    if NO_ONE.fullmatch(lower) or placeholder_words().fullmatch(re.sub(r"[\W_]", "", lower)):
        return None
    return identity


@dataclass(frozen=True)
class Authority:
    """Whoever issued a patient's id. HL7 writes a local name, a universal id such as an OID, or NAME&ID."""

    name: str
    universal: str

    @staticmethod
    def parse(written: str) -> "Authority":
        words = unicodedata.normalize("NFKC", written).casefold().split()
        name, mark, universal = " ".join(words).rpartition("&")
        if oid := OID.fullmatch(universal):
            return Authority(name, oid[1])
        if mark and " " not in universal:
            return Authority(name, universal)
        return Authority((name + mark + universal).rstrip("/."), "")

    def is_same(self, other: "Authority") -> bool:
        """Two hospitals may choose one local name, so universal ids decide where both have one."""
        if self.universal and other.universal:
            return self.universal == other.universal
        return self.name == other.name


def one_spelling(written: Iterable[str]) -> dict[str, str]:
    """Each authority, and the fullest of the spellings that certainly mean the same one."""
    parsed = {each: Authority.parse(each) for each in written}
    chosen: dict[str, str] = {}
    for each in sorted(parsed, key=lambda each: (not parsed[each].universal, not parsed[each].name, each)):
        same = [other for other in dict.fromkeys(chosen.values()) if parsed[each].is_same(parsed[other])]
        exact = [other for other in same if parsed[other] == parsed[each]]
        chosen[each] = exact[0] if exact else same[0] if len(same) == 1 else each
    return chosen
