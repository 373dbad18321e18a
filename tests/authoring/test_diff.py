import json

import pytest
from rule_folders import write_rules

from engine.cli import main

RULES = """
sites:
- id: kidney
  add_terms:
  - KDN
  - NEPH
- id: liver
  add_terms: [gastric]
cues:
- {id: our-no, effect: negated, terms: [nada]}
"""
ROWS = [
    {"id": "missed", "text": "DIAGNOSIS: KDN, excision: carcinoma, 4 cm.", "label": {"primary_site": "C64.9"}},
    {"id": "same", "text": "DIAGNOSIS: Kidney, excision: carcinoma, 4 cm.", "label": {"primary_site": "C64.9"}},
    {"id": "harmed", "text": "DIAGNOSIS: Gastric carcinoma.", "label": {"primary_site": "C16.9"}},
    {"id": "also-missed", "text": "DIAGNOSIS: Carcinoma of the KDN.", "label": {"primary_site": "C64.9"}},
    {"id": "unlabelled", "text": "Benign skin."},
]


@pytest.fixture
def diff(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_rules(tmp_path / "rules", RULES)
    (tmp_path / "rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in ROWS))
    (tmp_path / "harmed.txt").write_text(ROWS[2]["text"])

    def run(*arguments):
        status = main(["rules", "diff", "rules", *arguments])
        printed = capsys.readouterr()
        return status, [" ".join(line.split()) for line in (printed.out + printed.err).splitlines()]

    return run


def test_changes_scores_and_idle_rules_are_shown(diff):
    status, lines = diff("rows.jsonl")
    assert status == 0
    assert {"missed fixed: site", "harmed broken: site", "after C64.9 kidney", '"KDN" sites/kidney'} <= set(lines)
    assert {"before C16.9 stomach", '"Gastric" sites/stomach'} <= set(lines)
    assert not any(line.startswith(("same", "unlabelled")) for line in lines)
    assert {"Labelled 4, with a value fixed 2, broken 1.", "site 0.500 0.750 +0.250"} <= set(lines)
    assert lines[lines.index("Never fired on these reports:") + 1 :] == [
        "rules/mine.yaml:9: cues/our-no",
        'rules/mine.yaml:5: sites/kidney: "NEPH"',
    ]


def test_labels_can_come_from_their_own_file(diff, tmp_path):
    (tmp_path / "labels.jsonl").write_text(json.dumps(ROWS[2] | {"id": "harmed.txt"}))
    assert "site 1.000 0.000 -1.000" in diff("harmed.txt", "--labels", "labels.jsonl")[1]


def test_labels_of_other_reports_are_refused(diff):
    status, lines = diff("harmed.txt", "--labels", "rows.jsonl")
    assert status == 2
    assert "No id in rows.jsonl" in lines[-1]


def test_an_unreadable_report_is_named_and_the_rest_compared(diff, tmp_path):
    (tmp_path / "bad.pdf").write_bytes(b"%PDF-1.4 cut short")
    status, lines = diff("bad.pdf", "harmed.txt", "--against", "rules")
    assert status == 1
    assert "Reports read 1, changed 0." in lines
    assert lines[-1].startswith("Not compared: bad.pdf")
