"""A prior that names no feature would silently do nothing."""

import json
from collections import Counter
from pathlib import Path

import yaml

import engine
from engine.pipeline.model import Model

ROOT = Path(__file__).parents[2]


class Watched(dict):
    """A task's weights, which count each feature that is looked up."""

    def __init__(self, weights):
        super().__init__(weights)
        self.asked = Counter()

    def get(self, feature, default=None):
        self.asked[feature] += 1
        return super().get(feature, default)


def strings_in(case):
    if isinstance(case, str):
        yield case
    elif isinstance(case, dict | list):
        for part in case.values() if isinstance(case, dict) else case:
            yield from strings_in(part)


def own_texts():
    for path in [*ROOT.glob("data/*.jsonl"), *ROOT.glob("data/modern/*.jsonl")]:
        rows = map(json.loads, path.read_bytes().splitlines())
        yield from (row["text"] for row in rows if row.get("split") == "train" and "text" in row)
    for path in [*ROOT.glob("tests/pipeline/**/*.yaml"), Path(__file__).with_name("rare_features.yaml")]:
        yield from strings_in(yaml.safe_load(path.read_bytes()))


def features_asked():
    nlp = engine.load()
    watched = {task: Watched(weights) for task, weights in nlp.model.weights.items()}
    nlp.resources.model = Model.model_construct(weights=watched)
    for _ in nlp.pipe(own_texts()):
        pass
    return {task: weights.asked for task, weights in watched.items()}


def test_every_prior_names_a_feature_that_some_report_has():
    asked = features_asked()
    priors = Model.priors().weights
    del priors["zone"]  # Zones are scored by tables, which test_zones.py holds to their features.
    unknown = [(task, name) for task in priors for name in priors[task] if not asked[task][name]]
    assert not unknown, "Correct each name, remove it, or add a text that has it to rare_features.yaml."
