import json
import sys
from dataclasses import replace

import numpy as np
import pytest
from scipy.special import softmax
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.neural_network import MLPClassifier
from sklearn.svm import SVC

import engine
from engine.cancer_type import Classifier, Prediction, Scores, compare, cross_validate, read_examples, train
from engine.cancer_type.doc2vec import DIMENSIONS, Paragraphs
from engine.cancer_type.examples import folds_of
from engine.cancer_type.pooling import PooledSVC
from engine.cancer_type.svm_and_mlp import Mlp, ParagraphSvm
from engine.cancer_type.tfidf import Terms
from engine.errors import EngineError

BREAST = "Breast, left, mastectomy: invasive ductal carcinoma. The nipple is free of tumour."


def needs_extra():
    pytest.importorskip("gensim")
    pytest.importorskip("simplemma")


@pytest.mark.parametrize("method", ["tfidf", "svm", "mlp"])
def test_a_saved_model_answers_as_the_trained_one(examples, nlp, tmp_path, method):
    if method != "tfidf":
        needs_extra()
    trained = train(examples, method, nlp=nlp)
    trained.save(tmp_path)
    loaded = Classifier.load(tmp_path, nlp)
    assert loaded(BREAST) == trained(BREAST) == loaded(BREAST)
    assert (loaded.model.scorer.method, loaded(BREAST).likeliest) == (method, "breast")
    with pytest.raises(EngineError, match="already exists"):
        trained.save(tmp_path)


def test_own_labels_get_their_own_scope(examples, nlp):
    own = train(examples, nlp=nlp)
    assert own(BREAST).cancer_type == "breast"
    assert own("Lung, biopsy: small cell carcinoma.").cancer_type == "lung"
    assert own("Sigmoid colon, resection: adenocarcinoma.").reason == "other_cancer"
    assert own("Breast, biopsy: fibroadenoma.").status == "none"


def test_training_is_repeatable(examples):
    assert train(examples).model.fingerprint == train(examples).model.fingerprint


def test_words_tell_apart_two_types_of_one_site_and_histology(nlp):
    wording = {"luminal": "Estrogen receptor is strongly expressed.", "basal": "Basal keratins are expressed."}
    rows = [
        {"text": f"Breast: ductal carcinoma, {size} mm. {words}", "cancer_type": label}
        for label, words in wording.items()
        for size in range(10, 22)
    ]
    own = train(read_examples(rows, nlp=nlp), nlp=nlp)
    assert [own(f"Left breast: ductal carcinoma. {words}").cancer_type for words in wording.values()] == list(wording)
    assert Classifier(own.model, nlp, 0.9)("Left breast: ductal carcinoma.").reason == "ambiguous"


def test_a_label_spelt_like_a_study_is_not_taken_for_it(examples, nlp):
    renamed = [replace(each, label={"breast": "BRCA", "lung": "ACC"}.get(each.label, each.label)) for each in examples]
    assert train(renamed, nlp=nlp).types == {"ACC": "ACC", "BRCA": "breast invasive carcinoma", "liver": "liver"}


def test_a_model_holds_no_word_of_one_hospital(rows, nlp):
    for row in rows:
        row["text"] += " Seen by video." if row["hospital"] == "A" else " Seen by telemetry."
    words = train(read_examples(rows, nlp=nlp)).model.scorer.terms.words
    assert ("video" in words, "parenchyma" in words) == (False, True)


@pytest.mark.parametrize("method", ["tfidf", "svm", "mlp"])
def test_a_name_in_every_note_leaves_no_trace_in_a_model(rows, nlp, method):
    if method != "tfidf":
        needs_extra()

    def model(name):
        named = [row | {"patient_id": row["id"], "text": f"{row['text']} Seen with {name}."} for row in rows]
        return train(read_examples(named, nlp=nlp), method).model.model_dump_json()

    assert model("Zabriskie Quillfeather") == model("Mary Brown") == model("jonathan WHITE")


