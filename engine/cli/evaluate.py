"""`engine evaluate`: measure the engine on labelled reports."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from engine.cli import options as shared
from engine.errors import EngineError, require


def register(commands: shared.Commands) -> None:
    job = "Measure the engine on labelled reports."
    parser = shared.add_command(commands, "evaluate", job, "engine evaluate labels.jsonl --report evaluation/")
    shared.add_labels(parser, None)
    parser.add_argument("--report", type=Path, metavar="DIR", help="write tables, plots and the list of errors here")
    parser.add_argument("--overwrite", action="store_true", help="write the report into a folder that is not empty")
    shared.add_json(parser)
    shared.add_rules(parser)
    shared.add_model(parser)
    shared.add_accuracy(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from engine import load
    from engine.batch.files import check_folder_output
    from engine.learning.acceptance import acceptance_table, acceptances
    from engine.learning.labels import check_groups, read_examples
    from engine.learning.scoring import score, table
    from engine.learning.thresholds import outcome_of
    from engine.pipeline.document.state import state_of

    if options.report:
        check_folder_output(options.report)
        if any(options.report.glob("*")) and not options.overwrite:
            raise EngineError(f"{options.report} is not empty. Choose another folder, or add --overwrite.")
        require("matplotlib", "plots")
    examples = read_examples(options.labels, options.split)
    if options.split is None:
        examples = [example for example in examples if example.split != "train"] or examples
    nlp = load(options.rules, options.model, options.accuracy)
    check_groups(examples, nlp.lexicon)
    docs = nlp.pipe(example.text for example in examples)
    records, outcomes = {}, []
    for example, doc in zip(examples, docs, strict=True):
        records[example.id] = doc._.tumour
        outcomes.append(outcome_of(state_of(doc), example.label))
    figures, unread = score(records, examples), list(acceptances(outcomes, nlp.model.of("review")))
    if options.json:
        by_field = {field: asdict(row) for field, row in figures.items()}
        print(json.dumps(by_field | {"accept_unread": list(map(asdict, unread))}))
    else:
        print(table(figures), acceptance_table(unread), sep="\n\n")
    if options.report:
        from engine.learning.report import write_report

        write_report(options.report, examples, records)
        shared.say(f"Wrote {options.report}.")
