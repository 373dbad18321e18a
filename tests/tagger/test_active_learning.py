from dataclasses import replace

import pytest

from engine import EngineError
from engine.tagger import learning_curve, propose
from engine.tagger.active_learning import NEW, Curve, Round


@pytest.mark.parametrize(
    ("sentence", "is_new"),
    [
        ("Had [lenvatinib].", True),
        ("Had [Sorafenib treatment].", False),
        ("Had [subtotal thyroidectomies].", False),
        ("Had [parathyroidectomy].", True),
        ("Had [adjuvant therapy].", False),
        ("Had [ultrasound].", False),
        ("Had nothing.", False),
    ],
)
def test_only_a_new_intervention_is_proposed(shipped, marked, sentence, is_new):
    corpus = [marked("After ultrasound, [total thyroidectomy] and [sorafenib].")]
    assert bool(list(propose(shipped, corpus, [marked(sentence)]))) == is_new


def test_a_name_is_proposed_once_and_is_pointed_out(shipped, marked):
    tagged = [marked("[Sorafenib], then [lenvatinib]."), marked("More [lenvatinib].")]
    (text,) = propose(shipped, [marked("[Sorafenib].")], tagged)
    assert [span.note for span in text.spans] == [None, NEW]


def test_the_curve_rises_and_then_levels(seed):
    again = [replace(text, text=f"{text.text} Seen today.") for text in seed[1:20]]
    curve = learning_curve([seed[:1], seed[1:20], again], test=seed[20:])
    assert [point.texts for point in curve.rounds] == [1, 20, 39]
    assert curve.rounds[1].gain_low > 0
    assert curve.rounds[2].gain_low <= 0 <= curve.rounds[2].gain_high


def test_one_corpus_is_cut_into_rounds(seed):
    assert [point.texts for point in learning_curve([seed], folds=2).rounds] == [8, 16, 23, 30]


@pytest.mark.parametrize(
    ("low", "high", "spans", "verdict"),
    [(0.01, 0.1, 90, "continue"), (-0.01, 0.02, 90, "stop"), (-0.2, -0.1, 90, "worse"), (-0.1, 0.2, 9, "unknown")],
)
def test_verdict(low, high, spans, verdict):
    assert Curve((Round(10, 0.5, (low + high) / 2, low, high),), spans).verdict == verdict


def test_test_texts_may_not_be_in_the_corpus(seed):
    with pytest.raises(EngineError, match="also in the corpus"):
        learning_curve([seed], test=seed[:2])
