"""The examples of the README and the manual run, and their links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from doc_pages import blocks
from rich.text import Text

from engine.cli import main

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text(encoding="utf-8")
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")), *(ROOT / "engine" / "models").glob("*.md")]
# The guide and Spark have tests of their own, and the figures need the corpora.
RUNNABLE = [page for page in PAGES if page.stem not in ("rule-guide", "spark", "figures")]


@pytest.mark.parametrize("page", RUNNABLE, ids=lambda page: page.name)
def test_the_examples_run_in_their_order(page, tmp_path, monkeypatch):
    for folder in ("examples", "data"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, text in blocks(page.read_text(encoding="utf-8")):
        if language == "python":
            exec(text, names)
        elif language == "sh":
            for line in text.replace("\\\n", " ").splitlines():
                if line.startswith("engine ") and "../shared" not in line:
                    assert main(shlex.split(line, comments=True)[1:]) == 0, line


def test_the_readme_shows_a_report_and_the_table_that_a_terminal_gets(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    _, shown, extracted = blocks(README)[0][1].split("$ ")
    command, _, report = shown.partition("\n")
    assert report.strip() == Path(command.removeprefix("cat ")).read_text().strip()
    command, *table = extracted.splitlines()
    assert main(command.split()[1:]) == 0
    assert [line.rstrip() for line in Text.from_ansi(capsys.readouterr().out).plain.splitlines()] == table


def test_the_readme_links_to_every_page():
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"(docs/{page.name})" not in README] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md", ROOT / "data/README.md"], ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"
