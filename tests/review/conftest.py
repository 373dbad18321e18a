import pytest
from review_pages import CHROMIUM, Reviewer, make_page

from engine.batch.reports import Report

FILLER = "Sections are submitted as listed.\n" * 80


@pytest.fixture(scope="package")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if CHROMIUM is None:
        pytest.skip("chromium is not on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def reviewer(browser, tmp_path):
    """A fresh browser profile. Any script error, refused content or network request fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 720})
    context.set_default_timeout(15_000)
    faults = []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda message: message.type == "error" and faults.append(message.text))
    context.on("request", lambda request: request.url.startswith(("file:", "blob:")) or faults.append(request.url))
    yield Reviewer(context.new_page(), tmp_path)
    context.close()
    assert faults == []


@pytest.fixture(scope="session")
def cohort():
    return {
        "lung": "DIAGNOSIS:\nLung, right upper lobe: adenocarcinoma, 3.2 x 2.0 cm.\n"
        f"Metastatic carcinoma in 2 of 9 hilar nodes.\n{FILLER}The femur was not sampled. Ruler reads 41 units.",
        "breast": f"{FILLER}DIAGNOSIS:\nLeft breast: invasive ductal carcinoma, 17 mm, 0.4 cm from the deep margin.",
        "benign": "DIAGNOSIS:\nGallbladder: chronic cholecystitis. Negative for malignancy.",
        "doubt": "IMPRESSION:\nA 2 cm nodule in the left kidney, possibly a carcinoma.",
        "broken": Report("broken", error="The file is locked with a password."),
    }


@pytest.fixture(scope="session")
def cohort_page(nlp, cohort, tmp_path_factory):
    def only_doubt_flagged(record):
        return record | {"needs_review": record["id"] in ("doubt", "broken")}

    return make_page(nlp, tmp_path_factory.mktemp("review") / "review.html", cohort, only_doubt_flagged)


@pytest.fixture
def user(reviewer, cohort_page):
    return reviewer.visit(cohort_page)
