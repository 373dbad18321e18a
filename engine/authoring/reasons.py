"""Why the ranker chose each value, and why each rival lost."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from textwrap import wrap
from typing import Any

from engine.authoring.answers import one_line, site_in_words, size_in_words
from engine.pipeline.document.prediction import Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.model import Model
from engine.record import Relation

MOST_PAIRS = 8
MOST_RIVALS = 4
MOST_FEATURES = 5
LEAST_WEIGHT = 0.005
WIDTH = 116


def pair_lines(relations: list[Relation]) -> Iterator[str]:
    for pair in relations[:MOST_PAIRS]:
        told = f"{site_in_words(pair.site)}; size {size_in_words(pair.size)}" if pair.site else "no tumour"
        yield f"{pair.score:.3f}  {told}"


def reason_lines(state: DocState, lexicon: Lexicon, model: Model, every_feature: bool) -> Iterator[str]:
    prediction = state.prediction

    def named(code: str) -> str:
        return f"{code} {lexicon.general_sites[code].name}"

    def yes(value: Any) -> str:
        return "yes" if value is True else str(value)

    questions: list[tuple[str, str, Sequence[Candidate[Any]], Callable[[Any], str]]] = [
        ("Is there a cancer?", "cancer", prediction.malignancy, yes),
        ("In which organ?", "site", prediction.organs, named),
    ]
    if primary := prediction.primary:
        questions += [
            ("Is it only history?", "history", prediction.is_past, yes),
            ("Where in the organ?", "subsite", primary.subsites, named),
            ("On which side?", "side", primary.lateralities, str),
            ("Which size is the tumour's?", "size", primary.sizes, lambda mm: f"{mm:g} mm"),
            *((f"Has it spread to {group}?", "spread", ranked, yes) for group, ranked in prediction.metastases.items()),
        ]
    for title, task, ranked, name in questions:
        if len(ranked) > 1 or (ranked and task == "site"):
            yield title
            yield from ranking_lines(ranked, name, model.of(task), state, every_feature)


def ranking_lines(
    ranked: Sequence[Candidate[Any]],
    name: Callable[[Any], str],
    weights: Mapping[str, float],
    state: DocState,
    every: bool,
) -> Iterator[str]:
    """The best candidate for each value. A rival shows only the features that set it apart from the first."""
    best: dict[Any, Candidate[Any]] = {}
    for candidate in ranked:
        best.setdefault(candidate.value, candidate)
    shown = list(best.values())[: None if every else MOST_RIVALS + 1]
    for candidate in shown:
        quotes = ", ".join(f'"{one_line(state.evidence_of(mention).text)}"' for mention in candidate.evidence[:3])
        yield f"  {candidate.pooled:.3f}  {'none' if candidate.value is None else name(candidate.value)}  {quotes}"
        own, winning = Counter(candidate.features), Counter(shown[0].features)
        lists = {"has": own} if candidate is shown[0] else {"has": own - winning, "lacks": winning - own}
        for label, features in lists.items():
            told = features_in_words(features, weights, None if every else MOST_FEATURES)
            lines = wrap(told, WIDTH, initial_indent=f"{'':9}{label:6}", subsequent_indent=" " * 15)
            yield from (line.replace("\xa0", " ") for line in lines)
    if len(best) > len(shown):
        yield f"  and {len(best) - len(shown)} less likely"


def features_in_words(features: Counter[str], weights: Mapping[str, float], most: int | None) -> str:
    """The weightiest first. Spaces that do not break keep each one on one line."""
    weighed = [(weights.get(feature, 0.0) * count, feature) for feature, count in features.items()]
    weighed.sort(key=lambda pair: (-abs(pair[0]), pair[1]))
    told = (f"{weight:+.2f} {feature}" for weight, feature in weighed[:most] if abs(weight) >= LEAST_WEIGHT)
    return "; ".join(each.replace(" ", "\xa0") for each in told)
