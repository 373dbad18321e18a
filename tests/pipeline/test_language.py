import logging
import subprocess
import sys

import pytest
import spacy
from spacy import displacy
from spacy.language import Language
from spacy.tokens import DocBin

import engine

LUNG = "Lung, right upper lobe: adenocarcinoma, 3.2 x 2.0 cm. Metastatic carcinoma in 2 of 9 hilar nodes."
TEXTS = [LUNG, "Left breast: invasive ductal carcinoma, 18 mm. No liver metastases.", "Gallbladder: cholecystitis.", ""]


def answers(docs):
    return [
        (
            doc._.tumour,
            doc._.tumour_relations,
            [(span.text, span.label_, span._.tumour_context, span._.tumour_cue) for span in doc.spans["tumour_sites"]],
        )
        for doc in docs
    ]


def test_the_main_job(nlp):
    doc = nlp(LUNG)
    tumour = doc._.tumour
    assert isinstance(nlp, Language)
    assert (tumour.primary_site.code, tumour.primary_site.laterality) == ("C34.1", "right")
    assert tumour.primary_size.mm == 32
    assert tumour.primary_size.quantity.to("cm").magnitude == pytest.approx(3.2)
    assert [metastasis.name for metastasis in tumour.metastases] == ["hilar lymph node"]
    assert engine.Tumour.from_dict(tumour.to_dict()) == tumour


def test_evidence_indexes_the_text_as_given(nlp):
    text = "  \U0001f9ec Résumé\r\n\r\n" + LUNG.replace(" ", "  ")
    tumour = nlp(text)._.tumour
    for value in (tumour.primary_site, tumour.primary_size, *tumour.metastases):
        assert value.evidence
        assert all(text[part.start : part.end] == part.text and "/" in part.rule for part in value.evidence)


def test_relations_are_best_first_and_hold_the_rivals(nlp):
    doc = nlp("Left kidney, 12 x 6 cm, with renal cell carcinoma, 4 cm.")
    relations = doc._.tumour_relations
    assert (relations[0].site, relations[0].size) == (doc._.tumour.primary_site, doc._.tumour.primary_size)
    assert {40, 120, None} <= {relation.size and relation.size.mm for relation in relations}
    assert any(relation.site is None for relation in relations)
    assert [relation.score for relation in relations] == sorted((r.score for r in relations), reverse=True)


def test_spans_show_their_context_and_draw(nlp):
    doc = nlp(TEXTS[1])
    liver = doc.spans["tumour_sites"][-1]
    assert (liver.text, liver._.tumour_context, liver._.tumour_cue) == ("liver", "negated", "No")
    assert [(size._.tumour_value, size._.tumour_role) for size in doc.spans["tumour_sizes"]] == [(18, "tumour")]
    assert "C22.0" in displacy.render(doc, style="span", options={"spans_key": "tumour_sites"})
    assert [sentence.text for sentence in doc.sents][-1] == "No liver metastases."


@pytest.mark.parametrize("text", ["", " \n ", "...", "\x00", "\ud83d"])
def test_empty_text_gives_an_empty_record(nlp, text):
    tumour = nlp(text)._.tumour
    assert (tumour.finding, tumour.primary_site, tumour.metastases, tumour.needs_review) == ("none", None, (), False)


def test_half_a_character_changes_nothing(nlp):
    assert nlp("x \ud83d lung cancer")._.tumour.primary_site.code == "C34.9"


def test_a_model_with_no_weights_is_refused(tmp_path):
    (tmp_path / "ranker.json").write_text('{"format_version": 1, "weights": {}}')
    with pytest.raises(engine.EngineError, match="damaged"):
        engine.load(model=tmp_path)


def test_a_report_past_the_limit_is_refused(nlp):
    with pytest.raises(engine.EngineError, match="limit is 2,000,000"):
        nlp("x" * 2_000_001)


def test_docbin_keeps_the_answers(nlp):
    docs = list(nlp.pipe(TEXTS))
    saved = DocBin(docs=docs, store_user_data=True).to_bytes()
    assert answers(DocBin().from_bytes(saved).get_docs(spacy.blank("en").vocab)) == answers(docs)


