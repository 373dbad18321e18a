"""Finds repeated ids in constant memory."""

import hashlib
import sqlite3
from typing import Self

from engine.errors import EngineError


class SeenIds:
    """Hashes of the ids so far, in a private database that spills to disk and vanishes with the process."""

    def __init__(self) -> None:
        self.database = sqlite3.connect("", check_same_thread=False)
        self.database.execute("create table seen (hash blob primary key, place integer) without rowid")
        self.count = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        self.database.close()
        if isinstance(error, sqlite3.OperationalError):
            raise EngineError(f"Cannot keep the ids in the temporary folder: {error}. Point TMPDIR at one with room.")

    def first_place(self, identity: str) -> int | None:
        """Note the next id. If it came before, say where, counting from 1."""
        self.count += 1
        key = hashlib.blake2b(identity.encode(errors="surrogatepass"), digest_size=12).digest()
        if self.database.execute("insert or ignore into seen values (?, ?)", (key, self.count)).rowcount:
            return None
        return int(self.database.execute("select place from seen where hash = ?", (key,)).fetchone()[0])
