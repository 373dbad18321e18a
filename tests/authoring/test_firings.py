import pytest

from engine.authoring.firings import Firings
from engine.pipeline.document.state import state_of


@pytest.mark.parametrize(
    ("text", "stretch", "rule"),
    [
        ("Carcinoma of the liver.", "liver", "sites/liver"),
        ("Carcinoma of the liver.", "liver", "organs/group:liver"),
        ("Lung carcinoma, at the apex.", "apex", "sites/lung:upper-lobe"),
        ("Carcinoma in hilar lymph nodes.", "hilar", "sites/nodes:hilar"),
        ("Normal tumor markers.", "tumor markers", "concepts/not-a-tumour"),
        ("There is no carcinoma.", "no", "cues/no"),
        ("There is no carcinoma.", "carcinoma", "cues/no"),
        ("FINAL DIAGNOSIS: Skin.", "FINAL DIAGNOSIS", "sections/diagnosis"),
        ("Metastasis from the breast.", "breast", "links/spread-from"),
        ("Carcinoma of the thyroid.", "thyroid", "extents/thyroid"),
        ("A 2 cm mass.", "cm", "words/centimetres"),
        ("The rt kidney.", "rt", "words/spelt-right"),
        ("☐ Liver metastasis\n☒ None", "☐ Liver metastasis", "patterns/empty-box"),
    ],
)
def test_each_kind_of_rule_is_seen_where_it_fires(nlp, text, stretch, rule):
    doc = nlp(text)
    fired = Firings(nlp, [each for each in nlp.rulebook.rules if each.reference == rule])(state_of(doc))
    assert (stretch, rule) in {(text[each.start : each.end], each.rule) for each in fired}


def test_a_respelling_does_not_fire_on_the_right_spelling(nlp):
    doc = nlp("The right kidney.")
    assert "words/spelt-right" not in {each.rule for each in Firings(nlp, nlp.rulebook.words)(state_of(doc))}