@pytest.mark.parametrize("options", [{}, {"batch_size": 2}, {"n_process": 1}])
def test_a_batch_gives_what_single_reports_do(nlp, options):
    texts = ["Left breast carcinoma, 14 mm.", "", "No tumour.", "Lung cancer with liver metastases."]
    docs = list(nlp.pipe([*texts, nlp(texts[0])], **options))
    assert [doc.user_data for doc in docs] == [nlp(text).user_data for text in (*texts, texts[0])]


def test_records_alone_are_the_same_and_a_users_component_still_sees_the_rest(nlp):
    text = "DIAGNOSIS: Left breast carcinoma, 14 mm. No liver metastases."
    (doc,) = nlp.pipe_for_records([text])
    assert (doc._.tumour, dict(doc.spans)) == (nlp(text)._.tumour, {})
    own = nlp.renewed()
    own.add_pipe("doc_cleaner")
    (doc,) = own.pipe_for_records([text])
    assert [span.text for span in doc.spans["tumour_sizes"]] == ["14 mm"]


def test_an_error_handler_drops_only_the_report_that_failed(nlp, monkeypatch):
    own, failed = nlp.renewed(), []
    own.set_error_handler(lambda name, component, docs, error: failed.append((name, docs[0].text)))
    monkeypatch.setattr(own.get_pipe("tumour_grade"), "read", lambda doc, state: 1 / len(state.cancers))
    docs = own.pipe(["Lung cancer.", "Benign polyp.", "Colon cancer."])
    assert [doc._.tumour.primary_site.code for doc in docs] == ["C34.9", "C18.9"]
    assert failed == [("tumour_grade", "Benign polyp.")]


def test_a_doc_can_be_read_again(nlp):
    assert answers([nlp(nlp(LUNG))]) == answers([nlp(LUNG)])


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_two_processes_give_the_same_answers(method, tmp_path):
    script = tmp_path / "job.py"
    script.write_text(
        "import multiprocessing, engine\n"
        "if __name__ == '__main__':\n"
        f"    multiprocessing.set_start_method({method!r})\n"
        f"    nlp, texts = engine.load(), {TEXTS!r}\n"
        "    for text, doc in zip(texts, nlp.pipe(texts, n_process=2, batch_size=2), strict=True):\n"
        "        print(doc._.tumour == nlp(text)._.tumour and doc._.tumour_relations == nlp(text)._.tumour_relations)\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["True"] * len(TEXTS)
    assert done.stderr == ""


def test_a_saved_pipeline_keeps_its_rules_and_no_report_text(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "local.yaml").write_text("sites: [{id: local, code: C34.1, name: apex, terms: [toplobe]}]")
    nlp = engine.load(rules=tmp_path / "rules")
    texts = [*TEXTS, "Zzyzxname has adenocarcinoma of the toplobe."]
    expected = answers(nlp.pipe(texts))
    nlp.to_disk(tmp_path / "saved")
    assert answers(spacy.load(tmp_path / "saved").pipe(texts)) == expected
    assert answers(engine.load().from_bytes(nlp.to_bytes()).pipe(texts)) == expected
    stored = [path.read_bytes() for path in (tmp_path / "saved").rglob("*") if path.is_file()]
    assert not any(b"zzyzxname" in content.lower() for content in [*stored, nlp.to_bytes()])


def test_no_text_reaches_a_log(nlp, caplog, capfd):
    with caplog.at_level(logging.DEBUG):
        nlp(LUNG)
    assert "adenocarcinoma" not in caplog.text + "".join(capfd.readouterr())


def test_an_answer_does_not_depend_on_the_reports_before_it():
    nlp = engine.load()

    text = "Kidney: chromophobic carcinoma."
    first = nlp(text)._.tumour
    list(nlp.pipe([*TEXTS, "Left kidney: renal cell carcinoma, clear cell type."]))

    assert nlp.renewed()(text)._.tumour == first
    assert first.histology.code == "8317/3"
