from copy import copy
from pathlib import Path

import pytest
import yaml

from engine.pipeline.reading import reading_of
from engine.pipeline.sizes import millimetres_in

REPORTS = yaml.safe_load(Path(__file__).with_name("primary_sizes.yaml").read_bytes())


def sizes_in(nlp, text):
    """Copies, because a report's notes are emptied when it is freed."""
    doc = nlp(text)
    return [copy(size) for size in reading_of(doc).of_kind("size")]


@pytest.mark.parametrize(("mm", "text"), REPORTS)
def test_the_primary_size(nlp, mm, text):
    size = nlp(text)._.tumour.primary_size
    assert (size and size.mm) == mm


@pytest.mark.parametrize(
    ("typed", "dimensions"),
    [
        ("3.2 x 2.0 x 1 cm", [(32, 20, 10)]),
        ("12 mm x 3.1 cm", [(12, 31)]),
        ("4 .5 x. 3.0 em", [(45, 30)]),
        ("5'2x4'5 cms", [(52, 45)]),
        ("2.S cm", [(25,)]),
        ("2½ cm", [(25,)]),
        ("two by three centimeters", [(20, 30)]),
        ("1.5, 2.0 and 3.8 cm", [(15,), (20,), (38,)]),
        ("ranging from 4 to 12 mm", [(4,), (12,)]),
        ("150 x 100 x 100", [(150, 100, 100)]),
        ("grade 2 and 3 cm", [(30,)]),
        ("120 mm Hg", []),
        ("40 mm/h", []),
        ("2.4 cm3", []),
        ("4.2 cm cubed", []),
        ("T1N2cM0", []),
        ("2.5 x 10^9/L", []),
        ("page 2 of 6 MRN", []),
        ("1 x 2 x 3 x 4 x 5", []),
    ],
)
def test_forms(nlp, typed, dimensions):
    assert [size.value.dimensions_mm for size in sizes_in(nlp, f"Noted: {typed}.")] == dimensions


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


@pytest.mark.parametrize(
    ("text", "comparator", "evidence"),
    [
        ("Thyroid carcinoma, less than 1 cm.", "<", "less than 1 cm"),
        ("Thyroid carcinoma, at least 4 cm.", ">", "at least 4 cm"),
        ("Thyroid carcinoma (.3 cm).", None, ".3 cm"),
        ("CT: lung cancer, 35 mm -> 28 mm.", None, "28 mm"),
    ],
)
def test_comparator_and_evidence(nlp, text, comparator, evidence):
    size = nlp(text)._.tumour.primary_size
    quote = size.evidence[0]
    assert (size.comparator, quote.text, text[quote.start : quote.end]) == (comparator, evidence, evidence)


@pytest.mark.parametrize(
    ("text", "basis", "treated"),
    [
        ("FINAL DIAGNOSIS: Left breast, excision: invasive carcinoma, 2 cm.", "pathology", False),
        ("FINAL DIAGNOSIS: Left breast, core biopsy: invasive carcinoma. The mass is 2 cm on MRI.", "imaging", False),
        ("CT CHEST\nFINDINGS: A 3 cm right lung cancer.", "imaging", False),
        ("She has a palpable 3 cm cancer of the left breast.", "examination", False),
        ("She has a 3 cm cancer of the left breast.", "unknown", False),
        ("She had a 3 cm cancer of the left breast, and later she received chemotherapy.", "unknown", False),
        ("FINAL DIAGNOSIS: Rectum, resection: adenocarcinoma, 2 cm, ypT2 N0.", "pathology", True),
        ("FINAL DIAGNOSIS:\nRectum after chemoradiation: residual adenocarcinoma, 2 cm.", "pathology", True),
        ("FINAL DIAGNOSIS: Rectum: adenocarcinoma, 2 cm.\nTumor regression grade: 2", "pathology", True),
        ("FINAL DIAGNOSIS: Rectum: adenocarcinoma, 2 cm.\nTumor regression grade: N/A", "pathology", False),
        ("FINAL DIAGNOSIS: Rectum: adenocarcinoma, 2 cm.\nTreatment effect: Present", "pathology", True),
        ("FINAL DIAGNOSIS: Left breast, re-excision: residual invasive carcinoma, 4 mm.", "pathology", False),
        ("CT CHEST\nHISTORY: After four cycles of chemotherapy.\nFINDINGS: The lung cancer is 2 cm.", "imaging", True),
    ],
)
def test_basis_and_treatment(nlp, text, basis, treated):
    size = nlp(text)._.tumour.primary_size
    assert (size.basis, size.after_treatment) == (basis, treated)


def test_the_small_registry_agrees_with_pints_own():
    usual = ("centimeter", "inch", "micrometer", "millimeter")
    assert millimetres_in(usual).items() < millimetres_in((*usual, "foot")).items()
