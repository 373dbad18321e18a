"""Each method, fitted to a fold, and its answers to the reports that the fold holds out."""

import time
from functools import partial

from engine.learning.second_reader.descent import fit_network
from engine.learning.second_reader.regression import fit_ngrams
from engine.pipeline.ranking.second_reader.component import answers_to
from engine.pipeline.ranking.second_reader.passage import Passages
from engine.pipeline.ranking.second_reader.questions import option_table, questions_about
from second_opinions.adversarial import fit_adversarial
from second_opinions.bilstm_crf import fit_bilstm_crf
from second_opinions.folds import SEED


def reader_of(model):
    return lambda passage, questions: answers_to(questions, model.read(passage.rows, option_table(questions)).scores)


def ngrams(exercises):
    return reader_of(fit_ngrams(exercises, None))


def network(exercises):
    return reader_of(fit_network(exercises, None, SEED))


def adversarial(*material):
    return reader_of(fit_adversarial(*material))


def everything(fold):
    return fold.labels + fold.surest_answers + fold.pseudo_data


RANKER, NGRAMS, NGRAMS_ON_ALL, NETWORK = "No second opinion", "N-grams", "N-grams, all data", "Network, all data"
METHODS = {
    NGRAMS: lambda fold: partial(ngrams, fold.labels),
    NGRAMS_ON_ALL: lambda fold: partial(ngrams, everything(fold)),
    "Network": lambda fold: partial(network, fold.labels),
    "Network, pseudo-data": lambda fold: partial(network, fold.labels + fold.pseudo_data),
    NETWORK: lambda fold: partial(network, everything(fold)),
    "BiLSTM-CRF": lambda fold: partial(fit_bilstm_crf, fold.sources, fold.lexicon),
    "Adversarial": lambda fold: partial(adversarial, fold.labels, fold.unlabelled, fold.lexicon),
}
"""Each gathers its material from a fold, and gives a call that fits a reader. Only that call is timed."""


def trial(method, fold):
    """Each report's answers, as lists that JSON can hold, and the processor time that they took."""
    fit, passage_of, answers = METHODS[method](fold), Passages(fold.lexicon), {}
    start = time.process_time()
    read = fit()
    fitted = time.process_time()
    for one in (*fold.held_out, *fold.untrained):
        if passage := passage_of(one.state):
            answers[one.example.id] = read(passage, questions_about(passage, one.state, fold.lexicon))
    return {
        "seconds": fitted - start,
        "milliseconds": 1000 * (time.process_time() - fitted) / len(answers),
        "answers": {
            report: [(*question, list(chances.items())) for question, chances in own.items()]
            for report, own in answers.items()
        },
    }
