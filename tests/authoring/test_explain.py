import json
import re

import pytest

from engine.authoring.explain import explain
from engine.cli import main

REPORT = (
    "FINAL DIAGNOSIS: Lung, right upper lobe, VATS: adenocarcinoma, 3.2 cm, 1 cm from the margin. No liver metastases."
)


@pytest.fixture(scope="module")
def parts(nlp):
    _, *pieces = re.split(r"\n([A-Z][A-Z -]+)\n", "\n".join(explain(nlp, REPORT)))
    return dict(zip(pieces[::2], pieces[1::2], strict=True))


def test_the_report_is_marked_with_each_mentions_cue_and_role(parts):
    assert "[No] [liver] [metastases]." in parts["REPORT"]
    assert re.search(r'\[liver\] +site C22\.0 liver.*negated by "No".*cues/no', parts["REPORT"])
    assert re.search(r"\[1 cm\] +size 10 mm, role margin", parts["REPORT"])
    assert parts["ABBREVIATIONS THAT NO RULE READ"].split() == ["VATS"]


def test_pairs_are_ranked_with_the_answer_first(parts):
    pairs = parts["SITE-SIZE PAIRS"].strip().splitlines()
    scores = [float(pair.split()[0]) for pair in pairs]
    assert scores == sorted(scores, reverse=True)
    assert re.search("C34.1 upper lobe of lung.*; size 32 mm", pairs[0])


def test_a_rival_is_shown_with_the_models_weight_against_it(nlp, parts):
    weight = nlp.model.of("size")["role margin"]
    assert f"{weight:+.2f} role margin" in parts["REASONS"].partition('10 mm  "1 cm"')[2]


def test_each_rule_involved_is_given_with_its_file_and_line(parts):
    places = dict(line.split(maxsplit=1) for line in parts["RULES"].strip().splitlines())
    assert set(re.findall(r"[a-z_]+/[\w:+-]+", parts["REPORT"])) <= set(places)
    for reference, place in places.items():
        path, line = place.rsplit(":", 1)
        with open(path, encoding="utf-8") as file:  # noqa: PTH123
            assert reference.partition("/")[2] in file.readlines()[int(line) - 1]


@pytest.mark.parametrize("text", ["", " \n", "...", "Benign skin.", "Metastatic carcinoma.", "☐ Liver\n☒ None"])
def test_a_report_with_little_in_it_is_explained(nlp, text):
    assert "  primary size     none" in list(explain(nlp, text, every_feature=True))


def test_one_report_of_a_table_is_chosen_and_cannot_drive_the_terminal(tmp_path, capsys):
    table = tmp_path / "reports.jsonl"
    table.write_text(
        "".join(json.dumps({"id": f"r{n}", "text": f"Colon \x1b[2J cancer, {n} cm."}) + "\n" for n in range(12))
    )
    assert main(["explain", str(table)]) == 2
    assert "--id 'r0'" in capsys.readouterr().err
    assert main(["explain", str(table), "--id", "r99"]) == 2
    assert main(["explain", str(table), "--id", "r3"]) == 0
    printed = capsys.readouterr().out
    assert "size 30 mm" in printed
    assert "\x1b" not in printed
