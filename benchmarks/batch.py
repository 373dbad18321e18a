"""Measure `engine extract` as a user runs it. Each part takes under two minutes on two quiet cores, on Linux.

python benchmarks/batch.py speed
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import pandas
from corpora import parser

import engine

COMMAND = [sys.executable, "-m", "engine", "extract"]
READERS = {
    "jsonl": Path.read_bytes,
    "csv": Path.read_bytes,
    "xlsx": lambda path: pandas.read_excel(path, dtype=str).to_csv(),
    "parquet": lambda path: pandas.read_parquet(path).to_csv(),
}
# A child's peak memory starts from its parent's, so a small process stands between this one and the command.
PEAK = "import resource as r, subprocess as s, sys; s.run(sys.argv[1:], check=True, capture_output=True); print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"  # noqa: E501


def write_reports(path, texts, count):
    """Each copy of a report gets an accession line of its own, as new words are what makes memory grow."""
    with path.open("w") as file:
        for number, text in enumerate(islice(cycle(texts), count)):
            file.write(json.dumps({"id": number, "text": f"Case S{number:07} {number * 7919}\n{text}"}) + "\n")
    return path


def run(source, output, *options):
    """Wall seconds, and the peak megabytes of the run's largest process."""
    started = time.perf_counter()
    arguments = [sys.executable, "-c", PEAK, *COMMAND, source, "-o", output, *options]
    peak = int(subprocess.run(arguments, check=True, capture_output=True).stdout)
    return time.perf_counter() - started, peak / 1024


def speed(texts, folder, count=8_000):
    source = write_reports(folder / "reports.jsonl", texts, count)
    start_up, _ = run(write_reports(folder / "one.jsonl", texts, 1), folder / "one.out.jsonl")
    loaded = [json.loads(line)["text"] for line in source.read_text().splitlines()]
    nlp = engine.load()
    started = time.perf_counter()
    for _ in nlp.pipe(loaded):
        pass
    pipe = time.perf_counter() - started
    one, two = (run(source, folder / f"{workers}.jsonl", "--workers", workers)[0] for workers in "12")
    print(f"{count:,} reports; nlp.pipe {count / pipe:.0f} a second; the command starts in {start_up:.1f} s")
    for label, less in (("with start-up", 0), ("less start-up", start_up)):
        print(
            f"{label}: one worker {count / (one - less):.0f} a second ({pipe / (one - less):.0%} of nlp.pipe), "
            f"two {count / (two - less):.0f} ({(one - less) / (two - less):.2f}x one)"
        )
    print("same output:", (folder / "1.jsonl").read_bytes() == (folder / "2.jsonl").read_bytes())


def memory(texts, folder):
    # The first 500 characters of each report keep the larger run short.
    for count in (10_000, 100_000):
        source = write_reports(folder / "reports.jsonl", [text[:500] for text in texts], count)
        _, peak = run(source, folder / f"{count}.csv", "--workers", "2")
        print(f"{count:,} reports, two workers: the largest process peaked at {peak:.0f} MB")


def resume(texts, folder):
    source = write_reports(folder / "reports.jsonl", texts, 1_500)
    for suffix, read in READERS.items():
        whole, pieced = folder / f"whole.{suffix}", folder / f"pieced.{suffix}"
        run(source, whole)
        journal, kills = folder / f"{pieced.name}.partial" / "journal", 0
        for records in (100, 600, 1_100, 1_500):
            process = subprocess.Popen([*COMMAND, source, "-o", pieced, "--resume"], stderr=subprocess.DEVNULL)
            while process.poll() is None and lines_in(journal) <= records:
                time.sleep(0.005)
            process.kill()
            kills += process.wait() < 0 and not pieced.exists()
        run(source, pieced, "--resume")
        print(f"{suffix}: killed {kills} times; same as an unbroken run: {read(whole) == read(pieced)}")


def lines_in(path):
    return path.read_bytes().count(b"\n") if os.access(path, os.R_OK) else 0


def long_reports(texts, folder):
    nlp = engine.load()
    joined = "\n".join(texts[:1000])
    shapes = {"joined reports": joined, "no line breaks": " ".join(joined.split()), "digits and x": "12x3" * 250_000}
    shapes["spaced digits and x"] = "1 x " * 250_000
    for name, text in shapes.items():
        figures = []
        for length in (250_000, 1_000_000):
            (folder / "long.txt").write_text(text[:length], encoding="utf-8")
            started = time.process_time()
            (record,) = engine.extract(folder / "long.txt", nlp=nlp)
            figures.append(f"{length / 1e6:g} MB {time.process_time() - started:.2f} s {record['error'] or ''}".strip())
        print(f"{name}: {', '.join(figures)}")


PARTS = {"speed": speed, "memory": memory, "resume": resume, "long": long_reports}

if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.add_argument("part", choices=PARTS)
    options = arguments.parse_args()
    with (options.shared / "corpora/pathology.jsonl").open("rb") as corpus, tempfile.TemporaryDirectory() as scratch:
        reports = [row["text"] for row in map(json.loads, corpus) if row["split"] == "train"]
        PARTS[options.part](reports, Path(scratch))
