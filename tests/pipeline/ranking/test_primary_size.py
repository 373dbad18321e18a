from pathlib import Path

import pytest
import yaml

REPORTS = yaml.safe_load(Path(__file__).with_name("primary_sizes.yaml").read_bytes())


@pytest.mark.parametrize(("mm", "text"), REPORTS)
def test_the_primary_size(nlp, mm, text):
    size = nlp(text)._.tumour.primary_size
    assert (size and size.mm) == mm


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
