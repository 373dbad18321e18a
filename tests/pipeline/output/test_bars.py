import json
import pickle

import pytest
import spacy

import engine
from engine.accuracy import Accuracy, accuracy_of
from engine.cli import main
from engine.pipeline.output.bars import DEFAULT_BARS, FLAG_ALL, LEVELS, NO_CANCER, bar_for, stored_name

PLAIN = "FINAL DIAGNOSIS:\nSigmoid colon, resection: Adenocarcinoma.\nTumor size: 3 cm"
BENIGN = "Gallbladder, cholecystectomy: Chronic cholecystitis."
STRICT = 0.9999


def test_an_accuracy_takes_the_bar_of_the_next_level_up():
    table = {stored_name("note", 0.97): 0.9, stored_name("note", 0.975): 0.93, stored_name(NO_CANCER, 0.97): 0.1}
    assert [bar_for("note", accuracy_of(each), table) for each in (0.97, 0.971, STRICT)] == [0.9, 0.93, FLAG_ALL]
    assert bar_for("imaging", accuracy_of(0.97), table) == 0.97
    assert bar_for(NO_CANCER, accuracy_of(0.97), table) == DEFAULT_BARS[NO_CANCER]


@pytest.mark.parametrize("group", DEFAULT_BARS)
def test_the_shipped_bars_rise_with_the_accuracy(nlp, group):
    bars = [nlp.model.of("review")[stored_name(group, level)] for level in LEVELS]
    assert bars == sorted(bars)
    assert bars[0] < bars[-1]


@pytest.mark.parametrize("asked", [98, 1, 0.2, float("nan"), "0.98", (), (0.9, 0.9, 0.9), True])
def test_what_is_no_accuracy_is_refused(asked):
    with pytest.raises(engine.EngineError, match=r"such as 0\.98"):
        accuracy_of(asked)


def test_cancers_and_the_rest_have_bars_of_their_own(nlp):
    for asked, flags in (((STRICT, 0.9), [True, False]), ((0.9, STRICT), [False, True])):
        records = engine.extract([("a", PLAIN), ("b", BENIGN)], nlp=nlp, accuracy=asked)
        assert [record["needs_review"] for record in records] == flags
    assert nlp.accuracy is None


def test_the_accuracy_is_kept_wherever_the_pipeline_goes(tmp_path):
    nlp = engine.load(accuracy=STRICT)
    nlp.to_disk(tmp_path)
    for copy in (spacy.load(tmp_path), pickle.loads(pickle.dumps(nlp)), nlp.renewed()):
        assert (copy.accuracy, copy(PLAIN)._.tumour.needs_review) == (Accuracy(STRICT, STRICT), True)
    host = spacy.blank("en")
    host.add_pipe("tumour_engine", config={"accuracy": [STRICT, 0.9]})
    assert [doc._.tumour.needs_review for doc in host.pipe([PLAIN, BENIGN])] == [True, False]


@pytest.mark.parametrize("suffix", ["jsonl", "csv"])
def test_a_run_is_resumed_only_with_the_same_accuracy(tmp_path, suffix):
    (tmp_path / "in.jsonl").write_text(json.dumps({"id": "a", "text": PLAIN}))
    command = ["extract", str(tmp_path / "in.jsonl"), "-o", str(tmp_path / f"out.{suffix}"), "--workers", "1"]
    assert main([*command, "--accuracy", "0.9999,0.9"]) == 0
    assert "@0.9999,0.9" in (tmp_path / f"out.{suffix}").read_text(encoding="utf-8")
    assert [main([*command, "--resume", "--accuracy", each]) for each in ("0.9999,0.9", "0.9")] == [0, 2]
