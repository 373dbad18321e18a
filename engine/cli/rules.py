"""`engine rules`: check rules, show what they change, and describe them to an editor."""

import argparse
import json
import sys
from pathlib import Path

from engine.cli import options as shared
from engine.errors import EngineError

FOUND_FAULTS = 1


def register(commands: shared.Commands) -> None:
    jobs = shared.add_jobs(commands, "rules", "Check rules, and show what they change.", "engine rules check my_rules/")

    job = "Report every problem in the rules, and run their examples."
    check = shared.add_command(jobs, "check", job, "engine rules check my_rules/")
    check.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="your rules (default: the shipped ones)")
    check.set_defaults(run=run_check)

    job = "Show the reports whose answers your rules change."
    diff = shared.add_command(jobs, "diff", job, "engine rules diff my_rules/ reports/")
    diff.add_argument("folder", type=Path, metavar="DIR", help="your rules")
    shared.add_inputs(diff)
    diff.add_argument("--labels", type=Path, metavar="FILE", help="labels for the reports, if they hold none")
    diff.add_argument("--against", type=Path, metavar="DIR", help="your earlier rules (default: the shipped ones)")
    shared.add_model(diff)
    diff.set_defaults(run=run_diff)

    job = "Print a JSON Schema of rule files, for an editor's completion."
    schema = shared.add_command(jobs, "schema", job, "engine rules schema -o rules.schema.json")
    shared.add_output(schema, "the file to write (default: standard output)")
    schema.set_defaults(run=run_schema)


def run_check(options: argparse.Namespace) -> int:
    from engine.authoring.check import check_rules
    from engine.batch.terminal import print_lines

    checked = check_rules(options.folder)
    yours = f" (yours {checked.own_rules:,})" if options.folder else ""
    total = f"Rules {checked.rules:,}{yours}, examples {checked.examples:,}, problems {checked.faults:,}."
    print_lines([*map(str, checked.problems), total])
    return FOUND_FAULTS if checked.faults else 0


def run_diff(options: argparse.Namespace) -> int:
    from engine import load
    from engine.authoring.diff import Comparison, label_in
    from engine.batch.readers import read_reports
    from engine.batch.terminal import notices, print_lines, printable
    from engine.learning.labels import check_groups, read_examples

    examples = read_examples([options.labels]) if options.labels else []
    labels = {example.id: example.label for example in examples}
    after = load(options.folder, options.model)
    check_groups(examples, after.lexicon)
    comparison, failed = Comparison(load(options.against, options.model), after), 0
    with notices():
        for report in comparison.in_batches(read_reports(options.inputs, shared.columns(options))):
            try:
                if report.error:
                    raise EngineError(report.error)
                print_lines(comparison.compare(report.id, report.text, labels.get(report.id) or label_in(report)))
            except EngineError as error:
                failed += 1
                shared.say(printable(f"Not compared: {report.id}: {error}"))
    if not comparison.read:
        raise EngineError("No report in the input could be read, so nothing was compared.")
    print_lines(comparison.summary())
    if labels and not comparison.labelled:
        raise EngineError(f"No id in {options.labels} is that of a report read. Give the labels file as the INPUT.")
    return FOUND_FAULTS if failed else 0


def run_schema(options: argparse.Namespace) -> None:
    from engine.batch.files import atomic_output
    from engine.rulebook.json_schema import json_schema

    text = json.dumps(json_schema(), indent=1) + "\n"
    if options.output is None:
        sys.stdout.write(text)
        return
    with atomic_output(options.output, options.overwrite, private=False) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")
