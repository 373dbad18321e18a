"""Options that mean the same in every subcommand."""

import argparse
from pathlib import Path
from typing import TypeAlias

from engine.batch.reports import Columns

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_command(commands: Commands, name: str, job: str, example: str) -> argparse.ArgumentParser:
    return commands.add_parser(name, help=job, description=job, epilog=f"example: {example}")


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", type=Path, metavar="DIR", help="a folder of your own YAML rules")


def add_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", type=Path, metavar="DIR", help="a folder of your own trained model")


def add_inputs(parser: argparse.ArgumentParser) -> None:
    """INPUT... as `options.inputs`, and how to read them, which `columns` collects."""
    parser.add_argument(
        "inputs",
        nargs="+",
        metavar="INPUT",
        help="a folder; a report (txt, pdf, docx, rtf); HL7 messages; a table (csv, tsv, xlsx, parquet, jsonl); "
        "or - for standard input",
    )
    group = parser.add_argument_group("reading")
    for role, holds in (("text", "text"), ("id", "id"), ("patient", "patient's id"), ("date", "date")):
        group.add_argument(f"--{role}-column", metavar="NAME", help=f"the column with each report's {holds}")
    group.add_argument("--date-order", choices=("dmy", "mdy"), help="how to read a date such as 01/02/2024")
    group.add_argument(
        "--input-format", metavar="SUFFIX", help="the type of standard input and of files with an unknown suffix"
    )


def columns(options: argparse.Namespace) -> Columns:
    return Columns(
        options.text_column,
        options.id_column,
        options.patient_column,
        options.date_column,
        options.date_order,
        options.input_format,
    )


def add_output(
    parser: argparse.ArgumentParser,
    what: str = "the file to write: .jsonl, .csv, .tsv, .xlsx or .parquet (default: standard output)",
    required: bool = False,
) -> None:
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", required=required, help=what)
    parser.add_argument("--overwrite", action="store_true", help="replace the output if it exists")


def add_labels(parser: argparse.ArgumentParser, split: str | None) -> None:
    parser.add_argument("labels", type=Path, nargs="+", metavar="LABELS", help="JSONL files with id, text and label")
    default = split or "all but those marked train, if there are others"
    parser.add_argument(
        "--split", default=split, help=f"of the reports that name a split, use this one (default: {default})"
    )


def whole_number(typed: str) -> int:
    if not typed.isdecimal():
        raise argparse.ArgumentTypeError(f"{typed} is not a whole number")
    return int(typed)
