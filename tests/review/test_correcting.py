"""Accepting and correcting, and the labels that come of it."""

import json

import pytest
from review_pages import make_page

from engine.cli import main

pytestmark = pytest.mark.browser


def values(label):
    return label.primary_site, label.laterality, label.size_mm, label.groups


def test_only_reviewed_reports_are_downloaded_and_train_and_evaluate_read_them(user, cohort, tmp_path, capsys):
    user.press("Enter", "Enter", "a")
    assert user.text("#report-id") == "breast"
    assert {name: values(label) for name, label in user.labels().items()} == {
        "doubt": (None, None, None, set()),
        "lung": ("C34.1", "right", 32, {"lymph_node"}),
    }
    path = tmp_path / "labels.jsonl"
    row = json.loads(path.read_text().splitlines()[1])
    assert (row["format_version"], row["text"], row["label"]["size_quote"]) == (1, cohort["lung"], "3.2 x 2.0 cm")
    assert main(["evaluate", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["all_three"]["accuracy"] == 1
    assert main(["train", str(path), "-o", str(tmp_path / "model")]) == 0


def test_a_correction_keeps_the_other_values(user):
    user.open("lung")
    for key, typed, wanted in [
        ("d", "4,5 cm", ("C34.1", "right", 45, {"lymph_node"})),
        ("l", "l", ("C34.1", "left", 45, {"lymph_node"})),
        ("s", "c343", ("C34.3", "left", 45, {"lymph_node"})),
        ("m", "femur", ("C34.3", "left", 45, {"lymph_node", "bone"})),
        ("m", "remove ly", ("C34.3", "left", 45, {"bone"})),
        ("s", "sigmoid", ("C18.7", None, 45, {"bone"})),
        ("m", "bone poss", ("C18.7", None, 45, set())),
    ]:
        user.pick(key, typed)
        label = user.labels()["lung"]
        assert values(label) == wanted, typed
    assert (label.optional_metastases, label.size_quote) == (["bone"], None)
    assert user.text("#field-size .was") == "Engine: 32 mm"
    assert user.text("#values .badge") == "Corrected"


def test_a_site_is_found_by_code_name_spelling_or_term(user):
    user.open("lung")
    user.press("s")
    for typed, code in [("C18.7", "C18.7"), ("esophagus", "C15.9"), ("caec", "C18.0"), ("femur", "C40.2")]:
        user.page.fill("#picker-input", typed)
        assert user.texts(".option div b")[0].startswith(code), typed
    user.press("Escape")
    user.pick("s", "left breast")
    assert values(user.labels()["lung"]) == ("C50.9", "left", 32, {"lymph_node"})


def test_a_typed_size_is_read_or_refused_and_never_guessed(user):
    user.open("lung")
    user.press("d")
    for typed, offered in [
        ("3.2", ["3.2 mm", "32 mm"]),
        (".7 CM", ["7 mm"]),
        ("1.1x4.35 x 2 centimetres", ["43.5 mm"]),
        ("2-3cm", ["25 mm"]),
        ("2 inches", ["50.8 mm"]),
        ("2 cm x 3 cm", ["30 mm"]),
        ("3cmx40mm", ["40 mm"]),
        ("<1 mm", ["<1 mm"]),
        ("more than 5 cm", [">50 mm"]),
        *((wrong, []) for wrong in ("0", "-3 mm", "1,200 mm", "1.2.3", "big", "9999999")),
    ]:
        user.page.fill("#picker-input", typed)
        assert user.texts(".option div b") == offered, typed
    user.press("Enter", "Escape")
    assert user.text("#tally").startswith("0 of")


def test_selected_or_clicked_text_becomes_a_value_and_its_quote(user):
    user.open("lung")
    user.select("41 units")
    user.page.click("#selection [data-field=size]")
    user.press("Enter")
    user.page.click("#text .mention:text('femur')")
    user.press("m", "Enter")
    label = user.labels()["lung"]
    assert (label.size_mm, label.size_quote) == (41, "41 units")
    assert (label.metastases[-1].site, label.metastases[-1].quote) == ("bone", "femur")
    assert user.texts("mark.size") == ["41 units"]


def test_a_digit_picks_a_rival(nlp, reviewer, tmp_path):
    text = "Left kidney: carcinoma, 3 cm, and 5 cm from the margin."
    rival = {"field": "size", "value": 50, "score": 0.2, "evidence": [{"start": 34, "end": 38, "rule": "r"}]}
    page = make_page(nlp, tmp_path / "a.html", {"a": text}, lambda record: record | {"rivals": [rival]})
    reviewer.visit(page).press("Enter", "2", "1")
    label = reviewer.labels()["a"]
    assert (*values(label), label.size_quote) == ("C64.9", "left", 50, set(), "5 cm")


def test_no_tumour_clears_every_value_and_can_be_undone(user):
    user.open("lung")
    user.pick("d", "5 mm")
    user.press("x", "d")
    assert user.text("#message") == "Choose a primary site first (S)."
    assert values(user.labels()["lung"]) == (None, None, None, set())
    user.press("j", "z")
    assert (user.text("#report-id"), user.text("#field-size .value b")) == ("lung", "5 mm")
    user.press("r")
    assert (user.text("#field-size .value b"), user.text("#tally")[:6]) == ("32 mm", "0 of 4")


def test_a_held_key_accepts_only_one_report(user):
    user.open("lung")
    for _ in range(3):
        user.page.keyboard.down("Enter")
    assert user.text("#tally").startswith("1 of 4")


def test_spread_with_no_site_is_not_a_labelled_site(nlp, reviewer, tmp_path):
    reviewer.visit(make_page(nlp, tmp_path / "a.html", {"a": "Sigmoid colon: adenocarcinoma, pT3 N0 M1."}))
    reviewer.press("Enter", "Enter")
    label = reviewer.labels()["a"]
    assert (label.groups, label.optional_metastases) == (set(), ["unspecified"])
    reviewer.load(reviewer.download().read_bytes())
    assert reviewer.text(".row .badge") == "Accepted"
