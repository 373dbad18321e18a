"""The guide's commands print what it says, and the YAML in it and in the reference passes the check."""

import io
import re
import shlex
from itertools import pairwise

import pytest
from doc_pages import blocks
from rule_folders import write_rules

from engine.authoring.check import check_rules
from engine.cli import main
from engine.rulebook.kinds import kinds
from engine.rulebook.loader import SHIPPED, Loading

GUIDE, REFERENCE, WORD_LISTS = (
    (SHIPPED / "docs" / name).read_text(encoding="utf-8") for name in ("rule-guide.md", "rules.md", "word-lists.md")
)


def of_language(page, language):
    return [text for kind, text in blocks(page) if kind == language]


COMMANDS = [
    (command.strip(), following if kind == "text" else "")
    for (language, command), (kind, following) in pairwise(blocks(GUIDE))
    if language == "sh"
]


@pytest.mark.parametrize(("command", "shown"), COMMANDS, ids=[command for command, _ in COMMANDS])
def test_a_command_prints_the_lines_shown_in_their_order(command, shown, monkeypatch, capsys):
    monkeypatch.chdir(SHIPPED)
    echo, _, command = command.rpartition("|")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(" ".join(shlex.split(echo)[1:]).encode())))
    assert main(shlex.split(command)[1:]) == 0
    printed = iter(capsys.readouterr().out.splitlines())
    for line in shown.splitlines():
        assert line.strip() == "..." or any(each.split()[: len(line.split())] == line.split() for each in printed), line


def test_the_python_runs_on_the_file_that_is_shown(monkeypatch):
    monkeypatch.chdir(SHIPPED)
    assert of_language(GUIDE, "yaml")[0] in (SHIPPED / "examples/authoring/my_rules/local.yaml").read_text()
    exec(of_language(GUIDE, "python")[0], {})


def test_the_slip_is_told_as_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_rules(tmp_path / "my_rules", of_language(GUIDE, "yaml")[0].replace("add_terms", "add_trems", 1), "local.yaml")
    assert [f"{problem}\n" for problem in Loading(tmp_path / "my_rules").problems] == of_language(GUIDE, "console")


def test_all_the_yaml_passes_the_check(tmp_path):
    checked = check_rules(write_rules(tmp_path, "---\n".join(of_language(GUIDE + REFERENCE + WORD_LISTS, "yaml"))))
    assert list(map(str, checked.problems)) == []
    assert checked.own_rules >= 10


def test_the_reference_names_every_kind_key_and_use(nlp):
    rules = nlp.rulebook
    names = {*kinds(), *(key for kind in kinds().values() for key in kind.fields)}
    names |= {rule.use for rule in rules.patterns} | {rule.kind for rule in rules.concepts}
    names |= {rule.section for rule in rules.sections} | {rule.role for rule in (*rules.links, *rules.size_roles)}
    assert sorted(names - set(re.findall(r"`(\w+)`", REFERENCE))) == []
    assert sorted(use for use, _ in word_list_rows(WORD_LISTS)) == sorted({rule.use for rule in rules.words})


def word_list_rows(page):
    tables = "".join(table for table in page.split("\n\n") if table.startswith("| `use` |"))
    return [row for row in re.findall(r"\| `(\w+)` \| .+? \| (.+?) \|", tables) if row[0] != "use"]


def test_the_words_shown_for_a_use_are_in_its_lists(nlp):
    shown = [(use, word) for use, words in word_list_rows(WORD_LISTS) for word in words.lower().split(", ")]
    assert [(use, word) for use, word in shown if word not in nlp.rulebook.terms_for(use)] == []


def test_the_lists_shown_as_internal_are_those_in_the_parsing_folder(nlp):
    internal = {use for use, _ in word_list_rows(WORD_LISTS.partition("## The parser's internals")[2])}
    parsing = {rule.use for rule in nlp.rulebook.words if rule.written_at.entries[0].path.parent.name == "parsing"}
    assert {use for use in internal if not use.startswith("bone_scan_")} == parsing
