"""Joint F1 on labelled reports as clean text, and on the same reports printed, faxed and read by OCR.

Needs the ocr extra and Debian's fonts-liberation. Exits with 1 if the faxes lose more than 0.03.
"""

import json
import random
import runpy
import sys
import tempfile
import time
from pathlib import Path

from corpora import labelled_files, parser
from fax import RESOLUTIONS, fax_of
from PIL import Image
from rapidfuzz.distance import Levenshtein

import engine

# Not the feed: most of its texts hold no cancer, and so have no value to lose.
CORPORA = ("pathology", "narratives")
MEASURED = 100
GREATEST_LOSS = 0.03


def shuffled_reports(shared):
    rows = (json.loads(line) for name in CORPORA for line in labelled_files(shared)[name].read_bytes().splitlines())
    reports = [row for row in rows if row["split"] == "train" and row["label"]]
    random.Random(13).shuffle(reports)
    return reports


def chosen(shared, tuning):
    """The first 100 of the shuffled train reports give the figure. Tune on those that follow."""
    numbered = list(enumerate(shuffled_reports(shared)))
    return numbered[MEASURED : MEASURED + tuning] if tuning else numbered[:MEASURED]


def read_faxes(numbered, mode, nlp):
    records, pages, seconds = [], 0, 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "fax.tif"
        for seed, report in numbered:
            path.write_bytes(fax_of(report["text"], seed, mode))
            with Image.open(path) as fax:
                pages += fax.n_frames
            start = time.process_time()
            (record,) = engine.extract(path, nlp=nlp, keep_text=True)
            seconds += time.process_time() - start
            records.append(record | {"id": report["id"]})
    print(f"{len(records)} reports, {pages} pages, {seconds / pages:.1f} CPU seconds a page")
    return records


def main(options):
    score = runpy.run_path(str(options.shared / "bench" / "score.py"))["score"]
    numbered, nlp = chosen(options.shared, options.tuning), engine.load()
    reports = [report for _, report in numbered]
    clean = list(engine.extract(((report["id"], report["text"]) for report in reports), nlp=nlp))
    faxed = read_faxes(numbered, options.mode, nlp)
    if options.records:
        options.records.write_text("".join(json.dumps(record) + "\n" for record in faxed), encoding="utf-8")
    printed, read = (["".join(each["text"].split()) for each in side] for side in (reports, faxed))
    print(f"Characters wrong: {sum(map(Levenshtein.distance, printed, read)) / sum(map(len, printed)):.2%}")
    joint = []
    for name, records in (("clean", clean), ("faxed", faxed)):
        figures = score(records, reports)
        joint.append(figures["joint"]["f1"])
        shares = (
            f"{key} {figures[key]['accuracy']:.2f}" for key in ("all_three", "unflagged_share", "unflagged_right")
        )
        print(f"{name}: joint F1 {joint[-1]:.3f}", *shares, sep=", ")
    return int(joint[0] - joint[1] > GREATEST_LOSS)


if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.add_argument("--mode", choices=RESOLUTIONS, default="standard", help="the fax's resolution")
    arguments.add_argument("--tuning", type=int, metavar="N", help="use N other reports")
    arguments.add_argument("--records", type=Path, help="save the faxes' records, with their text, as JSONL")
    sys.exit(main(arguments.parse_args()))
