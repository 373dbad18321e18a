"""Makes review pages, and works one as a reviewer would."""

import csv
import json
import shutil

from engine.batch.job import Job
from engine.batch.reports import Columns, Report
from engine.learning.labels import read_examples
from engine.review.entries import ReviewExtractor
from engine.review.page import write_page

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
SELECT = """(quote) => {
  const walker = document.createTreeWalker(document.getElementById("text"), NodeFilter.SHOW_TEXT);
  const start = document.getElementById("text").textContent.lastIndexOf(quote), end = start + quote.length;
  const range = new Range();
  for (let node, seen = 0; (node = walker.nextNode()); seen += node.length) {
    if (start >= seen && start < seen + node.length) range.setStart(node, start - seen);
    if (end > seen && end <= seen + node.length) range.setEnd(node, end - seen);
  }
  getSelection().removeAllRanges();
  getSelection().addRange(range);
}"""


def make_page(nlp, path, reports, change=lambda record: record):
    """`reports` maps ids to texts or to `Report`s. `change` stands in for another model."""
    items = [text if isinstance(text, Report) else Report(name, text) for name, text in reports.items()]
    records = Job(ReviewExtractor(nlp, keep_text=True), Columns()).records(items)
    with path.open("w", encoding="utf-8", newline="") as file:
        write_page(map(change, records), nlp, file)
    return path


def read_table(path):
    """A browser writes 32 where Python writes 32.0."""
    with path.open(encoding="utf-8", newline="") as file:
        return [
            {name: cell.removesuffix(".0") if name.endswith("_mm") else cell for name, cell in row.items()}
            for row in csv.DictReader(file)
        ]


def same_columns(rows, like):
    return [{name: row[name] for name in like[0]} for row in rows]


class Reviewer:
    def __init__(self, page, folder):
        self.page, self.folder = page, folder

    def visit(self, path):
        self.page.goto(path.as_uri())
        return self

    def open(self, name):
        self.page.locator(".row b").get_by_text(name, exact=True).click()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def pick(self, key, typed):
        self.press(key)
        self.page.keyboard.insert_text(typed)
        self.press("Enter")

    def select(self, quote):
        self.page.evaluate(SELECT, quote)

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def text(self, selector):
        return self.page.locator(selector).text_content()

    def download(self):
        with self.page.expect_download() as download:
            self.press("Control+s")
        download.value.save_as(self.folder / "labels.jsonl")
        return self.folder / "labels.jsonl"

    def table(self):
        with self.page.expect_download() as download:
            self.page.click("#download-table")
        download.value.save_as(self.folder / "table.csv")
        return read_table(self.folder / "table.csv")

    def change(self, field, typed):
        self.pick("c", field)
        self.page.keyboard.insert_text(typed)
        self.press("Enter")

    def labels(self):
        return {example.id: example.label for example in read_examples([self.download()])}

    def load(self, rows):
        """Loads a file's bytes, or rows, and gives the page's message."""
        content = rows if isinstance(rows, bytes) else "\n".join(map(json.dumps, rows)).encode()
        self.page.evaluate("document.getElementById('message').replaceChildren()")
        self.page.set_input_files("#label-file", {"name": "l.jsonl", "mimeType": "text/plain", "buffer": content})
        return self.page.locator("#message:not(:empty)").text_content()
