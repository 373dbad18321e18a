"""The cancer type of a note or a patient. `engine.load()` does not import this."""

from engine.cancer_type.answers import Prediction
from engine.cancer_type.classifier import Classifier, read_examples, train
from engine.cancer_type.evaluation import Scores, compare, cross_validate, evaluate

__all__ = ["Classifier", "Prediction", "Scores", "compare", "cross_validate", "evaluate", "read_examples", "train"]
