"""The examples of the README and the manual run, and their links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from doc_pages import blocks

from engine.cli import main

ROOT = Path(__file__).parent.parent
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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
