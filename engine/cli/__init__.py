"""The `engine` command. Each subcommand is a module whose `register` adds its parser and sets `run`.

Those modules import the rest of the engine inside `run`, so that `--help` is instant.
"""

import argparse
import atexit
import gc
import importlib
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from engine.batch.protection import protecting
from engine.cli.signals import exit_status, stopping_cleanly
from engine.errors import EngineError
from engine.version import __version__

COMMANDS: tuple[str, ...] = (
    "extract",
    "explain",
    "rules",
    "review",
    "export",
    "train",
    "evaluate",
    "cancer_type",
    "tagger",
    "bone_scan",
)
BAD_INPUT = 2
PIPE_CLOSED = 141
OUTPUT_OPTIONS = ("output", "report")
CORPUS_OPTIONS = ("corpus", "test")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="engine",
        description="Primary tumour site, size and metastatic sites from oncology reports.",
        epilog="example: engine extract reports/ -o records.csv",
    )
    parser.add_argument("--version", action="version", version=f"tumour-engine {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in COMMANDS:
        importlib.import_module(f"engine.cli.{name}").register(commands)
    options = parser.parse_args(arguments)
    if "run" not in options:
        # A command that lacks its job, or none at all, is answered with the choices.
        getattr(options, "group", parser).print_help(sys.stderr)
        return BAD_INPUT
    # Python would search every object several times as it exits, which takes a quarter of a short run.
    atexit.register(gc.freeze)
    try:
        with stopping_cleanly(), protecting(sources(options)):
            return options.run(options) or 0
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again when it flushed at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except (EngineError, OSError) as error:
        print(f"engine: {sentence(error)}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt as interrupt:
        return exit_status(interrupt)


def sources(options: argparse.Namespace) -> Iterator[str | Path]:
    """All that the command may read: its inputs, and every other path that it was given but its output."""
    for name, given in vars(options).items():
        for value in given if isinstance(given, list) else [given]:
            if name == "inputs" or (isinstance(value, Path) and name not in OUTPUT_OPTIONS):
                yield value
            if name in CORPUS_OPTIONS and value:
                # In a corpus, even the engine's own outputs are read, and may hold corrections.
                yield from value.rglob("*")


def sentence(error: EngineError | OSError) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"Cannot use {error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return str(error)
