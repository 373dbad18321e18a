"""Saving, downloading and loading in Firefox, which Playwright drives only in a build of its own."""

import shutil
import socket

import pytest

from engine.learning.labels import read_examples

pytestmark = pytest.mark.browser
FIREFOX = next(filter(None, map(shutil.which, ("firefox-esr", "firefox"))), None)


@pytest.fixture
def firefox(tmp_path):
    marionette = pytest.importorskip("marionette_driver.marionette")
    if FIREFOX is None:
        pytest.skip("firefox is not on PATH")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    preferences = {"browser.download.dir": str(tmp_path), "browser.download.folderList": 2}
    log = str(tmp_path / "firefox.log")
    driver = marionette.Marionette(bin=FIREFOX, port=port, headless=True, prefs=preferences, gecko_log=log)
    try:
        driver.start_session()
        yield driver
    finally:
        driver.cleanup()


def test_work_is_saved_downloaded_and_loaded_from_a_file_page(firefox, cohort_page, tmp_path):
    from marionette_driver import Wait
    from marionette_driver.keys import Keys

    def find(selector):
        return firefox.find_element("css selector", selector)

    def soon(condition):
        Wait(firefox, timeout=30).until(lambda _: condition())

    def downloaded(button, name):
        find(button).click()
        path = tmp_path / name
        soon(lambda: path.exists() and path.read_bytes().endswith(b"\n"))
        return path

    firefox.navigate(cohort_page.as_uri())
    find(".row:nth-child(3)").click()
    find("#field-size .change").click()
    find("#picker-input").send_keys("4.5 cm", Keys.ENTER)
    firefox.refresh()
    assert (find("#report-id").text, find("#field-size .value b").text) == ("lung", "45 mm")
    assert not find("#storage-warning").is_displayed()

    labels = downloaded("#download", "labels.jsonl")
    assert [(each.id, each.label.size_mm) for each in read_examples([labels])] == [("lung", 45)]
    assert '"right",45,' in downloaded("#download-table", "table.csv").read_text()

    find("#reset").click()
    assert find("#field-size .value b").text == "32 mm"
    # The driver cannot answer a file dialog, and types only into what it can see.
    firefox.execute_script("document.getElementById('label-file').hidden = false")
    find("#label-file").send_keys(str(labels))
    soon(lambda: find("#message").text == "Loaded 1 label.")
    assert find("#field-size .value b").text == "45 mm"
