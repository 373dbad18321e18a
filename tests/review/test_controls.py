"""One action does one thing, and what is typed is what is meant."""

import pytest
from review_pages import make_page

pytestmark = pytest.mark.browser
STAGED = (
    "DIAGNOSIS:\nRight lung, upper lobe: poorly differentiated adenocarcinoma, 3.2 cm, 0.4 cm from the margin.\n"
    "Metastatic carcinoma in 6 of 9 hilar nodes.\nStage: pT2a pN0"
)


def test_a_side_is_read_wherever_it_is_typed_and_the_old_one_is_dropped(user):
    user.open("lung")
    user.press("s")
    for typed, first in [
        ("kidney, left", "C64.9 kidney, left"),
        ("breast left", "C50.9 breast, left"),
        ("L breast", "C50.9 breast, left"),
        ("breast (right), upper outer", "C50.4 upper outer quadrant of breast, right"),
        ("kidney", "C64.9 kidney"),
        ("lower lobe lung", "C34.3 lower lobe of lung, right"),
        ("LLL", "C34.3 lower lobe of lung, left"),
        ("both ovaries", "C56.9 ovary, bilateral"),
        ("right colon", "C18.2 ascending colon"),
        ("left lobe of liver", "C22.0 liver"),
        ("left prostate", "C61.9 prostate"),
    ]:
        user.page.fill("#picker-input", typed)
        assert user.texts(".option div b")[0] == first, typed
    user.press("Escape")
    user.pick("s", "kidney, left")
    label = user.labels()["lung"]
    assert (label.primary_site, label.laterality) == ("C64.9", "left")


def test_a_typed_site_of_spread_is_added_and_never_removed(user):
    user.open("lung")
    for typed in ("mediastinal node", "hepatic", "lungs", "spleen", "hilar node", "", "possible adrenal"):
        user.pick("m", typed)
    label = user.labels()["lung"]
    names = {each.name for each in label.metastases}
    assert names == {"hilar lymph node", "mediastinal lymph node", "liver", "lung", "spleen"}
    assert [each.site for each in label.possible_metastases] == label.optional_metastases == ["adrenal"]


def test_choosing_a_filter_by_keys_accepts_nothing(user):
    user.open("lung")
    user.press("/", "Tab", "ArrowDown", "ArrowDown", "Enter")
    assert (user.page.input_value("#filter"), user.texts(".row b")) == ("Flagged, not reviewed", ["doubt"])
    assert user.text("#tally").startswith("0 of 4")


def test_a_double_click_acts_once(user):
    user.open("lung")
    user.page.dblclick("#accept")
    assert (user.text("#tally")[:6], user.text("#report-id")) == ("1 of 4", "breast")
    user.page.dblclick("#field-site .change")
    assert user.text("#tally").startswith("1 of 4")
    user.page.fill("#picker-input", "C18")
    # These lie over the button that opens the picker again and over the other answers.
    for place in range(3):
        user.page.locator(".option").nth(place).dblclick(position={"x": 280, "y": 12})
        assert (user.text("#field-site .value b")[:5], user.page.is_hidden("#picker")) == (f"C18.{place}", True)
        user.press("s")
        user.page.fill("#picker-input", "C18")


def test_no_tumour_clears_the_abstract_and_the_site_brings_everything_back(nlp, reviewer, tmp_path):
    reviewer.visit(make_page(nlp, tmp_path / "a.html", {"a": STAGED})).press("Enter", "x")
    assert reviewer.text("#field-histology .value") == reviewer.text("#field-grade .value") == "None"
    abstract = reviewer.labels()["a"].abstract
    assert (abstract.histology, abstract.grade, abstract.t, abstract.nodes_positive) == ([], None, None, None)
    reviewer.pick("s", "C34.1")
    assert reviewer.text("#values .badge") == "Accepted"


