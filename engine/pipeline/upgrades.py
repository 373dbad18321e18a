"""Bring what an earlier release saved up to today: a ranker's weights, and a pipeline's list of components."""

import re
from collections import defaultdict
from statistics import fmean
from typing import Any

from engine.pipeline.document.prediction import WORD
from engine.rulebook.loader import load_rulebook
from engine.rulebook.releases import shipped_with

Weights = dict[str, dict[str, float]]
RENAMED_COMPONENTS = {"tumour_claims": "tumour_certainty", "tumour_links": "tumour_site_relations"}
ADDED_COMPONENTS = {
    "tumour_words": ["tumour_layout"],
    "tumour_mentions": ["tumour_zones"],
    "tumour_claims": ["tumour_senses"],
    "tumour_ranker": ["tumour_pairings", "tumour_second_reader"],
    "tumour_extent": [
        "tumour_stage_group",
        "tumour_biomarkers",
        "tumour_margins",
        "tumour_lymphovascular_invasion",
        "tumour_perineural_invasion",
        "tumour_breslow",
        "tumour_procedure",
    ],
    "tumour_subjects": ["tumour_lesions", "tumour_response"],
    "tumour_cross_checks": ["tumour_reportability", "tumour_events"],
}
"""For a component of format 1, the newer ones that come straight before it."""
RENAMED_WORDS = {"topic": "antecedent", "claims": "diagnoses", "claim": "diagnosis"}
CALIBRATION = "review"


def upgraded_config(config: Any) -> Any:
    """A user's own components keep their places. Format 1 is known by the `stage` in each of the engine's."""
    if not any(
        settings.get("factory") == settings.get("stage", "") for settings in config.get("components", {}).values()
    ):
        return config
    components: dict[str, Any] = {}
    for name in config["nlp"]["pipeline"]:
        settings = config["components"][name]
        if (factory := settings.get("factory")) == settings.get("stage", ""):
            components |= {added: {"factory": added} for added in ADDED_COMPONENTS.get(factory, ())}
            components[RENAMED_COMPONENTS.get(name, name)] = {"factory": RENAMED_COMPONENTS.get(factory, factory)}
        else:
            components[name] = settings
    config = config.copy()
    config["components"], config["nlp"]["pipeline"] = components, list(components)
    config["nlp"]["disabled"] = [RENAMED_COMPONENTS.get(name, name) for name in config["nlp"]["disabled"]]
    return config


def was_adapted(weights: Weights, saved_format: int) -> bool:
    """If not, it was trained from scratch, and its user may have meant to avoid the shipped model."""
    then = shipped_with(saved_format)
    return distance(weights, then["ranker"]) <= distance(weights, then["priors"])


def upgraded_weights(weights: Weights, saved_format: int, today: Weights, shipped: Weights) -> Weights:
    """What a user's training changed, added to `today`: the shipped weights or the priors, as it began from."""
    start = shipped_with(saved_format)["ranker" if was_adapted(weights, saved_format) else "priors"]
    renamer, upgraded = Renamer(), {task: dict(features) for task, features in today.items()}
    for task, features in weights.items():
        if task == CALIBRATION:
            # It is fitted whole, and not moved from where it began.
            upgraded[task] = upgraded[task] if features == start[task] else features
            continue
        shifts: defaultdict[str, list[float]] = defaultdict(list)
        for feature in sorted(features.keys() | start.get(task, {}).keys()):
            if shift := features.get(feature, 0.0) - start.get(task, {}).get(feature, 0.0):
                shifts[renamer(feature)].append(shift)
        for feature, merged in shifts.items():
            # Format 1 kept any word that ten reports shared, which a name can be.
            if not feature.startswith(WORD) or feature in shipped.get(task, ()):
                upgraded.setdefault(task, {})[feature] = round(today.get(task, {}).get(feature, 0.0) + fmean(merged), 3)
    return upgraded


def distance(weights: Weights, other: Weights) -> float:
    names = {(task, feature) for each in (weights, other) for task in each for feature in each[task]}
    return sum(abs(weights.get(t, {}).get(name, 0.0) - other.get(t, {}).get(name, 0.0)) for t, name in names)


class Renamer:
    """Format 1 named some features by a rule's id. They are now named by a key of that rule."""

    def __init__(self) -> None:
        rules = load_rulebook()
        self.forms = {rule.id: rule.form for rule in rules.links}
        self.senses = {rule.id: rule.sense or rule.kind for rule in rules.concepts}
        self.roles = {rule.id: rule.role for rule in rules.size_roles}

    def __call__(self, feature: str) -> str:
        if feature.startswith(WORD):
            return feature if ": " in feature else feature.replace(WORD, f"{WORD}after: ", 1)
        if named := re.fullmatch(r"(link |gap in )(\S+)(.*)", feature):
            by_layout = named[2] in ("specimen", "label", "listed", "implied", "lent")
            return named[1] + (named[2] if by_layout else self.forms.get(named[2], "other")) + named[3]
        if feature.startswith("rule "):
            return f"framed as {self.roles.get(feature[5:], feature[5:])}"
        if named := re.fullmatch(r"(only |(?!topic)\w+ by )([\w:.+-]+)((?: to \w+|, in \w+)?)", feature):
            return named[1] + self.senses.get(named[2], named[2]) + named[3]
        return re.sub(r"\w+", lambda word: RENAMED_WORDS.get(word[0], word[0]), feature)
