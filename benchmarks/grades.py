"""Precision and recall of grade and Gleason score against the registry's.

Usage: python benchmarks/grades.py [--split test]
The registry has G1 to G4, or two tiers for the bladder. A grade in the other form is converted where that is certain,
and otherwise counts as not found.
"""

import csv
import json
from collections import Counter

from corpora import parser

import engine
from engine.record import Grade

REGISTRY_GRADES = {"G1": "1", "G2": "2", "G3": "3", "G4": "4", "Low Grade": "low", "High Grade": "high"}
AS_TIER = {"1": "low", "3": "high", "4": "high"}


def comparable(grade: Grade | None, wanted: str) -> str | None:
    """The grade in the registry's form, if it has one there. "High grade" may be G3 or G4, and so has none."""
    if grade is None or grade.system in ("gleason", "grade_group"):
        return None
    if wanted.isdigit():
        return grade.value if grade.value.isdigit() else None
    return AS_TIER.get(grade.value) if grade.value.isdigit() else grade.value


def gleason_score(grade: Grade | None) -> str | None:
    return grade.value.rpartition("=")[2] if grade and grade.system == "gleason" else None


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--split", choices=("train", "test"), default="test")
    options = arguments.parse_args()
    with (options.shared / "corpora" / "registry.csv").open(encoding="utf-8") as table:
        registry = {row["id"]: row for row in csv.DictReader(table)}
    nlp = engine.load()
    outcomes: dict[str, Counter[str]] = {"grade": Counter(), "gleason": Counter()}
    with (options.shared / "corpora" / "pathology.jsonl").open(encoding="utf-8") as lines:
        for report in map(json.loads, lines):
            row = registry.get(report["id"]) if report["split"] == options.split else None
            if row is None or not (row["grade"] in REGISTRY_GRADES or row["gleason_score"]):
                continue
            grade = nlp(report["text"])._.tumour.grade
            if row["gleason_score"]:
                figure, found, wanted = "gleason", gleason_score(grade), row["gleason_score"]
            else:
                wanted = REGISTRY_GRADES[row["grade"]]
                figure, found = "grade", comparable(grade, wanted)
            outcomes[figure]["missed" if found is None else "right" if found == wanted else "wrong"] += 1
    print(f"{'':10}{'n':>6}{'precision':>11}{'recall':>8}")
    for figure, counts in outcomes.items():
        precision = counts["right"] / max(counts["right"] + counts["wrong"], 1)
        print(f"{figure:10}{counts.total():6}{precision:11.3f}{counts['right'] / max(counts.total(), 1):8.3f}")


if __name__ == "__main__":
    main()
