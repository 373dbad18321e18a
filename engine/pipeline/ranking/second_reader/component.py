"""Read a report's passage with the second reader's model, and note its opinion for the ranker and the confidence."""

from collections import defaultdict
from itertools import islice

import numpy
from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.opinion import Chances, Opinion, Tag
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.second_reader.passage import EDGE, Passage, Passages
from engine.pipeline.ranking.second_reader.questions import TAGS, Question, option_table, questions_about
from engine.storage.arrays import Matrix

SURE_TAG, LIKELY = 0.8, 0.5
WIDEST_SCORE = 80
"""A wider score would overflow."""


class SecondReader(Component):
    factory = "tumour_second_reader"
    assigns = "opinion"
    requires = frozenset({"diagnoses"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.passage_of = Passages(lexicon)

    def read(self, doc: Doc, state: DocState) -> None:
        reader, state.opinion = self.resources.model.reader, None
        if reader and (passage := self.passage_of(state)):
            questions = questions_about(passage, state, self.lexicon)
            scores, attention, tags = reader.read(passage.rows, option_table(questions))
            answers = answers_to(questions, scores)
            found = unknown_cancers(answers["cancer", ""], passage) if tags is None else tagged(tags, passage)
            state.opinion = Opinion(answers, read_by_no_rule(found, state), passage.positions, attention[:, EDGE:-EDGE])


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


def tagged(scores: Matrix, passage: Passage) -> list[Tag]:
    odds = numpy.exp(scores[EDGE:-EDGE].clip(-WIDEST_SCORE, WIDEST_SCORE))
    chances, kinds = odds[:, 1:] / odds.sum(axis=1, keepdims=True), list(TAGS)
    return [
        Tag(int(passage.positions[place]), kinds[tag], float(chances[place, tag]))
        for place, tag in numpy.argwhere(chances > SURE_TAG)
    ]


def unknown_cancers(finding: Chances, passage: Passage) -> list[Tag]:
    """With no tagger, a word that ends like a tumour's name is a cancer's if the passage reads as if it had one."""
    chance = 1 - finding[None]
    return [Tag(position, "cancer", chance) for position in passage.unknown] if chance > LIKELY else []


def read_by_no_rule(tags: list[Tag], state: DocState) -> list[Tag]:
    read = {at for each in (*state.mentions, *state.decoys) for at in range(each.start, each.end)} if tags else set()
    return [tag for tag in tags if tag.position not in read and state.sentence_at(tag.position).is_read]
