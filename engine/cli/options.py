"""Options that mean the same in every subcommand."""

import argparse
from pathlib import Path
from typing import TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_command(commands: Commands, name: str, job: str, example: str) -> argparse.ArgumentParser:
    return commands.add_parser(name, help=job, description=job, epilog=f"example: {example}")


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", type=Path, metavar="DIR", help="a folder of your own YAML rules")


def add_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", type=Path, metavar="DIR", help="a folder of your own trained model")
