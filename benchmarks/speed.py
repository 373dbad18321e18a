"""Speed on one core, beside the medspaCy peer in the same run. Use a quiet machine."""

import runpy
import subprocess
import sys
import time
from statistics import median

import spacy
from corpora import parser, texts

import engine

ROUNDS = 10
PEER_REPORTS = 40
"""In each round. The peer reads a sample of the round's reports, and rates are compared by characters."""


def seconds(nlp, reports):
    start = time.perf_counter()
    for _ in nlp.pipe(reports):
        pass
    return time.perf_counter() - start


def against_the_peer(shared, reports):
    load_peer = runpy.run_path(str(shared / "bench" / "medspacy_peer.py"))["load"]
    careful = load_peer()
    careful.remove_pipe("medspacy_pyrush")
    careful.add_pipe("sentencizer", first=True)
    pipelines = {"engine": engine.load(), "spaCy's English tokenizer": spacy.blank("en")}
    peers = {"peer": load_peer(), "peer with the sentencizer": careful}
    spent, read = dict.fromkeys(pipelines | peers, 0.0), dict.fromkeys(pipelines | peers, 0)
    for turn in range(ROUNDS):
        batch = reports[turn::ROUNDS]
        for name, nlp in (pipelines | peers).items():
            share = batch[:: len(batch) // PEER_REPORTS] if name in peers else batch
            spent[name] += seconds(nlp, share)
            read[name] += sum(map(len, share))
    each = {name: spent[name] / read[name] * sum(map(len, reports)) / len(reports) for name in spent}
    for name, time_a_report in each.items():
        ratio = time_a_report / each["engine"]
        pace = f"{time_a_report * 1000:8.2f} ms a report {1 / time_a_report:7.0f} a second"
        print(f"{name:28}{pace} {ratio:6.1f}x the engine's time")


def large_reports(reports):
    nlp = engine.load()
    usual = [text for text in reports if 3000 < len(text) < 5000][:250]
    seconds(nlp, usual)
    small = min(seconds(nlp, usual) for _ in range(3)) / sum(map(len, usual))
    joined = "\n".join(usual)[:1_000_000]
    for name, text in (
        ("1 MB report", joined),
        ("no line breaks", joined.replace("\n", " ")),
        ("digits and x", "12x3" * 250_000),
    ):
        large = min(seconds(nlp, [text]) for _ in range(3)) / len(text)
        print(f"{name:28}{large * 1e6:8.2f} ms a kB {large / small:6.2f}x a 4 kB report's")


def start_up():
    programs = {
        "import medspacy": ["-c", "import medspacy"],
        "first answer": ["-c", "import engine; engine.load()('Breast cancer, 2 cm.')._.tumour"],
        "engine --help": ["-m", "engine", "--help"],
    }
    times = {name: [] for name in programs}
    for _ in range(7):
        for name, arguments in programs.items():
            start = time.perf_counter()
            subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
            times[name].append(time.perf_counter() - start)
    for name, spent in times.items():
        print(f"{name:28}{median(spent):8.2f} s {median(spent) / median(times['import medspacy']):6.2f}x the import")


if __name__ == "__main__":
    shared = parser(__doc__).parse_args().shared
    corpus = texts(shared)
    against_the_peer(shared, corpus)
    large_reports(corpus)
    start_up()
