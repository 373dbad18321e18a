"""Run a command in a fork of the test, and signal it at a chosen moment."""

import multiprocessing
import os
import signal
import sys

import pytest

from engine.cli import main

forking = pytest.mark.skipif(sys.platform != "linux", reason="the run to be killed is a fork of the test")


def run_forked(line, prepare):
    """The exit status, or 99 if the command left a worker running."""

    def run():
        prepare()
        status = main(line.split())
        os._exit(99 if multiprocessing.active_children() else status)

    child = multiprocessing.get_context("fork").Process(target=run)
    child.start()
    child.join()
    return child.exitcode


def stop_at(owner, name, call=1, how=signal.SIGKILL, after=False):
    """A preparation that signals the run at a given call of a function."""

    def prepare():
        function, calls = getattr(owner, name), iter(range(1, 10**6))

        def stopping(*arguments, **options):
            if next(calls) == call:
                if after:
                    function(*arguments, **options)
                os.kill(os.getpid(), how)
            return function(*arguments, **options)

        signal.signal(signal.SIGINT, signal.default_int_handler)
        for number in (signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)
        setattr(owner, name, stopping)

    return prepare
