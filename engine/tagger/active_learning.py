"""Grow a corpus: choose the texts worth correcting, and tell when another round is no longer worth it."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from engine.errors import EngineError
from engine.tagger.corpus import INTERVENTION, Span, Text, check_label, labels_of, wording
from engine.tagger.evaluation import Finder, Rules, crf, held_out_spans
from engine.tagger.model import THRESHOLD, Tagger, features_for
from engine.tagger.names import Name, Names
from engine.tagger.scores import Scores
from engine.tagger.training import check

NEW = "not in the corpus"
CURVE_FOLDS = 5
STEPS = 4
FEWEST_TO_JUDGE = 50
"""Labelled spans. With fewer, finding no significant gain says only that the test is weak."""


def propose(
    tagger: Tagger, corpus: Sequence[Text], tagged: Iterable[Text], label: str = INTERVENTION
) -> Iterator[Text]:
    """Of texts that `tagger` has tagged, those with a name that neither the corpus nor an earlier proposal has.

    A name that stands unlabelled in the corpus is not new, so a false find that was deleted is not proposed again.
    """
    check_label(label, tagger.labels)
    names = Names(corpus, label, tagger.features.gazetteer)
    known = {wording(text.text) for text in corpus}
    proposed: set[Name] = set()
    for text in tagged:
        new = {span: name for span, name in names.of(text) if name not in proposed and not names.texts_with(name)}
        if new and wording(text.text) not in known:
            proposed.update(new.values())
            yield replace(text, spans=tuple(replace(span, note=NEW) if span in new else span for span in text.spans))


@dataclass(frozen=True)
class Round:
    """Token F1 after a round, and the 95% interval of its gain over the round before."""

    texts: int
    f1: float
    gain: float | None
    gain_low: float | None
    gain_high: float | None


@dataclass(frozen=True)
class Curve:
    rounds: tuple[Round, ...]
    tested_spans: int

    @property
    def verdict(self) -> str:
        """`continue`, `stop`, `worse` or `unknown`, from the last round."""
        last = self.rounds[-1]
        assert last.gain_low is not None and last.gain_high is not None
        if last.gain_low > 0:
            return "continue"
        if last.gain_high < 0:
            return "worse"
        return "stop" if self.tested_spans >= FEWEST_TO_JUDGE else "unknown"


def learning_curve(
    rounds: Sequence[Sequence[Text]],
    test: Sequence[Text] | None = None,
    label: str | None = None,
    folds: int = CURVE_FOLDS,
    seed: int = 0,
    rules: Rules = None,
    threshold: float = THRESHOLD,
) -> Curve:
    """Score the corpus as it stood after each round, always on the same texts: `test`, or all of them by folds.

    A corpus in one piece is cut at random into four rounds.
    """
    texts = [text for part in rounds for text in part]
    check(texts)
    labels = labels_of(texts)
    if label is not None:
        check_label(label, labels)
    if test is not None and not {wording(t.text) for t in texts}.isdisjoint(wording(t.text) for t in test):
        raise EngineError(
            "Some test texts are also in the corpus, which would flatter the curve. Remove them from one."
        )
    sizes = [len(part) for part in rounds if part]
    if len(sizes) == 1:
        random.Random(seed).shuffle(texts)
        sizes = [size for step in range(STEPS) if (size := len(texts[step::STEPS]))]
    learn = crf(features_for(rules), threshold)
    points: list[Round] = []
    before: Scores | None = None
    for number in range(1, len(sizes) + 1):
        so_far = texts[: sum(sizes[:number])]

        def learn_so_far(training: Sequence[Text], allowed: frozenset[Text] = frozenset(so_far)) -> Finder:
            return learn([text for text in training if text in allowed])

        found: Iterable[Sequence[Span]]
        if test is None:
            found = held_out_spans(texts, learn_so_far, folds, seed)
        else:
            found = map(learn(so_far), (text.text for text in test))
        scores = Scores.of(texts if test is None else test, found, labels)
        f1 = scores.score(label).f1
        gain = (f1 - points[-1].f1, *scores.interval(label, over=before)) if before else (None, None, None)
        points.append(Round(len(so_far), f1, *gain))
        before = scores
    return Curve(tuple(points), scores.score(label, "span").labelled)
