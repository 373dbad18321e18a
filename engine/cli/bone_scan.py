"""`engine bone-scan`: each lesion in bone scan reports, and a classifier trained on a department's own."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.cli import options as shared
from engine.cli import running
from engine.errors import EngineError

if TYPE_CHECKING:
    from engine.batch.processor import Processor


def register(commands: shared.Commands) -> None:
    job = "Find each lesion in bone scan reports, and train a classifier of lesions."
    example = "engine bone-scan extract scans/ -o lesions.jsonl"
    jobs = shared.add_jobs(commands, "bone-scan", job, example)

    job = "Give each lesion's position, shape, level, state and the class that its report gives it."
    extract = shared.add_command(jobs, "extract", job, example)
    add_extracting(extract)
    extract.set_defaults(model=None, method=None)

    job = "Fit a random forest and an SVM, and compare them. The reports' own impressions give the labels."
    train = shared.add_command(jobs, "train", job, "engine bone-scan train scans/ -o my_model/")
    shared.add_inputs(train)
    train.add_argument(
        "--labels", action="store_true", help="INPUT is a table of your own labels, as `extract --by-lesion` writes"
    )
    shared.add_model_output(train, "the folder for the model, the comparison and the plots")
    shared.add_rules(train)
    shared.add_seed(train)
    train.set_defaults(run=run_train)

    job = "Extract the lesions, and add the class that your model predicts."
    predict = shared.add_command(jobs, "predict", job, "engine bone-scan predict scans/ --model my_model/ -o out.jsonl")
    add_extracting(predict)
    predict.add_argument("--model", type=Path, metavar="DIR", required=True, help="a folder that `train` wrote")
    predict.add_argument("--method", choices=("forest", "svm"), help="default: the one that did better in training")


def add_extracting(parser: argparse.ArgumentParser) -> None:
    running.add_options(parser)
    shared.add_rules(parser)
    parser.add_argument("--by-lesion", action="store_true", help="write a row for each lesion, and not for each report")
    shared.add_keep_text(parser)
    parser.set_defaults(run=lambda options: running.run(options, processor))


def processor(options: argparse.Namespace) -> "Processor":
    from engine.bone_scan import BoneScanReader, Classifier
    from engine.bone_scan.batch import LesionProcessor

    classifier = Classifier.load(options.model) if options.model else None
    reader = BoneScanReader(options.rules)
    return LesionProcessor(reader, classifier, options.method, options.by_lesion, options.keep_text)


def run_train(options: argparse.Namespace) -> None:
    from engine.batch.readers import not_empty, read_reports
    from engine.bone_scan import BoneScanReader, comparison, labels_from_reports, read_labels, train

    if options.labels and len(options.inputs) > 1:
        raise EngineError("With --labels, give one table.")
    comparison.check_folder(options.output, options.overwrite)
    reader = BoneScanReader(options.rules)
    if options.labels:
        labels = read_labels(reader, options.inputs[0])
    else:
        reports: Iterable[Any] = not_empty(read_reports(options.inputs, shared.columns(options), [options.output]))
        labels = labels_from_reports(reader, reports)
    training = train(labels, options.seed)
    comparison.save_training(training, options.output, options.overwrite)
    print(comparison.summary(training))
    try:
        comparison.draw_plots(training, options.output)
    except EngineError as error:
        shared.say(f"The plots were not drawn. {error}")
    shared.say(f"Wrote {options.output}.")
