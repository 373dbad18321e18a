import pytest

from engine import EngineError
from engine.tagger import cross_validate, evaluate, leave_one_out
from engine.tagger.corpus import relabel
from engine.tagger.evaluation import dictionary, held_out_spans
from engine.tagger.gazetteer import Gazetteer
from engine.tagger.scores import Score, Scores


def test_token_and_span_scores(marked):
    truth, found = marked("[total thyroidectomy] and [RT] today"), marked("total [thyroidectomy] and [RT] [today]")
    scores = Scores.of([truth], [found.spans], ["INTERVENTION"])
    assert scores.score() == Score(2 / 3, 2 / 3, 2 / 3, 3)
    assert scores.score(unit="span") == Score(1 / 3, 1 / 2, 0.4, 2)


def test_each_text_is_tagged_once_by_a_model_that_did_not_see_it(seed):
    def learn(training):
        return lambda text: [len(training), text in {each.text for each in training}]

    assert held_out_spans(seed, learn, 10, 0) == [[27, False]] * 30


def test_the_crf_beats_the_dictionary(seed):
    scores = cross_validate(seed, folds=3)
    assert scores["crf"].score().f1 > 0.75 > scores["dictionary"].score().f1 > 0


def test_the_dictionary_drops_a_phrase_that_is_mostly_unlabelled(shipped, marked):
    find = dictionary(shipped.features.gazetteer)(
        [marked("[Iron] and [neck dissection]. Iron was low, and iron rose.")]
    )
    text = marked("Iron, then [Neck-dissection].")
    assert tuple(find(text.text)) == text.spans


def test_a_left_out_name_is_discovered_by_context_or_not_at_all(marked):
    drugs = ["blorp", "quix", "zandor", "melk", "trov", "plim"]
    texts = [marked(f"Patient {n} was treated with [{drug}] for a week.") for n, drug in enumerate(drugs)]
    texts += [marked("The wound and the [splint] look fine."), marked("The wound and the skin look fine.")]
    found = {each.name: each.found for each in leave_one_out(texts)}
    assert found == dict.fromkeys(drugs, 1) | {"splint": 0}


def test_a_left_out_name_is_hidden_from_the_lexicons(shipped):
    gazetteer = shipped.features.gazetteer
    blind = Gazetteer(gazetteer.lexicon, ["aspirin", "thyroidectomy"])
    assert (gazetteer.kind("aspirin"), blind.kind("aspirin")) == ("drug", "")
    assert (gazetteer.phrases(["Thyroidectomy"])[0], blind.phrases(["Thyroidectomy"])[0]) == (["operation"], [""])


def test_impossible_evaluations_get_a_message(seed, shipped):
    with pytest.raises(EngineError, match="from 2 to 30"):
        cross_validate(seed, folds=31)
    with pytest.raises(EngineError, match="none of the model's labels"):
        evaluate(shipped, relabel(seed, {"DISEASE": "Other"}))
    with pytest.raises(EngineError, match="No span has the label DRUG"):
        next(leave_one_out(seed, "DRUG"))
