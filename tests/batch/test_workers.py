import multiprocessing
import os
import signal
import time
import weakref

import pytest

import engine
from engine.batch import limits, workers
from engine.batch.extractor import Extractor
from engine.batch.reports import Report
from engine.pipeline import language

forking = pytest.mark.skipif(workers.START_METHOD != "fork", reason="a patch reaches the workers only through fork")


def on_report(monkeypatch, identity, action):
    extract = Extractor.__call__

    def troubled(self, items):
        if any(item.id == identity for item in items):
            action()
        return extract(self, items)

    monkeypatch.setattr(Extractor, "__call__", troubled)


def die():
    os.kill(os.getpid(), signal.SIGKILL)


@pytest.mark.parametrize(("method", "count"), [(workers.START_METHOD, 3), ("spawn", 2)])
def test_any_number_of_workers_gives_the_same_records(nlp, many, monkeypatch, method, count):
    monkeypatch.setattr(workers, "START_METHOD", method)
    monkeypatch.setattr(workers, "HANDFUL", 1)
    assert list(engine.extract(many, nlp=nlp, workers=count)) == list(engine.extract(many, nlp=nlp))


def test_a_handful_of_reports_starts_no_pool(nlp, many, monkeypatch):
    monkeypatch.delattr(workers, "Pool")
    assert len(list(engine.extract(many[:20], nlp=nlp, workers=8))) == 20


@forking
@pytest.mark.parametrize(("action", "cause"), [(die, "crashed (Killed)"), (lambda: time.sleep(600), "ran past")])
def test_a_report_that_kills_or_hangs_its_worker_fails_alone(nlp, many, monkeypatch, action, cause):
    on_report(monkeypatch, "0040", action)
    monkeypatch.setattr(limits, "DOCUMENT_SECONDS", 1 if cause == "ran past" else 300)
    records = list(engine.extract(many, nlp=nlp, workers=2))
    assert [record["id"] for record in records] == [row["id"] for row in many]
    assert [record["id"] for record in records if record["finding"] is None] == ["0040"]
    assert cause in records[40]["error"]


@forking
def test_a_worker_killed_from_outside_loses_nothing(nlp, many, monkeypatch, tmp_path, caplog):
    def die_once():
        if not (tmp_path / "died").exists():
            (tmp_path / "died").touch()
            die()

    expected = list(engine.extract(many, nlp=nlp))
    on_report(monkeypatch, "0040", die_once)
    assert list(engine.extract(many, nlp=nlp, workers=2)) == expected
    assert "A worker crashed" in caplog.text


@forking
def test_workers_that_cannot_start_stop_the_run(nlp, many, monkeypatch):
    monkeypatch.setattr(workers, "serve", lambda *_: os._exit(1))
    with pytest.raises(engine.EngineError, match="as it started"):
        list(engine.extract(many, nlp=nlp, workers=2))


@forking
def test_input_is_read_lazily_and_stopping_early_stops_the_workers(nlp):
    others = set(multiprocessing.active_children())
    rows = ((number, "Benign polyp.") for number in range(100_000))
    records = engine.extract(rows, nlp=nlp, workers=2)
    next(records)
    records.close()
    assert next(rows)[0] < 1000
    assert set(multiprocessing.active_children()) <= others


def test_the_vocabulary_is_renewed_and_the_answers_stay(nlp, many, monkeypatch):
    monkeypatch.setattr(language, "LARGEST_VOCABULARY", len(nlp.renewed().vocab) + 1000)
    extract = Extractor(nlp.renewed())
    report = Report("a", many[0]["text"])
    before, first = extract([report]), weakref.ref(extract.nlp)
    for _ in range(2):
        extract([Report("b", " ".join(map(str, range(2000))))])
    assert extract([report]) == before
    assert len(extract.nlp.vocab) < language.LARGEST_VOCABULARY
    assert first() is None
