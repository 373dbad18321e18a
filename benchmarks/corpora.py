"""Where the benchmarks find their reports."""

import argparse
import json
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from random import Random

from engine.learning.labels import Example, Unlabelled, read_examples, read_lines

DATA = Path(__file__).parent.parent / "data"
MODEL_WRITTEN = ("hard_cases", "traps", "benign", "malignant", "imaging", "stories", "findings", "cases")
REAL = ("pathology", "narratives", "feed")
UNTRAINED = ("openi",)
"""Its licence allows no derivatives, so no model is trained on it."""
NON_COMMERCIAL = ("eurorad", "parrot", "histai", "dragon", "e3c_en")
"""The shipped model leaves these out, so that a hospital or a company may use it."""


def parser(description: str | None) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    made.add_argument("--shared", type=Path, default=Path("../shared"), help="the folder with corpora/ and bench/")
    return made


def labelled_files(shared: Path) -> dict[str, Path]:
    real = {name: shared / "corpora" / f"{name}.jsonl" for name in (*REAL, "modern")}
    rounds = {path.stem: path for path in sorted((DATA / "modern").glob("*.jsonl"))}
    rounds["round of patients"] = DATA / "patients" / "train.jsonl"
    return real | {name: DATA / f"{name}.jsonl" for name in MODEL_WRITTEN} | rounds


def train_texts(shared: Path, name: str) -> list[str]:
    rows = map(json.loads, (shared / "corpora" / f"{name}.jsonl").read_bytes().splitlines())
    return [row["text"] for row in rows if row["split"] == "train"]


def training_examples(shared: Path, left_out: tuple[str, ...] = UNTRAINED + NON_COMMERCIAL) -> dict[str, list[Example]]:
    """Every train label, by corpus. data/pathology_labels.jsonl holds no text: it names its reports by a hash."""
    examples = {
        name: [each for each in read_examples([path]) if each.split == "train" and each.source not in left_out]
        for name, path in labelled_files(shared).items()
    }
    rows = map(json.loads, (DATA / "pathology_labels.jsonl").read_bytes().splitlines())
    labels = {row["sha256"]: row["label"] for row in rows}
    examples["added"] = [
        Example.model_validate(report | {"label": label})
        for report in map(json.loads, labelled_files(shared)["pathology"].read_bytes().splitlines())
        if report["split"] == "train" and not report["label"]
        if (label := labels.get(sha256(report["text"].encode()).hexdigest()[:16]))
    ]
    examples["letterheads"] = with_letterheads([example for corpus in examples.values() for example in corpus])
    return examples


def unlabelled_reports(shared: Path, examples: Iterable[Example]) -> list[Unlabelled]:
    """The pathology corpus's train reports that none of these labels."""
    labelled = {example.id for example in examples}
    return [
        each
        for each in read_lines(Unlabelled, [labelled_files(shared)["pathology"]], "train")
        if each.id not in labelled
    ]


def cancer_types(examples: list[Example]) -> dict[str, str]:
    """Each report's type, by id: the main organ of its TCGA study, or the labelled organ, or else one of its own."""
    organs = Counter((example.cancer_type, example.label.organ) for example in examples)
    main_organ = {study: organ for (study, organ), _ in reversed(organs.most_common()) if study}
    return {each.id: main_organ.get(each.cancer_type) or each.label.organ or each.id for each in examples}


def with_letterheads(examples: list[Example], count: int = 400) -> list[Example]:
    """Short texts right under the first lines of a letterhead, which real excerpts never show."""
    random = Random(0)
    heads = [each.text[: each.zones[1][0]] for each in examples if each.zones[1:] and each.zones[0][1] == "letterhead"]
    short = [each for each in examples if len(each.text) < (300 if ":" in each.text else 2000) and not each.zones]
    copies = []
    for example in random.sample(short, count):
        lines = list(filter(str.strip, random.choice(heads).splitlines(keepends=True)))
        head = "".join(lines[: random.choice((1, 1, 3, len(lines)))])
        zones = [(0, "letterhead"), (len(head), "finding")]
        changes = {"id": f"{example.id}#head", "copy_of": example.id, "text": head + example.text, "zones": zones}
        copies.append(example.model_copy(update=changes))
    return copies
