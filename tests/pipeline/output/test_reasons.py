from pathlib import Path

import pytest

import engine
from engine.authoring.explain import explain
from engine.learning.labels import read_examples
from engine.pipeline.document.state import state_of
from engine.pipeline.output.damage import DAMAGED
from engine.pipeline.output.reasons import Reasons
from engine.pipeline.output.uncertainty import Uncertainty, uncertainties_of

ROOT = Path(__file__).parents[3]
BENIGN = "Gallbladder, cholecystectomy: Chronic cholecystitis."


def doubt_about(nlp, text, task, rival):
    """The reason that would be given if a task's answer were doubted in favour of a rival."""
    doc = nlp(text)
    state = state_of(doc)
    prediction, primary = state.prediction, state.prediction.primary
    ranked = {"cancer": prediction.malignancy, "site": prediction.organs, **prediction.metastases}
    ranked |= {"size": primary.sizes, "side": primary.lateralities} if primary else {}
    other = next(each for each in ranked[task] if each.value == rival)
    doubt = Uncertainty("spread" if task in prediction.metastases else task, task, ranked[task][0], other, 0.3)
    reason = Reasons(state, nlp.lexicon).of(doubt)
    return reason.text, reason.places[0].text


@pytest.mark.parametrize(
    ("text", "task", "rival", "reason", "place"),
    [
        (
            "DIAGNOSIS:\nColon: Adenocarcinoma, 12 cm.\nGROSS DESCRIPTION:\nThe tumor measures 8 cm.",
            *("size", 80, "the size was taken as 120 mm (diagnosis), but may be 80 mm (gross)", "8 cm"),
        ),
        ("Rectal cancer, 12 cm or 8 cm.", "size", 80, "the size was taken as 120 mm, but may be 80 mm", "8 cm"),
        (
            "Rectal cancer, 3 cm.",
            "size",
            None,
            "the size was taken as 30 mm, but that may measure something else",
            "3 cm",
        ),
        (
            "Left breast: carcinoma. Right breast: fibroadenoma.",
            *("side", "right", "the side was taken as left, but may be right", "Right"),
        ),
        (
            "Pleural fluid: Malignant cells present, metastatic adenocarcinoma.",
            *(
                "site",
                "C38",
                "the primary site was taken as unknown, but may be pleura, which is listed as a metastasis",
            ),
            "Pleural",
        ),
        (
            "Colon cancer with metastases to the femur.",
            *("bone", None, "spread to femur was taken as present, but may be absent", "femur"),
        ),
        (
            "Gastric adenocarcinoma involves the pancreas.",
            *("other", True, "spread to pancreas was taken as absent, but may be present", "pancreas"),
        ),
        (
            "Possible lung cancer.",
            *("cancer", "cancer", "the finding was taken as a suspicion, but may be a cancer", "cancer"),
        ),
    ],
)
def test_a_reason_names_the_answer_and_its_rival_and_leads_to_it(nlp, text, task, rival, reason, place):
    assert doubt_about(nlp, text, task, rival) == (reason, place)


def test_reasons_agree_with_their_records_and_their_offsets_with_the_text(nlp):
    texts = [each.text for each in read_examples([ROOT / "data" / "modern" / "round-1.jsonl"])[::4]]
    for doc in nlp.renewed().with_accuracy(0.9999).pipe(texts):
        tumour = doc._.tumour
        site, size = tumour.primary_site or tumour.suspected_site, tumour.primary_size
        answers = {
            "the size": f"{size.mm:g} mm" if size else "unstated",
            "the side": (site and site.laterality) or "unstated",
            "the primary site": site.name.removesuffix(" primary site") if site else None,
        }
        assert tumour.review_reasons
        for subject, _, rest in (reason.partition(" was taken as ") for reason in tumour.review_reasons):
            assert subject not in answers or rest.startswith(answers[subject])
        assert not tumour.primary_site or {each.reason for each in tumour.review_evidence} == set(tumour.review_reasons)
        for place in (place for each in tumour.review_evidence for place in each.evidence):
            assert doc.text[place.start : place.end] == place.text != ""


