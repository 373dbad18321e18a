import argparse
import json
from dataclasses import asdict
from pathlib import Path

from engine.cli.options import Commands, add_command, add_labels, add_model, add_rules
from engine.errors import EngineError


def register(commands: Commands) -> None:
    job = "Measure the engine on labelled reports."
    parser = add_command(commands, "evaluate", job, "engine evaluate labels.jsonl --report evaluation/")
    add_labels(parser, None)
    parser.add_argument("--report", type=Path, metavar="DIR", help="write tables, plots and the list of errors here")
    parser.add_argument("--overwrite", action="store_true", help="write the report into a folder that is not empty")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    add_rules(parser)
    add_model(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from engine import load
    from engine.learning.labels import read_examples
    from engine.learning.scoring import score, table

    if options.report and options.report.exists() and any(options.report.iterdir()) and not options.overwrite:
        raise EngineError(f"{options.report} is not empty. Choose another folder, or add --overwrite.")
    examples = read_examples(options.labels, options.split)
    if options.split is None:
        examples = [example for example in examples if example.split != "train"] or examples
    docs = load(options.rules, options.model).pipe(example.text for example in examples)
    records = {example.id: doc._.tumour for example, doc in zip(examples, docs, strict=True)}
    figures = score(records, examples)
    print(json.dumps({field: asdict(row) for field, row in figures.items()}) if options.json else table(figures))
    if options.report:
        from engine.learning.report import write_report

        write_report(options.report, examples, records)
