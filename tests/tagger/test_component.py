import pickle
import shutil

import spacy
from spacy.tokens import DocBin

import engine

TEXT = "She has breast cancer. She denies chemotherapy."
FOUND = [("breast cancer", "DISEASE"), ("chemotherapy", "INTERVENTION")]


def pairs(spans):
    return [(span.text, span.label_) for span in spans]


def test_it_works_in_any_pipeline_and_survives_docbin():
    nlp = spacy.blank("en")
    nlp.add_pipe("tumour_tagger")
    (doc,) = DocBin().from_bytes(DocBin(docs=[nlp(TEXT)]).to_bytes()).get_docs(nlp.vocab)
    assert pairs(doc.ents) == pairs(doc.spans["tumour_tagger"]) == FOUND
    assert len(doc.spans["tumour_tagger"].attrs["scores"]) == 2
    assert pairs(pickle.loads(pickle.dumps(nlp))(TEXT).ents) == FOUND
    assert not nlp("").ents


def test_an_earlier_components_entities_stay():
    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "ORGAN", "pattern": "breast"}])
    nlp.add_pipe("tumour_tagger")
    assert pairs(nlp(TEXT).ents) == [("breast", "ORGAN"), FOUND[1]]


def test_the_engines_context_flags_the_spans_and_its_record_is_unchanged(nlp):
    own = nlp.renewed()
    own.add_pipe("tumour_tagger", before="tumour_context")
    doc = own(TEXT)
    assert [span._.is_negated for span in doc.ents] == [False, True]
    assert doc._.tumour == nlp(TEXT)._.tumour


def test_a_saved_pipeline_carries_its_model(seeded, tmp_path):
    seeded.save(tmp_path / "model")
    nlp = spacy.blank("en")
    nlp.add_pipe("tumour_tagger", config={"model": str(tmp_path / "model")})
    nlp.to_disk(tmp_path / "pipeline")
    shutil.rmtree(tmp_path / "model")
    assert spacy.load(tmp_path / "pipeline").get_pipe("tumour_tagger").weights == seeded.weights
    other = spacy.blank("en")
    other.add_pipe("tumour_tagger")
    assert other.from_bytes(nlp.to_bytes()).get_pipe("tumour_tagger").weights == seeded.weights


def test_a_treatment_that_was_not_given_is_marked_in_the_engines_pipeline():
    nlp = engine.load()
    nlp.add_pipe("tumour_tagger", before="tumour_context")
    texts = (
        "He declined chemotherapy.",
        "He had no chemotherapy.",
        "We will begin chemotherapy.",
        "He had chemotherapy.",
    )
    flags = [(span._.is_negated, span._.is_hypothetical) for text in texts for span in nlp(text).ents]
    assert flags == [(True, False), (True, False), (False, True), (False, False)]
