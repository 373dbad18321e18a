"""Run the network over a report's passage, and note its opinion for the ranker and the confidence."""

from collections import defaultdict
from itertools import islice

import numpy
from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.opinion import Chances, Opinion, Tag
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.network import Batch
from engine.pipeline.ranking.second_reader.passage import EDGE, Passage, Passages
from engine.pipeline.ranking.second_reader.questions import TAGS, Question, option_table, questions_about
from engine.storage.arrays import Matrix

SURE_TAG = 0.8
WIDEST_SCORE = 80
"""A wider score would overflow."""


class SecondReader(Component):
    factory = "tumour_second_reader"
    assigns = "opinion"
    requires = frozenset({"diagnoses"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.passage_of = Passages(lexicon)

    def read(self, doc: Doc, state: DocState) -> None:
        network, state.opinion = self.resources.model.network, None
        if network and (passage := self.passage_of(state)):
            questions = questions_about(passage, state, self.lexicon)
            trace = network(Batch(passage.rows, [0, passage.rows.shape[1]], option_table(questions)))
            state.opinion = Opinion(
                answers_to(questions, trace.scores),
                missed_mentions(trace.tags[EDGE:-EDGE], passage, state),
                passage.positions,
                trace.attention[:, EDGE:-EDGE],
            )


def answers_to(questions: list[Question], scores: Matrix) -> dict[tuple[str, str], Chances]:
    """A softmax over each question's options, in which those with equal values pool their probability."""
    odds, answers = iter(numpy.exp(scores.clip(-WIDEST_SCORE, WIDEST_SCORE)).tolist()), {}
    for task, subject, options in questions:
        own = list(islice(odds, len(options)))
        total, chances = sum(own), defaultdict[object, float](float)
        for option, odd in zip(options, own, strict=True):
            chances[option[0]] += odd / total
        answers[task, subject] = dict(chances)
    return answers


def missed_mentions(scores: Matrix, passage: Passage, state: DocState) -> list[Tag]:
    odds = numpy.exp(scores.T.clip(-WIDEST_SCORE, WIDEST_SCORE), order="C")
    chances = odds[1:] / odds.sum(axis=0)
    is_unread = numpy.ones(len(state.words), dtype=bool)
    for mention in (*state.mentions, *state.decoys):
        is_unread[mention.start : mention.end] = False
    places, tags = ((chances > SURE_TAG) & is_unread[passage.positions]).T.nonzero()
    kinds = list(TAGS)
    return [
        Tag(int(passage.positions[place]), kinds[tag], float(chances[tag, place]))
        for place, tag in zip(places, tags, strict=True)
    ]