@pytest.mark.parametrize(
    "text",
    [
        (ROOT / "examples" / "reports" / "kidney-nephrectomy.txt").read_text(encoding="utf-8"),
        "CLINICAL HISTORY: Left renal mass, 7.5 cm.\nGROSS: The tumor is 6.8 cm.\nDIAGNOSIS: Left kidney: Carcinoma.",
    ],
)
def test_the_clinicians_size_is_no_rival_to_the_specimens(nlp, text):
    doc = nlp(text)
    (doubt,) = (each for each in uncertainties_of(state_of(doc).prediction) if each.task == "size")
    assert (doubt.chosen.value, doubt.rival.value in (60, 75)) == (68, False)


def test_the_kidney_example_is_not_flagged(nlp):
    text = (ROOT / "examples" / "reports" / "kidney-nephrectomy.txt").read_text(encoding="utf-8")
    assert nlp(text)._.tumour.review_reasons == ()


@pytest.mark.parametrize(
    "typed",
    [
        "| Site | Result |\n|---|---|\n| A | Benign |",
        "Patient: DOE^JANE^Q Doctor: ROE^ALAN^B^MD",
        "{Stones:yes/no} {Margins} {Signature} {Date}",
        r"Stones present.\.br\Wall thin.\.br\No polyp.\.br\Signed.",
        r"Image: \\server\path\scans\slide.svs",
        "Area 2 cm^2, volume 3 cm^3, count 4 per mm^2.",
        "See `block A`, `block B` and `block C`.",
    ],
)
def test_clean_text_is_not_called_damaged(nlp, typed):
    assert DAMAGED not in nlp(f"{BENIGN}\n{typed}")._.tumour.review_reasons


def test_damage_is_pointed_at_word_by_word(nlp):
    (places,) = (e for e in nlp("Se~ent of col~n, res~ction: p~lyp.")._.tumour.review_evidence if e.reason == DAMAGED)
    assert [each.text for each in places.evidence] == ["Se~ent", "col~n,", "res~ction:", "p~lyp."]


def test_explain_shows_each_reasons_places(nlp):
    lines = [line.strip() for line in explain(nlp, "FINAL DIAGNOSIS:\nBreast: invasive carcinoma, 3.5 cm.\npT1c.")]
    at = lines.index("the size is 35 mm, but pT1c means at most 20 mm")
    assert [(line[:6], line[line.index("[") : line.index("]") + 1]) for line in lines[at + 1 : at + 3]] == [
        ("line 2", "[3.5 cm]"),
        ("line 3", "[pT1c]"),
    ]


def test_a_garbled_measurement_is_pointed_at(nlp):
    (record,) = engine.extract([("a", "Rectal cancer, 3 Ã— 4 cm.")], nlp=nlp)
    assert record["review_evidence"][-1]["reason"] == record["review_reasons"][-1]
    assert record["review_evidence"][-1]["evidence"][0]["start"] == 15


def test_by_patient_each_place_names_its_report(nlp):
    text = "FINAL DIAGNOSIS:\nLeft breast, mastectomy: Invasive ductal carcinoma, {} cm. pT1c."
    rows = [{"id": name, "patient_id": "7041", "text": text.format(cm)} for name, cm in (("a", 3.5), ("b", 1.9))]
    (tumour,) = engine.extract(rows, nlp=nlp, by_patient=True)
    places = {(each["reason"], each["report"], each["evidence"][0]["text"]) for each in tumour["review_evidence"]}
    assert places >= {
        ("the size is 35 mm, but pT1c means at most 20 mm (a)", "a", "3.5 cm"),
        ("reports disagree on primary_size: 35 mm or 19 mm", "a", "3.5 cm"),
        ("reports disagree on primary_size: 35 mm or 19 mm", "b", "1.9 cm"),
    }
