"""`engine tagger`: find interventions and diseases, train for any labels, and grow the corpus to train on."""

import argparse
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from engine.cli import options as shared
from engine.cli import running
from engine.errors import EngineError

if TYPE_CHECKING:
    from engine.batch.destination import Destination
    from engine.batch.processor import Processor

THRESHOLD = 0.3
CORPUS = "labelled texts: a brat folder, a CoNLL file, or JSONL with text and spans"
CORPUS_OUTPUT = "a new folder for brat, or a .conll or .jsonl file"


def register(commands: shared.Commands) -> None:
    job = "Find interventions and diseases, or spans of your own labels."
    jobs = shared.add_jobs(commands, "tagger", job, "engine tagger tag notes/ -o spans.jsonl")

    tag = shared.add_command(jobs, "tag", "Find the spans in texts.", "engine tagger tag notes/ -o spans.jsonl")
    running.add_options(tag, ".jsonl, .csv, .tsv, .xlsx, .parquet, .conll, or a new folder for brat (default: print)")
    shared.add_keep_text(tag)
    tag.add_argument("--context", action="store_true", help="say whether each span is negated, planned or past")
    add_tagging(tag)
    tag.set_defaults(run=lambda options: running.run(options, processor, make_destination=destination))

    train = shared.add_command(jobs, "train", "Train a tagger.", "engine tagger train seed/ round1/ -o my_tagger/")
    add_corpus(train)
    shared.add_model_output(train)
    shared.add_rules(train)
    train.set_defaults(run=run_train)

    job = "Choose the texts with an intervention that the corpus lacks, and write them out for correction."
    propose = shared.add_command(jobs, "propose", job, "engine tagger propose notes/ --corpus seed/ -o round1/")
    shared.add_inputs(propose)
    propose.add_argument(
        "--corpus", type=Path, nargs="+", action="extend", required=True, metavar="CORPUS", help=CORPUS
    )
    add_label(propose)
    shared.add_output(propose, CORPUS_OUTPUT, required=True)
    propose.add_argument("--count", type=shared.positive, default=20, metavar="N", help="stop at N texts (default: 20)")
    propose.add_argument("--target", default="INTERVENTION", metavar="LABEL", help="the label to find new names of")
    add_tagging(propose)
    propose.set_defaults(run=run_propose)

    job = "Measure a tagger: by cross-validation, unless an option says otherwise."
    evaluate = shared.add_command(jobs, "evaluate", job, "engine tagger evaluate seed/ round1/ --curve")
    add_corpus(evaluate)
    way = evaluate.add_mutually_exclusive_group()
    way.add_argument("--leave-one-out", action="store_true", help="measure how well unseen treatments are discovered")
    way.add_argument("--curve", action="store_true", help="a learning curve, with each CORPUS as a round")
    way.add_argument("--shipped", action="store_true", help="score the shipped model on CORPUS")
    way.add_argument(
        "--model", type=Path, metavar="DIR", help="score this model on CORPUS, which it must not have seen"
    )
    evaluate.add_argument("--folds", type=shared.positive, metavar="N", help="default: 10, or 5 for the curve")
    evaluate.add_argument(
        "--sample", type=shared.positive, default=25, metavar="N", help="names to leave out (default: 25)"
    )
    evaluate.add_argument(
        "--test", type=Path, nargs="+", metavar="CORPUS", help="score the curve on these texts, not by folds"
    )
    evaluate.add_argument("--target", metavar="LABEL", help="the label to leave out (INTERVENTION) or to plot (all)")
    shared.add_seed(evaluate)
    shared.add_json(evaluate)
    add_threshold(evaluate)
    shared.add_rules(evaluate)
    evaluate.set_defaults(run=run_evaluate)

    job = "Convert labelled texts between brat, CoNLL and JSONL."
    convert = shared.add_command(jobs, "convert", job, "engine tagger convert seed/ -o seed.conll")
    add_corpus(convert)
    shared.add_output(convert, CORPUS_OUTPUT, required=True)
    convert.set_defaults(run=run_convert)


