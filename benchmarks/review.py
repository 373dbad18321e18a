"""How quickly the review page opens, searches and moves, in headless Chromium, which must be on PATH.

python benchmarks/review.py ../shared --reports 5000
"""

import argparse
import json
import shutil
import time
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from engine.cli import main as engine

QUERIES = ("adenocarcinoma", "left breast invasive", '"lymph node" liver', "c34", "zzzz")
# From the event to the end of layout, on the page's own clock.
TIMED = """([kind, values]) => values.map((value) => {
  const search = document.getElementById("search"), start = performance.now();
  if (kind === "search") {
    search.value = value;
    search.dispatchEvent(new Event("input"));
  } else document.body.dispatchEvent(new KeyboardEvent("keydown", {key: value, bubbles: true}));
  document.body.offsetHeight;
  return performance.now() - start;
})"""


def write_reports(shared: Path, count: int, path: Path) -> None:
    texts = []
    for name in ("pathology", "narratives"):
        with (shared / "corpora" / f"{name}.jsonl").open(encoding="utf-8") as lines:
            texts += [row["text"] for row in map(json.loads, lines) if row["split"] == "train"]
    rows = zip(range(count), cycle(texts))
    path.write_text("".join(json.dumps({"id": number, "text": text}) + "\n" for number, text in rows))


def measure(path: Path) -> None:
    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(path.as_uri(), timeout=120_000)
        opened = page.evaluate("performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd")
        print(f"open: {opened / 1000:.2f} s")
        typing = [query[:length] for query in QUERIES for length in range(1, len(query) + 1)]
        for name, kind, values in (
            ("search, a keystroke", "search", [*typing, ""]),
            ("next report", "key", ["j"] * 200),
            ("accept and go on", "key", ["Enter"] * 200),
            ("summary", "key", ["o"] * 20),
        ):
            times = page.evaluate(TIMED, [kind, values])
            print(f"{name}: median {median(times):.0f} ms, 95th percentile {quantiles(times, n=20)[-1]:.0f} ms")
        assert page.text_content("#tally").startswith("200 of")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, nargs="?", default=Path("../shared"))
    parser.add_argument("--reports", type=int, default=5000)
    parser.add_argument("--workers", default="2")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        reports, page = Path(folder, "reports.jsonl"), Path(folder, "review.html")
        write_reports(options.shared, options.reports, reports)
        start = time.monotonic()
        engine(["review", str(reports), "-o", str(page), "--workers", options.workers])
        print(f"make the page: {time.monotonic() - start:.0f} s, {page.stat().st_size / 1e6:.0f} MB")
        measure(page)


if __name__ == "__main__":
    main()
