"""Where each rule was written."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

ADD, REMOVE = "add_", "remove_"


class Place(NamedTuple):
    path: Path
    line: int = 0

    def __str__(self) -> str:
        here = Path.cwd()
        path = self.path.relative_to(here) if here in self.path.parents else self.path
        return f"{path}:{self.line}" if self.line else str(path)


class Items(list[Any]):
    """A YAML list, with the line of each item."""

    lines: list[int]

    @cached_property
    def first_lines(self) -> dict[str, int]:
        return dict(zip(reversed(self), reversed(self.lines), strict=True))


class Keys(dict[str, Any]):
    """A YAML mapping, with the line of each key."""

    __slots__ = ("lines",)
    lines: dict[str, int]


class Entry(NamedTuple):
    """One item of a YAML file: a rule, or a change to one."""

    path: Path
    line: int
    keys: Keys
    own: bool

    def place(self, key: str = "", value: Any = None) -> Place:
        """The line of a value in a key's list, or else of the key, or else of the entry."""
        return Place(self.path, self.line_of(key, value) or self.keys.lines.get(key, self.line))

    def line_of(self, key: str, value: Any) -> int | None:
        items = self.keys.get(key)
        return items.first_lines.get(value) if isinstance(items, Items) and isinstance(value, str) else None


@dataclass(frozen=True)
class Origin:
    """The entries that a rule was made from: the shipped one, a user's, or both. A saved pipeline keeps none."""

    entries: tuple[Entry, ...] = field(default=(), compare=False)

    @property
    def own(self) -> Entry | None:
        return self.entries[-1] if self.entries and self.entries[-1].own else None

    def own_values(self, key: str) -> list[str]:
        """The items of a list that come from the user's folder."""
        return [*self.own.keys.get(key, ()), *self.own.keys.get(ADD + key, ())] if self.own else []

    def place(self, key: str = "", value: Any = None) -> Place | None:
        for entry in reversed(self.entries):
            if entry.line_of(ADD + key, value):
                return entry.place(ADD + key, value)
            if key in entry.keys:
                return entry.place(key, value)
        return self.entries[-1].place() if self.entries else None

    def __str__(self) -> str:
        return ", changed at ".join(str(entry.place()) for entry in self.entries)
