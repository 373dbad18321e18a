"""Where a cancer has spread. The texts are model-written."""

from pathlib import Path

import pytest
import yaml

from engine.pipeline.document.state import state_of

CASES = yaml.safe_load(Path(__file__).with_name("metastases.yaml").read_bytes())


@pytest.mark.parametrize(("groups", "text"), [(groups, text) for groups, texts in CASES.items() for text in texts])
def test_groups(nlp, groups, text):
    found = {each.group for each in nlp(text)._.tumour.metastases if each.status == "present"}
    assert found == set(groups.split()) - {"none"}


@pytest.mark.parametrize(
    ("text", "sites"),
    [
        ("Lung: adenocarcinoma. Metastatic carcinoma in 2 of 9 hilar nodes.", {"hilar lymph node": "C77.1"}),
        ("Lung cancer with nodal metastases. The subcarinal node is metastatic.", {"subcarinal lymph node": "C77.1"}),
        (
            "Lung cancer with mediastinal and hilar node metastases.",
            {"mediastinal lymph node": "C77.1", "hilar lymph node": "C77.1"},
        ),
        ("Breast cancer with bone metastases. The metastasis in the femur was nailed.", {"femur": "C40.2"}),
        ("Breast cancer with metastases to the ribs and sternum.", {"rib": "C41.3", "sternum": "C41.3"}),
        ("Colon cancer with an abdominal wall metastasis.", {"abdominal wall": "C49.4"}),
        ("Colon adenocarcinoma, pT3 pN0 pM1a (HEP).", {"liver": "C22.0"}),
        ("Colon adenocarcinoma, pT3 pN0 pM1.", {"unspecified site": "C80.9"}),
        ("Metastatic colon cancer. The liver metastases are stable.", {"liver": "C22.0"}),
    ],
)
def test_mentions_of_one_part_merge_under_the_most_specific_name(nlp, text, sites):
    assert {each.name: each.code for each in nlp(text)._.tumour.metastases} == sites


@pytest.mark.parametrize(
    ("text", "statuses"),
    [
        ("Gastric cancer with probable liver and possible lung metastases.", {"liver": "present", "lung": "possible"}),
        ("Lung cancer. An adrenal nodule is concerning for metastasis.", {"adrenal": "possible"}),
        ("Lung cancer. An adrenal nodule was concerning for metastasis. It proved to be an adenoma.", {}),
        ("She has colon cancer and possible lung metastases. She had a lung biopsy, which found a carcinoid.", {}),
        ("Lung cancer. Possible brain metastases. MRI showed no brain metastases.", {}),
    ],
)
def test_a_weak_hedge_is_possible_until_it_is_answered(nlp, text, statuses):
    assert {each.group: each.status for each in nlp(text)._.tumour.metastases} == statuses


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        ("A. Omentum: extensive involvement by carcinoma.", {"C48"}),
        ("Part 2: Liver, biopsy:\n- Carcinoma.", {"C22"}),
        ("B. Neck, lymph nodes, dissection:\n- Carcinoma.", {"C77"}),
        ("UTERUS, HYSTERECTOMY AND BILATERAL. OOPHORECTOMY. CARCINOMA.", {"C55", "C56"}),
        ("A liver biopsy was performed. She has carcinoma.", set()),
    ],
)
def test_a_finding_stands_under_its_specimen(nlp, text, heading):
    doc = nlp(text)
    assert {site.code[:3] for site in state_of(doc).sentences[-1].heading} == heading
