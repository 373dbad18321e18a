"""`engine train`: fit the ranker to labelled reports."""

import argparse

from engine.cli import options as shared
from engine.errors import EngineError


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(
        commands, "train", "Fit the ranker to labelled reports.", "engine train labels.jsonl -o my_model/"
    )
    shared.add_labels(parser, "train")
    shared.add_model_output(parser)
    parser.add_argument("--from-scratch", action="store_true", help="start from the rules alone, not from a model")
    parser.add_argument(
        "--augment", type=shared.whole_number, default=0, metavar="N", help="pseudo-reports to make of each report"
    )
    parser.add_argument(
        "--unlabelled", action="store_true", help="let the second reader learn from the lines that have no label too"
    )
    parser.add_argument(
        "--second-reader", choices=["ngrams", "network"], help="the second reader's model; by default it stays the same"
    )
    shared.add_seed(parser)
    shared.add_rules(parser)
    shared.add_model(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from engine import load
    from engine.batch.files import check_model_output
    from engine.learning.labels import Unlabelled, read_examples, read_lines
    from engine.learning.training import train
    from engine.pipeline.model import KIND, Model

    if options.from_scratch and options.model:
        raise EngineError("--from-scratch starts from no model. Leave out either it or --model.")
    check_model_output(options.output, KIND, options.overwrite)
    examples = read_examples(options.labels, options.split)
    nlp = load(options.rules, options.model)
    unlabelled = read_lines(Unlabelled, options.labels, options.split) if options.unlabelled else []
    prior = Model.priors() if options.from_scratch else nlp.model
    model = train(nlp, examples, prior, options.augment, options.seed, unlabelled, options.second_reader)
    model.save(options.output)
    shared.say(f"Trained on {len(examples):,} labelled reports. Use the model with --model {options.output}")
