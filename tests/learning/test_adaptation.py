import json
from pathlib import Path
from random import Random

import pytest

import engine
from engine.cli import main
from engine.learning.labels import read_examples
from engine.learning.scoring import mistakes
from engine.learning.training import train
from engine.pipeline.ranking.house_style import PHRASE, STYLE

DATA = Path(__file__).parents[2] / "data"
ORGANS = {"C18": "Sigmoid colon", "C16": "Stomach", "C25": "Pancreas", "C67": "Bladder", "C15": "Oesophagus"}
TEMPLATE = """DIAGNOSIS:
{organ}, resection: Adenocarcinoma.
Tumour size with reaction: {wider} mm
Working span: {mm} mm
Doctor Zzyzxname notes tumour.
Sites positive: {spread}"""


def house_reports(seed, count):
    random = Random(seed)
    for number in range(count):
        site, mm = random.choice(list(ORGANS)), random.randint(12, 60)
        spread = random.choice(["liver", "bone", "brain", None])
        text = TEMPLATE.format(organ=ORGANS[site], mm=mm, wider=mm + random.randint(3, 20), spread=spread or "nil")
        label = {"primary_site": site, "size_mm": mm, "metastases": [{"site": spread}] if spread else []}
        yield {"id": f"{seed}-{number}", "text": text, "label": label}


def saved(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def wrong(nlp, examples):
    return sum(bool(mistakes(nlp(each.text)._.tumour, each.label)) for each in examples)


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("adapted")
    assert main(["train", str(saved(folder / "labels.jsonl", house_reports(0, 50))), "-o", str(folder / "model")]) == 0
    return folder / "model"


@pytest.fixture(scope="module")
def adapted(model):
    return engine.load(model=model)


def test_corrections_carry_to_the_sources_other_reports(nlp, adapted, tmp_path):
    others = read_examples([saved(tmp_path / "others.jsonl", house_reports(1, 40))])
    assert wrong(nlp, others) >= 20
    assert wrong(adapted, others) <= 2


def test_a_site_that_only_a_phrase_ties_to_spread_has_its_evidence(adapted):
    tumour = adapted(TEMPLATE.format(organ="Rectum", mm=20, wider=31, spread="femur"))._.tumour
    assert [(each.name, each.evidence[0].text) for each in tumour.metastases] == [("femur", "femur")]
    assert not adapted("Rectal cancer. The femur and the liver were imaged.")._.tumour.metastases


def test_other_sources_are_read_as_before(nlp, adapted):
    elsewhere = read_examples([DATA / "modern" / "round-1.jsonl"])[:80]
    assert wrong(adapted, elsewhere) <= wrong(nlp, elsewhere) + 1


def test_no_phrase_holds_a_name(model):
    held = "".join(path.read_text() for path in model.iterdir())
    assert f"{PHRASE}opening: sites positive" in held
    assert "zzyzxname" not in held.lower()


def test_a_second_adaptation_keeps_the_first_sources_phrases(adapted, tmp_path):
    others = read_examples([saved(tmp_path / "others.jsonl", house_reports(1, 20))])
    again = adapted.renewed()
    again.resources.model = train(again, read_examples([DATA / "stories.jsonl"], "train")[:10], adapted.model)
    assert wrong(again, others) <= 1


def test_prose_is_given_no_phrases(nlp):
    model = train(nlp.renewed(), read_examples([DATA / "stories.jsonl"], "train")[:50], nlp.model)
    assert not any(model.of(STYLE).values())
    assert not any(name.startswith(PHRASE) for weights in model.weights.values() for name in weights)