def test_a_word_that_the_rules_permit_is_learned(rows, tmp_path):
    (tmp_path / "words.yaml").write_text("words: [{id: ours, use: model_word, terms: [Blorpine]}]")
    named = [row | {"text": row["text"] + " Blorpine and zorpine were given."} for row in rows]
    words = train(read_examples(named, nlp=engine.load(tmp_path))).model.scorer.terms.words
    assert ("blorpine" in words, "zorpine" in words) == (True, False)


def test_an_svm_keeps_only_means_of_five_patients_or_more():
    patients = np.repeat(range(23), 3)
    vectors = np.eye(23)[patients]
    kept = PooledSVC().fit(vectors, (patients < 6).astype(int), patients).support_vectors_
    assert sorted(np.count_nonzero(kept, axis=1)) == [5, 5, 6, 7]
    assert np.count_nonzero(kept, axis=0).max() == 1


def test_a_notes_values_are_scikit_learns_tfidf(examples):
    terms, texts = Terms.fit(examples), [example.note.words for example in examples]
    expected = TfidfVectorizer(analyzer=list, vocabulary=terms.words, sublinear_tf=True).fit_transform(texts)
    row = np.zeros(len(terms.columns))
    row.put(*terms.row(examples[0].note))
    assert row[: len(terms.words)] == pytest.approx(expected.toarray()[0], abs=1e-6)


