import json
from pathlib import Path

import numpy

from engine.cli import main
from engine.learning.acceptance import acceptances
from engine.learning.thresholds import Outcome, bar_table
from engine.pipeline.output.bars import stored_name


def outcomes(count, seed, error=1.0):
    """Records that are wrong `error` times as often as their confidence says."""
    random = numpy.random.default_rng(seed)
    confidences = random.beta(4, 0.3, count).round(3)
    return [Outcome("note", each, random.random() > error * (1 - each), False) for each in confidences]


def test_a_bar_reaches_its_accuracy_on_other_records():
    table, fresh = bar_table(outcomes(3000, 0)), outcomes(30_000, 1)
    for level in (0.95, 0.98, 0.99):
        accepted = [each.right for each in fresh if each.confidence >= table[stored_name("note", level)]]
        assert level <= numpy.mean(accepted) < level + 0.015


def test_few_answers_promise_little():
    assert bar_table(outcomes(50, 0)) == {}
    assert bar_table([Outcome("note", 0.99, True, False)] * 100)[stored_name("note", 0.999)] == 0.999


def test_a_source_that_is_read_worse_is_given_a_stricter_setting():
    rows = {row.accuracy: row for row in acceptances(outcomes(2000, 2, error=3), bar_table(outcomes(5000, 0)))}
    assert float(rows[0.95].setting.split(",")[0]) >= 0.98
    assert rows[0.95].right.low <= 0.96
    assert rows[0.95].right.high >= 0.95
    assert rows[0.9].unread.value > rows[0.95].unread.value > rows[0.99].unread.value


def test_a_confidence_that_tells_nothing_is_not_flattered_by_the_choice_of_a_bar():
    shown = []
    for seed in range(30):
        rightness = numpy.random.default_rng(100 + seed).random(150) < 0.88
        blind = [each._replace(right=right) for each, right in zip(outcomes(150, seed), rightness, strict=True)]
        shown += [(row.right.value, row.unread.value) for row in acceptances(blind, {}) if row.right]
    values, weights = zip(*shown, strict=True)
    assert numpy.average(values, weights=weights) < 0.925


def test_a_record_that_is_flagged_anyway_is_never_accepted():
    rows = acceptances([Outcome("note", 0.999, True, n % 2 == 0) for n in range(400)], {})
    assert {row.unread.value for row in rows} == {0.5}


def test_the_setting_that_evaluate_gives_accepts_about_the_share_that_it_says(capsys):
    command = ["evaluate", str(Path(__file__).parents[2] / "data" / "benign.jsonl"), "--split", "train"]
    assert main([*command, "--json"]) == 0
    rows = [row for row in json.loads(capsys.readouterr().out)["accept_unread"] if row["accuracy"] == 0.95]
    assert main([*command, "--accuracy", rows[0]["setting"]]) == 0
    printed = capsys.readouterr().out
    (share,) = (float(line.split()[2]) for line in printed.splitlines() if line.startswith("unflagged_share"))
    said = numpy.average([row["unread"]["value"] for row in rows], weights=[row["n"] for row in rows])
    assert abs(share - said) < 0.03 < said
    assert f"--accuracy {rows[0]['setting']}" in printed
