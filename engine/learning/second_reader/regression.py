"""Fit the n-grams by penalised logistic regression."""

from collections.abc import Sequence

import numpy
from scipy.optimize import minimize
from scipy.sparse import csr_array

from engine.learning.estimator import ranking_loss
from engine.learning.second_reader.exercises import Exercise, batch_of
from engine.pipeline.network import ANSWER_COLUMNS
from engine.pipeline.ngrams import Ngrams, near_features
from engine.storage.arrays import Indexes, Matrix

PENALTY, ADAPTING_PENALTY, STEPS = 2.0, 8.0, 80
LEAST_USES, LEAST_PASSAGES = 2, 4
SMALLEST_WEIGHT = 0.01
UNTRAINED = Ngrams.model_validate(
    {"features": [], "near": [], "words": [], "anywhere": numpy.zeros((0, ANSWER_COLUMNS))}
)


def counted(rows: Indexes, columns: Indexes, height: int, least: int) -> tuple[csr_array, Indexes]:
    """A table of counts with only the columns that are used often enough, and which those are."""
    uses = numpy.bincount(columns, minlength=1)
    table = csr_array((numpy.ones(len(rows), numpy.float32), (rows, columns)), shape=(height, len(uses)))
    kept = (uses >= least).nonzero()[0]
    return table[:, kept], kept


def fit_ngrams(exercises: Sequence[Exercise], start: Ngrams | None) -> Ngrams:
    """New weights, or `start` moved only as far as the exercises ask."""
    penalty, start = (ADAPTING_PENALTY, start) if start else (PENALTY, UNTRAINED)
    batch, targets = batch_of(exercises)
    passages, places, _, answers = batch.options
    pointing = (places != numpy.take(batch.bounds, passages)).nonzero()[0]
    keys = near_features(batch.rows, batch.options[:, pointing])
    local, features = counted(pointing.repeat(keys.shape[1]), keys.ravel(), len(places), LEAST_USES)
    bags = [numpy.unique(exercise.rows[0]) for exercise in exercises]
    owners = numpy.repeat(range(len(bags)), list(map(len, bags)))
    whole, words = counted(owners, numpy.concatenate(bags), len(bags), min(LEAST_PASSAGES, len(bags)))
    cells = passages * ANSWER_COLUMNS + answers
    begun = numpy.concatenate([start.read(exercise.rows, exercise.options).scores for exercise in exercises])

    def parts(shifts: Matrix) -> tuple[Matrix, Matrix]:
        near, anywhere = numpy.split(shifts.astype(numpy.float32), [len(features)])
        return near, anywhere.reshape(len(words), ANSWER_COLUMNS)

    def objective(shifts: Matrix) -> tuple[float, Matrix]:
        near, anywhere = parts(shifts)
        scores = begun + local @ near + (whole @ anywhere).take(cells)
        loss, slope = ranking_loss(scores, targets.right, targets.sizes, targets.weights)
        by_cell = numpy.bincount(cells, slope, len(bags) * ANSWER_COLUMNS).reshape(len(bags), -1)
        gradient = numpy.append(local.T @ slope.astype(numpy.float32), whole.T @ by_cell.astype(numpy.float32))
        return loss + penalty * float(shifts @ shifts) / 2, gradient + penalty * shifts

    unmoved = numpy.zeros(len(features) + len(words) * ANSWER_COLUMNS)
    shifts = minimize(objective, unmoved, jac=True, method="L-BFGS-B", options={"maxiter": STEPS, "maxcor": 5}).x
    near, anywhere = (table.astype(numpy.float32) for table in start.tables)
    near[features] += parts(shifts)[0]
    anywhere[words] += parts(shifts)[1]
    features, words = ((sizes >= SMALLEST_WEIGHT).nonzero()[0] for sizes in (abs(near), abs(anywhere).max(axis=1)))
    fitted = Ngrams(
        features=features.astype(float), near=near[features], words=words.astype(float), anywhere=anywhere[words]
    )
    return Ngrams.model_validate(fitted.model_dump())  # Rounded as it will be stored.
