import json
from itertools import product

import numpy
import pytest

from engine.cli import main
from engine.learning.dataset import using
from engine.learning.labels import Example, Label
from engine.learning.second_reader.sources import exercises_of, surest_answers
from engine.learning.second_reader.stacking import MOST_TRUST, best_power, fit_reader
from engine.pipeline.document.state import state_of
from engine.pipeline.model import Model
from engine.pipeline.network import Network

ORGANS = {"breast": "C50", "kidney": "C64", "lung": "C34", "ovary": "C56"}


def labelled(organ, side, mm, margin):
    label = Label(primary_site=ORGANS[organ], laterality=side, size_mm=mm)
    text = f"{side} {organ}: margin {margin} mm away. The carcinoma measures {mm} mm."
    return Example(id=text, text=text, label=label)


@pytest.mark.parametrize("method", ["ngrams", "network"])
def test_a_new_reader_learns_to_read_reports_that_it_has_not_seen(nlp, method):
    examples = [labelled(*facts) for facts in product(ORGANS, ("left", "right"), (5, 12, 30), (5, 12, 30))]
    exercises = exercises_of([(each, state_of(nlp(each.text))) for each in examples], nlp.lexicon)
    with using(nlp, nlp.model.with_reader(fit_reader(5 * exercises, method, None, seed=0))):
        answers = nlp(labelled("kidney", "right", 17, 26).text)._.tumour_opinion.answers
    best = [max(answers[task, ""], key=answers[task, ""].get) for task in ("site", "side", "size")]
    assert best == ["C64", "right", 17]


def trained(tmp_path, name, rows, *options):
    (tmp_path / "labels.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert main(["train", str(tmp_path / "labels.jsonl"), "-o", str(tmp_path / name), *options]) == 0
    return Model.load(tmp_path / name)


def test_training_adapts_the_reader_and_keeps_no_name(nlp, tmp_path):
    def rows(name):
        texts = [f"{name} has cancer of the rectum and colon, seen {n} times." for n in range(2, 12)]
        return [{"id": n, "text": text, "label": {"primary_site": "C19"}} for n, text in enumerate(texts)]

    def chance(model):
        with using(nlp, model):
            return nlp("He has cancer of the rectum and colon.")._.tumour_opinion.answers["site", ""]["C19"]

    first, second = (trained(tmp_path, name, rows(name)) for name in ("Zzyzxname", "Quorvathy"))
    assert chance(first) > chance(nlp.model)
    assert first.reader == second.reader


def test_unlabelled_lines_are_used_only_when_asked_for(tmp_path):
    rows = [{"id": "a", "text": "Rectal cancer.", "label": {"primary_site": "C20"}}]
    more = [*rows, {"id": "b", "text": "Left breast: invasive ductal carcinoma, 2 cm.", "label": None}]
    plain = trained(tmp_path, "plain", rows).reader
    assert trained(tmp_path, "ignored", more).reader == plain
    assert trained(tmp_path, "used", more, "--unlabelled").reader != plain


def test_the_engine_labels_only_what_it_is_sure_of(nlp):
    state = state_of(nlp("Left breast: invasive ductal carcinoma, 2 cm."))
    state.prediction.primary.sizes[0].pooled = 0.6
    label = surest_answers(state)
    assert (label.organ, label.laterality, label.gives("size_mm")) == ("C50", "left", False)
    state.prediction.organs[0].pooled = 0.6
    assert surest_answers(state) is None


@pytest.mark.parametrize(("share_right", "power"), [(0.5, 0), (0.6, 0.185), (0.9, MOST_TRUST)])
def test_trust_follows_how_often_the_second_reader_is_right(share_right, power):
    rights = numpy.arange(100) < 100 * share_right
    questions = [[(0.5, 0.9, right), (0.5, 0.1, not right)] for right in rights]
    assert best_power(questions) == pytest.approx(power, abs=0.01)


def test_a_network_is_trained_when_asked_for_and_stays_one_when_adapted(nlp, tmp_path, capsys):
    facts = product(ORGANS, ("left", "right"), (5, 12, 30, 44, 60, 71), (1, 2, 3, 9, 20, 25, 35))
    examples = [labelled(*each) for each in facts]
    rows = [{"id": one.id, "text": one.text, "label": one.label.model_dump()} for one in examples]
    first = trained(tmp_path, "first", rows, "--second-reader", "network")
    second = trained(tmp_path, "second", rows[:5], "--model", str(tmp_path / "first"))
    assert isinstance(first.reader, Network)
    assert isinstance(second.reader, Network)
    assert first.reader != second.reader
    with using(nlp, first):
        missed = nlp("left lung: margin 3 mm away. The zzyzxgrowth measures 12 mm. Cancer.")._.tumour_opinion.missed
    assert [tag.kind for tag in missed] == ["cancer"]

    assert (
        main(["train", str(tmp_path / "labels.jsonl"), "-o", str(tmp_path / "few"), "--second-reader", "network"]) == 2
    )
    assert "needs 300 reports" in capsys.readouterr().err
