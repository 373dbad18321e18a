import json

import pytest

import engine
from engine.authoring.explain import explain
from engine.pipeline.document.prediction import Candidate
from engine.pipeline.document.state import state_of
from engine.pipeline.model import Model
from engine.pipeline.output.second_opinion import disputed
from engine.pipeline.output.uncertainty import uncertainties_of
from engine.pipeline.ranking.second_reader.reconsidering import reconsidered
from engine.storage import SHIPPED_MODELS

REPORT = "Left breast, excision: invasive ductal carcinoma, 22 mm. It is 4 mm from the margin. Liver metastases."


def test_it_answers_each_question_on_its_own(nlp):
    answers = nlp(REPORT)._.tumour_opinion.answers
    best = {question: max(chances, key=chances.get) for question, chances in answers.items()}
    wanted = {("cancer", ""): "cancer", ("site", ""): "C50", ("side", ""): "left", ("size", ""): 22}
    assert best.items() >= wanted.items()
    spread = nlp("She has colon cancer with multiple liver metastases.")._.tumour_opinion.answers["spread", "liver"]
    assert spread[True] > 0.5
    assert [sum(chances.values()) for chances in answers.values()] == pytest.approx([1] * len(answers))


def test_a_cancer_that_no_lexicon_knows_is_tagged_and_flagged(nlp):
    text = "Soft tissue, left thigh, biopsy: high grade blorpocytoma, 4 cm."
    doc = nlp(text)
    assert [(state_of(doc).words[tag.position], tag.kind) for tag in doc._.tumour_opinion.missed] == [
        ("blorpocytoma", "cancer")
    ]
    assert doc._.tumour.needs_review


@pytest.mark.parametrize(("first", "winner"), [(0.55, "C20"), (0.95, "C18")])
def test_it_tips_a_near_thing_and_overrules_nothing_plain(nlp, first, winner):
    state = state_of(nlp("Rectal cancer."))
    ranked = [Candidate("C18", [], probability=first, pooled=first)]
    ranked.append(Candidate("C20", [], probability=1 - first, pooled=1 - first))
    ranked = reconsidered(ranked, state, nlp.model, "site")
    assert ranked[0].value == winner
    assert sum(each.pooled for each in ranked) == pytest.approx(1)


def test_a_dispute_lowers_the_confidence_and_names_the_rival(nlp):
    agreed = nlp(REPORT)._.tumour
    doc = nlp.make_doc(REPORT)
    for name, component in nlp.pipeline:
        component(doc)
        if name == "tumour_second_reader":
            doc._.tumour_opinion.answers["size", ""] = {4.0: 1.0}
    state = state_of(doc)
    assert doc._.tumour.primary_size.mm == 22
    assert doc._.tumour.confidence < agreed.confidence
    (doubt,) = (disputed(each, state) for each in uncertainties_of(state.prediction) if each.task == "size")
    assert doubt.rival.value == 4


def test_the_engine_reads_without_it(nlp):
    with nlp.select_pipes(disable="tumour_second_reader"):
        doc = nlp(REPORT)
    assert (doc._.tumour_opinion, doc._.tumour.primary_size.mm) == (None, 22)


def test_explain_shows_its_opinion_and_what_it_attended_to(nlp):
    section = "\n".join(explain(nlp, REPORT)).split("SECOND READER")[1]
    assert "C50 breast" in section
    assert '"ductal"' in section.split("attended to")[1]


def test_its_weights_are_plain_arrays_under_five_megabytes():
    stored = (SHIPPED_MODELS / "second_reader.json").read_bytes()
    assert len(stored) < 5_000_000
    assert {key for part in json.loads(stored).values() if part != 1 for key in part} == {"shape", "float16", "float32"}


def test_a_saved_model_keeps_its_reader_and_no_other(nlp, tmp_path):
    nlp.model.save(tmp_path)
    assert Model.load(tmp_path) == nlp.model
    nlp.model.with_reader(None).save(tmp_path)
    assert Model.load(tmp_path).reader is None


@pytest.mark.parametrize("damage", [{"near": [1.0]}, {"features": [-1], "near": [1]}, {"words": {"shape": [1]}}])
def test_a_damaged_reader_is_refused(nlp, tmp_path, damage):
    nlp.model.save(tmp_path)
    path = tmp_path / "second_reader.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | damage))
    with pytest.raises(engine.EngineError, match="is damaged"):
        engine.load(model=tmp_path)
