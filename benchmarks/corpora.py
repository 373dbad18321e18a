"""Where the benchmarks find their reports."""

import argparse
import json
from pathlib import Path

DATA = Path(__file__).parent.parent / "data"
MODEL_WRITTEN = ("hard_cases", "traps", "benign", "imaging")
REAL = ("pathology", "narratives")


def parser(description: str | None) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description)
    made.add_argument("--shared", type=Path, default=Path("../shared"), help="the folder with corpora/ and bench/")
    return made


def labelled_files(shared: Path) -> dict[str, Path]:
    real = {name: shared / "corpora" / f"{name}.jsonl" for name in REAL}
    return real | {name: DATA / f"{name}.jsonl" for name in MODEL_WRITTEN}


def texts(shared: Path, corpus: str = "pathology") -> list[str]:
    with (shared / "corpora" / f"{corpus}.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line)["text"] for line in lines]
