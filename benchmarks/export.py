"""Time and peak memory of merging and exporting, on saved records repeated up to a chosen number.

engine extract ../shared/corpora/pathology.jsonl -o records.jsonl
python benchmarks/export.py records.jsonl --reports 50000
"""

import argparse
import os
import resource
import time
from itertools import cycle, islice
from pathlib import Path

from engine.export import read_records, write_mcode, write_naaccr
from engine.registry.patients import merge_patients

REPORTS_A_PATIENT = 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=Path)
    parser.add_argument("--reports", type=int, default=50_000)
    parser.add_argument("--jobs", nargs="+", default=["merge", "naaccr", "mcode"])
    options = parser.parse_args()
    sample = list(islice(read_records([options.records]), 500))
    patients = options.reports // REPORTS_A_PATIENT + 1
    with Path(os.devnull).open("w", encoding="utf-8") as sink:
        jobs = {
            "merge": lambda records: sum(1 for _ in merge_patients(records)),
            "naaccr": lambda records: write_naaccr(records, sink, include_flagged=True).tumours,
            "mcode": lambda records: write_mcode(records, sink).tumours,
        }
        for name in options.jobs:
            # A patient's reports lie as far apart as they can.
            numbered = zip(range(options.reports), cycle(sample))
            start = time.process_time()
            count = jobs[name](each | {"id": f"r{n}", "patient_id": f"p{n % patients}"} for n, each in numbered)
            each_ms = (time.process_time() - start) / options.reports * 1000
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(f"{name}: {count:,} records out, {each_ms:.2f} ms of CPU a report, peak memory {peak:.0f} MB")


if __name__ == "__main__":
    main()
