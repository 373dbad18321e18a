import argparse
from pathlib import Path

from engine.cli.options import Commands, add_command, add_labels, add_model, add_rules, whole_number
from engine.errors import EngineError


def register(commands: Commands) -> None:
    parser = add_command(
        commands, "train", "Fit the ranker to labelled reports.", "engine train labels.jsonl -o my_model/"
    )
    add_labels(parser, "train")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR", help="the folder for the new model")
    parser.add_argument("--overwrite", action="store_true", help="replace a model that is already there")
    parser.add_argument("--from-scratch", action="store_true", help="start from the rules alone, not from a model")
    parser.add_argument(
        "--augment", type=whole_number, default=0, metavar="N", help="pseudo-reports to make of each report"
    )
    parser.add_argument("--seed", type=whole_number, default=0, help="seeds the pseudo-reports and the folds")
    add_rules(parser)
    add_model(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from engine import load
    from engine.learning.labels import read_examples
    from engine.learning.training import rules_alone, train
    from engine.pipeline.model import KIND

    if (options.output / f"{KIND}.json").exists() and not options.overwrite:
        raise EngineError(f"{options.output} already holds a model. Choose another folder, or add --overwrite.")
    examples = read_examples(options.labels, options.split)
    nlp = load(options.rules, options.model)
    model = train(nlp, examples, rules_alone() if options.from_scratch else nlp.model, options.augment, options.seed)
    model.save(options.output)
    print(f"Trained on {len(examples):,} labelled reports. Use the model with --model {options.output}")
