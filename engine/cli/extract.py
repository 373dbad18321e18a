"""`engine extract`: folders, files and tables to records."""

import argparse
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.cli import options as shared
from engine.errors import EngineError

if TYPE_CHECKING:
    from engine.batch.job import Job

MakeJob = Callable[[argparse.Namespace, int], "Job"]
Show = Callable[[Iterable[dict[str, Any]]], None]


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(
        commands,
        "extract",
        "Read reports and give each one's primary site, size and metastatic sites.",
        "engine extract reports/ -o records.csv",
    )
    shared.add_inputs(parser)
    shared.add_output(parser)
    parser.add_argument("--resume", action="store_true", help="finish a run that was cut short")
    shared.add_workers(parser)
    shared.add_keep_text(parser)
    parser.add_argument(
        "--by-patient",
        action="store_true",
        help="one record a tumour; the patient comes from a column, an HL7 PID segment or the file's folder",
    )
    shared.add_rules(parser)
    shared.add_model(parser)
    parser.set_defaults(run=run)


def extraction(options: argparse.Namespace, workers: int) -> "Job":
    from engine.batch.api import make_extractor
    from engine.batch.job import Job

    extractor = make_extractor(options.rules, options.model, None, options.keep_text)
    return Job(extractor, shared.columns(options), workers, options.by_patient)


def run(options: argparse.Namespace, make_job: MakeJob = extraction, show: Show | None = None) -> int:
    """Another command may run its own job this way, and `show` its records at a terminal."""
    from engine.batch.sources import find_sources
    from engine.batch.writers import check_table_output

    # What can be refused is refused before the pipeline's slow import.
    output, columns = options.output, shared.columns(options)
    if options.resume and output is None:
        raise EngineError("--resume needs the output of the run to finish. Give it with -o.")
    next(find_sources(options.inputs, columns, own_files(output)), None)
    check_table_output(output, options.overwrite or options.resume or is_unfinished(output))

    from engine.batch.job import versions_in
    from engine.batch.workers import all_cores

    job = make_job(options, options.workers or all_cores())
    if options.resume and output.exists() and not options.overwrite and not is_unfinished(output):
        if versions_in(output) != job.extractor.versions:
            raise EngineError(
                f"Cannot resume: {output} was not written with this engine, these rules and this model. "
                "Start again with --overwrite."
            )
        shared.say(f"{output} is already finished, so no input was read. To run again, use --overwrite.")
        return 0
    started = time.monotonic()
    try:
        run_job(job, options, show)
    except KeyboardInterrupt:
        hint = " To finish, run the same command with --resume." if is_unfinished(output) else ""
        shared.say(f"Interrupted: {job.tally}.{hint}")
        raise
    resumed = f" ({job.tally.resumed:,} from the earlier run)" if job.tally.resumed else ""
    wrote = f" Wrote {output}." if output else ""
    shared.say(f"{job.tally}{resumed}, in {time.monotonic() - started:.1f} s.{wrote}")
    return shared.SOME_FAILED if job.tally.failed else 0


def run_job(job: "Job", options: argparse.Namespace, show: Show | None) -> None:
    from engine.batch.readers import find_items, not_empty
    from engine.batch.sources import find_sources
    from engine.batch.terminal import Meter, notices, print_table
    from engine.batch.writers import write_rows

    output, exclude, watch = options.output, own_files(options.output), None
    as_table = output is None and sys.stdout.isatty()
    with notices(), ExitStack() as stack:
        if sys.stderr.isatty() and not as_table:
            meter = Meter(find_sources(options.inputs, job.columns, exclude), job.tally)
            stack.enter_context(meter.bar)
            watch, job.on_record = meter.watch, meter.tick
        found = not_empty(find_items(options.inputs, job.columns, exclude, options.by_patient, watch))
        if output:
            job.write(found, output, options.overwrite, options.resume)
        elif as_table:
            (show or print_table)(job.records(found))
        else:
            write_rows(job.records(found), None)
            sys.stdout.flush()


def own_files(output: Path | None) -> set[Path]:
    """What this run writes, which may lie in an input folder."""
    from engine.batch.journal import partial_folder

    return {output.resolve(), partial_folder(output)} if output else {Path("/dev/stdout").resolve()}


def is_unfinished(output: Path | None) -> bool:
    from engine.batch.journal import Journal, partial_folder

    return output is not None and Journal(partial_folder(output)).path.is_file()
