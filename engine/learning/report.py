"""The tables of `engine evaluate --report`."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy

from engine.batch.files import make_folder
from engine.batch.writers import write_rows
from engine.learning.labels import Example
from engine.learning.plots import draw_plots
from engine.learning.scoring import ABSTRACT_FIELDS, FIELDS, JOINT_FIELDS, Check, checks_of, counts_of, summarise
from engine.metrics import Counts, percentile_interval, resampled_totals
from engine.record import Tumour

NO_SITE = "none"


def write_report(folder: Path, examples: Sequence[Example], records: Mapping[str, Tumour]) -> None:
    make_folder(folder)
    checks = {example.id: list(checks_of(records[example.id], example.label)) for example in examples}
    by_type = defaultdict(list)
    for example in examples:
        by_type[example.cancer_type or example.label.organ or NO_SITE].append(checks[example.id])
    sites = [check for found in checks.values() for check in found if check.field == "site"]
    # An answer among the label's `also_sites` is right, and so belongs on the diagonal.
    confusion = Counter(((c.found if c.right else c.wanted) or NO_SITE, c.found or NO_SITE) for c in sites)
    organs = sorted({organ for pair in confusion for organ in pair})
    tables = {
        "fields": figure_rows(list(checks.values())),
        "cancer_types": (
            {"cancer_type": name, **row} for name in sorted(by_type) for row in figure_rows(by_type[name])
        ),
        "site_confusion": ({"labelled": a, **{b: confusion[a, b] for b in organs}} for a in organs),
        "errors": (
            {"id": key, "field": c.field, "found": c.found, "wanted": c.wanted, "flagged": records[key].needs_review}
            for key, found in checks.items()
            for c in found
            if not c.right and c.field in (*JOINT_FIELDS, "subsite", "laterality", *ABSTRACT_FIELDS)
        ),
    }
    for name, rows in tables.items():
        write_rows(rows, folder / f"{name}.csv", overwrite=True)
    draw_plots(folder, examples, records, organs, confusion)


def figure_rows(reports: Sequence[list[Check]]) -> Iterator[dict[str, Any]]:
    """Each field's figures, with 95% intervals from resampling whole reports."""
    for field, figures in summarise(check for report in reports for check in report).items():
        included = JOINT_FIELDS if field == FIELDS[0] else (field,)
        by_report = ([check for check in report if check.field in included] for report in reports)
        counts = [(len(checks), sum(check.right for check in checks), *counts_of(checks)) for checks in by_report]
        samples = [(n, right, Counts(*rest)) for n, right, *rest in resampled_totals(numpy.array(counts))]
        resampled = {
            "accuracy": [right / n for n, right, _ in samples if n],
            "f1": [values.f1 for *_, values in samples if any(values)],
        }
        row: dict[str, Any] = {"field": field, **{name: round(value, 3) for name, value in asdict(figures).items()}}
        for name, shares in resampled.items():
            bounds = [round(bound, 3) for bound in percentile_interval(shares)] if shares else [None] * 2
            row[f"{name}_low"], row[f"{name}_high"] = bounds
        yield row