def add_corpus(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("corpus", type=Path, nargs="+", metavar="CORPUS", help=CORPUS)
    add_label(parser)


def add_label(parser: argparse.ArgumentParser) -> None:
    text = "keep only this label, under a new name if one is given; may be repeated"
    parser.add_argument("--label", type=renaming, action="append", default=[], metavar="OLD[=NEW]", help=text)


def add_tagging(parser: argparse.ArgumentParser) -> None:
    shared.add_model(parser)
    shared.add_rules(parser)
    add_threshold(parser)


def add_threshold(parser: argparse.ArgumentParser) -> None:
    text = "how likely a word must be to be tagged; lower finds more (default: %(default)s)"
    parser.add_argument("--threshold", type=probability, default=THRESHOLD, metavar="P", help=text)


def renaming(typed: str) -> tuple[str, str]:
    old, _, new = typed.partition("=")
    return old, new or old


def probability(typed: str) -> float:
    if not 0 < float(typed) < 1:
        raise argparse.ArgumentTypeError(f"{typed} is not between 0 and 1")
    return float(typed)


def processor(options: argparse.Namespace) -> "Processor":
    from engine.tagger import Tagger
    from engine.tagger.batch import SpanProcessor
    from engine.tagger.formats import is_annotation_output

    keep_text = options.keep_text or (options.output is not None and is_annotation_output(options.output))
    return SpanProcessor(Tagger.load(options.model, options.rules), options.threshold, options.context, keep_text)


def destination(path: Path) -> "Destination":
    from engine.batch.destination import Destination
    from engine.tagger.batch import Annotations
    from engine.tagger.formats import is_annotation_output

    return Annotations(path) if is_annotation_output(path) else Destination(path)


def run_train(options: argparse.Namespace) -> None:
    from engine.batch.files import check_model_output
    from engine.tagger import read_corpus, train
    from engine.tagger.model import KIND

    check_model_output(options.output, KIND, options.overwrite)
    texts = read_corpus(options.corpus, dict(options.label))
    train(texts, options.rules).save(options.output, options.overwrite)
    counts = Counter(span.label for text in texts for span in text.spans)
    spans = ", ".join(f"{label} {count:,}" for label, count in sorted(counts.items()))
    shared.say(f"Trained on {len(texts):,} texts ({spans}). Wrote {options.output}.")


def run_propose(options: argparse.Namespace) -> None:
    from engine.batch.job import Job
    from engine.batch.readers import find_items, not_empty
    from engine.tagger import Tagger, propose, read_corpus, train, write_corpus
    from engine.tagger.batch import SpanProcessor, texts_of
    from engine.tagger.formats import check_corpus_output

    check_corpus_output(options.output, options.overwrite)
    corpus = read_corpus(options.corpus, dict(options.label))
    tagger = Tagger.load(options.model, options.rules) if options.model else train(corpus, options.rules)
    job = Job(SpanProcessor(tagger, options.threshold, keep_text=True), shared.columns(options))
    tagged = texts_of(job.records(not_empty(find_items(options.inputs, job.columns, {options.output.resolve()}))))
    chosen = list(islice(propose(tagger, corpus, tagged, options.target), options.count))
    if not chosen:
        shared.say(f"Nothing was written: no text has a new {options.target}. Give more texts, or a lower --threshold.")
        return
    write_corpus(chosen, options.output, options.overwrite, tagger.labels)
    shared.say(f"Texts proposed: {len(chosen):,}. Correct them in {options.output}, then add it to --corpus.")


def run_evaluate(options: argparse.Namespace) -> None:
    from engine import tagger
    from engine.tagger import summaries
    from engine.tagger.active_learning import CURVE_FOLDS
    from engine.tagger.evaluation import FOLDS
    from engine.tagger.formats import read_rounds

    if options.test and not options.curve:
        raise EngineError("--test goes with --curve. To score a model, give the test texts as CORPUS, with --model.")
    rounds = read_rounds(options.corpus, dict(options.label))
    texts = [text for part in rounds for text in part]
    common = {"seed": options.seed, "rules": options.rules, "threshold": options.threshold}
    if options.curve:
        test = tagger.read_corpus(options.test, dict(options.label)) if options.test else None
        folds = options.folds or min(CURVE_FOLDS, len(texts))
        summary = summaries.of_curve(tagger.learning_curve(rounds, test, options.target, folds, **common))
    elif options.leave_one_out:
        label = options.target or "INTERVENTION"
        summary = summaries.of_discoveries(list(tagger.leave_one_out(texts, label, options.sample, **common)))
    elif options.model or options.shipped:
        model = tagger.Tagger.load(options.model, options.rules)
        summary = summaries.of_scores({"crf": tagger.evaluate(model, texts, options.threshold)})
    else:
        summary = summaries.of_scores(tagger.cross_validate(texts, options.folds or min(FOLDS, len(texts)), **common))
    print(summary.as_json() if options.json else summary)


def run_convert(options: argparse.Namespace) -> None:
    from engine.tagger import read_corpus, write_corpus
    from engine.tagger.formats import check_corpus_output

    check_corpus_output(options.output, options.overwrite)
    texts = read_corpus(options.corpus, dict(options.label))
    write_corpus(texts, options.output, options.overwrite)
    shared.say(f"Wrote {len(texts):,} texts to {options.output}.")
