"""`engine export`: saved records to mCODE, NAACCR or OMOP."""

import argparse
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from engine.cli import options as shared
from engine.errors import EngineError

if TYPE_CHECKING:
    from engine.export import Tally
    from engine.export.omop import NoteTally

FORMATS = {".json": "mcode", ".xml": "naaccr", ".csv": "omop"}
MOST_NAMED = 20


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(
        commands,
        "export",
        "Turn saved records into an mCODE FHIR bundle, NAACCR XML or OMOP's NOTE_NLP table.",
        "engine export records.jsonl -o abstracts.xml",
    )
    parser.add_argument("records", nargs="+", type=Path, metavar="RECORDS", help="a JSONL file from engine extract")
    shared.add_output(parser, "the file to write: .json for mCODE, .xml for NAACCR, .csv for OMOP", required=True)
    parser.add_argument("--format", type=str.lower, choices=FORMATS.values(), help="for an output with another suffix")
    parser.add_argument("--id-system", metavar="URI", help="in mCODE, the system that issued the patient ids")
    parser.add_argument("--include-flagged", action="store_true", help="in NAACCR, keep tumours that await review")
    parser.add_argument("--include-unreportable", action="store_true", help="in NAACCR, keep those not reportable")
    parser.add_argument("--list-left-out", action="store_true", help=f"name them all, not just the first {MOST_NAMED}")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from engine.batch.files import atomic_output
    from engine.export import read_records, write_mcode, write_naaccr, write_omop

    output: Path = options.output
    form = options.format or FORMATS.get(output.suffix.lower())
    if form is None:
        raise EngineError(f"Cannot tell the format of {output}. End it in .json, .xml or .csv, or give --format.")
    if options.id_system is not None and form != "mcode":
        raise EngineError("--id-system is for mCODE only. The other formats have no place for it.")
    with atomic_output(output, options.overwrite) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
        records = read_records(options.records)
        if (first := next(records, None)) is None:
            raise EngineError("The input holds no records. Give the JSONL file that `engine extract` wrote.")
        records = chain([first], records)
        if form == "omop":
            said = note_summary(write_omop(records, file), output)
        elif form == "mcode":
            said = summary(write_mcode(records, file, options.id_system), output)
        else:
            kept = {"include_flagged": options.include_flagged, "include_unreportable": options.include_unreportable}
            said = summary(write_naaccr(records, file, **kept), output, None if options.list_left_out else MOST_NAMED)
    shared.say(said)


def note_summary(tally: "NoteTally", output: Path) -> str:
    lines = [f"Wrote {output}: notes {tally.notes:,}, rows {tally.rows:,}."]
    if tally.unread:
        lines.append(f"Left out: reports that could not be read {tally.unread:,}.")
    if tally.unnumbered:
        lines.append(
            f"Notes whose id is no whole number: {tally.unnumbered:,}. OMOP will refuse their rows. "
            "Extract from the NOTE table with --id-column note_id."
        )
    return "\n".join(lines)


def summary(tally: "Tally", output: Path, most_named: int | None = None) -> str:
    lines = [f"Wrote {output}: patients {tally.patients:,}, tumours {tally.tumours:,}, to review {tally.for_review:,}."]
    left_out = {
        "patients with no tumour": tally.without_tumour,
        "patients with only a suspected cancer": tally.suspected,
        "reports that could not be read": tally.unread,
    }
    if counts := [f"{what} {count:,}" for what, count in left_out.items() if count]:
        lines.append(f"Left out: {', '.join(counts)}.")
    for what, ids, option in (
        ("that await review", tally.flagged, "--include-flagged"),
        ("that are not reportable", tally.unreportable, "--include-unreportable"),
    ):
        if ids:
            named = ids[:most_named]
            more = f" and {len(ids) - len(named):,} more (see --list-left-out)" if len(named) < len(ids) else ""
            lines.append(f"Left out, tumours {what}: {len(ids):,}. {option} keeps them: {', '.join(named)}{more}.")
    return "\n".join(lines)
