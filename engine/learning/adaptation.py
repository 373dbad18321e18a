"""Adapt a trained model to one source, so that corrections carry to its other reports and not to everyone else's.

What a template gets wrong is learned as weights on its set phrases, which other sources do not have. In free prose such
phrases are only noise, so each task gets them only if they help on labelled reports that were held out.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import hypot

from sklearn.model_selection import GroupKFold

from engine.learning.dataset import Instance
from engine.learning.estimator import CandidateRanker, RankingGroup
from engine.pipeline.model import Model
from engine.pipeline.ranking.house_style import PHRASE, STYLE, UNLINKED

Penalties = Mapping[str, tuple[float, float]]
STYLED_TASKS = ("cancer", "site", "side", "size", "spread")
UNLINKED_WEIGHT = -6.0
CAUTION = 10.0
"""How many times firmer the weights that all sources share are held, where phrases can do the learning."""
CAUTIOUS_FROM = 50
"""The number of reports at which the whole of that applies. A few corrections must still be learned."""
FOLDS = 3
LEAST_GAIN, STANDARD_ERRORS = 1.5, 2.0
"""How many more right answers phrases must be expected to give, and how far beyond chance."""


def open_to_phrases(prior: Model) -> Model:
    """The model with phrases on for every task, to be tried. One that was never trained stays as it is."""
    if prior.weights == Model.priors().weights:
        return prior
    spread = {UNLINKED: UNLINKED_WEIGHT} | prior.of("spread")
    return prior.with_task(STYLE, dict.fromkeys(STYLED_TASKS, 1.0)).with_task("spread", spread)


def ranker_for(task: str, penalties: Penalties, prior: Model, rankings: Sequence[RankingGroup]) -> CandidateRanker:
    penalty, word_penalty = penalties[task]
    # Reviewers label the flagged reports, which are no fair sample: the finding would drift on the plain ones.
    if prior.of(STYLE).get(task) or (task == "cancer" and prior.of(STYLE)):
        reports = len({ranking.report for ranking in rankings})
        penalty *= max(CAUTION * min(reports / CAUTIOUS_FROM, 1), 1)
    return CandidateRanker(penalty, word_penalty, prior=prior.of(task))


def without_phrases(ranking: RankingGroup) -> RankingGroup:
    kept = [
        (names, right) for names, right in zip(ranking.features, ranking.right, strict=True) if UNLINKED not in names
    ]
    features = [[name for name in names if not name.startswith(PHRASE)] for names, _ in kept]
    return replace(ranking, features=features, right=[right for _, right in kept])


def phrases_help(task: str, penalties: Penalties, rankings: list[RankingGroup], prior: Model) -> bool:
    if any(name.startswith(PHRASE) for name in prior.of(task)):
        return True
    rankings = [ranking for ranking in rankings if any(ranking.right) and not all(ranking.right)]
    reports = [ranking.report for ranking in rankings]
    if len(set(reports)) < FOLDS:
        return False
    ranker = ranker_for(task, penalties, prior, rankings)
    gains: defaultdict[str, float] = defaultdict(float)
    for seen, unseen in GroupKFold(FOLDS).split(reports, groups=reports):
        taught, asked = [rankings[index] for index in seen], [rankings[index] for index in unseen]
        with_them = ranker.fit(taught).chances(asked)
        without = ranker.fit(list(map(without_phrases, taught))).chances(asked)
        for ranking, gain in zip(asked, with_them - without, strict=True):
            gains[ranking.report] += gain
    return sum(gains.values()) > max(LEAST_GAIN, STANDARD_ERRORS * hypot(*gains.values()))


def with_helpful_phrases(instances: list[Instance], penalties: Penalties, prior: Model) -> tuple[list[Instance], Model]:
    """The instances and the model, with phrases left on only for the tasks that they help."""
    if not prior.of(STYLE):
        return instances, prior
    rankings = {
        task: [each for one in instances for asked, each in one.rankings if asked == task] for task in STYLED_TASKS
    }
    style = {task: float(phrases_help(task, penalties, rankings[task], prior)) for task in STYLED_TASKS}
    plain = [
        replace(
            one, rankings=[(task, each if style.get(task) else without_phrases(each)) for task, each in one.rankings]
        )
        for one in instances
    ]
    return plain, prior.with_task(STYLE, style)
