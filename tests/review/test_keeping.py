"""No work is lost, and none lands on the wrong report."""

import codecs
import json

import pytest
from review_pages import Reviewer, make_page

from engine.errors import EngineError
from engine.learning.labels import check_groups, read_examples

pytestmark = pytest.mark.browser
LABEL = {"primary_site": "C50", "laterality": "left", "size_mm": 9, "metastases": []}
FIRST_RELEASE = [
    "tumour-review:3d63d3bbc32805ca4a3e:c5d9401b82c3df5e1db6",
    '{"format_version":1,"saved":1798898776069,"answer":{"site":"C64.9","side":"left","siteAt":[13,44],'
    '"mm":50,"sizeAt":null,"spread":[{"group":"liver","status":"present","at":[82,87]}],"also":{}}}',
]
"""A key and its value, as the page of release 0.1.0 stored them."""


def test_work_and_place_survive_a_reload_and_storage_holds_no_text(user):
    user.open("lung")
    user.select("41 units")
    user.press("d", "Enter")
    user.page.wait_for_url(lambda url: len(url.partition("#")[2]) > 0)
    user.page.reload()
    assert (user.text("#report-id"), user.text("#field-size .value b")) == ("lung", "41 mm")
    stored = user.page.evaluate("JSON.stringify([localStorage, sessionStorage, location.hash, document.title])")
    assert "C34.1" in stored
    assert not [word for word in ("lung", "units", "lobe", "hilar") if word in stored.lower()]


def test_a_page_made_again_keeps_what_was_accepted_even_if_the_engine_now_differs(nlp, user, cohort, tmp_path):
    user.open("lung")
    user.press("Enter")
    reordered = dict(reversed(cohort.items()))
    user.visit(make_page(nlp, tmp_path / "again.html", reordered, lambda record: record | {"primary_size": None}))
    assert user.labels()["lung"].size_mm == 32
    assert user.text(".row:has-text('C34.1') .badge") == "Corrected"


def test_another_page_takes_decisions_only_when_asked_and_only_on_the_same_text(nlp, user, cohort, tmp_path):
    user.open("lung")
    user.press("Enter", "Enter")
    user.visit(make_page(nlp, tmp_path / "other.html", cohort | {"breast": cohort["breast"] + " Amended."}))
    assert user.text("#tally").startswith("0 of 4")
    assert user.text("#earlier-count").startswith("1 report here")
    user.page.click("#adopt")
    assert list(user.labels()) == ["lung"]


def test_two_tabs_keep_each_other_up_to_date(user, cohort_page, tmp_path):
    other = Reviewer(user.page.context.new_page(), tmp_path).visit(cohort_page)
    other.open("breast")
    other.press("Enter")
    user.open("lung")
    user.press("Enter")
    for tab in (user, other):
        tab.page.wait_for_selector("#tally:has-text('2 of 4')")
    assert set(user.labels()) == {"lung", "breast"}


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
)
def test_the_reviewer_is_told_when_storage_fails_and_can_still_work(reviewer, cohort_page, fault):
    def asks_before_leaving():
        return not reviewer.page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")

    reviewer.page.add_init_script(fault)
    reviewer.visit(cohort_page)
    assert reviewer.page.is_visible("#storage-warning")
    reviewer.press("Enter", "Enter")
    assert asks_before_leaving()
    assert list(reviewer.labels()) == ["doubt"]
    assert not asks_before_leaving()


def test_a_damaged_decision_is_passed_over(user):
    user.press("Enter", "Enter", "Enter")
    user.page.evaluate('localStorage.setItem(localStorage.key(0), \'{"format_version": 1, "answer": 3}\')')
    user.page.reload()
    assert user.text("#tally").startswith("1 of 4")


def test_downloaded_labels_load_back_even_as_saved_by_windows(user):
    user.open("lung")
    user.pick("m", "liver")
    user.press("Enter", "x", "o")
    saved = user.download().read_bytes()
    user.page.once("dialog", lambda dialog: dialog.accept())
    user.page.click("#forget")
    assert user.page.evaluate("localStorage.length") == 0
    windows = saved.decode().replace("\n", "\r\n")
    listed = json.dumps(list(map(json.loads, saved.splitlines())), indent=2).encode()
    for content in (saved, listed, windows.encode("utf-8-sig"), codecs.BOM_UTF16_LE + windows.encode("utf-16-le")):
        assert user.load(content) == "Loaded 2 labels."
        assert user.download().read_bytes() == saved


