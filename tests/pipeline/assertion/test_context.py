"""What a report asserts of a mention."""

import pytest

import engine
from engine.pipeline.document.state import state_of
from engine.rulebook.marked_examples import unmark


def marked(nlp, example):
    text, [(start, _)] = unmark(example)
    doc = nlp(text)
    state = state_of(doc)
    return next(mention for mention in state.mentions if state.source_range(mention.start, mention.end)[0] == start)


@pytest.mark.parametrize(
    ("status", "example"),
    [
        ("negated", "No evidence of metastases in the lungs, liver, or [bones]."),
        ("negated", "The nodes are all negative for [carcinoma]."),
        ("negated", "Lymph node [metastasis]: Not identified"),
        ("negated", "Liver [metastases] (Y/N): N"),
        ("negated", "The number of [involved] nodes is 0."),
        ("negated", "Lymph nodes: Not [involved]."),
        ("negated", "Two nodes, neither of which holds [tumor]."),
        ("negated", "Neither CT nor MRI showed [metastases]."),
        ("negated", "CT didn't show [metastases]."),
        ("present", "No perineural invasion, [metastatic] carcinoma in two nodes."),
        ("present", "No significant change in the hepatic [metastases]."),
        ("present", "CT showed progression of the [metastases]."),
        ("present", "Margins not involved, [tumour] in six nodes."),
        ("present", "A [metastasis], not seen on the prior scan."),
        ("present", "A non-enhancing liver [metastasis]."),
        ("present", "The cells are negative for TTF-1 consistent with a [metastasis]."),
        ("present", "Surgery was not possible given the [metastases]."),
        ("present", "A nodule suspicious for [metastasis]."),
        ("present", "CT suggested [metastases]. Biopsy confirmed them."),
        ("uncertain", "A nodule concerning for [metastasis]."),
        ("uncertain", "[Metastasis] cannot be excluded."),
        ("uncertain", "The differential diagnosis is an abscess, a cyst, a scar, and lastly a [metastasis]."),
        ("hypothetical", "Evaluate for [metastases]."),
        ("hypothetical", "[Distant metastasis]: cannot be assessed"),
        ("hypothetical", "Should he develop [metastases], we will treat them."),
        ("hypothetical", "pNX: Not assessed\npN0: No metastasis\npN1: [Metastasis] in one node"),
        ("family", "Her mother had breast [cancer]."),
        ("family", "FAMILY HISTORY: Colon [cancer]."),
    ],
)
def test_status(nlp, status, example):
    assert marked(nlp, example).assertion == status


@pytest.mark.parametrize(
    ("historical", "example"),
    [
        (True, "She has a history of [melanoma]."),
        (True, "A [melanoma] was excised ten years ago."),
        (False, "History of melanoma, now with liver [metastases]."),
        (False, "A two-month history of a neck [mass]."),
    ],
)
def test_history(nlp, historical, example):
    assert marked(nlp, example).historical is historical


def test_a_users_entities_get_medspacys_flags():
    nlp = engine.load()
    nlp.add_pipe("entity_ruler", first=True).add_patterns([{"label": "SYMPTOM", "pattern": "cough"}])
    flags = ("is_negated", "is_uncertain", "is_hypothetical", "is_historical", "is_family")
    texts = ("No cough.", "Possible cough.", "Return for any cough.", "History of cough.", "Her mother has a cough.")
    for flag, text in zip(flags, texts, strict=True):
        [entity] = nlp(text).ents
        assert [name for name in flags if entity._.get(name)] == [flag]
