"""Fit the ranker, and its estimate of when it is wrong, to labelled reports."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from engine.errors import EngineError
from engine.learning.adaptation import open_to_phrases, ranker_for, with_helpful_phrases
from engine.learning.dataset import Fold, Instance, answer, featurise, using
from engine.learning.estimator import RankingGroup
from engine.learning.labels import Example, Unlabelled, check_groups
from engine.learning.pseudo_data import PseudoData
from engine.learning.second_reader.sources import all_exercises
from engine.learning.second_reader.stacking import Method, fit_reader, fit_trust, held_out_readers, with_readers
from engine.learning.thresholds import bar_table, outcome_of
from engine.pipeline.language import TumourLanguage
from engine.pipeline.model import Model
from engine.pipeline.network import Network
from engine.pipeline.output.confidence import review_features
from engine.pipeline.output.uncertainty import uncertainties_of
from engine.pipeline.ranking.second_reader.reconsidering import TRUST

PENALTIES = {
    "cancer": (1.2, 2),
    "history": (0.8, 3),
    "histology": (1.4, 3),
    "nature": (1.4, 3),
    "site": (2.0, 1),
    "size": (1.4, 4),
    "subsite": (1.4, 4),
    "side": (1.0, 1),
    "spread": (1.0, 1),
}
"""Each task's penalty, and how many times more a report's own words get. Chosen by a grid search."""
FOLDS = 5
LEAST_TO_CALIBRATE = 300
"""With fewer labelled reports, the model that is adapted keeps its own estimate of when it is wrong."""


def train(
    nlp: TumourLanguage,
    examples: Sequence[Example],
    prior: Model,
    augment: int = 0,
    seed: int = 0,
    unlabelled: Sequence[Unlabelled] = (),
    method: Method | None = None,
) -> Model:
    """A model that starts from `prior` and moves only as far as the labels ask.

    Its second reader has the method of the prior's, unless another is given.
    """
    check_groups(examples, nlp.lexicon)
    complete = [example for example in examples if example.label.gives("size_mm") and example.label.gives("metastases")]
    are_many = len(complete) >= LEAST_TO_CALIBRATE and len({example.group for example in complete}) >= FOLDS
    own: Method = "network" if isinstance(prior.reader, Network) else "ngrams"
    if method and not are_many and (method != own or not prior.reader):
        raise EngineError(
            f"A new second reader needs {LEAST_TO_CALIBRATE} reports whose labels give the size and the metastases, "
            f"from {FOLDS} hospitals or more if they name any. Leave out --second-reader."
        )
    method = method or own
    labelled, prior = featurise(nlp, examples, open_to_phrases(prior))
    labelled, prior = with_helpful_phrases(labelled, PENALTIES, prior)
    instances = augmented(nlp, labelled, prior, augment, seed)
    model = fit(instances, prior)
    with using(nlp, model):
        exercises = all_exercises(nlp, labelled, unlabelled, seed) if are_many or prior.reader else []
    model = model.with_reader(fit_reader(exercises, method, prior.reader, seed))
    if are_many:
        readers = held_out_readers(exercises, method, prior.reader, seed)
        model = stacked(nlp, model, list(with_readers(held_out(instances, prior, seed), readers)))
    return model


def stacked(nlp: TumourLanguage, model: Model, folds: Sequence[Fold]) -> Model:
    """The model with what only held-out answers can teach: its trust in the second reader, and its confidence."""
    trust = model.of(TRUST) | fit_trust(nlp, folds)
    review = calibrate(nlp, ((own.with_task(TRUST, trust), instances) for own, instances in folds))
    return model.with_task(TRUST, trust).with_task("review", review or model.of("review"))


def augmented(nlp: TumourLanguage, instances: list[Instance], prior: Model, copies: int, seed: int) -> list[Instance]:
    if not copies:
        return instances
    pseudo = PseudoData([(instance.example, instance.state) for instance in instances], nlp.lexicon, seed)
    made, _ = featurise(nlp, list(pseudo.make(copies)), prior)
    # A report's copies together count half as much as it does, so that more of them add variety and not certainty.
    for instance in made:
        for _, ranking in instance.rankings:
            ranking.weight *= 0.5 / copies
    return instances + made


def by_task(instances: Sequence[Instance]) -> dict[str, list[RankingGroup]]:
    rankings = defaultdict(list)
    for instance in instances:
        for task, ranking in instance.rankings:
            rankings[task].append(ranking)
    return rankings


def fit(instances: Sequence[Instance], prior: Model) -> Model:
    weights = {
        task: ranker_for(task, PENALTIES, prior, rankings).fit(rankings).weights_
        for task, rankings in by_task(instances).items()
    }
    return Model(weights=prior.weights | weights, reader=prior.reader)


def held_out(
    instances: Sequence[Instance], prior: Model, seed: int = 0, group_of: Callable[[Example], str] = attrgetter("group")
) -> Iterator[Fold]:
    """For each fold, a model and the real reports that it did not see. A hospital's reports stay in one fold."""
    groups = [group_of(instance.example) for instance in instances]
    for seen, unseen in GroupKFold(FOLDS, shuffle=True, random_state=seed).split(groups, groups=groups):
        real = [instances[index] for index in unseen if not instances[index].example.copy_of]
        yield fit([instances[index] for index in seen], prior), real


def calibrate(nlp: TumourLanguage, folds: Iterator[Fold]) -> dict[str, float]:
    """Weights for the chance that a record is right, learned from the records of models that had not seen them.

    With them come the bars that reach each accuracy.
    """
    rows, outcomes = [], []
    for model, instances in folds:
        for instance in instances:
            label, state = instance.example.label, instance.state
            if label.gives("size_mm") and label.gives("metastases"):
                answer(nlp, model, state)
                outcomes.append(outcome_of(state, label))
                rows.append(review_features(state, uncertainties_of(state.prediction), nlp.lexicon))
    right = [outcome.right for outcome in outcomes]
    if len(set(right)) < 2:
        return {}
    table = DictVectorizer()
    fitted = LogisticRegression(fit_intercept=False, max_iter=1000).fit(table.fit_transform(rows), right)
    weights = {name: round(float(each), 3) for name, each in zip(table.feature_names_, fitted.coef_[0], strict=True)}
    confidences = fitted.predict_proba(table.transform(rows))[:, 1]
    return weights | bar_table([one._replace(confidence=own) for one, own in zip(outcomes, confidences, strict=True)])
