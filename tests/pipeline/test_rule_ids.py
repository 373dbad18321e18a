"""No answer depends on how a rule's id is spelt."""

import json
import re
from pathlib import Path

import pytest
from rule_folders import write_rules

import engine
from engine.pipeline.language import assemble

DATA = Path(__file__).parents[2] / "data"
RELAPSE = "History of breast cancer. Now has local recrudescence."


def without_rules(record):
    return re.sub(r'"rule": "[^"]*"', "", json.dumps(record.to_dict()))


def test_renaming_every_rule_changes_no_record(nlp):
    names = {(rule.key, rule.id): f"r{number}" for number, rule in enumerate(nlp.rulebook.rules)}
    effects = {cue.effect for cue in nlp.rulebook.cues}

    def renamed(rule):
        changes = {"id": names[rule.key, rule.id]}
        if rule.key == "cues":
            changes["stops"] = tuple(name if name in effects else names["cues", name] for name in rule.stops)
        elif rule.key == "extents":
            for key in ("regional", "same_side", "unknown", "distant"):
                changes[key] = tuple(names.get(("sites", name), name) for name in getattr(rule, key))
        elif rule.key == "patterns":
            changes["regex"] = re.sub(r"(?<={{)[^{}]+(?=}})", lambda m: names.get(("patterns", m[0]), m[0]), rule.regex)
        return rule.model_copy(update=changes)

    other = assemble(nlp.rulebook.revised(renamed), nlp.model)
    lines = (
        line for name in ("traps", "stories", "imaging") for line in (DATA / f"{name}.jsonl").read_bytes().splitlines()
    )
    texts = [row["text"] for row in map(json.loads, lines) if row["split"] == "train"]
    for before, after in zip(nlp.pipe(texts), other.pipe(texts), strict=True):
        assert without_rules(before._.tumour) == without_rules(after._.tumour)


@pytest.mark.parametrize(
    "rule",
    [
        "{id: recurrence, add_terms: [recrudescence]}",
        "{id: own, kind: involved, sense: recurrence, terms: [recrudescence]}",
    ],
)
def test_a_new_rule_can_mean_what_a_shipped_one_does(tmp_path, rule):
    assert engine.load(rules=write_rules(tmp_path, f"concepts: [{rule}]"))(RELAPSE)._.tumour.finding == "malignant"


def test_a_sense_of_another_kind_is_refused(tmp_path):
    with pytest.raises(engine.EngineError, match="needs the kind involved"):
        engine.load(rules=write_rules(tmp_path, "concepts: [{id: own, kind: spread, sense: recurrence, terms: [x]}]"))
