"""Put a method's answers in the second reader's place, and mark the records that come of them."""

from typing import NamedTuple
from unittest.mock import patch

import numpy

from engine.learning import dataset
from engine.learning.scoring import JOINT_FIELDS, checks_of, counts_of, mistakes
from engine.learning.training import stacked
from engine.metrics import Counts
from engine.pipeline.document.opinion import Opinion
from engine.pipeline.fields.metastases import Metastases
from engine.pipeline.order import DECIDING
from engine.pipeline.output.confidence import Confidence
from engine.pipeline.ranking.second_reader.component import SecondReader
from engine.pipeline.ranking.second_reader.reconsidering import TRUST
from engine.record import Metastasis, Site, Size, Tumour

SCORED = (*DECIDING[: DECIDING.index(Metastases) + 1], *DECIDING[DECIDING.index(Confidence) :])
"""The components between these fill in fields that are not scored here, and take much of the time."""


class Mark(NamedTuple):
    joint_alone: Counts
    case_alone: Counts
    joint: Counts
    case: Counts
    is_cancer: bool
    """Whether the record or the label has one, and the label is complete."""
    is_right: bool
    confidence: float


def record_of(answers):
    """The likeliest answer to each question, with no help from the ranker."""
    best = {question: max(chances, key=chances.get) for question, chances in answers.items()}
    if (outcome := best.get(("cancer", ""))) != "cancer":
        return Tumour(finding=outcome or "none")
    spread = [Metastasis("", "", group) for (task, group), value in best.items() if task == "spread" and value]
    site, size = Site(best["site", ""], ""), best["size", ""] and Size(best["size", ""])
    return Tumour(finding="malignant", primary_site=site, primary_size=size, metastases=tuple(spread))


def joint_and_case(record, label):
    checks = list(checks_of(record, label))
    return [counts_of([each for each in checks if each.field in fields]) for fields in (JOINT_FIELDS, ("case",))]


class Ensemble:
    def __init__(self, reports):
        self.reports, self.nlp, self.opinions = reports, reports.nlp, {}

    def marks(self, by_hospital, by_type):
        """Each report's mark in the folds by hospital, and in that by type, from a method's answers in each.

        A fold's trust and confidence are fitted to the other folds. The fold by type borrows those of the last.
        """
        folds, marks = self.reports.by_hospital, {}
        reader = self.nlp.get_pipe(SecondReader.factory)
        with patch.object(reader, "read", self.read), patch.object(dataset, "DECIDING", SCORED):
            self.give([one for fold in folds for one in (*fold.held_out, *fold.untrained)], by_hospital)
            for fold in folds:
                others = [(each.ranker, each.held_out) for each in folds if each is not fold]
                marks |= self.marked(model := stacked(self.nlp, fold.ranker, others), fold)
            fold = self.reports.by_type
            self.give([*fold.held_out, *fold.untrained], by_type)
            model = fold.ranker.with_task(TRUST, model.of(TRUST)).with_task("review", model.of("review"))
            return marks, self.marked(model, fold)

    def give(self, instances, answers):
        self.opinions = {}
        for one in instances:
            if own := answers.get(one.example.id):
                chances = {(task, subject): dict(pairs) for task, subject, pairs in own}
                self.opinions[one.state] = Opinion(chances, [], numpy.empty(0, int), numpy.empty((0, 0)))

    def read(self, doc, state):
        state.opinion = self.opinions.get(state)

    def marked(self, model, fold):
        marks = {}
        for one in (*fold.held_out, *fold.untrained):
            if one.example.id in self.reports.sets:
                label, record = one.example.label, dataset.answer(self.nlp, model, one.state)
                alone = record_of(one.state.opinion.answers if one.state.opinion else {})
                is_complete = label.gives("size_mm") and label.gives("metastases")
                marks[one.example.id] = Mark(
                    *joint_and_case(alone, label),
                    *joint_and_case(record, label),
                    is_complete and bool(record.primary_site or not label.accepts_site(None)),
                    not mistakes(record, label),
                    record.confidence,
                )
        return marks
