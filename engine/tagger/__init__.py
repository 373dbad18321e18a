"""A trainable tagger of interventions and diseases. Importing this registers the spaCy component `tumour_tagger`."""

import engine.tagger.component  # noqa: F401
from engine.tagger.active_learning import learning_curve, propose
from engine.tagger.corpus import Span, Text
from engine.tagger.evaluation import cross_validate, evaluate, leave_one_out
from engine.tagger.formats import read_corpus, write_corpus
from engine.tagger.model import Tagger
from engine.tagger.training import train

__all__ = [
    "Span",
    "Tagger",
    "Text",
    "cross_validate",
    "evaluate",
    "learning_curve",
    "leave_one_out",
    "propose",
    "read_corpus",
    "train",
    "write_corpus",
]
