"""Holds items back until the whole input is seen, in constant memory.

They wait in SQLite's private temporary file, which has no name on the disk and vanishes with the process.
"""

import hashlib
import pickle
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

from engine.batch.progress import read_ahead
from engine.errors import EngineError

Placed = tuple[int, Any]
"""An item, after its place in the input."""
Settle = Callable[[Iterator[Placed]], Iterable[Placed]]


def digest(*values: object) -> bytes:
    return hashlib.blake2b(ascii(values).encode(), digest_size=16).digest()


@contextmanager
def private_database(tables: str) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect("", check_same_thread=False)) as database:
            database.executescript(f"PRAGMA journal_mode = OFF; {tables}")
            yield database
    except sqlite3.OperationalError as error:
        raise EngineError(f"Cannot work in the temporary folder: {error}. Point TMPDIR at one with room.") from error


def regroup(
    items: Iterable[Any],
    names_of: Callable[[Any], Sequence[object]],
    settle: Settle,
) -> Iterator[Any]:
    """The items in their order, with each family of them replaced by what `settle` makes of it.

    Items that share a name are one family, wherever they lie. `settle` gets them in order, and gives back items for
    any of their places. Items pass straight through until the first one that has a name.
    """
    with private_database(
        "CREATE TABLE items (place INTEGER PRIMARY KEY, family INTEGER, item BLOB);"
        "CREATE INDEX members ON items (family) WHERE family IS NOT NULL;"
        "CREATE TABLE names (name BLOB PRIMARY KEY, family INTEGER) WITHOUT ROWID;"
        "CREATE INDEX named ON names (family);"
        "CREATE TABLE settled (place INTEGER PRIMARY KEY, item BLOB);"
    ) as store:
        place = 0
        for item in items:
            names = [digest(name) for name in names_of(item)]
            if not names and not place:
                yield item
                continue
            place += 1
            family = join_family(store, names, place) if names else None
            store.execute("INSERT INTO items VALUES (?, ?, ?)", (place, family, pickle.dumps(item)))
        if total := place:
            with read_ahead(lambda: place / total):
                for place, family, item in store.execute("SELECT place, family, item FROM items"):
                    yield from [pickle.loads(item)] if family is None else settled_at(store, place, family, settle)


def settled_at(store: sqlite3.Connection, place: int, family: int, settle: Settle) -> list[Any]:
    """A family is settled at its first member, and what becomes of the others waits for their turn."""
    if family == place:
        members = store.execute("SELECT place, item FROM items WHERE family = ? ORDER BY place", (family,))
        for own_place, outcome in settle((at, pickle.loads(member)) for at, member in members):
            store.execute("INSERT INTO settled VALUES (?, ?)", (own_place, pickle.dumps(outcome)))
    outcomes = store.execute("SELECT item FROM settled WHERE place = ?", (place,)).fetchall()
    store.execute("DELETE FROM settled WHERE place = ?", (place,))
    return [pickle.loads(outcome) for (outcome,) in outcomes]


def join_family(store: sqlite3.Connection, names: list[bytes], place: int) -> int:
    """A family is numbered by its first member. An item with two names may show that two families are one."""
    known = {row[0] for name in names for row in store.execute("SELECT family FROM names WHERE name = ?", (name,))}
    family: int = min(known, default=place)
    for other in known - {family}:
        store.execute("UPDATE items SET family = ? WHERE family = ?", (family, other))
        store.execute("UPDATE names SET family = ? WHERE family = ?", (family, other))
    store.executemany("INSERT OR IGNORE INTO names VALUES (?, ?)", [(name, family) for name in names])
    return family
