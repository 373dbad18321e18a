from copy import copy

import pytest

from engine.pipeline.document.state import state_of


def sizes_in(nlp, text):
    """Copies, because a report's notes are emptied when it is freed."""
    doc = nlp(text)
    return [copy(size) for size in state_of(doc).of_kind("size")]


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        ("A mass in the upper lobe of the lung measures 3 cm.", ["tumour"]),
        ("The kidney with its tumor measures 12 cm.", ["specimen"]),
        ("Attached to the mass is soft tissue measuring 3 cm.", ["specimen"]),
        ("A 4 cm mass of fatty tissue.", ["specimen"]),
        ('Received labeled "brain tumor" is one fragment, 2 cm.', ["specimen"]),
        ("Lymph nodes in the fat bordering the tumor measure 1.5 cm.", ["node"]),
        ("The largest of the metastases is 4 mm.", ["deposit"]),
        ("There is a cyst. It measures 2 cm.", ["other"]),
        ("There is a mass. The craniocaudal length is 5 cm.", ["tumour"]),
        ("Carcinoma. The grommet is 9 mm.", ["unknown"]),
        ("Carcinoma invades to a depth of 6 mm where the wall is thin.", ["depth"]),
        ("Carcinoma (9 mm) in an adenoma (3 cm).", ["tumour", "other"]),
        ("Carcinoma, 8 mm, with DCIS spanning 4 cm.", ["tumour", "in_situ"]),
        ("The 4 cm mass now measures 2 cm.", ["prior", "tumour"]),
        ("Papillary carcinoma.\nLocation: Left lobe.\nSize = 3.6 cm.", ["tumour"]),
        ("THERE IS A 2.8 CM. RUBBERY MASS.", ["tumour"]),
    ],
)
def test_roles(nlp, text, roles):
    assert [size.role for size in sizes_in(nlp, text)] == roles


def test_a_long_chain_of_pronouns_is_read(nlp):
    assert [size.role for size in sizes_in(nlp, "A mass. " + "It is firm. " * 3000 + "It is 2 cm.")] == ["unknown"]
