"""Prints train reports as PDFs with a running header and footer, and counts those whose answers stay the same."""

import textwrap
import time

from corpora import parser
from fpdf import FPDF
from scans import shuffled_reports

import engine
from engine.batch.documents import read_contents

REPORTS = 200
HEADER = "General Hospital Report\nPatient: [NAME] MRN: 0012345"
# Short pages, so that most reports have a page break.
ROWS, PITCH = 25, 12
LAYOUTS = {"one column": ("helvetica", 100, 1), "typewriter": ("courier", 92, 1), "two columns": ("helvetica", 46, 2)}


def wrapped(text, width):
    lines = text.encode("latin-1", "replace").decode("latin-1").splitlines()
    return [part for line in lines for part in textwrap.wrap(line, width, break_on_hyphens=False) or [""]]


def printed(lines, font, columns):
    """Drawn row by row, across the columns."""
    pdf = FPDF(unit="pt", format="letter")
    pdf.set_font(font, size=9)
    for first in range(0, len(lines), ROWS * columns):
        pdf.add_page()
        for row, line in enumerate(HEADER.splitlines()):
            pdf.text(40, 40 + PITCH * row, line)
        for place, line in sorted(enumerate(lines[first : first + ROWS * columns]), key=lambda each: each[0] % ROWS):
            pdf.text(40 + 280 * (place // ROWS), 90 + PITCH * (place % ROWS), line)
        pdf.text(280, 760, f"Page {pdf.page}")
    return bytes(pdf.output()), pdf.page


def answers(doc):
    tumour = doc._.tumour
    site, size = tumour.primary_site, tumour.primary_size
    spread = {each.group for each in tumour.metastases if each.status == "present"}
    return tumour.finding, site and site.code, size and size.mm, spread


def main(shared):
    texts = [report["text"] for report in shuffled_reports(shared)[:REPORTS]]
    nlp = engine.load()
    for name, (font, width, columns) in LAYOUTS.items():
        same = flagged = pages = seconds = 0
        for lines in (wrapped(text, width) for text in texts):
            content, count = printed(lines, font, columns)
            start = time.process_time()
            contents = read_contents(content, "pdf")
            seconds, pages = seconds + time.process_time() - start, pages + count
            same += answers(nlp(contents.text)) == answers(nlp("\n".join([HEADER, "", *lines])))
            flagged += bool(contents.warnings or contents.ocr)
        print(f"{name}: {same} of {REPORTS} the same, {flagged} flagged, {1000 * seconds / pages:.1f} ms a page")


if __name__ == "__main__":
    main(parser(__doc__).parse_args().shared)
