"""Carry a user's changes from a rulebook that an earlier release saved over to today's shipped rules."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from engine.rulebook.alternations import expand
from engine.rulebook.kinds import ENABLED, WHOLE_TEXTS, Kind, kinds
from engine.rulebook.loader import Loading
from engine.rulebook.merging import plain
from engine.rulebook.releases import shipped_with
from engine.rulebook.schema import Rulebook
from engine.rulebook.source_locations import ADD, REMOVE, Entry, Items, Keys

Saved = dict[str, Any]
"""A rule, or a whole rulebook, as plain data with its defaults left out."""


def rebased(saved: Saved, saved_format: int, path: Path) -> Rulebook:
    """The changes are entered as a folder of the user's would be. `path` is for messages."""
    loading, shipped = Loading(None), shipped_with(saved_format)["rules"]
    for name, kind in kinds().items():
        then, own = ({rule["id"]: rule for rule in book.get(name, ())} for book in (shipped, saved))
        changes: list[Saved] = [{"id": key, ENABLED: False} for key in then if key not in own]
        changes += [dict(changed(kind, then[key], rule)) if key in then else rule for key, rule in own.items()]
        for change in changes:
            if len(change) > 1:
                loading.enter(kind, as_entry(change, path))
    loading.rulebook = loading.collected()
    return loading.sound_rulebook()


def changed(kind: Kind, shipped: Saved, own: Saved) -> Iterator[tuple[str, Any]]:
    yield "id", own["id"]
    for key in kind.fields:
        default = kind.model.model_fields[key].default
        was, now = shipped.get(key, default), own.get(key, default)
        if was != now and key in kind.lists:
            before, after = (readings(items, key) for items in (was, now))
            yield REMOVE + key, [reading for spelt, reading in before.items() if spelt not in after]
            yield ADD + key, [reading for spelt, reading in after.items() if spelt not in before]
        elif was != now:
            yield key, now


def readings(items: list[str], key: str) -> dict[str, str]:
    """A phrase that lost a reading was saved as those that it kept, so lists are compared reading by reading."""
    if key in WHOLE_TEXTS:
        return {item: item for item in items}
    return {plain(reading): " ".join(reading.split()) for item in items for reading in expand(item) if reading.strip()}


def as_entry(change: Saved, path: Path) -> Entry:
    keys = Keys(change)
    keys.lines = {}
    for key, value in change.items():
        if isinstance(value, list):
            items = keys[key] = Items(value)
            items.lines = [0] * len(value)
    return Entry(path, 0, keys, own=True)
