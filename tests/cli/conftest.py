import json
from functools import cache
from pathlib import Path

import pytest

import engine
import engine.bone_scan
from engine.batch import api
from engine.cli import main
from engine.tagger import Tagger

SCAN = "Left breast: ductal carcinoma, {} mm, treated with tamoxifen. Intense uptake in T8, consistent with metastasis."
bone_scan_reader = cache(engine.bone_scan.BoneScanReader)
load_tagger = cache(Tagger.load)


@pytest.fixture
def run(nlp, monkeypatch, tmp_path):
    """Runs a command line in a folder that holds many.jsonl and in/a.txt. The models are loaded only once."""
    monkeypatch.setattr(api, "build", lambda rules, model, accuracy=None: nlp)
    monkeypatch.setattr(engine, "load", lambda rules, model, accuracy=None: nlp)
    monkeypatch.setattr(engine.bone_scan, "BoneScanReader", bone_scan_reader)
    monkeypatch.setattr(Tagger, "load", load_tagger)
    monkeypatch.chdir(tmp_path)
    rows = ({"id": f"{n:04}", "text": SCAN.format(n % 90 + 1)} for n in range(170))
    Path("many.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    Path("in").mkdir()
    Path("in/a.txt").write_text(SCAN.format(14))
    return lambda line: main(line.split())
