"""Options that mean the same in every subcommand."""

import argparse
import sys
from pathlib import Path
from typing import TypeAlias

from engine.accuracy import Accuracy, accuracy_of
from engine.batch.reports import Columns
from engine.errors import EngineError

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
SOME_FAILED = 1
TABLE_OUTPUT = "the file to write: .jsonl, .csv, .tsv, .xlsx or .parquet (default: standard output)"


def add_command(commands: Commands, name: str, job: str, example: str) -> argparse.ArgumentParser:
    return commands.add_parser(name, help=job, description=job, epilog=f"example: {example}")


def add_jobs(commands: Commands, name: str, job: str, example: str) -> Commands:
    """A command that has subcommands of its own."""
    parser = add_command(commands, name, job, example)
    parser.set_defaults(group=parser)
    return parser.add_subparsers(title="jobs", metavar="JOB")


def add_workers(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--workers", type=positive, metavar="N", help="the number of processes (default: one a core)")


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=seed, default=0, metavar="N", help="the random seed (default: 0)")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def add_keep_text(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--keep-text", action="store_true", help="add the text that the offsets index to the output")


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", type=Path, metavar="DIR", help="a folder of your own YAML rules")


def add_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", type=Path, metavar="DIR", help="a folder of your own trained model")


def add_accuracy(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--accuracy",
        type=accuracy,
        metavar="SHARE",
        help="flag enough records that this share of the rest is right, such as 0.98; "
        "or one for reports with a cancer and one for the others, such as 0.98,0.995",
    )


def add_inputs(parser: argparse.ArgumentParser) -> None:
    """INPUT... as `options.inputs`, and how to read them, which `columns` collects."""
    parser.add_argument(
        "inputs",
        nargs="+",
        metavar="INPUT",
        help="a folder; a report (txt, pdf, docx, rtf, html, CDA or a scan); HL7 messages; FHIR JSON; "
        "a table (csv, tsv, xlsx, parquet, jsonl); a zip or gzip of these; or - for standard input",
    )
    group = parser.add_argument_group("reading")
    group.add_argument(
        "--text-column", action="append", metavar="NAME", help="a column with each report's text; repeat it for several"
    )
    for role, holds in (("id", "id"), ("patient", "patient's id"), ("date", "date"), ("facility", "facility")):
        group.add_argument(f"--{role}-column", metavar="NAME", help=f"the column with each report's {holds}")
    group.add_argument("--date-order", choices=("dmy", "mdy"), help="how to read a date such as 01/02/2024")
    group.add_argument(
        "--input-format", metavar="SUFFIX", help="the type of standard input and of files with an unknown suffix"
    )
    group.add_argument(
        "--id-authority", metavar="NAME", help="who issued all the patient ids, whatever facility the inputs name"
    )
    group.add_argument(
        "--patient-folders",
        action="store_true",
        help="with --by-patient: each folder is one patient, whatever its name",
    )


def columns(options: argparse.Namespace) -> Columns:
    return Columns(
        tuple(options.text_column or ()) or None,
        options.id_column,
        options.patient_column,
        options.date_column,
        options.date_order,
        options.input_format,
        options.id_authority,
        options.patient_folders,
        options.facility_column,
    )


def add_output(parser: argparse.ArgumentParser, what: str = TABLE_OUTPUT, required: bool = False) -> None:
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", required=required, help=what)
    parser.add_argument("--overwrite", action="store_true", help="replace the output if it exists")


def add_model_output(parser: argparse.ArgumentParser, what: str = "the folder for the new model") -> None:
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", required=True, help=what)
    parser.add_argument("--overwrite", action="store_true", help="replace a model that is already there")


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


def positive(typed: str) -> int:
    if not whole_number(typed):
        raise argparse.ArgumentTypeError("it must be 1 or more")
    return int(typed)


def accuracy(typed: str) -> Accuracy | None:
    try:
        shares = [float(share) for share in typed.split(",")]
    except ValueError:
        shares = []
    try:
        return accuracy_of(shares)
    except EngineError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def seed(typed: str) -> int:
    if whole_number(typed) >= 2**32:
        raise argparse.ArgumentTypeError(f"it must be below {2**32}")
    return int(typed)


def say(message: str) -> None:
    """Tell the person, and leave standard output to the results."""
    print(message, file=sys.stderr)
