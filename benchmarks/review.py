"""How quickly the review page opens, searches and moves, in headless Chromium, which must be on PATH.

python benchmarks/review.py --reports 5000
"""

import json
import shutil
import time
from itertools import cycle, pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from corpora import parser
from playwright.sync_api import sync_playwright

from engine.cli import main as engine

QUERIES = ("adenocarcinoma", "left breast invasive", '"lymph node" liver', "c34", "zzzz")
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def write_reports(shared: Path, count: int, path: Path) -> None:
    texts = []
    for name in ("pathology", "narratives"):
        with (shared / "corpora" / f"{name}.jsonl").open(encoding="utf-8") as lines:
            texts += [row["text"] for row in map(json.loads, lines) if row["split"] == "train"]
    rows = zip(range(count), cycle(texts))
    path.write_text("".join(json.dumps({"id": number, "text": text}) + "\n" for number, text in rows))


def measure(path: Path) -> None:
    """Processor time of the page's main thread, from a key press to the next frame. Other load barely moves it."""
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page, system = browser.new_page(), browser.new_browser_cdp_session()

        def browser_seconds() -> float:
            return sum(process["cpuTime"] for process in system.send("SystemInfo.getProcessInfo")["processInfo"])

        used, start = browser_seconds(), time.monotonic()
        page.goto(path.as_uri(), timeout=120_000)
        page.evaluate(PAINTED)
        print(f"open: {browser_seconds() - used:.1f} s of CPU in all, {time.monotonic() - start:.1f} s on the clock")
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")

        def used_ms() -> float:
            page.evaluate(PAINTED)
            metrics = session.send("Performance.getMetrics")["metrics"]
            return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

        def press(name: str, keys: list[str]) -> None:
            totals = [used_ms()]
            for key in keys:
                page.keyboard.press(key)
                totals.append(used_ms())
            times = [after - before for before, after in pairwise(totals)]
            print(f"{name}: median {median(times):.0f} ms, slowest {max(times):.0f} ms of CPU")

        page.keyboard.press("/")
        press("search, a key", [key for query in QUERIES for key in (*query, *["Backspace"] * len(query))])
        page.keyboard.press("Escape")
        press("next report", ["j"] * 60)
        press("accept and go on", ["Enter"] * 60)
        assert page.text_content("#tally").startswith("60 of")


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--reports", type=int, default=5000)
    options = arguments.parse_args()
    with TemporaryDirectory() as folder:
        reports, page = Path(folder, "reports.jsonl"), Path(folder, "review.html")
        write_reports(options.shared, options.reports, reports)
        start = time.process_time()
        engine(["review", str(reports), "-o", str(page), "--workers", "1"])
        print(f"make the page: {time.process_time() - start:.0f} s of CPU, {page.stat().st_size / 1e6:.0f} MB")
        measure(page)


if __name__ == "__main__":
    main()
