"""Totals on the test splits, by the corpora's own scorer. Exits with 1 if a figure is under its floor."""

import json
import runpy
import sys
from pathlib import Path

import yaml
from corpora import labelled_files, parser

import engine

FLOORS = yaml.safe_load((Path(__file__).parent / "floors.yaml").read_bytes())


def main(shared, model):
    scorer = runpy.run_path(str(shared / "bench" / "score.py"))
    nlp, failures = engine.load(model=model), 0
    for name, path in labelled_files(shared).items():
        reports = [json.loads(line) for line in path.read_bytes().splitlines()]
        reports = [report for report in reports if report["split"] == "test" or name == "hard_cases"]
        if not reports:
            continue
        records = engine.extract(((report["id"], report["text"]) for report in reports), nlp=nlp)
        figures = scorer["score"](list(records), reports)
        print(f"\n{name:26}{'n':>6}{'accuracy':>10}{'precision':>10}{'recall':>10}{'f1':>10}")
        for field, row in figures.items():
            floors = FLOORS.get(name, {}).get(field, {})
            low = [f"{key} is under {floor}" for key, floor in floors.items() if row[key] < floor]
            shares = "".join(f"{row[key]:10.3f}" for key in ("accuracy", "precision", "recall", "f1"))
            print(f"{field:26}{row['n']:6}{shares}  {', '.join(low)}".rstrip())
            failures += len(low)
    return 1 if failures else 0


if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.add_argument("--model", help="a model's folder, in place of the shipped one")
    sys.exit(main(**vars(arguments.parse_args())))
