"""`engine review`: reports to one page on which a person checks and corrects the answers."""

import argparse
import sys
from contextlib import ExitStack

from engine.cli import options as shared
from engine.errors import EngineError


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(
        commands,
        "review",
        "Make a page on which to read and correct the answers in a browser. It holds the reports' full text.",
        "engine review reports/ -o review.html",
    )
    shared.add_inputs(parser)
    shared.add_output(parser, "the page to write, ending in .html", required=True)
    shared.add_workers(parser)
    shared.add_rules(parser)
    shared.add_model(parser)
    shared.add_accuracy(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from engine.batch.files import atomic_output, check_output

    output, columns = options.output, shared.columns(options)
    if output.suffix.lower() not in (".html", ".htm"):
        raise EngineError(f"A browser will not open {output} as a page. Give a name that ends in .html.")
    check_output(output, options.overwrite)

    from engine import load
    from engine.batch.job import Job
    from engine.batch.readers import find_items, not_empty
    from engine.batch.terminal import Meter, notices
    from engine.batch.workers import all_cores
    from engine.review.entries import ReviewExtractor
    from engine.review.page import within_limits, write_page

    workers = options.workers or all_cores()
    with notices(), ExitStack() as stack:
        items = within_limits(not_empty(find_items(options.inputs, columns, {output.resolve()}, by_folder=True)))
        nlp = load(options.rules, options.model, options.accuracy)
        job = Job(ReviewExtractor(nlp, keep_text=True), columns, workers)
        if sys.stderr.isatty():
            meter = Meter((), job.tally, len(items))
            stack.enter_context(meter.bar)
            job.on_record = meter.tick
        with atomic_output(output, options.overwrite) as draft, draft.open("w", encoding="utf-8", newline="") as file:
            write_page(job.records(items), nlp, file)
    shared.say(f"{job.tally}. Open {output} in a browser. It holds the reports' text, so keep it as you keep them.")
    return shared.SOME_FAILED if job.tally.failed else 0
