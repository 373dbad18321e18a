import numpy

from engine.pipeline.document.state import state_of
from engine.pipeline.preprocess.zones import ZONES, ZoneWeights, features

REPORT = """Lakeside Breast Cancer Center
400 Harbor Road, Suite 12   Phone 555-0100
Patient: Jane Doe   MRN: 0048213   DOB: 03/14/1961

CLINICAL HISTORY: Screening. Rule out malignancy.

FINDINGS: No suspicious mass, distortion or calcification is seen in either breast.

IMPRESSION: Negative. BI-RADS 1.

BI-RADS categories: 0 incomplete; 1 negative; 2 benign; 3 probably benign; 4 suspicious; 5 highly suggestive of
malignancy; 6 known biopsy-proven malignancy.

Disclaimer: Mammography does not detect all breast cancers. A negative report should not delay biopsy if clinically
indicated. This result should be interpreted with the clinical findings.

CPT: 77067   ICD-10: Z12.31
"""


def test_each_line_has_its_zone(nlp):
    state = state_of(nlp(REPORT))
    zones = [sentence.zone for sentence in state.sentences]
    assert list(dict.fromkeys(zones)) == ["letterhead", "request", "finding", "legend", "boilerplate", "codes"]


def test_a_letterhead_a_key_and_small_print_give_no_cancer(nlp):
    tumour = nlp(REPORT)._.tumour
    assert (tumour.finding, tumour.needs_review) == ("none", False)


def test_the_tables_add_up_the_features_that_training_names(nlp):
    state, weights = state_of(nlp(REPORT)), nlp.model.of("zone")
    named = [
        [sum(value * weights.get(f"{name} > {zone}", 0) for name, value in row.items()) for zone in ZONES]
        for row in features(state, nlp.lexicon)
    ]
    assert numpy.allclose(ZoneWeights(nlp.model).scores(state, nlp.lexicon)[0], named, atol=1e-3)


def test_a_diagnosis_right_under_the_patients_details_is_read(nlp):
    text = "SURGICAL PATHOLOGY REPORT\nName: POE, ANN\nMR#: 0022\nAge: 60\nSigmoid colon: adenocarcinoma, 4.5 cm.\n"
    assert nlp(text)._.tumour.primary_site.code == "C18.7"


def test_a_long_paragraph_is_not_drowned_by_its_own_words(nlp):
    lines = "".join(f"Lymph node {number}: metastatic adenocarcinoma is present.\n" for number in range(500))
    assert nlp(f"FINAL DIAGNOSIS:\nSigmoid colon: adenocarcinoma.\n{lines}")._.tumour.finding == "malignant"
