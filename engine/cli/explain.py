"""`engine explain`: why each value was chosen and each rival lost."""

import argparse
from itertools import islice

from engine.cli import options as shared
from engine.errors import EngineError

MOST_REPORTS = 10


def register(commands: shared.Commands) -> None:
    job = "Show how a report was read, and why each value was chosen."
    parser = shared.add_command(commands, "explain", job, "engine explain report.txt")
    shared.add_inputs(parser)
    parser.add_argument("--id", metavar="ID", help="of a folder or table, the one report to explain")
    parser.add_argument("--all", action="store_true", help="show every rival and every feature, not just the main ones")
    shared.add_rules(parser)
    shared.add_model(parser)
    shared.add_accuracy(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from engine.batch.readers import read_reports

    found = read_reports(options.inputs, shared.columns(options))
    if options.id is None:
        reports = list(islice(found, MOST_REPORTS + 1))
    else:
        reports = list(islice((report for report in found if report.id == options.id), 1))
    if not reports:
        wanted = "" if options.id is None else f' with the id "{options.id}"'
        raise EngineError(f"The input holds no report{wanted}. `engine extract` lists the ids that it reads.")
    if len(reports) > MOST_REPORTS:
        raise EngineError(f"The input holds over {MOST_REPORTS} reports. Choose one: --id {reports[0].id!r}")
    if failed := next((report for report in reports if report.error), None):
        raise EngineError(f"{failed.id!r}: {failed.error}")

    from engine import load
    from engine.authoring.explain import explain
    from engine.batch.terminal import print_lines

    nlp = load(options.rules, options.model, options.accuracy)
    for report in reports:
        print_lines([f"== {report.id} ==", *explain(nlp, report.text, options.all), ""])