def test_loading_says_what_it_replaced_and_left_out(user, cohort):
    user.open("breast")
    user.press("Enter")
    rows = [("breast", cohort["breast"]), ("lung", "Another text."), ("elsewhere", "")]
    assert user.load([{"id": name, "text": text, "label": LABEL | {"also_sites": ["C44"]}} for name, text in rows]) == (
        "Loaded 1 label. This replaced 1 decision of yours; press Z to undo. "
        "Left out 1 whose report is not on this page: elsewhere. Left out 1 whose report's text has changed: lung."
    )
    label = user.labels()["breast"]
    assert (label.primary_site, label.size_mm, label.also_sites) == ("C50", 9, ["C44"])
    user.press("z")
    assert user.labels()["breast"].size_mm == 17


def test_the_page_takes_the_files_that_evaluate_takes_and_a_refusal_stays(nlp, user, cohort, tmp_path):
    def is_evaluated(rows):
        (tmp_path / "l.jsonl").write_text("\n".join(map(json.dumps, rows)))
        try:
            check_groups(read_examples([tmp_path / "l.jsonl"]), nlp.lexicon)
        except EngineError:
            return False
        return True

    first, other = ({"id": name, "text": cohort[name], "label": LABEL} for name in ("lung", "breast"))
    faulty = [
        *({"primary_site": code} for code in ("C99.9", "C50.7", "C61.9")),
        *({"size_mm": mm} for mm in (47_000, 0, "nine")),
        {"metastases": [{"site": "moon"}]},
        {"finding": "none"},
        {"lesion": []},
        {"reportable": "yes"},
        {"abstract": {"histology": "ductal"}},
        {"abstract": {"t": "large"}},
        {"abstract": {"nodes_positive": 3, "nodes_examined": 2}},
    ]
    elsewhere = {"id": "elsewhere", "text": "", "label": {"primary_site": "C99"}}
    for row in [*(other | {"label": LABEL | each} for each in faulty), other | {"format_version": 2}, first, elsewhere]:
        assert not is_evaluated([first, row]), row
        assert "Nothing was loaded from l.jsonl: line 2: " in user.load([first, row]), row
    user.page.clock.install()
    assert "line 1: this is not a line of JSON" in user.load(b"id,text\n")
    user.page.clock.run_for(600_000)
    assert (user.text("#tally")[:6], user.text("#message")[:7]) == ("0 of 4", "Nothing")
    user.page.click("#message .close")
    assert not user.text("#message")
    for label in [
        {"primary_site": None},
        {"primary_site": " c509", "laterality": "Left", "size_mm": "9", "metastases": [{"site": "Lymph-node"}]},
        {"primary_site": "C50", "checked_by": "AB", "abstract": {"histology": [8500, "8520/3"], "t": 2}},
    ]:
        rows = [{"id": "unlabelled"}, other | {"label": label}]
        assert is_evaluated(rows)
        assert user.load(rows).startswith("Loaded 1 label."), label
    # What a label left out is still not known.
    assert user.labels()["breast"].model_fields_set.isdisjoint({"size_mm", "metastases", "finding"})


def test_undo_leaves_what_another_tab_has_decided_since(user, cohort_page, tmp_path):
    other = Reviewer(user.page.context.new_page(), tmp_path).visit(cohort_page)
    user.open("lung")
    user.press("Enter")
    other.open("lung")
    other.pick("d", "5 mm")
    user.page.wait_for_selector(".row .badge.corrected")
    user.page.click("#undo")
    assert "another tab" in user.text("#message")
    assert user.labels()["lung"].size_mm == other.labels()["lung"].size_mm == 5


def test_a_decision_that_the_first_release_saved_is_found(nlp, reviewer, tmp_path):
    text = "Left kidney: clear cell renal cell carcinoma, 6.8 cm. Metastatic carcinoma in the liver."
    reviewer.visit(make_page(nlp, tmp_path / "a.html", {"a": text}))
    reviewer.page.evaluate("([key, value]) => localStorage.setItem(key, value)", FIRST_RELEASE)
    reviewer.page.reload()
    reviewer.open("a")
    assert (reviewer.text("#field-size .value b"), reviewer.texts(".was")) == ("50 mm", ["Engine: 68 mm"])
    label = reviewer.labels()["a"]
    assert (label.primary_site, label.size_mm, label.groups) == ("C64.9", 50, {"liver"})
    assert label.abstract is None


def test_a_reload_keeps_the_filter_and_search_and_back_goes_to_the_last_report(user):
    user.page.select_option("#filter", "Not reviewed")
    user.page.fill("#search", "carcinoma")
    user.open("lung")
    user.open("breast")
    user.page.reload()
    assert (user.page.input_value("#filter"), user.page.input_value("#search")) == ("Not reviewed", "carcinoma")
    assert (user.texts(".row b"), user.text("#report-id")) == (["doubt", "lung", "breast"], "breast")
    assert "carcinoma" not in user.page.url
    user.page.go_back()
    user.page.wait_for_selector("#report-id:text('lung')")
    user.page.go_back()
    user.page.wait_for_selector("#overview")
