"""The train splits, read once, and what each fold lets a method learn from."""

import json
from functools import cached_property

from corpora import (
    NON_COMMERCIAL,
    REAL,
    UNTRAINED,
    cancer_types,
    labelled_files,
    training_examples,
    unlabelled_reports,
)

import engine
from engine.learning.dataset import Instance, answer, featurise, using
from engine.learning.labels import Example, read_examples
from engine.learning.second_reader.sources import SECOND_HAND, exercises_of, pseudo_reports, surest_answers
from engine.learning.second_reader.stacking import PARTS, part_of
from engine.learning.training import fit
from engine.pipeline.document.state import state_of
from engine.pipeline.model import Model

SEED = 0
SETS = REAL_REPORTS, WRITTEN, NEW_SOURCES = ("Real", "Model-written", "New sources")


class Reports:
    def __init__(self, shared):
        self.nlp = engine.load()
        by_corpus = training_examples(shared)
        examples = [example for corpus in by_corpus.values() for example in corpus]
        self.labelled, self.prior = featurise(self.nlp, examples, Model.priors())

        files = labelled_files(shared)
        others = read_examples([files["feed"], files["narratives"]], "train")
        others = [each for each in others if each.source in UNTRAINED + NON_COMMERCIAL]
        self.untrained = [Instance(example, state, []) for example, state in self.read(others)]
        self.unlabelled = self.read(unlabelled_reports(shared, examples))

        self.sets = {example.id: NEW_SOURCES for example in others}
        for name, corpus in by_corpus.items():
            if name in (*REAL, "added", "modern") or name.startswith("round"):
                self.sets |= {example.id: REAL_REPORTS if name in (*REAL, "added") else WRITTEN for example in corpus}

        self.types = cancer_types([*examples, *others])
        of_study = {example.cancer_type: self.types[example.id] for example in examples if example.cancer_type}
        for row in map(json.loads, files["pathology"].read_bytes().splitlines()):
            if row["split"] == "train":
                self.types.setdefault(row["id"], of_study.get(row["cancer_type"], row["id"]))

        self.by_hospital = [Fold(f"hospitals {part}", self, hospital_of, part) for part in range(PARTS)]
        self.by_type = Fold("types", self, lambda report: self.types[report.id], 0)

    def read(self, reports):
        with using(self.nlp, self.prior):
            return list(zip(reports, map(state_of, self.nlp.pipe(each.text for each in reports)), strict=True))


def hospital_of(report):
    return report.group if isinstance(report, Example) else report.hospital or report.id


class Fold:
    """Nothing that is held out reaches a method: no report, no word of a pseudo-report, and no label by the ranker."""

    def __init__(self, name, reports, group_of, part):
        self.name, self.nlp, self.prior, self.lexicon = name, reports.nlp, reports.prior, reports.nlp.lexicon

        def is_held_out(report):
            return part_of(group_of(report)) == part

        self.seen = [one for one in reports.labelled if not is_held_out(one.example)]
        self.held_out = [one for one in reports.labelled if is_held_out(one.example) and not one.example.copy_of]
        self.untrained = [one for one in reports.untrained if is_held_out(one.example)]
        self.unlabelled = [(report, state) for report, state in reports.unlabelled if not is_held_out(report)]
        self.sources = [(one.example, one.state) for one in self.seen]

    @cached_property
    def ranker(self):
        return fit(self.seen, self.prior)

    @cached_property
    def labels(self):
        return exercises_of(self.sources, self.lexicon)

    @cached_property
    def pseudo_data(self):
        with using(self.nlp, self.ranker):
            return exercises_of(pseudo_reports(self.nlp, self.sources, SEED), self.lexicon, SECOND_HAND)

    @cached_property
    def surest_answers(self):
        sources = []
        for report, state in self.unlabelled:
            answer(self.nlp, self.ranker, state)
            if label := surest_answers(state):
                sources.append((Example(id=report.id, text=report.text, label=label), state))
        return exercises_of(sources, self.lexicon, SECOND_HAND)
