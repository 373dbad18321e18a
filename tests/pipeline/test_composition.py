"""The extension points that docs/extending.md describes."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import medspacy
import pytest
import spacy
from spacy.language import Language
from spacy.tokens import DocBin

import engine
import engine.spacy_factory
from engine.pipeline import language
from engine.pipeline.document.state import state_of

LUNG = "Lung, right upper lobe: adenocarcinoma, 3.2 x 2.0 cm, pT2aN1. Metastatic carcinoma in 2 of 9 hilar nodes."
OPTIONAL = [
    f"tumour_{name}"
    for name in ("stages", "counts", "subjects", "histology", "grade", "tnm", "nodes", "extent", "cross_checks")
] + ["tumour_lesions", "tumour_response", "tumour_reportability", "tumour_events"]
OPTIONAL += [f"tumour_{name}" for name in ("stage_group", "biomarkers", "margins", "breslow", "procedure")]
OPTIONAL += ["tumour_lymphovascular_invasion", "tumour_perineural_invasion"]
REPORTS = [path.read_text(encoding="utf-8") for path in (Path(__file__).parents[2] / "examples/reports").iterdir()]


@Language.component("looks_at_everything")
def looks_at_everything(doc):
    state = state_of(doc)
    doc.user_data["seen"] = [len(state.sentences), len(state.sizes), len(state.sites), len(state.specimens)]
    doc.user_data["sentences"] = len(list(doc.sents)) if doc.has_annotation("SENT_START") else None
    return doc


@Language.component("flags_coughs")
def flags_coughs(doc):
    if any(entity.label_ == "SYMPTOM" and not entity._.is_negated for entity in doc.ents):
        doc._.tumour_draft = replace(doc._.tumour_draft, needs_review=True, review_reasons=("has a symptom",))
    return doc


@Language.component("breaks_at_bars")
def breaks_at_bars(doc):
    for token in doc[:-1]:
        if token.text == "|":
            doc[token.i + 1].is_sent_start = True
    return doc


@pytest.fixture
def own(nlp):
    """A pipeline that a test may change."""
    return nlp.renewed()


@pytest.fixture
def extended(own):
    own.add_pipe("entity_ruler", first=True).add_patterns([{"label": "SYMPTOM", "pattern": "cough"}])
    own.add_pipe("flags_coughs", before="tumour_record")
    return own


def test_every_component_declares_what_it_needs_and_gives(nlp):
    analysis = nlp.analyze_pipes()
    assert not any(analysis["problems"].values())
    doc = nlp(LUNG + " Grade 2.")
    scan = nlp("CT CHEST\nHistory: lung cancer.\nImpression: Partial response.")
    skin = nlp("DIAGNOSIS: Skin, excision: melanoma, Breslow 2 mm, stage IIA. Margins clear. No LVI or PNI.")
    for name, summary in analysis["summary"].items():
        assert summary["requires"] or name == "tumour_layout"
        for attribute in summary["assigns"]:
            assert not attribute.startswith("doc._.") or any(
                each._.get(attribute[6:]) is not None for each in (doc, scan, skin)
            )


def test_spacy_sees_a_missing_component(own):
    own.remove_pipe("tumour_ranker")
    assert own.analyze_pipes()["problems"]["tumour_primary"] == ["doc._.tumour_prediction"]


@pytest.mark.parametrize(
    "name", [name for name in language.COMPONENTS if name not in (*OPTIONAL, "tumour_second_reader", "tumour_record")]
)
def test_a_missing_component_is_named(nlp, name):
    with pytest.raises(engine.EngineError, match=name):
        nlp(LUNG, disable=[name])
    with pytest.raises(engine.EngineError, match=name):
        list(nlp.pipe([LUNG], disable=[name]))


@pytest.mark.parametrize("name", OPTIONAL)
def test_a_part_of_the_abstract_can_be_left_out(nlp, name):
    assert nlp(LUNG, disable=[name])._.tumour.primary_size.mm == 32


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("tumour_ranker", "tumour_primary needs tumour_ranker"),
        ("tumour_grade", "tumour_grade must run before tumour_record"),
        ("tumour_counts", "tumour_counts must run before tumour_context"),
    ],
)
def test_a_misplaced_component_is_named(own, name, told):
    own.remove_pipe(name)
    own.add_pipe(name, last=True)
    with pytest.raises(engine.EngineError, match=told):
        own(LUNG)


def test_a_component_that_only_looks_changes_nothing(nlp, own):
    for name in nlp.pipe_names:
        own.add_pipe("looks_at_everything", f"before_{name}", before=name)
    assert [doc._.tumour for doc in own.pipe(REPORTS)] == [doc._.tumour for doc in nlp.pipe(REPORTS)]


def test_spacys_sentencizer_can_replace_ours(own):
    own.replace_pipe("tumour_sentences", "sentencizer")
    doc = own("Colon cancer. No ascites. Liver metastases are present.")
    assert [metastasis.group for metastasis in doc._.tumour.metastases] == ["liver"]
    assert len(state_of(doc).sentences) == 3


def test_a_component_can_add_sentence_starts(nlp, own):
    own.add_pipe("breaks_at_bars", after="tumour_sentences")
    text = "Colon cancer. There is no ~ | liver metastases are present."
    assert (len(state_of(nlp(text)).sentences), len(state_of(own(text)).sentences)) == (2, 3)
    assert [metastasis.group for metastasis in own(text)._.tumour.metastases] == ["liver"]


def test_a_component_can_change_the_draft(extended):
    assert extended("She has a cough.")._.tumour.review_reasons == ("has a symptom",)
    assert "has a symptom" not in extended("She has no cough.")._.tumour.review_reasons


def test_the_draft_cannot_be_changed_too_late(nlp):
    with pytest.raises(engine.EngineError, match="before tumour_record"):
        nlp(LUNG)._.tumour_draft = engine.Tumour()


def test_a_refreshed_pipeline_keeps_the_users_components(extended, monkeypatch):
    extended.disable_pipe("tumour_grade")
    extended("Accession 123456789.")
    monkeypatch.setattr(language, "LARGEST_VOCABULARY", 0)
    fresh = extended.refreshed()
    assert (fresh.component_names, fresh.disabled) == (extended.component_names, ["tumour_grade"])
    assert "123456789" not in fresh.vocab.strings
    assert fresh("She has a cough.")._.tumour.review_reasons == ("has a symptom",)


@pytest.mark.parametrize("workers", [1, 2])
def test_extract_runs_the_users_components(extended, workers):
    rows = [(str(number), "She has a cough.") for number in range(200)]
    reasons = {tuple(record["review_reasons"]) for record in engine.extract(rows, nlp=extended, workers=workers)}
    assert reasons == {("has a symptom",)}


def test_histology_and_tnm_have_span_groups(nlp):
    doc = nlp(LUNG)
    assert [span.label_ for span in doc.spans["tumour_histologies"]] == ["8140/3", "8010/3"]
    assert [span._.tumour_value for span in doc.spans["tumour_tnm"]] == ["pT2a", "N1"]


@pytest.mark.parametrize(
    "make", [lambda: spacy.blank("en"), lambda: medspacy.load(medspacy_enable=["medspacy_context"])]
)
def test_the_engine_works_in_another_pipeline(nlp, make):
    host = make()
    host.add_pipe("sentencizer", first=True)
    tokens = [token.text for token in host(LUNG)]
    host.add_pipe("tumour_engine")
    doc = host(LUNG)
    assert [token.text for token in doc] == tokens
    assert (doc._.tumour, doc._.tumour_relations) == (nlp(LUNG)._.tumour, nlp(LUNG)._.tumour_relations)
    assert [(span.text, span._.tumour_value) for span in doc.spans["tumour_tnm"]] == [
        (doc.spans["tumour_tnm"][0].text, "pT2a"),
        (doc.spans["tumour_tnm"][0].text, "N1"),
    ]
    assert [doc._.tumour for doc in host.pipe(REPORTS)] == [doc._.tumour for doc in nlp.pipe(REPORTS)]


def test_a_host_like_scispacys_keeps_its_own_work_and_changes_no_answer(nlp):
    """Its tokens run over hyphens and slashes, its sentences are its own, and it keeps spans in an extension."""
    text = "Non-small-cell carcinoma (NSCLC) of the left-upper-lobe, 21mm,34mm. No liver/bone metastases. pT2N1"
    host = spacy.blank("en")
    host.tokenizer.infix_finditer = None
    host.add_pipe("tumour_engine")
    doc = host.make_doc(text)
    for token in doc:
        token.is_sent_start = token.i == 0 or token.text == "liver/bone"
    doc.user_data["._.", "abbreviations", None, None] = abbreviations = [doc[3:4]]
    before = [(token.text, token.is_sent_start) for token in doc]
    own = nlp(text)
    assert (host(doc)._.tumour, doc._.tumour_relations) == (own._.tumour, own._.tumour_relations)
    assert [(token.text, token.is_sent_start) for token in doc] == before
    assert doc.user_data["._.", "abbreviations", None, None] is abbreviations
    for group in own.spans:
        theirs, ours = (
            [(span._.tumour_value, span._.tumour_context) for span in each.spans[group]] for each in (doc, own)
        )
        assert theirs == ours
    del doc.user_data["._.", "abbreviations", None, None]
    (restored,) = DocBin(docs=[doc], store_user_data=True).get_docs(spacy.blank("en").vocab)
    assert [span._.tumour_value for span in restored.spans["tumour_sizes"]] == [21, 34]


def test_another_pipeline_is_saved_with_the_engines_rules(tmp_path):
    (tmp_path / "local.yaml").write_text("sites: [{id: local, code: C34.1, name: apex, terms: [toplobe]}]")
    host = spacy.blank("en")
    host.add_pipe("tumour_engine", config={"rules": str(tmp_path / "local.yaml")})
    host.to_disk(tmp_path / "saved")
    (tmp_path / "local.yaml").unlink()
    doc = spacy.load(tmp_path / "saved")("Adenocarcinoma of the toplobe.")
    (restored,) = DocBin(docs=[doc], store_user_data=True).get_docs(host.vocab)
    assert restored._.tumour.primary_site.code == "C34.1"


def test_spacy_finds_the_engine_with_no_import_and_loads_it_only_when_asked():
    program = (
        "import json, sys, spacy; nlp = spacy.blank('en'); early = 'engine.pipeline' in sys.modules\n"
        "nlp.add_pipe('tumour_engine')\n"
        "print(json.dumps([early, nlp('Rectal cancer, 3 cm.')._.tumour.primary_size.mm]))"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert json.loads(done.stdout) == [False, 30]


def test_a_notebook_shows_the_record_with_its_evidence_as_text(nlp):
    table = nlp("Left breast: carcinoma, <1 cm.")._.tumour._repr_html_()
    assert "code: C50.9, name: breast, laterality: left" in table
    assert "&lt;1 cm</mark>" in table
    assert "<1" not in table