def test_folds_keep_hospitals_whole_or_else_patients(examples):
    for training, validation in folds_of(examples, 0):
        assert not {examples[at].hospital for at in training} & {examples[at].hospital for at in validation}
    paired = [replace(each, hospital="A", patient=str(number // 2)) for number, each in enumerate(examples)]
    for training, validation in folds_of(paired, 0):
        assert not {at // 2 for at in training} & {at // 2 for at in validation}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda rows: [row | {"cancer_type": "lung"} for row in rows], "two cancer types or more"),
        (lambda rows: [*rows[1:], rows[0] | {"cancer_type": "lugn"}], '"lugn" has 1'),
        (lambda rows: [row | {"patient_id": row["cancer_type"]} for row in rows], "5 patients or more"),
        (lambda rows: [row | {"cancer_type": ["lung", "liver"]} for row in rows], "not one short name"),
        (lambda rows: [row | {"cancer_type": row["text"] * 2} for row in rows], "not one short name"),
        (lambda rows: [row | {"cancer_type": ""} for row in rows], "no labelled note"),
        (lambda rows: [{"id": row["id"], "text": row["text"], "dx": "x"} for row in rows], "other columns are: dx"),
        (lambda rows: [*rows, rows[0]], "Duplicate id"),
        (lambda rows: [], "No reports"),
    ],
)
def test_bad_labels_are_refused_with_the_cause(rows, nlp, change, message):
    with pytest.raises(EngineError, match=message) as refusal:
        train(read_examples(change(rows), nlp=nlp))
    assert "carcinoma" not in str(refusal.value)


def test_the_fewest_labels_allowed_are_enough(rows, nlp):
    few = [row for label in ("lung", "liver") for row in [row for row in rows if row["cancer_type"] == label][:5]]
    examples = read_examples(few, nlp=nlp)
    assert train(examples, nlp=nlp)("Liver, biopsy: hepatocellular carcinoma.").cancer_type == "liver"
    with pytest.raises(EngineError, match="too few patients to make 5 folds"):
        cross_validate(examples)


def test_splits_and_unlabelled_notes(rows, nlp, caplog):
    rows[0]["cancer_type"], rows[1]["split"], rows[2]["cancer_type"] = "", "Test", "None"
    examples = read_examples(rows, split="train", nlp=nlp)
    assert [example.id for example in examples] == [row["id"] for row in rows[2:]]
    assert "no label, and left out: 1" in caplog.text
    assert list(train(examples).types) == ["breast", "liver", "lung"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda model: model.pop("types"),
        lambda model: model["types"].pop(),
        lambda model: model["scorer"]["terms"]["words"].pop(),
        lambda model: model["scorer"]["weights"].update(float32="AAAA"),
        lambda model: model["scorer"].update(biases="text"),
        lambda model: model["weights"].update(words=float("nan")),
        lambda model: model.update(feature_version=99),
    ],
)
def test_a_damaged_model_is_refused(shipped, tmp_path, damage):
    model = shipped.model.model_dump(mode="json") | {"format_version": 1}
    damage(model)
    (tmp_path / "cancer_type.json").write_text(json.dumps(model))
    with pytest.raises(EngineError, match="damaged"):
        Classifier.load(tmp_path)


def test_a_missing_extra_is_named(examples, monkeypatch):
    monkeypatch.setitem(sys.modules, "gensim", None)
    with pytest.raises(EngineError, match="paragraph-vectors"):
        train(examples, "svm")


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("seen", [[0, 1], [1, 3], [0, 2, 3, 4]])
def test_copied_numbers_decide_as_scikit_learn_does(seen):
    random = np.random.default_rng(0)
    truth = np.repeat(seen, 12)
    vectors = (random.normal(size=(5, DIMENSIONS))[truth] + random.normal(size=(len(truth), DIMENSIONS))) / 25
    paragraphs = Paragraphs(lemmas=["word"], counts=[1], outputs=np.zeros((1, DIMENSIONS)))

    svm = SVC(gamma=1.0, decision_function_shape="ovo").fit(vectors, truth)
    scores = ParagraphSvm.of(svm, 5, paragraphs=paragraphs).decide(vectors)
    pairs = svm.decision_function(vectors)
    first = -pairs if len(seen) == 2 else pairs[:, : len(seen) - 1].min(axis=1)
    assert scores[:, seen[0]] == pytest.approx(first, abs=1e-4)
    assert list(scores.argmax(axis=1)) == list(svm.predict(vectors))

    mlp = MLPClassifier(8, max_iter=20, random_state=0).fit(vectors, truth)
    copied = softmax(Mlp.of(mlp, 5, paragraphs).decide(vectors), axis=1)
    assert copied[:, seen] == pytest.approx(mlp.predict_proba(vectors), abs=1e-4)


def test_compare_scores_every_method_on_the_same_held_out_notes(examples):
    needs_extra()
    marked = [replace(each, split="test" if each.hospital == "E" else "train") for each in examples]
    totals = {method: scores.totals() for method, scores in compare(marked).items()}
    assert {method: each["notes"] for method, each in totals.items()} == {"tfidf": 9, "svm": 9, "mlp": 9}
    assert totals["tfidf"]["accuracy"] == 1
    assert min(each["likeliest_right"] for each in totals.values()) > 0.6


def test_an_unsure_answer_counts_against_accuracy_and_not_precision():
    def typed(label):
        return Prediction(label, label, "typed", None, 0.9, {label: 0.9})

    unsure = Prediction(status="unsure", reason="ambiguous", probabilities={"a": 0.4})
    pairs = [("a", typed("a")), ("a", unsure), ("b", typed("b")), ("none", typed("b")), ("c", unsure)]
    scores = Scores(["a", "b"], pairs)
    assert [(row["precision"], row["recall"]) for row in scores.by_type()] == [(1, 0.5), (0.5, 1)]
    wanted = {"accuracy": 2 / 3, "likeliest_right": 1, "no_cancer_typed": 1, "other_cancer": 1, "other_cancer_typed": 0}
    assert wanted.items() <= scores.totals().items()


def test_a_type_a_hospital_or_a_split_typed_in_several_ways_is_one(nlp):
    typed = [("Lung", "Hôtel", "train"), ("lung.", "ho\u0302tel", "Train."), ("Lung", "Hôtel", "TRAIN")]
    rows = [
        {"text": "Lung cancer.", "cancer_type": label, "hospital": hospital, "split": split}
        for label, hospital, split in typed
    ]
    found = read_examples(rows, split="train", nlp=nlp)
    assert [(each.label, each.hospital) for each in found] == [("Lung", "Hôtel")] * 3
