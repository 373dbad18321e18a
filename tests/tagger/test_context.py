import pytest

from engine.tagger.context import ContextReader


@pytest.fixture(scope="module")
def read(nlp):
    return ContextReader(nlp.rulebook)


@pytest.mark.parametrize(
    ("text", "statuses"),
    [
        ("No chemotherapy for her breast cancer.", ["negated", "present"]),
        ("She has not had chemotherapy or radiotherapy.", ["negated", "negated"]),
        ("Radiotherapy was declined.", ["negated"]),
        ("We recommend cisplatin for the lung cancer.", ["hypothetical", "present"]),
        ("She had a mastectomy. Radiotherapy is planned.", ["present", "hypothetical"]),
        ("Her mother had colon cancer.", ["family"]),
    ],
)
def test_status(read, shipped, text, statuses):
    assert [span.status for span in read(text, shipped(text))] == statuses
