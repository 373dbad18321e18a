"""A linear model over words and pairs of words. It has the network's passages, questions, options and loss."""

import numpy
from scipy.optimize import minimize
from scipy.sparse import csr_array

from engine.learning.estimator import ranking_loss
from engine.learning.second_reader.exercises import batch_of
from engine.pipeline.network import ANSWER_COLUMNS, ROWS
from engine.pipeline.ranking.second_reader.component import answers_to
from engine.pipeline.ranking.second_reader.questions import TASKS, option_table

REACH = 7
"""As far as the network sees."""
FEATURES = 2**22 - 3
PENALTY, BAG_PENALTY, STEPS = 2.0, 2.0, 80
LEAST_USES, LEAST_PASSAGES = 2, 4
OFFSETS = numpy.arange(-REACH, REACH + 1)
SLOTS = numpy.where(abs(OFFSETS) <= 2, OFFSETS, 3 * numpy.sign(OFFSETS)) + 3
"""The two nearest words on each side are known by their places, and the others only by their side."""


def local_features(rows, options):
    """For each option that points at a word: the words and pairs around it, its parts, its heading and its answer."""
    _, places, tasks, answers = options
    around = rows[0].take(places[:, None] + OFFSETS, mode="clip")
    pairs = around[:, :-1] * ROWS + around[:, 1:]
    keys = numpy.column_stack([around, around, pairs, rows[1:, places].T, answers])
    sides = numpy.sign(OFFSETS) + 8
    slots = numpy.concatenate([SLOTS, sides, 10 + (OFFSETS[:-1] >= 0), range(12, 17)])
    # An organ or a side is told by the same words whichever it is. A cancer and a suspicion are not.
    asked = numpy.where(tasks == TASKS.index("cancer"), len(TASKS) + answers, tasks)
    return ((keys * 17 + slots) * (len(TASKS) + ANSWER_COLUMNS) + asked[:, None]) % FEATURES


def bag_of(rows):
    """The passage's words, which score each answer. The blank at its edge serves as a bias."""
    return numpy.unique(rows[0])


def counted(rows, columns, height, least):
    """A table of counts with only the columns that are used often enough, and which those are."""
    table = csr_array((numpy.ones(len(rows), numpy.float32), (rows, columns)), shape=(height, columns.max() + 1))
    kept = (numpy.bincount(columns) >= least).nonzero()[0]
    return table[:, kept], kept


def fit_ngrams(exercises):
    batch, targets = batch_of(exercises)
    passages, places, _, answers = batch.options
    pointing = (places != numpy.take(batch.bounds, passages)).nonzero()[0]
    keys = local_features(batch.rows, batch.options[:, pointing])
    local, features = counted(pointing.repeat(keys.shape[1]), keys.ravel(), len(places), LEAST_USES)
    bags = [bag_of(exercise.rows) for exercise in exercises]
    owners = numpy.repeat(range(len(bags)), list(map(len, bags)))
    whole, words = counted(owners, numpy.concatenate(bags), len(bags), LEAST_PASSAGES)
    cells = passages * ANSWER_COLUMNS + answers
    pull = numpy.repeat([PENALTY, BAG_PENALTY], [len(features), len(words) * ANSWER_COLUMNS])

    def parts(weights):
        own, of_bag = numpy.split(weights.astype(numpy.float32), [len(features)])
        return own, of_bag.reshape(len(words), ANSWER_COLUMNS)

    def objective(weights):
        own, of_bag = parts(weights)
        scores = local @ own + (whole @ of_bag).take(cells)
        loss, slope = ranking_loss(scores.astype(float), targets.right, targets.sizes, targets.weights)
        by_cell = numpy.bincount(cells, slope, len(bags) * ANSWER_COLUMNS).reshape(len(bags), -1)
        gradient = numpy.append(local.T @ slope.astype(numpy.float32), whole.T @ by_cell.astype(numpy.float32))
        return loss + pull @ weights**2 / 2, gradient + pull * weights

    fitted = minimize(objective, 0 * pull, jac=True, method="L-BFGS-B", options={"maxiter": STEPS, "maxcor": 5})
    near, anywhere = numpy.zeros(FEATURES, numpy.float32), numpy.zeros((ROWS, ANSWER_COLUMNS), numpy.float32)
    near[features], anywhere[words] = parts(fitted.x)

    def read(passage, questions):
        options = option_table(questions)
        scores, is_pointing = anywhere[bag_of(passage.rows)].sum(axis=0)[options[3]], options[1] > 0
        scores[is_pointing] += near[local_features(passage.rows, options[:, is_pointing])].sum(axis=1)
        return answers_to(questions, scores)

    return read
