"""Rebuild the shipped ranker and second reader with `engine train`, from the train splits and the labels in data/."""

import sys
import tempfile
from pathlib import Path

from corpora import NON_COMMERCIAL, UNTRAINED, parser, training_examples, unlabelled_reports

from engine.cli import main
from engine.storage import SHIPPED_MODELS

if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.add_argument("-o", "--output", type=Path, default=SHIPPED_MODELS)
    arguments.add_argument("--non-commercial", action="store_true", help="train on the non-commercial corpora too")
    arguments.add_argument("--without", nargs="+", default=[], metavar="SOURCE", help="leave these sources out too")
    given = arguments.parse_args()
    left_out = UNTRAINED if given.non_commercial else UNTRAINED + NON_COMMERCIAL
    examples = training_examples(given.shared, (*left_out, *given.without))
    labelled = [example for corpus in examples.values() for example in corpus]
    with tempfile.TemporaryDirectory() as folder:
        labels = Path(folder) / "labels.jsonl"
        lines = (
            each.model_dump_json(exclude_unset=True)
            for each in (*labelled, *unlabelled_reports(given.shared, labelled))
        )
        labels.write_text("\n".join(lines), encoding="utf-8")
        options = ["--from-scratch", "--unlabelled", "-o", str(given.output), "--overwrite"]
        sys.exit(main(["train", str(labels), *options]))
