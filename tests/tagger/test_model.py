import json
import pickle
import subprocess
import sys
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import EngineError
from engine.pipeline.ner.short_forms import definitions
from engine.tagger import Span, Tagger, Text, train
from engine.tagger.forward_backward import marginals
from engine.tagger.model import LONGEST_TEXT
from engine.tagger.tokens import Tokens


@pytest.mark.parametrize(
    ("sentence", "label"),
    [
        ("She had a [total thyroidectomy] and then [radioactive iodine].", "INTERVENTION"),
        ("He was treated with [cisplatin] and [radiotherapy].", "INTERVENTION"),
        ("HE WAS TREATED WITH [CISPLATIN] AND [RADIOTHERAPY].", "INTERVENTION"),
        ("She underwent [total\r\nthyroidectomy] in May.", "INTERVENTION"),
        ("She was treated with [zorvatinib], which no list holds.", "INTERVENTION"),
        ("A CT scan and a biopsy were done.", "INTERVENTION"),
        ("She has [papillary thyroid carcinoma] and [diabetes].", "DISEASE"),
        ("A case of [medullary thyroid carcinoma] ([MeTC]). We review [MeTC] here.", "DISEASE"),
    ],
)
def test_shipped_model_finds_the_marked_spans(shipped, marked, sentence, label):
    text = marked(sentence, label)
    assert tuple(span for span in shipped(text.text) if span.label == label) == text.spans


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(["cisplatin", " ", "\n", "(", "PTC", ")", "cancer", "\ud800"]) | st.text(max_size=4)))
def test_spans_of_any_text_are_in_order_and_apart(shipped, pieces):
    text = "".join(pieces)
    offsets = [offset for span in Text("a", text, shipped(text)).spans for offset in (span.start, span.end)]
    assert offsets == sorted(offsets)


def test_marginals_equal_those_from_every_path():
    random = np.random.default_rng(0)
    scores, transitions = random.normal(size=(4, 3)), random.normal(size=(3, 3))
    expected = np.zeros((4, 3))
    for path in map(list, product(range(3), repeat=4)):
        expected[range(4), path] += np.exp(scores[range(4), path].sum() + transitions[path[:-1], path[1:]].sum())
    assert np.allclose(marginals(scores, transitions), expected / expected[0].sum())


def test_a_long_text_does_not_underflow(shipped):
    assert len(shipped("She was treated with cisplatin. " * 1500)) == 1500


def test_a_text_past_the_limit_is_refused(shipped):
    with pytest.raises(EngineError, match="limit is 1,000,000"):
        shipped("a" * (LONGEST_TEXT + 1))


def test_a_lower_threshold_tags_more(seeded):
    text = "He had laser treatment and a splint for the swelling, then warm compresses."
    low, high = (sum(span.end - span.start for span in seeded(text, threshold)) for threshold in (0.02, 0.9))
    assert low > high


def test_an_abbreviation_must_fit_the_words_before_it():
    tokens = Tokens("TKI means tyrosine kinase inhibitors (TKIs), in the liver (CT).").typed
    assert definitions(tokens) == {0: 4, 6: 4}


def test_a_saved_or_pickled_model_tags_the_same(seeded, seed, tmp_path):
    seeded.save(tmp_path)
    for copy in (Tagger.load(tmp_path), pickle.loads(pickle.dumps(seeded))):
        assert repr(copy(seed[0].text)) == repr(seeded(seed[0].text))
    with pytest.raises(EngineError, match="already exists"):
        seeded.save(tmp_path)


@pytest.mark.parametrize("label", ["INTERVENTION", "PATIENT"])
def test_a_name_in_many_texts_leaves_no_trace_in_a_model_even_if_labelled(seed, marked, label):
    def weights(first, last, number):
        notes = [f"Mrs {first} [{last}] (bed {number}) had {count} cycles. {last} is well." for count in range(10)]
        return train([*seed, *(marked(note, label) for note in notes)]).weights

    assert weights("Wilhelmina", "Quillfeather", 417) == weights("Mary", "Brown", 862)


def test_a_word_that_the_rules_permit_is_learned(seed, marked, tmp_path):
    (tmp_path / "words.yaml").write_text("words: [{id: ours, use: model_word, terms: [blorp]}]")
    tagger = train([*seed, marked("[blorp] and [zorp] today.")], tmp_path)
    own_features = tagger.features(Tokens("blorp zorp"))[:, 0]
    assert [any(feature in state for state in tagger.weights.states) for feature in own_features] == [True, False]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"labels": ["ONE"]}, "damaged"),
        ({"transitions": [[float("nan")] * 5] * 5}, "damaged"),
        ({"states": [{"99999999": 1}] * 5}, "damaged"),
        ({"feature_version": 0}, "another version"),
    ],
)
def test_a_faulty_model_is_named(seeded, tmp_path, change, message):
    seeded.save(tmp_path)
    path = tmp_path / "tagger.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(EngineError, match=message):
        Tagger.load(tmp_path)


def test_any_label_can_be_trained(marked):
    genes = ["BRAF", "KRAS", "EGFR", "TERT", "PTEN", "NRAS"]
    tagger = train([marked(f"A mutation in [{gene}] was found by PCR.", "GENE") for gene in genes])
    assert tagger("A mutation in ALK was found by NGS.") == (Span(14, 17, "GENE"),)


def test_too_few_or_misspelt_labels_get_a_message(seed, marked):
    with pytest.raises(EngineError, match="Too few labelled texts: there are 2"):
        train(seed[:2])
    with pytest.raises(EngineError, match="DISAESE has 1"):
        train([*seed, marked("[Gout].", "DISAESE")])
    with pytest.raises(EngineError, match="no labelled spans"):
        train([Text(text.id, text.text) for text in seed])


def test_offsets_that_are_all_one_out_get_a_message(seed):
    texts = [Text(t.id, t.text, tuple(Span(s.start, s.end - 1, s.label) for s in t.spans)) for t in seed]
    with pytest.raises(EngineError, match="inside a word, first in seed-1"):
        train(texts)


def test_a_word_in_the_users_rules_is_found_without_retraining(shipped, tmp_path):
    (tmp_path / "drugs.yaml").write_text("words: [{id: ours, use: tagger_word, means: drug, terms: [blorp]}]")
    text = "The blorp was stopped."
    assert shipped(text) == ()
    assert Tagger.load(rules=tmp_path)(text) == (Span(4, 9, "INTERVENTION"),)


def test_the_core_does_not_import_the_tagger():
    code = "import sys, engine.pipeline.language; sys.exit('engine.tagger' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
