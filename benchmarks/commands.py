"""Time each command and output format, OCR and Spark, as a user runs them, on a small input and a larger one.

python benchmarks/commands.py [NAME ...]

It gives the CPU seconds of each run, and from their difference what one more report costs. It takes about five minutes,
on Linux. inputs.py, documents.py and pdfs.py time the readers of the input formats.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from corpora import labelled_files, parser
from fax import RESOLUTIONS, fax_of

REPORTS, FAXES = (20, 1_000), (1, 4)
REPORTS_A_PATIENT = 4
RULES = "sites:\n- {id: own-breast, code: C50.9, name: breast, terms: [mamma gland]}\n"
COMMANDS = {
    "jsonl": "extract reports.jsonl -o records.jsonl --workers 1",
    **{kind: f"extract reports.jsonl -o out.{kind} --workers 1" for kind in ("csv", "xlsx", "parquet")},
    "by-patient": "extract reports.jsonl -o out.jsonl --by-patient --workers 1",
    "review": "review reports.jsonl -o out.html --workers 1",
    "explain": "explain reports.jsonl --id r10",
    "rules-diff": "rules diff rules reports.jsonl",
    "mcode": "export records.jsonl -o out.json",
    "naaccr": "export records.jsonl -o out.xml",
    "omop": "export records.jsonl -o omop.csv",
    "evaluate": "evaluate reports.jsonl --split train",
    "train": "train reports.jsonl -o model",
    "cancer-type": "cancer-type predict reports.jsonl -o types.jsonl --workers 1",
    "tagger": "tagger tag reports.jsonl -o spans.jsonl --workers 1",
    "bone-scan": "bone-scan extract reports.jsonl -o lesions.jsonl --workers 1",
    "ocr": "extract faxes -o faxes.jsonl --workers 1",
}
"""The exports read what `jsonl` wrote."""
SPARK = """
import time
from pyspark.sql import SparkSession
from engine.batch.spark import extract_spark
session = SparkSession.builder.master("local[1]").config("spark.driver.host", "127.0.0.1").getOrCreate()
for folder in ("0", "0", "1"):
    start = time.perf_counter()
    reports = session.read.schema("id string, text string").json(f"{folder}/reports.jsonl")
    extract_spark(reports).write.format("noop").mode("overwrite").save()
    print(time.perf_counter() - start)
"""


def write_inputs(rows, count, faxes, folder):
    (folder / "rules").mkdir(parents=True)
    (folder / "rules" / "own.yaml").write_text(RULES)
    with (folder / "reports.jsonl").open("w") as file:
        for number, row in enumerate(rows[:count]):
            patient, visit = divmod(number, REPORTS_A_PATIENT)
            own = {"id": f"r{number}", "patient_id": f"P{patient:04}", "report_date": f"2024-0{visit + 1}-15"}
            file.write(json.dumps({key: row[key] for key in ("text", "label", "split")} | own) + "\n")
    (folder / "faxes").mkdir()
    for number, row in enumerate(rows[:faxes]):
        (folder / "faxes" / f"{number}.tif").write_bytes(fax_of(row["text"], number, next(iter(RESOLUTIONS))))


def cpu_seconds(command, folder):
    start = sum(os.times()[2:4])
    subprocess.run([sys.executable, "-m", "engine", *command.split()], cwd=folder, check=True, capture_output=True)
    return sum(os.times()[2:4]) - start


def show(name, counts, small, large):
    each = (large - small) / (counts[1] - counts[0]) * 1000
    print(
        f"{name:12}{small:6.1f} s for {counts[0]}, {large:5.1f} s for {counts[1]:,}: {each:.2f} ms a report", flush=True
    )


def main(shared, names):
    lines = (line for name in ("pathology", "feed") for line in labelled_files(shared)[name].read_bytes().splitlines())
    rows = [row for row in map(json.loads, lines) if row["split"] == "train" and row["label"]]
    Random(0).shuffle(rows)
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, name) for name in "01"]
        for count, faxes, folder in zip(REPORTS, FAXES, folders, strict=True):
            write_inputs(rows, count, faxes, folder)
        for name in names:
            if name == "spark":  # By the clock, as its workers are not this process's children.
                own = os.environ | {"PYSPARK_PYTHON": sys.executable}
                said = subprocess.run(
                    [sys.executable, "-c", SPARK], cwd=scratch, env=own, check=True, capture_output=True
                )
                show(name, REPORTS, *map(float, said.stdout.split()[-2:]))
            else:
                show(
                    name, FAXES if name == "ocr" else REPORTS, *(cpu_seconds(COMMANDS[name], each) for each in folders)
                )


if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.add_argument("names", nargs="*", metavar="NAME", default=[*COMMANDS, "spark"])
    options = arguments.parse_args()
    main(options.shared, options.names)
