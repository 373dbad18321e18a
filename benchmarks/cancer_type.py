"""The cancer type figures: python benchmarks/cancer_type.py [--published] [--folds]"""

import json
import time
from collections import Counter
from dataclasses import replace

from corpora import labelled_files, parser

import engine
from engine.batch.terminal import aligned
from engine.batch.workers import all_cores
from engine.cancer_type import Classifier, Scores, cross_validate, evaluate, read_examples
from engine.cancer_type.notes import note_of
from engine.cancer_type.predictions import for_note
from engine.cancer_type.scopes import studies
from engine.cancer_type.training import METHODS, Trainer

ORGANS = {"LUAD": "lung", "LUSC": "lung", "BRCA": "breast", "LIHC": "liver"}
FIGURES = ("notes", "accuracy", "macro_precision", "macro_f1", "typed", "typed_right", "likeliest_right")


def rows_of(path):
    with path.open(encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def show(title, rows):
    print("", title, *aligned(rows), sep="\n", flush=True)


def figures(name, scores, *more):
    totals = scores.totals()
    return {"": name} | {figure: totals[figure] for figure in FIGURES + more}


def by_organ(scores):
    """The 32-type answers on the reports of three organs. Any other answer is a miss."""
    pairs = [
        (ORGANS[label], replace(found, cancer_type=ORGANS.get(found.cancer_type, found.cancer_type)))
        for label, found in scores.pairs
        if label in ORGANS
    ]
    ranked = [(label, replace(found, probabilities={ORGANS.get(found.likeliest): 1})) for label, found in pairs]
    return Scores(sorted(set(ORGANS.values())), ranked)


def trained(methods, training, test):
    """A row for each method. `words_alone` is the scorer's own first choice, with no findings and no abstaining."""
    trainer, rows = Trainer(training), []
    inside = [example for example in test if example.label in trainer.labels]
    for method in methods:
        started = time.process_time()
        model = trainer.fit(method)
        seconds = round(time.process_time() - started)
        chosen = model.scorer.scores([example.note for example in inside]).argmax(axis=1)
        alone = sum(trainer.labels[best] == each.label for best, each in zip(chosen, inside, strict=True)) / len(inside)
        row = figures(method, evaluate(Classifier(model), test))
        sizes = {"cpu_s": seconds, "mb": len(model.model_dump_json()) / 1e6, "settings": model.settings}
        rows.append(row | {"words_alone": alone, "folds": model.held_out_accuracy} | sizes)
    return rows


def expected(label, histology):
    """Narratives are labelled with a site alone, so the histology that narrows it to a study is the engine's own."""
    sites = [site if "." in site else f"{site}.9" for site in (label["primary_site"], *label["also_sites"]) if site]
    if not label["primary_site"]:
        return "no cancer", set()
    fitting = {code for code, study in studies().items() if any(study.covers(site, histology) for site in sites)}
    if fitting:
        return "one of the types", fitting
    has_study = any(study.has_site(site) for study in studies().values() for site in sites)
    return "other histology" if has_study else "other site", set()


def narratives(classifier, path):
    counts = Counter()
    for row in rows_of(path):
        if row["split"] == "test":
            note = note_of(classifier.nlp(row["text"]))
            found = for_note(classifier.model, note)
            group, fitting = expected(row["label"], note.histology)
            answer = found.status if not found.cancer_type else "right" if found.cancer_type in fitting else "wrong"
            counts[group, answer] += 1
    return [
        {"corpus": path.stem, "label": group}
        | {key: counts[group, key] for key in ("right", "wrong", "unsure", "none")}
        for group in sorted({group for group, _ in counts})
    ]


def speed(classifier, texts):
    started = time.process_time()
    docs = list(classifier.nlp.pipe(texts))
    read = time.process_time()
    for doc in docs:
        classifier(doc)
    spent = {"pipeline": read - started, "classifier": time.process_time() - read}
    return [{name: 1000 * seconds / len(texts) for name, seconds in spent.items()}]


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--published", action="store_true", help="train the paragraph-vector methods too (minutes)")
    arguments.add_argument("--folds", action="store_true", help="cross-validate on the train split too")
    options = arguments.parse_args()
    files, nlp = labelled_files(options.shared), engine.load()
    shipped, rows = Classifier.load(nlp=nlp), rows_of(files["pathology"])
    examples = read_examples(files["pathology"], nlp=nlp, workers=all_cores())
    training, test = ([example for example in examples if example.split == split] for split in ("train", "test"))
    clean = {row["id"] for row in rows if row["ocr"] == "textract" and not row["icdo_code_in_text"]}

    scores = evaluate(shipped, test)
    parts = {
        "all": scores,
        "Textract, no stamp": evaluate(shipped, [example for example in test if example.id in clean]),
        "rough OCR or a stamp": evaluate(shipped, [example for example in test if example.id not in clean]),
    }
    parts |= {f"lung, breast, liver: {name}": by_organ(part) for name, part in parts.items()}
    if options.folds:
        parts["train, by folds"] = cross_validate(training)
    show("The shipped model on pathology", [figures(name, part, "typed_probability") for name, part in parts.items()])
    untyped = Counter(
        (found.reason or "none", found.needs_review) for _, found in scores.pairs if not found.cancer_type
    )
    show("Given no type", [{"why": why, "flagged": flag, "notes": count} for (why, flag), count in untyped.items()])
    others = [row for name in ("narratives", "benign", "imaging") for row in narratives(shipped, files[name])]
    show("The shipped model on other test splits", others)
    show("CPU ms a report", speed(shipped, [row["text"] for row in rows[::10]]))

    methods = METHODS if options.published else METHODS[:1]
    three = [replace(example, label=ORGANS[example.label]) for example in training if example.label in ORGANS]
    # Cholangiocarcinoma is neither plainly liver cancer nor plainly not.
    rest = [replace(each, label=ORGANS.get(each.label, each.label)) for each in test if each.label != "CHOL"]
    show("Trained on lung, breast and liver", trained(methods, three, [each for each in rest if each.label.islower()]))
    outside = evaluate(Classifier(Trainer(three).fit("tfidf")), rest).totals()
    print(f"With tfidf, {outside['other_cancer_typed']} of {outside['other_cancer']} other cancers got a type.")
    if options.published:
        show("Trained on all types", trained(methods, training, test))


if __name__ == "__main__":
    main()
