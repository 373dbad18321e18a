"""`engine rules`: check rules and run their examples."""

import argparse
from pathlib import Path

from engine.cli.options import Commands, add_command


def register(commands: Commands) -> None:
    parser = add_command(commands, "rules", "Check rules and run their examples.", "engine rules check my_rules/")
    jobs = parser.add_subparsers(metavar="JOB", required=True)
    check = add_command(jobs, "check", "Report every problem in the rules.", "engine rules check my_rules/")
    check.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="your rules (default: the shipped ones)")
    check.set_defaults(run=run_check)


def run_check(options: argparse.Namespace) -> int:
    from engine import load
    from engine.authoring.examples import run_examples

    nlp = load(options.folder)
    failures = list(run_examples(nlp, nlp.rulebook.rules))
    for failure in failures:
        print(failure.rule.reference, failure.cause)
    print(f"Rules {len(nlp.rulebook.rules):,}, problems {len(failures):,}.")
    return 1 if failures else 0
