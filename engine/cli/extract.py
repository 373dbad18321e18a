"""`engine extract`: folders, files and tables to records."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.cli import options as shared
from engine.cli import running

if TYPE_CHECKING:
    from engine.batch.processor import Processor


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(
        commands,
        "extract",
        "Read reports and give each one's primary site, size and metastatic sites.",
        "engine extract reports/ -o records.csv",
    )
    running.add_options(parser)
    shared.add_keep_text(parser)
    parser.add_argument(
        "--by-patient",
        action="store_true",
        help="one record a tumour; the patient comes from a column, a message, or a folder named like an id",
    )
    parser.add_argument(
        "--corrections",
        type=Path,
        action="append",
        default=[],
        metavar="LABELS",
        help="labels from the review page, to use in place of the engine's answers; may be given more than once",
    )
    parser.add_argument(
        "--table",
        choices=("lesions", "measurements", "assessments"),
        help="a row for each lesion of a report; or, by patient, for each measurement of a lesion over time, "
        "or for each sum of target lesions and stated response",
    )
    shared.add_rules(parser)
    shared.add_model(parser)
    shared.add_accuracy(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from engine.batch.long_tables import needs_patients

    options.by_patient |= needs_patients(options.table, options.keep_text)
    return running.run(options, processor, show_rows if options.table else show)


def processor(options: argparse.Namespace) -> "Processor":
    from engine.batch.api import make_extractor
    from engine.review.corrections import CorrectedExtractor, is_reviewed, read_corrections

    # The page's labels hold their reports, and whoever gives them as the input means the corrected values.
    corrections = options.corrections or [path for path in map(Path, options.inputs) if is_reviewed(path)]
    extractor = make_extractor(options.rules, options.model, None, options.keep_text, options.table, options.accuracy)
    if not corrections:
        return extractor
    labels = read_corrections(corrections, extractor.nlp.lexicon)
    shared.say(f"Using the decisions in {', '.join(map(str, corrections))}: {len(labels):,}.")
    return CorrectedExtractor(extractor.nlp, labels, options.keep_text, options.table)


def show(records: Iterator[dict[str, Any]]) -> None:
    from engine.batch.terminal import print_table

    print_table(records)


def show_rows(rows: Iterator[dict[str, Any]]) -> None:
    from engine.batch.long_tables import ON_SCREEN
    from engine.batch.terminal import aligned, print_lines

    shown = [
        {name: f"{row[name]:g}" if isinstance(row[name], float) else row[name] for name in ON_SCREEN if name in row}
        for row in rows
    ]
    print_lines(aligned(shown) if shown else ())
