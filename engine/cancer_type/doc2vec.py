"""Paragraph vectors (Le and Mikolov's distributed bag of words) of a note's lemmas, by gensim."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, Self

import numpy as np
from pydantic import PositiveInt, model_validator

from engine.cancer_type.examples import Example, shared_words
from engine.cancer_type.notes import Note
from engine.errors import EngineError, require
from engine.storage import Stored
from engine.storage.arrays import Array, Matrix, check_shape

EXTRA = "paragraph-vectors"
DIMENSIONS = 300
EPOCHS = 20
FEWEST_WORDS = 10


def check_installed() -> None:
    require("gensim", EXTRA)
    require("simplemma", EXTRA)


@lru_cache(maxsize=100_000)
def lemma(word: str) -> str:
    return str(require("simplemma", EXTRA).lemmatize(word, lang="en")).lower()


def new_doc2vec(seed: int = 0) -> Any:
    doc2vec = require("gensim.models.doc2vec", EXTRA)
    # With more workers the result would depend on their timing.
    return doc2vec.Doc2Vec(dm=0, vector_size=DIMENSIONS, min_count=1, epochs=EPOCHS, workers=1, seed=seed)


class Paragraphs(Stored):
    """All that inference needs: each lemma's count and output weights. The training notes' vectors are not kept."""

    lemmas: list[str]
    counts: list[PositiveInt]
    outputs: Array

    @model_validator(mode="after")
    def check(self) -> Self:
        check_shape(self.outputs, len(self.lemmas), DIMENSIONS)
        check_shape(self.outputs, len(self.counts), DIMENSIONS)
        return self

    @classmethod
    def fit(cls, examples: Sequence[Example], seed: int) -> Self:
        texts = [list(map(lemma, example.note.words)) for example in examples]
        lemmas = shared_words(texts, examples)
        if len(lemmas) < FEWEST_WORDS:
            raise EngineError("The notes share too few words for paragraph vectors. Add notes, or use --method tfidf.")
        kept, tagged = set(lemmas), require("gensim.models.doc2vec", EXTRA).TaggedDocument
        documents = [tagged([word for word in text if word in kept], [number]) for number, text in enumerate(texts)]
        model = new_doc2vec(seed)
        model.build_vocab(documents)
        model.train(documents, total_examples=len(documents), epochs=EPOCHS)
        counts = [int(model.wv.get_vecattr(word, "count")) for word in lemmas]
        return cls(lemmas=lemmas, counts=counts, outputs=model.syn1neg[list(map(model.wv.get_index, lemmas))])

    @cached_property
    def doc2vec(self) -> Any:
        model = new_doc2vec()
        model.build_vocab_from_freq(dict(zip(self.lemmas, self.counts, strict=True)))
        model.syn1neg[list(map(model.wv.get_index, self.lemmas))] = self.outputs
        return model

    def vector(self, note: Note) -> Matrix:
        """Of unit length. gensim's `infer_vector` starts from a string's hash, which differs between runs."""
        model, step = self.doc2vec, require("gensim.models.doc2vec", EXTRA).train_document_dbow
        words = [word for word in map(lemma, note.words) if word in model.wv.key_to_index]
        vector, free = np.zeros((1, DIMENSIONS), np.float32), np.ones(1, np.float32)
        # gensim frees a work area that it makes for itself before it has used it, and then crashes.
        work = np.zeros(DIMENSIONS, np.float32)
        model.random.seed(0)
        for rate in np.linspace(model.alpha, model.min_alpha, EPOCHS):
            step(model, words, [0], rate, work, learn_hidden=False, doctag_vectors=vector, doctags_lockf=free)
        unit: Matrix = vector[0] / (np.linalg.norm(vector) or 1)
        return unit

    def vectors(self, notes: Sequence[Note]) -> Matrix:
        return np.array([self.vector(note) for note in notes], dtype=float)
