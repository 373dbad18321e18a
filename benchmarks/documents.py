"""Whether Word, RTF, HTML and CDA files give back a report's own words, and how fast.

python benchmarks/documents.py

Train reports are written as Word files by python-docx, and LibreOffice (`soffice`) saves those as RTF and HTML. The
CDA files hold a paragraph a line. Last, every train report goes through the decoder of cells and fields.
"""

import json
import subprocess
import time
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

import docx
from corpora import parser

from engine.batch.documents import as_seen, read_contents

CORPORA = ("pathology", "feed", "modern")
REPORTS_EACH = 40


def write_files(texts: list[str], folder: Path) -> None:
    for number, text in enumerate(texts):
        document = docx.Document()
        for line in text.splitlines():
            document.add_paragraph(line)
        document.save(folder / f"{number}.docx")
        body = "".join(f"<paragraph>{escape(line)}</paragraph>" for line in text.splitlines())
        for tag in ("text", "section", "component", "structuredBody", "component", "ClinicalDocument"):
            body = f"<{tag}>{body}</{tag}>"
        (folder / f"{number}.cda").write_text(body, encoding="utf-8")
    office = ["soffice", f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless", "--convert-to"]
    for kind in ("rtf", "html"):
        subprocess.run([*office, kind, "--outdir", folder, *folder.glob("*.docx")], check=True, capture_output=True)


def main() -> None:
    shared = parser(__doc__).parse_args().shared
    corpora = [
        [row["text"] for row in map(json.loads, path.read_bytes().splitlines()) if row["split"] == "train"]
        for path in (shared / "corpora" / f"{name}.jsonl" for name in CORPORA)
    ]
    texts = [text for corpus in corpora for text in corpus[:REPORTS_EACH]]
    with TemporaryDirectory() as folder:
        write_files(texts, Path(folder))
        for kind in ("docx", "rtf", "html", "cda"):
            files = [Path(folder, f"{number}.{kind}").read_bytes() for number in range(len(texts))]
            read_contents(files[0], kind)
            start = time.process_time()
            read = [read_contents(file, kind) for file in files]
            milliseconds = 1000 * (time.process_time() - start) / len(files)
            same = sum(contents.text.split() == text.split() for contents, text in zip(read, texts, strict=True))
            flagged = sum(bool(contents.warnings) for contents in read)
            print(f"{kind}: same words in {same} of {len(texts)}, {flagged} flagged, {milliseconds:.1f} ms a report")
    texts, start = [text for corpus in corpora for text in corpus], time.process_time()
    changed = sum(as_seen(text).text != text for text in texts)
    print(
        f"fields: {changed} of {len(texts):,} changed, {1000 * (time.process_time() - start) / len(texts):.2f} ms each"
    )


if __name__ == "__main__":
    main()
