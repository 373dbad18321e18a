import json

import pytest

from engine.bone_scan import BoneScanReader
from engine.rulebook.loader import SHIPPED


@pytest.fixture(scope="session")
def reader():
    return BoneScanReader()


@pytest.fixture(scope="session")
def scans():
    """The model-written reports of the train split."""
    lines = (SHIPPED / "data/bone_scan/reports.jsonl").read_text(encoding="utf-8").splitlines()
    return [row for row in map(json.loads, lines) if row["split"] == "train"]


@pytest.fixture(scope="session")
def small_grid():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("engine.bone_scan.training.TREE_COUNTS", (10, 50))
        patch.setattr("engine.bone_scan.training.DEPTHS", (2, 16))
        yield
