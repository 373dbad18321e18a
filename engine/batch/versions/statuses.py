"""The meaning of each format's status codes."""

from functools import cache

from engine.batch.versions.version import Status
from engine.batch.wording import words_of


@cache
def meanings(table: str) -> dict[str, Status]:
    return {code.casefold(): status for status, codes in words_of(__file__)[table].items() for code in codes}


def status_of(table: str, written: str) -> Status:
    """`table` is a key of statuses.yaml."""
    return meanings(table).get("".join(filter(str.isalnum, written)).casefold(), "final")
