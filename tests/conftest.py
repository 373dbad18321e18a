import pytest

import engine


@pytest.fixture(scope="session")
def nlp():
    return engine.load()
