"""Histology against registry.csv: as scored, and with each code taken as equal to the one that it replaced.

python benchmarks/histology.py --split test
"""

import csv
import json
from collections import Counter
from pathlib import Path

from corpora import labelled_files, parser

import engine

# Each code of today, and what registries gave the same diagnosis before 2018.
FORMERLY = {
    "8085": {"8070", "8071", "8072", "8083"},
    "8086": {"8070", "8071", "8072", "8083"},
    "8122": {"8120"},
    "8250": {"8252"},
    "8253": {"8480"},
    "8256": {"8140", "8250", "8252"},
    "8260": {"8341"},
    "8460": {"8441", "8461"},
    "8461": {"8441", "8460"},
    "8441": {"8460", "8461"},
    "8483": {"8140", "8384"},
    "8551": {"8550"},
    "9364": {"9260"},
    "9445": {"9440"},
    "9823": {"9670"},
}
FORMERLY_AT = {("C61", "8140"): {"8550"}, ("C34", "8265"): {"8507"}}


def main(shared: Path, split: str, errors: bool) -> None:
    with (shared / "corpora/registry.csv").open(encoding="utf-8", newline="") as file:
        coded = {row["id"]: row["histology"][:4] for row in csv.DictReader(file) if row["histology"]}
    reports = [
        report
        for report in map(json.loads, labelled_files(shared)["pathology"].read_bytes().splitlines())
        if report["split"] == split and report["id"][:12] in coded
        if report["ocr"] == "textract" and not report.get("icdo_code_in_text")
    ]
    same, wrong = 0, Counter[tuple[str, str]]()
    for report, doc in zip(reports, engine.load().pipe(report["text"] for report in reports), strict=True):
        tumour, wanted = doc._.tumour, coded[report["id"][:12]]
        code, organ = (tumour.histology.code[:4], tumour.primary_site.code[:3]) if tumour.histology else ("none", "")
        same += code == wanted
        if wanted not in {code, *FORMERLY.get(code, ()), *FORMERLY_AT.get((organ, code), ())}:
            wrong[code, wanted] += 1
    equal = 1 - wrong.total() / len(reports)
    print(f"{len(reports):,} reports: {same / len(reports):.3f} as scored, {equal:.3f} with old and new codes as equal")
    for (code, wanted), count in wrong.most_common(30 if errors else 0):
        print(f"{count:4} have {code}, and the registry {wanted}")


if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.add_argument("--split", choices=["train", "test"], default="train")
    arguments.add_argument("--errors", action="store_true", help="list the commonest disagreements")
    main(**vars(arguments.parse_args()))
