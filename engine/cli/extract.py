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
    shared.add_rules(parser)
    shared.add_model(parser)
    parser.set_defaults(run=lambda options: running.run(options, processor, show))


def processor(options: argparse.Namespace) -> "Processor":
    from engine.batch.api import make_extractor
    from engine.batch.own_outputs import is_reviewed

    # The page's labels hold their reports, and whoever gives them as the input means the corrected values.
    corrections = options.corrections or [path for path in map(Path, options.inputs) if is_reviewed(path)]
    extractor = make_extractor(options.rules, options.model, None, options.keep_text)
    if not corrections:
        return extractor
    from engine.review.corrections import CorrectedExtractor, read_corrections

    labels = read_corrections(corrections, extractor.nlp.lexicon)
    shared.say(f"Using the decisions in {', '.join(map(str, corrections))}: {len(labels):,}.")
    return CorrectedExtractor(extractor.nlp, labels, options.keep_text)


def show(records: Iterator[dict[str, Any]]) -> None:
    from engine.batch.terminal import print_table

    print_table(records)
