import csv
import json
from pathlib import Path

import pytest

import engine
from engine.cli import main
from engine.learning.dataset import featurise
from engine.learning.estimator import CandidateRanker, RankingGroup
from engine.learning.labels import Example, Label, read_examples
from engine.learning.pseudo_data import PseudoData
from engine.learning.scoring import mistakes, score

TRAPS = Path(__file__).parents[2] / "data" / "traps.jsonl"


def write_labels(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return str(path)


def test_the_ranker_learns_a_feature_and_keeps_its_prior_for_the_rest():
    choices = [RankingGroup([["good"], ["bad"]], [True, False], str(n)) for n in range(5)]
    ranker = CandidateRanker(prior={"unseen": 2.0}).fit(choices)
    assert ranker.weights_["good"] > 0 > ranker.weights_["bad"]
    assert ranker.weights_["unseen"] == 2.0


def test_training_is_seeded_and_stores_no_rare_word(tmp_path):
    text = "Breast cancer, said Zzyzxname, 2 cm, or 3 cm."
    rows = [{"id": 1, "text": text, "label": {"primary_site": "C50", "size_mm": 30}}]
    labels = write_labels(tmp_path / "labels.jsonl", rows)
    for name in "ab":
        assert main(["train", labels, str(TRAPS), "-o", str(tmp_path / name), "--from-scratch", "--augment", "1"]) == 0
    first, second = ((tmp_path / name / "ranker.json").read_text() for name in "ab")
    assert first == second
    assert "zzyzxname" not in first.lower()
    assert engine.load(model=tmp_path / "a")("Rectal cancer, 3 cm.")._.tumour.primary_size.mm == 30
    assert main(["train", labels, "-o", str(tmp_path / "a")]) == 2


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{", "line 1: this is not a line of JSON"),
        ('{"id": 1, "text": "", "label": {"primary_site": "lung"}}', "line 1: label.primary_site"),
        ('{"id": 1, "text": "", "label": null}', "no labelled report"),
    ],
)
def test_bad_labels_name_their_cause(tmp_path, line, message):
    (tmp_path / "labels.jsonl").write_text(line)
    with pytest.raises(engine.EngineError, match=message):
        read_examples([tmp_path / "labels.jsonl"])


def test_figures_count_hits_extras_and_misses():
    label = Label(primary_site="C50", size_mm=20, metastases=[{"site": "liver"}], optional_metastases=["lung"])
    spread = tuple(engine.Metastasis("", "", group) for group in ("lung", "bone"))
    record = engine.Tumour(primary_site=engine.Site("C50.4", ""), primary_size=engine.Size(20.4), metastases=spread)
    figures = score({"a": record}, [Example(id="a", text="", label=label)])
    assert (figures["site"].f1, figures["size"].f1, figures["metastases"].f1) == (1, 1, 0)
    assert figures["joint"].f1 == pytest.approx(4 / 6)


def test_pseudo_reports_change_their_facts_and_labels_together(nlp):
    sources = [
        ("Left breast: carcinoma, 2 cm. Metastatic carcinoma in the liver.", "C50", "left", "liver"),
        ("Right kidney: carcinoma, 6 cm. Metastatic carcinoma in the bone.", "C64", "right", "bone"),
    ]
    examples = [
        Example(
            id=site,
            text=text,
            label=Label(primary_site=site, laterality=side, size_mm=mm, metastases=[{"site": spread}]),
        )
        for (text, site, side, spread), mm in zip(sources, (20, 60), strict=True)
    ]
    made = list(
        PseudoData([(one.example, one.state) for one in featurise(nlp, examples, nlp.model)[0]], nlp.lexicon, 0).make(
            15
        )
    )
    first = [example.label for example in made if example.copy_of == "C50"]
    assert {label.organ for label in first} == {"C50", "C64"}
    assert {group for label in first for group in label.groups} == {"liver", "bone"}
    assert len({label.size_mm for label in first}) > 2
    # OCR noise can make a copy unreadable.
    assert sum(not mistakes(nlp(example.text)._.tumour, example.label) for example in made) >= 0.85 * len(made)


def test_an_accepted_site_is_no_confusion(tmp_path):
    rows = [{"id": "a", "text": "Rectal cancer.", "label": {"primary_site": "C19", "also_sites": ["C20"]}}]
    assert main(["evaluate", write_labels(tmp_path / "labels.jsonl", rows), "--report", str(tmp_path / "out")]) == 0
    assert (tmp_path / "out" / "site_confusion.csv").read_text().split() == ["labelled,C20", '"C20",1']


def test_the_evaluation_report_has_its_tables_and_plots(tmp_path, capsys):
    rows = [
        {"id": "=right", "text": "Rectal cancer, 3 cm.", "label": {"primary_site": "C20", "size_mm": 30}},
        {"id": "wrong", "text": "Rectal cancer, 3 cm.", "label": {"primary_site": "C18", "size_mm": 30}},
    ]
    assert main(["evaluate", write_labels(tmp_path / "labels.jsonl", rows), "--report", str(tmp_path / "out")]) == 0
    assert "site 2 0.500" in " ".join(capsys.readouterr().out.split())
    errors, fields = (
        list(csv.DictReader((tmp_path / "out" / name).open(encoding="utf-8-sig")))
        for name in ("errors.csv", "fields.csv")
    )
    assert [(row["id"], row["found"], row["wanted"]) for row in errors] == [("wrong", "C20", "C18")]
    assert [(float(row["f1_low"]), float(row["f1_high"])) for row in fields if row["field"] == "site"] == [(0, 1)]
    assert {path.stem for path in (tmp_path / "out").glob("*.png")} == {
        "roc",
        "calibration",
        "coverage",
        "site_confusion",
    }
