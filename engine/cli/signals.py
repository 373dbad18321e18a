"""Stop on SIGTERM and SIGHUP as on Ctrl-C, so that drafts are removed and workers are stopped."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

ENDINGS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Stopped(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.number = number


def exit_status(interrupt: KeyboardInterrupt) -> int:
    """As a shell gives it for a process that the signal ended."""
    return 128 + (interrupt.number if isinstance(interrupt, Stopped) else signal.SIGINT)


def stop_behind(error: BaseException | None) -> Stopped | None:
    """The signal whose clean-up was under way when the error was raised, if any."""
    while error is not None and not isinstance(error, Stopped):
        error = error.__context__
    return error


def stop(number: int, frame: object) -> None:
    # A closing terminal or a service manager sends several signals, and the second must not cut the clean-up short.
    if not stop_behind(sys.exception()):
        raise Stopped(number)


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    """A signal that is ignored, as under nohup, or that the calling program handles, is left as it is."""
    usual = (signal.SIG_DFL, signal.default_int_handler)
    numbers = ENDINGS if threading.current_thread() is threading.main_thread() else []
    before = {number: signal.signal(number, stop) for number in numbers if signal.getsignal(number) in usual}
    try:
        yield
    except Exception as error:
        # After a hang-up, clearing the progress bar fails, and that is not why the run ended.
        if stopped := stop_behind(error):
            raise stopped from None
        raise
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
