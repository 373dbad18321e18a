"""No answer depends on how a rule's id is spelt."""

import json
import re
from pathlib import Path

import pytest
from renamed_rules import with_every_id_renamed
from rule_folders import write_rules

import engine
from engine.pipeline.language import assemble

DATA = Path(__file__).parents[2] / "data"
RELAPSE = "History of breast cancer. Now has local recrudescence."


def without_rules(record):
    return re.sub(r'"rule": "[^"]*"', "", json.dumps(record.to_dict()))


def test_renaming_every_rule_changes_no_record(nlp):
    other = assemble(with_every_id_renamed(nlp.rulebook), nlp.model)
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
