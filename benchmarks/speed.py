"""Speed on one core, beside the medspaCy peer in the same run. It takes about three minutes, on Linux.

python benchmarks/speed.py [PART ...]

Times are the CPU's, on the train splits. Rivals take turns, so that a change in the machine's load falls on them alike.
"""

import compileall
import json
import os
import runpy
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median

from corpora import parser, train_texts

import engine
from engine.cli import main

CORPORA = ("pathology", "feed")
ROUNDS = 10
PEER_REPORTS = 25
"""In each round. The peer reads a sample of the round's reports, and rates are compared by characters."""
WARM_UP = 50
COMMAND_REPORTS = 2_000
TABLE_ROWS = 10_000
FIRST_ANSWER = "import engine; engine.load()('Breast cancer, 2 cm.')._.tumour"


def seconds(nlp, reports):
    start = time.process_time()
    for _ in nlp.pipe(reports):
        pass
    return time.process_time() - start


def against_the_peer(shared):
    """The engine reads each report once, so it meets new words as often as it would in use."""
    load_peer = runpy.run_path(str(shared / "bench" / "medspacy_peer.py"))["load"]
    careful = load_peer()
    careful.remove_pipe("medspacy_pyrush")
    careful.add_pipe("sentencizer", first=True)
    peers = {"peer": load_peer(), "peer with the sentencizer": careful}
    for corpus in CORPORA:
        reports, pipelines = train_texts(shared, corpus), {"engine": engine.load()} | peers
        spent, read = Counter(), Counter()
        for nlp in pipelines.values():
            seconds(nlp, reports[:WARM_UP])
        reports = reports[WARM_UP:]
        for turn in range(ROUNDS):
            batch = reports[turn::ROUNDS]
            for name, nlp in pipelines.items():
                share = batch[:: len(batch) // PEER_REPORTS] if name in peers else batch
                spent[name] += seconds(nlp, share)
                read[name] += sum(map(len, share))
        length = sum(map(len, reports)) / len(reports)
        each = {name: spent[name] / read[name] * length for name in spent}
        print(f"{corpus}: {len(reports):,} reports of {length / 1000:.1f} kB")
        for name, taken in each.items():
            pace = f"{taken * 1000:8.2f} ms a report {1 / taken:7.0f} a second"
            print(f"  {name:28}{pace} {taken / each['engine']:6.1f}x the engine's time")


def command_seconds(reports, folder):
    """`engine extract` with one worker, from JSONL to JSONL."""
    source, output = Path(folder, "reports.jsonl"), Path(folder, "records.jsonl")
    source.write_text("".join(json.dumps({"id": n, "text": text}) + "\n" for n, text in enumerate(reports)))
    start = time.process_time()
    assert not main(["extract", str(source), "-o", str(output), "--overwrite", "--workers", "1"])
    return time.process_time() - start


def the_command(shared):
    """Each side starts with a new pipeline, and the time that it takes over the first few reports is its start-up."""
    for corpus in CORPORA:
        reports, spent = train_texts(shared, corpus)[:COMMAND_REPORTS], Counter()
        with tempfile.TemporaryDirectory() as folder:
            command_seconds(reports[:WARM_UP], folder)
            for half in (reports[::2], reports[1::2]):
                spent["command"] += command_seconds(half, folder) - command_seconds(half[:WARM_UP], folder)
                seconds(nlp := engine.load(), half[:WARM_UP])
                spent["pipe"] += seconds(nlp, half[WARM_UP:])
        print(
            f"{corpus}: engine extract, less its start-up, is {spent['pipe'] / spent['command']:.2f}x as fast as pipe"
        )


def lesion_table(rows):
    random = Random(0)
    sites = ("Liver segment VII", "Right upper lobe", "Left adrenal", "Subcarinal node", "Omentum", "Left kidney")
    lines = (
        f"{row} | {random.choice(sites)} | {random.randint(5, 60)} mm | {random.randint(5, 60)} mm | solid nodule"
        for row in range(1, rows + 1)
    )
    head = "CT CHEST AND ABDOMEN\nHISTORY: Colon cancer.\nFINDINGS:\nLesion | Site | Prior | Current | Description"
    return "\n".join([head, *lines, "IMPRESSION: Liver and lung metastases."])


def large_reports(shared):
    nlp = engine.load()
    usual = [text for text in train_texts(shared, "pathology") if 3000 < len(text) < 5000][:250]
    joined, short_tables = "\n".join(usual)[:1_000_000], [lesion_table(75)] * 40
    kinds = {
        "4 kB reports": usual,
        "1 MB report": [joined],
        "1 MB with no line breaks": [joined.replace("\n", " ")],
        "4 kB tables of lesions": short_tables,
        f"a table of {TABLE_ROWS:,} lesions": [lesion_table(TABLE_ROWS)],
    }
    seconds(nlp, usual + short_tables[:1])
    rounds = [{name: seconds(nlp, texts) / sum(map(len, texts)) for name, texts in kinds.items()} for _ in range(2)]
    best = {name: min(each[name] for each in rounds) for name in kinds}
    for name, taken in best.items():
        small = "4 kB tables of lesions" if "table" in name else "4 kB reports"
        print(f"{name:30}{taken * 1e6:8.2f} ms a kB {taken / best[small]:6.2f}x that of {small}")


def process_seconds(program):
    """The CPU's time until a new process has run the program, and until it has exited."""
    start = sum(os.times()[2:4])
    said = subprocess.check_output([sys.executable, "-c", f"{program}; import time; print(time.process_time())"])
    return float(said), sum(os.times()[2:4]) - start


def start_up(shared):
    compileall.compile_dir(Path(engine.__file__).parent, quiet=1)  # As installing does, and has done for medspaCy.
    runs = [(process_seconds("import medspacy"), process_seconds(FIRST_ANSWER)) for _ in range(5)]
    for end, name in enumerate(("its first answer", "its exit")):
        peer, own = (median(run[side][end] for run in runs) for side in (0, 1))
        print(f"a new process to {name:18}{own:5.2f} s {own / peer:6.2f}x `import medspacy`")


def second_reader(shared):
    pipelines = engine.load(), engine.load()
    pipelines[1].resources.model = pipelines[1].model.with_reader(None)
    for corpus in CORPORA:
        reports = train_texts(shared, corpus)[::5]
        for nlp in pipelines:
            seconds(nlp, reports[:WARM_UP])
        turns = [[seconds(nlp, reports[turn::ROUNDS]) for nlp in pipelines] for turn in range(ROUNDS)]
        with_it, without = map(sum, zip(*turns, strict=True))
        print(f"{corpus}: the second reader adds {with_it / without - 1:.0%} to the time of a report")


PARTS = {
    "peer": against_the_peer,
    "reader": second_reader,
    "command": the_command,
    "large": large_reports,
    "start": start_up,
}

if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default, all")
    options = arguments.parse_args()
    for part in options.parts or PARTS:
        PARTS[part](options.shared)
