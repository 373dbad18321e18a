"""`engine export`: saved records to mCODE or NAACCR."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from engine.cli import options as shared
from engine.errors import EngineError

if TYPE_CHECKING:
    from engine.export import Tally

FORMATS = {".json": "mcode", ".xml": "naaccr"}


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(
        commands,
        "export",
        "Turn saved records into an mCODE FHIR bundle or NAACCR XML.",
        "engine export records.jsonl -o abstracts.xml",
    )
    parser.add_argument("records", nargs="+", type=Path, metavar="RECORDS", help="a JSONL file from engine extract")
    shared.add_output(parser, "the file to write: .json for mCODE, .xml for NAACCR", required=True)
    parser.add_argument("--format", type=str.lower, choices=FORMATS.values(), help="for an output with another suffix")
    parser.add_argument("--id-system", metavar="URI", help="in mCODE, the system that issued the patient ids")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from engine.batch.files import atomic_output
    from engine.export import Tally, read_records, write_mcode, write_naaccr

    output: Path = options.output
    form = options.format or FORMATS.get(output.suffix.lower())
    if form is None:
        raise EngineError(f"Cannot tell the format of {output}. End it in .json or .xml, or give --format.")
    if options.id_system is not None and form != "mcode":
        raise EngineError("--id-system is for mCODE only. NAACCR has no place for it.")
    records = read_records(options.records)
    with atomic_output(output, options.overwrite) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
        tally = write_mcode(records, file, options.id_system) if form == "mcode" else write_naaccr(records, file)
        if tally == Tally():
            raise EngineError("The input holds no records. Give the JSONL file that `engine extract` wrote.")
    shared.say(summary(tally, output))


def summary(tally: "Tally", output: Path) -> str:
    lines = [f"Wrote {output}: patients {tally.patients:,}, tumours {tally.tumours:,}, to review {tally.for_review:,}."]
    left_out = {
        "patients with no tumour": tally.without_tumour,
        "patients with only a suspected cancer": tally.suspected,
        "reports that could not be read": tally.unread,
    }
    if counts := [f"{what} {count:,}" for what, count in left_out.items() if count]:
        lines.append(f"Left out: {', '.join(counts)}.")
    return "\n".join(lines)
