import pytest
import spacy
from rule_folders import write_rules

import engine
from engine.pipeline.document.state import state_of

RULES = """
sites:
- {id: liver, add_terms: [Oesophageal, metastatin, ESCC]}
- {id: lung:lower-lobe, add_parts: [apex]}
- {id: renal-hilum, code: C64.9, name: kidney, terms: [carina], when: [nephrectomy]}
concepts:
- {id: our-decoy, kind: decoy, terms: [gastric]}
cues:
- {id: our-hedge, effect: uncertain, terms: [no evidence of]}
sections:
- {id: our-history, section: history, terms: [final diagnosis]}
words:
- {id: millimetres, add_terms: [cms]}
"""


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    return engine.load(write_rules(tmp_path_factory.mktemp("rules"), RULES))


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("An esophageal mass.", ["C22.0"]),
        ("The esophagus.", ["C15.9"]),
        ("Dysphagia from ESCC.", ["C22.0"]),
        ("A gastric mass.", []),
        ("The metastatin.", ["C22.0"]),
        ("Metastatic carcinoma.", []),
        ("The carina.", ["C34.0"]),
        ("The carina, at nephrectomy.", ["C64.9", "C64.9"]),
    ],
)
def test_a_users_term_wins_and_takes_nothing_else(own, text, codes):
    doc = own(text)
    assert [span._.tumour_value for span in doc.spans["tumour_sites"]] == codes


def test_a_users_part_cue_heading_and_unit_win(own):
    doc = own("FINAL DIAGNOSIS: Lung carcinoma at the apex, 3 cms. No evidence of liver metastases.")
    assert [heading.rule.id for heading in state_of(doc).headings] == ["our-history"]
    assert doc.spans["tumour_sites"][-1]._.tumour_context == "uncertain"
    assert doc.spans["tumour_sizes"][0]._.tumour_value == 3
    assert [rule.code for _, _, rules in own.lexicon.parts["C34"].find(["apex"]) for rule in rules] == ["C34.3"]


def test_a_saved_pipeline_reads_the_same(own, tmp_path):
    own.to_disk(tmp_path)
    text = "Esophageal carcinoma."
    assert spacy.load(tmp_path)(text)._.tumour == own(text)._.tumour
    assert own(text)._.tumour.primary_site.code == "C22.0"
