import csv
from pathlib import Path

import pytest

from engine.cancer_type import Classifier, read_examples

LABELLED = Path(__file__).parents[2] / "examples" / "cancer_type" / "labelled.csv"


@pytest.fixture(scope="session")
def shipped(nlp):
    return Classifier.load(nlp=nlp)


@pytest.fixture
def labelled():
    return LABELLED


@pytest.fixture
def rows():
    with LABELLED.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="session")
def examples(nlp):
    return read_examples(LABELLED, nlp=nlp)
