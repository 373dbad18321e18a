import re
from pathlib import Path

import pytest

from engine.tagger import Span, Tagger, Text, read_corpus, train

EXAMPLES = Path(__file__).parents[2] / "examples" / "tagger"


@pytest.fixture(scope="session")
def marked():
    """Makes a text from one with its spans in [brackets]."""

    def make(sentence, label="INTERVENTION", name="a"):
        matches = enumerate(re.finditer(r"\[([^\]]*)\]", sentence))
        spans = tuple(Span(m.start() - 2 * n, m.end() - 2 * n - 2, label) for n, m in matches)
        return Text(name, sentence.replace("[", "").replace("]", ""), spans)

    return make


@pytest.fixture(scope="session")
def examples():
    return EXAMPLES


@pytest.fixture(scope="session")
def seed():
    return read_corpus(EXAMPLES / "seed.jsonl")


@pytest.fixture(scope="session")
def shipped():
    return Tagger.load()


@pytest.fixture(scope="session")
def seeded(seed):
    return train(seed)
