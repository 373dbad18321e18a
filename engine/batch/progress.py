"""How far a run has come through input that it read ahead, which the position in a file no longer shows."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

SHARES: list[Callable[[], float]] = []


@contextmanager
def read_ahead(share_given_out: Callable[[], float]) -> Iterator[None]:
    SHARES.append(share_given_out)
    try:
        yield
    finally:
        SHARES.remove(share_given_out)


def share_given_out() -> float:
    """Of the bytes read so far, the share whose reports have been handed on."""
    return math.prod(share() for share in SHARES)
