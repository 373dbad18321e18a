"""Narratives: what a clinician's sentences say without a checklist's words."""

from pathlib import Path

import pytest


def groups(tumour):
    return {metastasis.group for metastasis in tumour.metastases if metastasis.status == "present"}


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("His bowel cancer has now reached the lungs.", {"lung"}),
        ("Ovarian cancer. The omentum was studded with tumour.", {"peritoneum"}),
        ("Lung cancer. He denies pain from his bone metastases.", {"bone"}),
        ("Breast cancer. The liver mass is not a haemangioma but a metastasis.", {"liver"}),
        ("Breast cancer with a pineal metastasis.", {"brain"}),
        ("Rectal cancer. The liver nodule is metastatic. The lungs and adrenals are normal.", {"liver"}),
        ("Melanoma of the scalp, with cutaneous metastases.", {"skin"}),
        ("Prostate cancer, so far metastatic only to the bones.", {"bone"}),
        ("Osteosarcoma of the femur with pleuropulmonary metastases.", {"lung"}),
        ("Colon cancer. The rash has spread to the scalp.", set()),
        ("Seminoma of the left testis. Discussion: Seminoma spreads to the nodes and the lungs.", set()),
        ("Colon cancer. No ascites but liver metastases; he is well.", {"liver"}),
    ],
)
def test_spread_is_read_in_prose(nlp, text, wanted):
    assert groups(nlp(text)._.tumour) == wanted


@pytest.mark.parametrize(
    ("text", "organ"),
    [
        ("There is no family history of cancer, and she has a carcinoma of the left breast.", "C50"),
        ("We report two patients with metastatic colorectal cancer.", "C18"),
        ("Metastatic carcinoma in a neck node. No liver metastases.", "C80"),
        ("Biopsy of the thigh mass suggested a spindle cell sarcoma. The final diagnosis was synovial sarcoma.", "C49"),
        (
            "A man with a history of prostate cancer was found to have a 4 cm mass in the stomach. He underwent "
            "gastrectomy. Histology showed a signet ring cell carcinoma.",
            "C16",
        ),
    ],
)
def test_a_note_is_about_its_own_cancer(nlp, text, organ):
    assert nlp(text)._.tumour.primary_site.code[:3] == organ


@pytest.mark.parametrize(
    ("text", "mm"),
    [
        ("CT: the lung carcinoma is 2.1 cm with SUV 3, compared with 4.0 cm in April.", 21),
        ("Findings: 4 cm rim-enhancing left frontal mass. Diagnosis: glioblastoma.", 40),
        ("Renal carcinoma, 3 cm, in a kidney of 11 x 6 cm.", 30),
        ("The median lobe of the prostate holds a carcinoma measuring 12 mm.", 12),
    ],
)
def test_size_is_read_in_prose(nlp, text, mm):
    assert nlp(text)._.tumour.primary_size.mm == mm


def test_a_stage_takes_no_station_from_the_specimen_above_it(nlp):
    text = (Path(__file__).parents[3] / "examples" / "reports" / "lung-lobectomy.txt").read_text(encoding="utf-8")
    assert [metastasis.name for metastasis in nlp(text)._.tumour.metastases] == ["hilar lymph node"]
