"""Measure the bone scan rules on real sentences and model-written reports, and time them."""

import json
import time
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

from corpora import DATA, parser

from engine.bone_scan import BoneScanReader
from engine.metrics import Counts

Labelled = tuple[str, list[dict[str, Any]]]
ATTRIBUTES = ("shape", "level", "state", "class")
MEASURES = {"position": (), **{name: (name,) for name in ATTRIBUTES}, "whole lesion": ATTRIBUTES}


def rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


def reports(split: str) -> list[Labelled]:
    return [(row["text"], row["lesions"]) for row in rows(DATA / "bone_scan/reports.jsonl") if row["split"] == split]


def sentences(shared: Path, split: str) -> Iterator[Labelled]:
    labels = {row["sha256"]: row for row in rows(DATA / "bone_scan/sentence_labels.jsonl")}
    for row in rows(shared / "corpora/bone_scan_mentions.jsonl"):
        for sentence in row["bone_scan_sentences"]:
            label = labels.pop(sha256(" ".join(sentence.split()).encode()).hexdigest()[:16], None)
            if label and label["split"] == split:
                yield sentence, label["lesions"]


def items(lesions: list[dict[str, Any]], names: tuple[str, ...]) -> set[tuple[Any, ...]]:
    """A single attribute is counted where it has a value, and is right only at the right position."""
    counted = (lesion for lesion in lesions if len(names) != 1 or lesion[names[0]])
    return {(lesion["position"], *(lesion[name] for name in names)) for lesion in counted}


def measure(reader: BoneScanReader, title: str, labelled: list[Labelled], show_errors: bool) -> None:
    found = [[lesion.to_dict() for lesion in reader(text)] for text, _ in labelled]
    print(f"\n{title}: {len(labelled)} texts, {sum(bool(lesions) for _, lesions in labelled)} with a lesion")
    for name, names in MEASURES.items():
        pairs = [(items(mine, names), items(gold, names)) for mine, (_, gold) in zip(found, labelled, strict=True)]
        right = sum(len(mine & gold) for mine, gold in pairs)
        given, wanted = (sum(len(pair[side]) for pair in pairs) for side in (0, 1))
        print(f"  {name:13} F1 {Counts(right, given, wanted).f1:.3f}  right {right}, found {given}, labelled {wanted}")
    for (text, _), (mine, gold) in zip(labelled, pairs, strict=True):
        if show_errors and mine != gold:
            print(f"\n{text}\n  extra  {sorted(mine - gold, key=str)}\n  missed {sorted(gold - mine, key=str)}")


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--split", choices=("train", "test"), default="test")
    arguments.add_argument("--errors", action="store_true", help="list the errors, on the train split only")
    options = arguments.parse_args()
    reader, show_errors = BoneScanReader(), options.errors and options.split == "train"
    measure(reader, "Real sentences", list(sentences(options.shared, options.split)), show_errors)
    measure(reader, "Model-written reports", reports(options.split), show_errors)
    texts = [text for text, _ in reports("train")]
    for name, batch in (("one by one", texts * 10), ("joined into one", ["\n\n".join(texts * 50)])):
        start = time.process_time()
        for text in batch:
            reader(text)
        kilobytes = sum(map(len, batch)) / 1000
        milliseconds = 1000 * (time.process_time() - start)
        print(f"{kilobytes:,.0f} kB of reports, {name}: {milliseconds / kilobytes:.1f} ms of CPU a kB")


if __name__ == "__main__":
    main()
