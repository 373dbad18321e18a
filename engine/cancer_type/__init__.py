"""The cancer type of a note or a patient. `engine.load()` does not import this."""

from engine.cancer_type.classifier import Classifier, read_examples, train
from engine.cancer_type.evaluation import Scores, compare, cross_validate, evaluate
from engine.cancer_type.predictions import Prediction

__all__ = ["Classifier", "Prediction", "Scores", "compare", "cross_validate", "evaluate", "read_examples", "train"]
