"""What every batch command shares."""

import json
import os
import re
import signal
from pathlib import Path

import pytest
from stopping import forking, run_forked, stop_at

from engine.batch import job, workers
from engine.cli.signals import Stopped, stopping_cleanly

COMMANDS = ("extract", "cancer-type predict", "tagger tag", "bone-scan extract")
OUTPUTS = [
    *((command, "out.jsonl") for command in COMMANDS),
    ("tagger tag --context", "out.csv"),
    ("tagger tag", "out.conll"),
    ("tagger tag", "out"),
    ("bone-scan extract --by-lesion", "out.csv"),
]


def content(path):
    return {each.name: each.read_bytes() for each in path.iterdir()} if path.is_dir() else path.read_bytes()


def left_over():
    return {path.as_posix() for path in Path().rglob("*")} - {"many.jsonl", "in", "in/a.txt"}


@forking
@pytest.mark.parametrize(("command", "output"), OUTPUTS)
def test_a_terminated_run_with_workers_resumes_to_the_output_of_a_plain_one(run, command, output, capsys):
    line = f"{command} many.jsonl -o {output}"
    assert run_forked(f"{line} --workers 2", stop_at(job.Job, "counted", 100, signal.SIGTERM)) == 143
    assert left_over() == {f"{output}.partial{name}" for name in ("", "/journal", "/lock")}
    assert run(line) == 2
    assert run(f"{line} --resume --workers 1") == 0
    assert "(100 from the earlier run)" in capsys.readouterr().err
    assert run(f"{command} many.jsonl -o plain/{output} --workers 1") == 0
    assert content(Path(output)) == content(Path("plain", output))
    assert not Path(f"{output}.partial").exists()


@pytest.mark.parametrize("command", ["cancer-type predict", "tagger tag --context", "bone-scan extract"])
def test_spawned_workers_give_the_same_records(run, command, monkeypatch):
    monkeypatch.setattr(workers, "START_METHOD", "spawn")
    monkeypatch.setattr(workers, "HANDFUL", 0)
    assert run(f"{command} in -o one.jsonl --workers 1") == run(f"{command} in -o two.jsonl --workers 2") == 0
    assert Path("one.jsonl").read_bytes() == Path("two.jsonl").read_bytes()


@pytest.mark.parametrize("command", COMMANDS)
def test_failures_doubts_and_the_summary_are_alike(run, command, capsys):
    Path("in/b.pdf").write_text("%PDF-1.4 Jane Roe")
    Path("in/c.txt").write_text(" ")
    Path("in/d.xyz").touch()
    assert run(f"{command} in") == 1
    out, err = capsys.readouterr()
    read, failed, empty = map(json.loads, out.splitlines())
    assert read.keys() == failed.keys() >= {"id", "patient_id", "report_date", "versions"}
    assert (read["error"], bool(failed["error"]), failed["needs_review"]) == (None, True, True)
    assert (empty["error"], empty["needs_review"], empty["review_reasons"][-1]) == (None, True, "the report is empty")
    assert re.search(r"^2 read, [1-9] [a-z ]+, [12] to review, 1 failed, 1 skipped, in ", err, re.MULTILINE)


@pytest.mark.parametrize("suffix", ["jsonl", "xlsx"])
@pytest.mark.parametrize("change", ["--threshold 0.6", "--context"])
def test_a_finished_run_is_known_by_its_options(run, suffix, change):
    line = f"tagger tag in -o out.{suffix} --resume"
    assert [run(line), run(line), run(f"{line} {change}")] == [0, 0, 2]


@forking
@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("extract in -o out.xlsx", {f"out.xlsx.partial{name}" for name in ("", "/journal", "/lock", "/published")}),
        ("review in -o out.html", set()),
        ("export in/records.jsonl -o out.xml", set()),
        ("tagger convert in/spans.jsonl -o out.conll", set()),
    ],
)
def test_a_signal_while_writing_leaves_no_draft(run, line, kept, how):
    run("extract in/a.txt -o in/records.jsonl")
    run("tagger tag in/a.txt --keep-text -o in/spans.jsonl")
    before = left_over()
    assert run_forked(line, stop_at(os, "fsync", how=how)) == 128 + how
    assert left_over() - before == kept


@forking
def test_a_signal_stops_the_workers_of_a_review(run):
    line = "review many.jsonl -o out.html --workers 2"
    assert run_forked(line, stop_at(job.Job, "counted", 50, signal.SIGTERM)) == 143
    assert left_over() == set()


@forking
def test_a_run_under_nohup_outlives_its_terminal(run):
    def prepare():
        stop_at(job.Job, "counted", how=signal.SIGHUP)()
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    assert run_forked("extract in -o out.csv", prepare) == 0


def test_a_second_signal_does_not_cut_the_clean_up_short():
    steps = []
    with pytest.raises(Stopped), stopping_cleanly():
        try:
            signal.raise_signal(signal.SIGTERM)
        finally:
            signal.raise_signal(signal.SIGTERM)
            steps.append("cleaned")
    assert (steps, signal.getsignal(signal.SIGTERM)) == (["cleaned"], signal.SIG_DFL)


def test_an_error_in_the_clean_up_does_not_hide_the_signal():
    with pytest.raises(Stopped), stopping_cleanly():
        try:
            signal.raise_signal(signal.SIGTERM)
        finally:
            raise OSError("The terminal is gone.")
