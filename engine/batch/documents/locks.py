"""Locks for native libraries that serve one thread at a time."""

import os
import threading


def fork_safe_lock() -> threading.Lock:
    """A fork waits for it. Otherwise a worker could start with the lock held for ever, and the library in mid-call."""
    lock = threading.Lock()
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release)
    return lock
