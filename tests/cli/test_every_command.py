import argparse
import importlib
import shlex
from pathlib import Path

import pytest

from engine.cli import COMMANDS, main

LABELS = Path(__file__).parents[2] / "examples/authoring/labels.jsonl"


def test_every_help_has_an_example_that_parses_and_explains_each_option():
    top = argparse.ArgumentParser(prog="engine")
    commands = top.add_subparsers()
    for name in COMMANDS:
        importlib.import_module(f"engine.cli.{name}").register(commands)
    parsers = list(commands.choices.values())
    for parser in parsers:
        assert parser.epilog.startswith(f"example: {parser.prog} ")
        assert top.parse_args(shlex.split(parser.epilog)[2:]).run
        for action in parser._actions:
            if isinstance(action, argparse._SubParsersAction):
                parsers += action.choices.values()
            else:
                assert action.help, f"{parser.prog} {action.dest}"


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("", "example: engine extract"),
        ("tagger", "example: engine tagger tag"),
        ("train missing.jsonl -o model", "missing.jsonl is not a file. Labels are JSONL"),
        ("evaluate other", "other is not a file. Labels are JSONL"),
        ("train LABELS -o report.txt", "report.txt is a file, where a folder is needed"),
        ("evaluate LABELS --report report.txt", "report.txt is a file, where a folder is needed"),
        ("extract report.txt -o report.txt/out.csv", "report.txt is a file, where a folder is needed"),
        ("train LABELS -o model --from-scratch --model other", "Leave out either"),
        ("extract report.txt --model other", "other holds no ranker.json, only tagger.json"),
        ("extract report.txt --model other/tagger.json", "There is no folder at"),
        ("export empty.jsonl -o out.xml", "holds no records"),
    ],
)
def test_a_slip_gets_a_sentence(command, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("other").mkdir()
    for name in ("report.txt", "other/tagger.json", "empty.jsonl"):
        Path(name).touch()
    assert main([str(LABELS) if word == "LABELS" else word for word in command.split()]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("command", ["extract", "review", "cancer-type predict", "cancer-type train"])
def test_workers_are_counted_from_one(command, capsys):
    with pytest.raises(SystemExit, match="2"):
        main([*command.split(), "reports", "-o", "out", "--workers", "0"])
    assert "1 or more" in capsys.readouterr().err
