"""Adapt the shipped model to 50 reviewed reports of a source, and count the wrong records among its other reports.

Each source is cut in half. A reviewer goes through one half in the review page's order, flagged reports first, and
labels 50. `engine train` adapts the model to those, and the other half is scored. Then the halves change places.
"Elsewhere" is a fixed sample of reports from other sources. Only train splits are read.
"""

import tempfile
from pathlib import Path
from random import Random

from corpora import DATA, labelled_files, parser
from house_styles import TEMPLATES, invented_reports

import engine
from engine.cli import main
from engine.learning.labels import read_examples
from engine.learning.scoring import mistakes

REVIEWED = 50
ELSEWHERE = 300
UNSEEN = ("eurorad", "parrot", "openi", "e3c_en")
"""The real sources that the shipped model was not trained on, and that have enough reports."""


def wrong(nlp, examples):
    docs = nlp.pipe(example.text for example in examples)
    return sum(bool(mistakes(doc._.tumour, example.label)) for example, doc in zip(examples, docs, strict=True))


def first_on_the_page(nlp, examples, wrong_only):
    records = zip((doc._.tumour for doc in nlp.pipe(example.text for example in examples)), examples, strict=True)
    listed = sorted(records, key=lambda pair: pair[0].confidence if pair[0].needs_review else 2)
    return [example for record, example in listed if not wrong_only or mistakes(record, example.label)][:REVIEWED]


def adapted(examples, options):
    with tempfile.TemporaryDirectory() as folder:
        labels, model = Path(folder) / "labels.jsonl", Path(folder) / "model"
        labels.write_text("\n".join(each.model_dump_json(exclude_unset=True) for each in examples), encoding="utf-8")
        assert main(["train", str(labels), "-o", str(model), *options]) == 0
        return engine.load(model=model)


if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.add_argument("sources", nargs="*", default=[*TEMPLATES["houses"], *UNSEEN])
    arguments.add_argument("--augment", default="0", help="as for engine train")
    arguments.add_argument("--model", help="start from this model, such as one that was trained without the source")
    arguments.add_argument(
        "--wrong-only", action="store_true", help="label the first 50 wrong records, and no right one"
    )
    given = arguments.parse_args()
    real = read_examples([labelled_files(given.shared)[name] for name in ("feed", "narratives", "pathology")], "train")
    others = [
        each
        for each in real + read_examples([DATA / "modern" / "round-1.jsonl"], "train")
        if each.source not in (*UNSEEN, *given.sources)
    ]
    with_cancer, without = ([each for each in others if bool(each.label.organ) is has] for has in (True, False))
    elsewhere = Random(0).sample(with_cancer, ELSEWHERE * 2 // 3) + Random(0).sample(without, ELSEWHERE // 3)
    shipped = engine.load(model=given.model)
    options = ["--augment", given.augment, *(("--model", given.model) if given.model else ())]
    wrong_elsewhere = wrong(shipped, elsewhere)
    print(f"| Source | Reports | Wrong before | Wrong after | Wrong elsewhere, of {ELSEWHERE} |\n|---|---|---|---|---|")
    for source in given.sources:
        reports = [each for each in real if each.source == source] or invented_reports(source)
        Random(0).shuffle(reports)
        halves = reports[::2], reports[1::2]
        models = [adapted(first_on_the_page(shipped, half, given.wrong_only), options) for half in halves]
        after = sum(map(wrong, models, reversed(halves)))
        counts = (
            f"{len(reports)} | {wrong(shipped, reports)} | {after} | {wrong_elsewhere} to {wrong(models[0], elsewhere)}"
        )
        print(f"| {source} | {counts} |", flush=True)
