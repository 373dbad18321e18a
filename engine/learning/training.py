"""Fit the ranker, and its estimate of when it is wrong, to labelled reports."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from pathlib import Path

import yaml
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from engine.learning.estimator import Choice, ChoiceRanker
from engine.learning.labels import Example, check_groups
from engine.learning.lessons import Lesson, answer, study
from engine.learning.pseudo_data import PseudoData
from engine.learning.scoring import mistakes
from engine.pipeline.language import TumourLanguage
from engine.pipeline.model import Model
from engine.pipeline.review import doubts_of, review_features

PENALTIES = {
    "cancer": (2.8, 1),
    "site": (2.8, 1),
    "size": (1.4, 4),
    "subsite": (1.4, 4),
    "side": (0.35, 1),
    "spread": (1.4, 1),
}
"""Each question's penalty, and how many times more a report's own words get. Chosen by a grid search."""
FOLDS = 5
LEAST_TO_CALIBRATE = 300
"""With fewer labelled reports, the model that is adapted keeps its own estimate of when it is wrong."""
PRIORS = Path(__file__).parent / "priors"


def rules_alone() -> Model:
    """The rules' own ranking: the weights that training starts from, and that a feature keeps if no label has it."""
    return Model(weights={path.stem: yaml.safe_load(path.read_bytes()) for path in sorted(PRIORS.glob("*.yaml"))})


def train(nlp: TumourLanguage, examples: Sequence[Example], prior: Model, augment: int = 0, seed: int = 0) -> Model:
    """A model that starts from `prior` and moves only as far as the labels ask."""
    check_groups(examples, nlp.lexicon)
    lessons = augmented(nlp, study(nlp, examples), augment, seed)
    model = fit(lessons, prior)
    complete = [example for example in examples if example.label.gives("size_mm") and example.label.gives("metastases")]
    if len(complete) >= LEAST_TO_CALIBRATE and len({example.group for example in complete}) >= FOLDS:
        model.weights["review"] = calibrate(nlp, held_out(lessons, prior, seed)) or prior.of("review")
    return model


def augmented(nlp: TumourLanguage, lessons: list[Lesson], copies: int, seed: int) -> list[Lesson]:
    if not copies:
        return lessons
    pseudo = PseudoData([(lesson.example, lesson.reading) for lesson in lessons], nlp.lexicon, seed)
    made = study(nlp, list(pseudo.make(copies)))
    # A report's copies together count half as much as it does, so that more of them add variety and not certainty.
    for lesson in made:
        for _, choice in lesson.choices:
            choice.weight *= 0.5 / copies
    return lessons + made


def by_question(lessons: Sequence[Lesson]) -> dict[str, list[Choice]]:
    choices = defaultdict(list)
    for lesson in lessons:
        for question, choice in lesson.choices:
            choices[question].append(choice)
    return choices


def fit(lessons: Sequence[Lesson], prior: Model) -> Model:
    weights = {
        question: ChoiceRanker(*PENALTIES[question], prior=prior.of(question)).fit(choices).weights_
        for question, choices in by_question(lessons).items()
    }
    return Model(weights=prior.weights | weights)


def held_out(
    lessons: Sequence[Lesson], prior: Model, seed: int = 0, group_of: Callable[[Example], str] = attrgetter("group")
) -> Iterator[tuple[Model, list[Lesson]]]:
    """For each fold, a model and the real reports that it did not see. A hospital's reports stay in one fold."""
    groups = [group_of(lesson.example) for lesson in lessons]
    for seen, unseen in GroupKFold(FOLDS, shuffle=True, random_state=seed).split(groups, groups=groups):
        real = [lessons[index] for index in unseen if not lessons[index].example.copy_of]
        yield fit([lessons[index] for index in seen], prior), real


def calibrate(nlp: TumourLanguage, folds: Iterator[tuple[Model, list[Lesson]]]) -> dict[str, float]:
    """Weights for the chance that a record is right, learned from the records of models that had not seen them."""
    rows, right = [], []
    for model, lessons in folds:
        for lesson in lessons:
            label, reading = lesson.example.label, lesson.reading
            if label.gives("size_mm") and label.gives("metastases"):
                right.append(not mistakes(answer(nlp, model, reading), label))
                assert reading.verdict is not None
                rows.append(review_features(reading, doubts_of(reading.verdict), nlp.lexicon))
    if len(set(right)) < 2:
        return {}
    table = DictVectorizer()
    fitted = LogisticRegression(fit_intercept=False, max_iter=1000).fit(table.fit_transform(rows), right)
    return {name: round(float(weight), 3) for name, weight in zip(table.feature_names_, fitted.coef_[0], strict=True)}
