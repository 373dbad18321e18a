"""Run a batch job from the command line. Every batch command has the same options, summary and exit statuses."""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.cli import options as shared
from engine.errors import EngineError

if TYPE_CHECKING:
    from engine.batch.destination import Destination
    from engine.batch.job import Job
    from engine.batch.processor import Processor

Show = Callable[[Iterator[dict[str, Any]]], None]


def add_options(parser: argparse.ArgumentParser, output: str = shared.TABLE_OUTPUT) -> None:
    shared.add_inputs(parser)
    shared.add_output(parser, output)
    parser.add_argument("--resume", action="store_true", help="finish a run that was cut short")
    shared.add_workers(parser)
    parser.set_defaults(by_patient=False, corrections=[])


def run(
    options: argparse.Namespace,
    make_processor: Callable[[argparse.Namespace], "Processor"],
    show: Show | None = None,
    make_destination: Callable[[Path], "Destination"] | None = None,
) -> int:
    """`show` prints the records for a person at a terminal, who otherwise gets JSONL."""
    from engine.batch.destination import Destination
    from engine.batch.job import Job
    from engine.batch.sources import find_sources
    from engine.batch.workers import all_cores

    # What can be refused is refused before the pipeline's slow import.
    output, columns = options.output, shared.columns(options)
    if options.resume and output is None:
        raise EngineError("--resume needs the output of the run to finish. Give it with -o.")
    next(find_sources(options.inputs, columns, own_files(options)), None)
    destination = (make_destination or Destination)(output) if output else None
    if destination:
        destination.check(options.overwrite or options.resume or destination.is_unfinished)

    job = Job(make_processor(options), columns, options.workers or all_cores(), options.by_patient)
    if destination and options.resume and output.is_file() and not (options.overwrite or destination.is_unfinished):
        return confirm_finished(output, job.processor)
    started = time.monotonic()
    try:
        run_job(job, options, destination, show if destination is None and sys.stdout.isatty() else None)
    except KeyboardInterrupt:
        hint = " To finish, run the same command with --resume." if destination and destination.is_unfinished else ""
        with suppress(OSError):  # After a hang-up there is no terminal to tell.
            shared.say(f"Interrupted: {job.tally}.{hint}")
        raise
    resumed = f" ({job.tally.resumed:,} from the earlier run)" if job.tally.resumed else ""
    wrote = f" Wrote {output}." if output else ""
    shared.say(f"{job.tally}{resumed}, in {time.monotonic() - started:.1f} s.{job.processor.summary}{wrote}")
    undone = job.processor.left_undone()
    for line in undone:
        shared.say(line)
    return shared.SOME_FAILED if job.tally.failed or undone else 0


def confirm_finished(output: Path, processor: "Processor") -> int:
    from engine.batch.own_outputs import versions_in

    if versions_in(output) != processor.versions:
        raise EngineError(
            f"Cannot resume: {output} does not show that it was written with this engine, these rules and this model. "
            "Start again with --overwrite."
        )
    shared.say(f"{output} is already finished, so no input was read. To run again, use --overwrite.")
    return 0


def run_job(job: "Job", options: argparse.Namespace, destination: "Destination | None", show: Show | None) -> None:
    from engine.batch.readers import find_items, not_empty
    from engine.batch.sources import find_sources
    from engine.batch.terminal import Meter, notices
    from engine.batch.writers import write_rows

    exclude, watch = own_files(options), None
    with notices(), ExitStack() as stack:
        if sys.stderr.isatty() and not show:
            meter = Meter(find_sources(options.inputs, job.columns, exclude), job.tally)
            stack.enter_context(meter.bar)
            watch, job.on_record = meter.watch, meter.tick
        found = not_empty(find_items(options.inputs, job.columns, exclude, options.by_patient, watch))
        if destination:
            job.write(found, destination, options.overwrite, options.resume)
        elif show:
            show(job.records(found))
        else:
            write_rows(job.records(found), None)
            sys.stdout.flush()


def own_files(options: argparse.Namespace) -> set[Path]:
    """What may lie in an input folder and is no report: what this run writes, and its corrections."""
    from engine.batch.journal import partial_folder

    output = options.output
    written = {output.resolve(), partial_folder(output)} if output else {Path("/dev/stdout").resolve()}
    return written | (
        {path.resolve() for path in options.corrections} - {Path(each).resolve() for each in options.inputs}
    )
