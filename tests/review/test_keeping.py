"""No work is lost, and none lands on the wrong report."""

import codecs

import pytest
from review_pages import Reviewer, make_page

pytestmark = pytest.mark.browser
LABEL = {"primary_site": "C50", "laterality": "left", "size_mm": 9, "metastases": []}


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
    for content in (saved, windows.encode("utf-8-sig"), codecs.BOM_UTF16_LE + windows.encode("utf-16-le")):
        assert user.load(content) == "Loaded 2 labels."
        assert user.download().read_bytes() == saved


def test_loading_says_what_it_replaced_and_left_out(user, cohort):
    user.open("breast")
    user.press("Enter")
    rows = [("breast", cohort["breast"]), ("lung", "Another text."), ("elsewhere", "")]
    assert user.load([{"id": name, "text": text, "label": LABEL | {"also_sites": ["C44"]}} for name, text in rows]) == (
        "Loaded 1 label. This replaced 1 decision of yours; press Z to undo. "
        "Left out 1 whose report is not on this page. Left out 1 whose report's text has changed."
    )
    label = user.labels()["breast"]
    assert (label.primary_site, label.size_mm, label.also_sites) == ("C50", 9, ["C44"])
    user.press("z")
    assert user.labels()["breast"].size_mm == 17


def test_a_faulty_file_loads_nothing_and_names_the_line(user, cohort):
    good = {"id": "lung", "text": cohort["lung"], "label": LABEL}
    other = good | {"id": "breast", "text": cohort["breast"]}
    for row, fault in [
        ({"id": "a", "finding": "none"}, "is not a labelled report"),
        (other | {"format_version": 2}, "has a format_version"),
        (other | {"label": {"primary_site": "C50", "metastases": []}}, "needs a valid"),
        (other | {"label": LABEL | {"size_mm": "9"}}, "needs a valid"),
        (other | {"label": LABEL | {"metastases": [{"site": "moon"}]}}, "needs a valid"),
        (good, "labels a report for the second time"),
    ]:
        assert f"Nothing was loaded from l.jsonl: line 2 {fault}" in user.load([good, row])
    assert "line 1 is not a line of JSON" in user.load(b"id,text\n")
    assert user.text("#tally").startswith("0 of 4")
