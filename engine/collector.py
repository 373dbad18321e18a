"""Hold back Python's garbage collector while many objects are made that will all stay alive."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

FROZEN_BY_PYTHON = 1_000
"""Python 3.12 freezes a few hundred objects. More shows that the program has frozen its own, which must stay so."""
MANY_OBJECTS = 300_000
"""More than the notes on two batches of reports hold."""


@contextmanager
def collector_paused() -> Iterator[None]:
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if gc.get_freeze_count() < FROZEN_BY_PYTHON:
            # The pair files the new objects as old without the search, which takes a tenth of the start.
            gc.freeze()
            gc.unfreeze()
        if was_on:
            gc.enable()


@contextmanager
def collector_patient() -> Iterator[None]:
    """Let the collector wait for more new objects than usual, so that it does not search those about to be freed."""
    usual = gc.get_threshold()
    if not 0 < usual[0] < MANY_OBJECTS:
        yield
        return
    gc.set_threshold(MANY_OBJECTS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
