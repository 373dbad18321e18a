"""From a miss to a trained model, by the commands and the page alone."""

import json
from pathlib import Path

import pytest
from rule_folders import write_rules

from engine.cli import main

pytestmark = pytest.mark.browser

# This laboratory has its own word for the head of the pancreas, and wants the size before fixation.
REPORT = (
    "GROSS DESCRIPTION:\nUnfixed, the tumour spans {0} mm.\n\nFINAL DIAGNOSIS:\nPCH, excision: Adenocarcinoma, {1} mm."
)
CORRECTED = [(31, 27), (24, 22), (45, 41), (19, 16), (38, 33), (52, 47), (28, 25), (35, 32)]
OTHER = "FINAL DIAGNOSIS:\nLeft kidney, nephrectomy: Renal cell carcinoma, 6.5 cm, 0.3 cm from the margin."


def test_miss_explain_add_a_rule_check_diff_review_correct_train(reviewer, tmp_path, monkeypatch, capsys):
    def run(command, status=0):
        assert main(command.split()) == status
        return capsys.readouterr().out

    def answer(text, options=""):
        Path("one.txt").write_text(text)
        record = json.loads(run(f"extract one.txt --workers 1 {options}"))
        return (record["primary_site"] or {}).get("code"), (record["primary_size"] or {}).get("mm")

    monkeypatch.chdir(tmp_path)
    Path("reports").mkdir()
    for number, sizes in enumerate(CORRECTED):
        Path(f"reports/{number}.txt").write_text(REPORT.format(*sizes))
    unseen = REPORT.format(42, 36)

    assert answer(unseen)[0] != "C25.0"
    assert "ABBREVIATIONS THAT NO RULE READ\n  PCH\n" in run("explain one.txt")

    write_rules(Path("mine"), "sites:\n- id: pancreas:head\n  add_term: [PCH]\n")
    assert 'mine.yaml:3: "add_term" is not a key of sites. Did you mean "add_terms"?' in run("rules check mine", 1)
    write_rules(Path("mine"), "sites:\n- id: pancreas:head\n  add_terms: [PCH]\n")
    assert "problems 0." in run("rules check mine")

    changes = run("rules diff mine reports")
    assert changes.count("after   C25.0 head of pancreas") == len(CORRECTED)
    assert "Never fired" not in changes
    assert answer(unseen, "--rules mine") == ("C25.0", 36)

    run("review reports --rules mine --workers 1 -o review.html")
    reviewer.visit(tmp_path / "review.html")
    for number, (unfixed, _) in enumerate(CORRECTED):
        reviewer.open(f"{number}.txt")
        reviewer.pick("d", f"{unfixed} mm")
    labels = reviewer.download().name

    run(f"train {labels} --rules mine -o model")
    assert answer(unseen, "--rules mine --model model") == ("C25.0", 42)
    assert answer(OTHER, "--rules mine --model model") == ("C64.9", 65)
    assert "fixed 8, broken 0" in run(f"rules diff mine {labels} --model model")
