"""`engine cancer-type`: the cancer type of a note or a patient."""

import argparse
import json
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.cli import options as shared
from engine.cli import running
from engine.errors import EngineError

if TYPE_CHECKING:
    from engine.batch.processor import Processor
    from engine.cancer_type.examples import Example

THRESHOLD = 0.5
METHODS = ("tfidf", "svm", "mlp")
SHOWN = ("id", "cancer_type", "name", "probability", "status", "reason", "error")


def register(commands: shared.Commands) -> None:
    example = "engine cancer-type predict notes/ -o types.csv"
    jobs = shared.add_jobs(commands, "cancer-type", "Give the cancer type of a note or a patient.", example)

    predict = shared.add_command(jobs, "predict", "Give each note's type, or say none or unsure.", example)
    running.add_options(predict)
    text = "one row a patient, who comes from a column, an HL7 PID segment or the file's folder"
    predict.add_argument("--by-patient", action="store_true", help=text)
    shared.add_model(predict)
    add_threshold(predict)
    add_pipeline(predict)
    predict.set_defaults(run=lambda options: running.run(options, prediction, show))

    example = "engine cancer-type train labelled.csv -o my_types/"
    train = shared.add_command(jobs, "train", "Train on a table of notes and their types.", example)
    add_labels(train, "train")
    shared.add_model_output(train)
    train.set_defaults(run=run_train)

    job = "Measure on labelled notes: by cross-validation, unless an option says otherwise."
    evaluate = shared.add_command(jobs, "evaluate", job, "engine cancer-type evaluate labelled.csv --compare")
    add_labels(evaluate, None)
    way = evaluate.add_mutually_exclusive_group()
    way.add_argument("--shipped", action="store_true", help="score the shipped model")
    way.add_argument("--model", type=Path, metavar="DIR", help="score this model, which must not have seen the notes")
    text = "train every method on the split train and score it on the rest, or else hold out a fifth"
    way.add_argument("--compare", action="store_true", help=text)
    shared.add_json(evaluate)
    add_threshold(evaluate)
    evaluate.set_defaults(run=run_evaluate)


def add_pipeline(parser: argparse.ArgumentParser) -> None:
    shared.add_rules(parser)
    parser.add_argument("--ranker", type=Path, metavar="DIR", help="a model from `engine train`, to read notes with")


def add_threshold(parser: argparse.ArgumentParser) -> None:
    text = "the answer is unsure unless a type is likelier than this (default: %(default)s)"
    parser.add_argument("--threshold", type=float, default=THRESHOLD, metavar="P", help=text)


def add_labels(parser: argparse.ArgumentParser, split: str | None) -> None:
    shared.add_inputs(parser)
    text = "the column with each note's type, or none (default: %(default)s)"
    parser.add_argument("--label-column", default="cancer_type", metavar="NAME", help=text)
    text = "the column by which folds are grouped (default: hospital, if there is one)"
    parser.add_argument("--hospital-column", metavar="NAME", help=text)
    text = f"of the notes that name a split, use this one (default: {split or 'all'})"
    parser.add_argument("--split", default=split, help=text)
    text = "tfidf (the default), or paragraph vectors under an svm or an mlp"
    parser.add_argument("--method", choices=METHODS, help=text)
    shared.add_seed(parser)
    shared.add_workers(parser)
    add_pipeline(parser)


def prediction(options: argparse.Namespace) -> "Processor":
    from engine import load
    from engine.cancer_type import Classifier

    return Classifier.load(options.model, load(options.rules, options.ranker), options.threshold).processor()


def show(records: Iterable[dict[str, Any]]) -> None:
    from engine.batch.terminal import TABLE_ROWS, aligned, print_lines

    rows = [{name: record[name] for name in SHOWN} for record in islice(records, TABLE_ROWS + 1)]
    print_lines(aligned(rows[:TABLE_ROWS]))
    if len(rows) > TABLE_ROWS:
        print(f"Stopped after {TABLE_ROWS} rows. For all of them, give a file with -o.")


def examples_of(options: argparse.Namespace) -> list["Example"]:
    from engine import load
    from engine.batch.terminal import notices
    from engine.batch.workers import all_cores
    from engine.cancer_type import read_examples

    with notices():
        return read_examples(
            options.inputs,
            split=options.split,
            label_column=options.label_column,
            hospital_column=options.hospital_column,
            columns=shared.columns(options),
            nlp=load(options.rules, options.ranker),
            workers=options.workers or all_cores(),
        )


def run_train(options: argparse.Namespace) -> None:
    from engine.batch.files import check_model_output
    from engine.cancer_type import train
    from engine.cancer_type.model import KIND
    from engine.cancer_type.training import check_method

    method = options.method or METHODS[0]
    check_model_output(options.output, KIND, options.overwrite)
    check_method(method)
    classifier = train(examples_of(options), method, options.seed)
    classifier.save(options.output, options.overwrite)
    model = classifier.model
    shared.say(
        f"Trained on {sum(each.notes for each in model.types):,} notes of {len(model.types)} types. In the folds, "
        f"the likeliest type was right for {model.held_out_accuracy:.1%}. Use it with --model {options.output}"
    )


def run_evaluate(options: argparse.Namespace) -> None:
    from engine.batch.terminal import aligned, print_lines
    from engine.cancer_type import Classifier, compare, cross_validate, evaluate
    from engine.cancer_type.batch import FORMAT_VERSION
    from engine.cancer_type.predictions import check_threshold
    from engine.cancer_type.training import check_method

    if options.method and (options.compare or options.model or options.shipped):
        raise EngineError("--method goes with cross-validation, and not with --compare, --model or --shipped.")
    check_threshold(options.threshold)
    if options.model or options.shipped:
        classifier = Classifier.load(options.model, threshold=options.threshold)

        results: dict[str, Any] = {classifier.model.scorer.method: evaluate(classifier, examples_of(options))}
    elif options.compare:
        check_method(METHODS[-1])
        results = compare(examples_of(options), options.seed, options.threshold)
    else:
        method = options.method or METHODS[0]
        check_method(method)
        results = {method: cross_validate(examples_of(options), method, options.seed, options.threshold)}
    totals = {method: scores.totals() for method, scores in results.items()}
    by_type = [{"method": method, **row} for method, scores in results.items() for row in scores.by_type()]
    if options.json:
        print(json.dumps({"format_version": FORMAT_VERSION, "totals": totals, "types": by_type}))
        return
    figures = [{"figure": name} | {each: totals[each][name] for each in totals} for name in next(iter(totals.values()))]
    print_lines([*aligned(by_type), "", *aligned(figures)] if by_type else aligned(figures))
    if not by_type:
        shared.say(f"None of the labels is one of the model's types: {', '.join(classifier.types)}.")
