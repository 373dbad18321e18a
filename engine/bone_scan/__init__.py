"""Each lesion in a bone scan report, and a classifier that a department trains on its own reports."""

from engine.bone_scan.lesion import Lesion
from engine.bone_scan.reader import BoneScanReader

__all__ = ["BoneScanReader", "Lesion"]
