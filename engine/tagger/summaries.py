"""An evaluation's figures as a table or as JSON."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from engine.batch.terminal import aligned
from engine.tagger.active_learning import FEWEST_TO_JUDGE, Curve
from engine.tagger.evaluation import Discovery
from engine.tagger.formats import FORMAT_VERSION
from engine.tagger.scores import UNITS, Scores

ADVICE = {
    "continue": "The last round gave a significant gain: another is worth labelling.",
    "stop": "The last round made no significant difference: another of its size is unlikely to.",
    "worse": "The last round made the tagger significantly worse: check that its labels were corrected.",
    "unknown": f"Too few labels to tell whether the last round helped: the test needs {FEWEST_TO_JUDGE} spans or more.",
}


@dataclass(frozen=True)
class Summary:
    rows: Sequence[Mapping[str, Any]]
    conclusion: str = ""
    totals: Mapping[str, Any] = field(default_factory=dict)

    def as_json(self) -> str:
        return json.dumps({"format_version": FORMAT_VERSION, "rows": self.rows, **self.totals})

    def __str__(self) -> str:
        return "\n".join([*aligned(self.rows), "", self.conclusion]).rstrip()


def of_scores(methods: Mapping[str, Scores]) -> Summary:
    rows = [
        {"method": method, "label": label, "by": unit}
        | asdict(scores.score(label, unit))
        | dict(zip(("f1_low", "f1_high"), scores.interval(label, unit), strict=True))
        for method, scores in methods.items()
        for label in scores.labels
        for unit in UNITS
    ]
    return Summary(rows, "f1_low to f1_high is a 95% interval, from resampling the texts.")


def of_discoveries(discoveries: Sequence[Discovery]) -> Summary:
    mentions = sum(each.mentions for each in discoveries)
    totals = {
        "names": len(discoveries),
        "discovered": sum(each.found > 0 for each in discoveries),
        "recall": sum(each.found for each in discoveries) / mentions,
        "exact_recall": sum(each.exact for each in discoveries) / mentions,
    }
    conclusion = (
        f"Discovered {totals['discovered']} of {totals['names']} unseen names. "
        f"Of their {mentions} mentions, {totals['recall']:.1%} were found, and {totals['exact_recall']:.1%} exactly."
    )
    return Summary(list(map(asdict, discoveries)), conclusion, totals)


def of_curve(curve: Curve) -> Summary:
    rows = [{"round": number} | asdict(point) for number, point in enumerate(curve.rounds)]
    return Summary(rows, ADVICE[curve.verdict], {"verdict": curve.verdict})
