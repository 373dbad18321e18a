"""Whether two sets of a number, a name and a birth date are one person's."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

Likeness = Literal["same", "doubtful", "other"]


@dataclass(kw_only=True)
class Person:
    """`numbers` holds each as written, by its kind. `name` is its words, and `birth` each reading of the date."""

    numbers: dict[str, str] = field(default_factory=dict)
    name: frozenset[str] = frozenset()
    birth: frozenset[str] = frozenset()

    def to_dict(self) -> dict[str, Any]:
        return {"numbers": self.numbers, "name": sorted(self.name), "birth": sorted(self.birth)}

    @staticmethod
    def from_dict(saved: dict[str, Any]) -> "Person":
        return Person(numbers=saved["numbers"], name=frozenset(saved["name"]), birth=frozenset(saved["birth"]))


def plain_number(written: str) -> str:
    return re.sub(r"[\W_]", "", written).lstrip("0").casefold()


def is_same_name(one: frozenset[str], other: frozenset[str]) -> bool:
    """One may lack a middle name, give an initial, or have a letter misread."""
    from rapidfuzz.distance import Levenshtein

    def fits(word: str, name: frozenset[str]) -> bool:
        slip = len(word) > 4 and any(Levenshtein.distance(word, each) < 2 for each in name)
        return slip or any(each.startswith(word) or word.startswith(each) for each in name)

    return all(fits(word, other) for word in one) or all(fits(word, one) for word in other)


def likeness(known: Person, header: Person) -> Likeness:
    """Each of number, name and birth date that both headers give either agrees or differs."""
    kinds = known.numbers.keys() & header.numbers.keys()
    number = any(plain_number(known.numbers[kind]) == plain_number(header.numbers[kind]) for kind in kinds)
    agreement = [
        number if kinds else None,
        is_same_name(known.name, header.name) if known.name and header.name else None,
        bool(known.birth & header.birth) if known.birth and header.birth else None,
    ]
    is_stranger = agreement[1] is False and known.name.isdisjoint(header.name)
    agree, differ = agreement.count(True), agreement.count(False)
    if differ > 1 or (differ and not agree and kinds):
        return "other"
    # Under one number, a birth date may be misread or a surname changed, but a wholly different name is another's.
    return "same" if not differ or agree > 1 or (number and not is_stranger) else "doubtful"
