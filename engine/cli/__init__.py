"""The `engine` command. Each subcommand is a module whose `register` adds its parser and sets `run`.

Those modules import the rest of the engine inside `run`, so that `--help` is instant.
"""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence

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
    "tagger",
    "bone_scan",
    "cancer_type",
)
BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="engine",
        description="Primary tumour site, size and metastatic sites from oncology reports.",
        epilog="example: engine extract reports/ -o records.csv",
    )
    parser.add_argument("--version", action="version", version=f"tumour-engine {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        importlib.import_module(f"engine.cli.{name}").register(commands)
    options = parser.parse_args(arguments)
    try:
        return options.run(options) or 0
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again when it flushed at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except (EngineError, OSError) as error:
        print(f"engine: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
