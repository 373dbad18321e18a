"""Accuracy by patient: tumours, dates and lesion tracks; and how the time of merging grows with a patient's reports.

python benchmarks/patients.py [--errors] [--speed]

The test patients are kept for scoring only, so their errors are never listed.
"""

import json
import sys
import time
from datetime import date, timedelta
from importlib import import_module
from itertools import cycle, islice
from pathlib import Path

from corpora import DATA, parser

import engine
from engine.registry.patients import merge_patients

REPORT_COUNTS = (100, 1_000, 10_000)


def rows(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def print_speed(records: list[dict]) -> None:
    """The reports of the patient with most lesions, repeated a day apart."""
    patient = max(records, key=lambda record: len(record["lesions"]))["patient_id"]
    records = [record for record in records if record["patient_id"] == patient]
    list(merge_patients(records))  # The tables and imports load once.
    for count in REPORT_COUNTS:
        days = (str(date(1995, 1, 1) + timedelta(number)) for number in range(count))
        made = [
            record | {"id": day, "patient_id": "1042", "report_date": day}
            for record, day in zip(islice(cycle(records), count), days, strict=True)
        ]
        started = time.process_time()
        tumours = len(list(merge_patients(made)))
        print(
            f"{count:6,} reports, {tumours:3} tumours: {1000 * (time.process_time() - started) / count:.2f} ms a report"
        )


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--errors", action="store_true", help="list each wrong value first")
    arguments.add_argument("--speed", action="store_true", help="time the merging of one patient with many reports")
    options = arguments.parse_args()
    sys.path.insert(0, str(options.shared / "bench"))
    score, nlp = import_module("score_patients").score, engine.load()
    for path in (options.shared / "corpora/courses.jsonl", DATA / "patients/train.jsonl", DATA / "patients/test.jsonl"):
        if not path.is_file():
            continue
        reports, patients = rows(path), rows(path.with_stem(f"{path.stem}_patients"))
        keys = ("id", "patient_id", "report_date", "text")
        records = list(engine.extract([{key: report[key] for key in keys} for report in reports], nlp=nlp))
        if options.speed:
            return print_speed(records)
        print(f"{path.stem}: {len(patients)} patients, {len(reports)} reports")
        figures = score(list(merge_patients(records)), reports, patients, options.errors and path.stem != "test")
        for name, row in figures.items():
            print(f"  {name:16}{row['n']:5}" + "".join(f"  {key} {row[key]:.3f}" for key in ("accuracy", "f1")))


if __name__ == "__main__":
    main()
