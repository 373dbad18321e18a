"""Finding a report and seeing its evidence."""

import pytest
from review_pages import make_page

pytestmark = pytest.mark.browser


def test_the_page_opens_on_a_summary_with_failed_and_flagged_reports_first(user):
    assert user.texts(".row b") == ["broken", "doubt", "lung", "breast", "benign"]
    assert user.texts(".tile b") == ["5", "1", "0", "0", "1"]
    assert user.texts(".chart.site .bar") == ["C34 lung150%", "C50 breast150%"]
    assert user.texts(".chart.size .bar:enabled") == [">10 to 20 mm150%", ">30 to 50 mm150%"]
    assert user.texts(".chart.spread .bar") == ["Lymph node150%", "None150%"]
    user.page.click(".bar:has-text('Lymph node')")
    assert user.texts(".row b") == ["lung"]
    user.page.click("#facet")
    assert user.text("#count") == "5 reports"


def test_a_failed_report_shows_its_error_and_cannot_be_labelled(user):
    user.open("broken")
    assert user.text(".row[aria-selected=true] p") == user.text("#values h2") == "Could not be read"
    assert user.text(".error") == "The file is locked with a password."
    user.press("x", "s", "1", "Enter", "o")
    assert user.text("#tally").startswith("0 of 4 reviewed")
    assert user.text(".chart.finding .bar:has-text('No tumour') b") == "1"


def test_search_covers_text_ids_and_answers(user):
    for query, found in [
        ("CARCINOMA left", ["doubt", "breast"]),
        ('"left breast"', ["breast"]),
        ('"diagnosis: lung"', ["lung"]),
        ("c34", ["lung"]),
        ("doub", ["doubt"]),
        ("(.*", []),
    ]:
        user.page.fill("#search", query)
        assert user.texts(".row b") == found, query
    user.press("Escape", "/")
    user.page.keyboard.type("femur")
    user.press("Enter")
    assert (user.text("#report-id"), user.texts("#text .hit")) == ("lung", ["femur"])
    assert user.text("#tally").startswith("0 of")


def test_a_click_on_a_value_scrolls_to_its_evidence(user):
    def in_view():
        return 0 < user.page.locator("mark.size").bounding_box()["y"] < 700

    user.open("breast")
    assert in_view()
    user.page.evaluate("document.getElementById('scroller').scrollTop = 0")
    assert not in_view()
    user.page.click("#field-size .value")
    assert in_view()
    assert user.texts("#text .pointed") == ["17 mm"]
    user.press("e")
    assert user.texts("#text .pointed.site")
    user.press("Enter")
    assert user.text("#tally").startswith("1 of 4")


def test_text_stays_text_and_offsets_survive_any_character(nlp, reviewer, tmp_path):
    name = "<b>a</b> $script $reports"
    text = "😀𝒳 </script><!-- <script> <i>x</i> &amp; $$ \0\u2028\r\n"
    text += "DIAGNOSIS:\rLeft breast: carcinoma, 17 mm, 😀 4.5 cm from the margin."
    reviewer.visit(make_page(nlp, tmp_path / "a.html", {name: text})).press("Enter")
    assert reviewer.text("#report-id") == name
    assert reviewer.text("#text") == text.replace("\u2028", "\n").replace(":\r", ":\n")
    assert reviewer.texts("#text i, #report-id b") == []
    assert reviewer.texts("mark.size") == ["17 mm"]
    reviewer.select(" 4.5 cm")
    reviewer.press("d", "Enter")
    label = reviewer.labels()[name]
    assert (label.size_mm, label.size_quote) == (45, "4.5 cm")
    assert "Loaded 1 label." in reviewer.load(reviewer.download().read_bytes())


def test_the_policy_allows_only_its_own_script_and_style(user):
    policy = user.page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    assert policy.startswith("default-src 'none'; script-src 'sha256-")
    assert "unsafe" not in policy


def test_a_long_list_draws_only_the_rows_in_view(nlp, reviewer, tmp_path):
    reviewer.visit(make_page(nlp, tmp_path / "a.html", {f"r{n}": "Normal." for n in range(400)}))
    assert len(reviewer.texts(".row")) < 40
    reviewer.page.evaluate("document.getElementById('list').scrollTop = 1e6")
    reviewer.open("r399")
    reviewer.press("j", "k", "k")
    assert reviewer.text("#report-id") == reviewer.text(".row[aria-selected=true] b") == "r397"