def test_a_rivals_quote_a_side_and_a_reason_each_lead_to_their_words(nlp, reviewer, tmp_path):
    start = STAGED.index("0.4 cm")
    rival = {"field": "size", "value": 4, "score": 0.2, "evidence": [{"start": start, "end": start + 6, "rule": "r"}]}
    texts = {
        "a": STAGED,
        "b": "Kidney, left, nephrectomy: carcinoma.",
        "c": "Carcinoma of the left upper outer breast.",
    }
    page = make_page(nlp, tmp_path / "a.html", texts, lambda r: r | {"rivals": [rival] * (r["id"] == "a")})

    def pointed(selector):
        reviewer.page.click(selector)
        return "".join(reviewer.texts("#text .pointed"))

    reviewer.visit(page).open("a")
    assert pointed(".rival .context") == "0.4 cm"
    assert reviewer.text("#tally").startswith("0 of")
    reason = ".reason:has-text('6 nodes are positive')"
    assert "6 of 9" in pointed(reason)
    assert "pN0" in {pointed(reason) for _ in range(3)}
    for name, word in {"a": "Right", "b": "left", "c": "left"}.items():
        reviewer.open(name)
        assert pointed("#field-side .value") == word
    reviewer.open("a")
    reviewer.pick("d", "4 mm")
    assert (reviewer.texts("#text mark.size"), reviewer.labels()["a"].size_quote) == ([], None)


def test_search_finds_every_report_that_shows_a_code(user):
    for query, found in [
        ("8140/3", ["lung"]),
        ('"8140/3 adenocarcinoma"', ["lung"]),
        ("85003", ["breast"]),
        ("C509", ["breast"]),
        ("c771", ["lung"]),
    ]:
        user.page.fill("#search", query)
        assert user.texts(".row b") == found, query


def test_the_flagged_that_are_left_have_a_list_and_one_count(nlp, reviewer, tmp_path):
    reviewer.visit(make_page(nlp, tmp_path / "a.html", {f"r{n}": STAGED for n in range(13)} | {"b": "Benign."}))
    reviewer.page.click(".tile:has-text('Flagged')")
    reviewer.press(*["Enter"] * 11)
    assert (reviewer.texts(".row b"), reviewer.text("#count")) == (["r10", "r11", "r12"], "3 of 14 reports")
    assert reviewer.text("#tally") == "10 of 14 reviewed · 3 flagged left"
    reviewer.press("o")
    assert reviewer.text(".tile:has-text('Flagged') b") == "3"


def test_nothing_is_cut_off_at_150_percent_zoom(nlp, reviewer, tmp_path):
    reasons = [f"reason {number} runs on for long enough to fill two lines of a narrow window" for number in range(8)]
    texts = {f"2024/north-hospital/SP-24-00123{n}-final.txt": STAGED for n in range(3)}
    reviewer.page.set_viewport_size({"width": 853, "height": 480})
    reviewer.visit(make_page(nlp, tmp_path / "a.html", texts, lambda record: record | {"review_reasons": reasons}))
    reviewer.press("Enter", "Enter")
    cut = """[...document.querySelectorAll("html, #top, #tally, #count, .row b, #report-id, #values")]
      .filter((each) => each.scrollWidth > each.clientWidth + 1
        || (each.matches("b") && each.scrollHeight > each.clientHeight))
      .map((each) => each.id || each.tagName)"""
    assert reviewer.page.evaluate(cut) == []
    lowest = reviewer.page.locator("#actions").bounding_box()["y"]
    for field in ("site", "size", "spread"):
        box = reviewer.page.locator(f"#field-{field} .value b").bounding_box()
        assert box["y"] + box["height"] < lowest, field


def test_the_summary_names_an_ill_defined_site_by_its_own_code(user):
    user.open("lung")
    user.pick("s", "C76.1")
    user.press("o")
    assert user.texts(".chart.site .bar > :first-child") == ["C76.1 thorax", "C50 breast"]
