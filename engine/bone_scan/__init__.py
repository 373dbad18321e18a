"""Each lesion in a bone scan report, and a classifier that a department trains on its own reports."""

from engine.bone_scan.classifier import Attributes, Classifier, Prediction
from engine.bone_scan.comparison import draw_plots, save_training
from engine.bone_scan.labels import labels_from_reports, read_labels
from engine.bone_scan.lesion import Lesion
from engine.bone_scan.reader import BoneScanReader
from engine.bone_scan.training import Training, train

__all__ = [
    "Attributes",
    "BoneScanReader",
    "Classifier",
    "Lesion",
    "Prediction",
    "Training",
    "draw_plots",
    "labels_from_reports",
    "read_labels",
    "save_training",
    "train",
]
