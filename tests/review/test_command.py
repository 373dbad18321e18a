import json
import pickle
import re
from pathlib import Path

import pytest

from engine.cli import main
from engine.record import Evidence, Relation, Site, Size
from engine.review import page
from engine.review.entries import ReviewExtractor, rivals_of

EXAMPLES = Path(__file__).parents[2] / "examples" / "reports"


def blocks(path, kind):
    return list(map(json.loads, re.findall(f"data-{kind}>(.*?)</script>", path.read_text(encoding="utf-8"))))


def test_the_examples_make_a_page_with_their_right_answers(tmp_path, capsys):
    assert main(["review", str(EXAMPLES), "-o", str(tmp_path / "review.html")]) == 0
    found = {
        entry["id"]: (
            (entry["primary_site"] or {}).get("code"),
            (entry["primary_size"] or {}).get("mm"),
            {each["group"] for each in entry["metastases"]},
        )
        for entry in blocks(tmp_path / "review.html", "report")
    }
    assert found == {
        "breast-synoptic.txt": ("C50.4", 17, set()),
        "colon-scanned.txt": ("C18.7", 45, {"liver", "lymph_node"}),
        "gallbladder-benign.txt": (None, None, set()),
        "kidney-nephrectomy.txt": ("C64.9", 68, set()),
        "lung-lobectomy.txt": ("C34.1", 32, {"lymph_node"}),
        "pancreas-ct.txt": ("C25.0", 38, {"liver"}),
        "prostate-clinic-note.txt": ("C61.9", None, {"bone"}),
    }
    assert "7 read, 6 with a tumour" in capsys.readouterr().err


def test_own_rules_and_failures_reach_the_page_through_workers(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "ours.yaml").write_text("sites:\n- {id: ours, code: C64.9, name: kidney, terms: [kdny]}\n")
    rows = [json.dumps({"id": min(number, 198), "text": "Left kdny: carcinoma, 2 cm."}) for number in range(200)]
    (tmp_path / "in.jsonl").write_text("\n".join(rows))
    output = tmp_path / "review.html"
    options = ["-o", str(output), "--rules", str(tmp_path / "rules"), "--workers", "2"]
    assert main(["review", str(tmp_path / "in.jsonl"), *options]) == 1
    *read, repeated = blocks(output, "report")
    assert {(entry["primary_site"]["code"], len(entry["mentions"])) for entry in read} == {("C64.9", 2)}
    assert repeated["error"].startswith("Duplicate id")
    assert [place["code"] for place in blocks(output, "page")[0]["places"] if "kdny" in place["terms"]] == ["C64.9"]


def test_a_spawned_worker_gets_the_same_kind_of_extractor(nlp):
    assert type(pickle.loads(pickle.dumps(ReviewExtractor(nlp)))) is ReviewExtractor


@pytest.mark.parametrize(("name", "message"), [("old.html", "already exists"), ("old.txt", "ends in .html")])
def test_a_file_is_not_replaced_unasked(tmp_path, capsys, name, message):
    (tmp_path / name).write_text("mine")
    assert main(["review", str(EXAMPLES), "-o", str(tmp_path / name)]) == 2
    assert message in capsys.readouterr().err
    assert (tmp_path / name).read_text() == "mine"


@pytest.mark.parametrize(("limit", "value"), [("MOST_REPORTS", 6), ("MOST_BYTES", 5_000)])
def test_too_large_a_page_is_refused_and_leaves_no_file(tmp_path, capsys, monkeypatch, limit, value):
    monkeypatch.setattr(page, limit, value)
    assert main(["review", str(EXAMPLES), "-o", str(tmp_path / "review.html")]) == 2
    assert "Split the input" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_a_folder_with_no_reports_is_refused(tmp_path, capsys):
    assert main(["review", str(tmp_path), "-o", str(tmp_path / "review.html")]) == 2
    assert "No reports were found" in capsys.readouterr().err


def test_a_rival_has_the_score_of_all_its_pairs():
    lung, liver = Site("C34.9", "lung", "left", evidence=(Evidence(0, 4, "lung", "r"),)), Site("C22.0", "liver")
    pairs = [
        (lung, Size(30), 0.5),
        (liver, Size(30), 0.25),
        (lung, None, 0.2),
        (None, None, 0.045),
        (liver, Size(9), 0.005),
    ]
    assert [(rival["field"], rival["value"], rival["score"]) for rival in rivals_of([Relation(*p) for p in pairs])] == [
        ("size", 30, 0.75),
        ("site", "C34.9", 0.7),
        ("site", "C22.0", 0.255),
        ("size", None, 0.2),
        ("site", None, 0.045),
    ]
