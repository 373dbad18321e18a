"""Read a bone scan report with the first stages of the core pipeline."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import spacy

from engine.bone_scan.absent_uptake import AbsentUptake
from engine.bone_scan.lesion import Lesion
from engine.bone_scan.merging import Merger
from engine.bone_scan.numbering import Run, dash_before
from engine.bone_scan.places import Places
from engine.bone_scan.statements import Statement, Statements, meaning
from engine.bone_scan.vocabulary import Vocabulary
from engine.pipeline.document.annotations import Mention, Sentence
from engine.pipeline.document.state import DocState, state_of
from engine.pipeline.language import LONGEST_REPORT, TumourLanguage
from engine.pipeline.matching.user_terms import own_terms_first
from engine.pipeline.preprocess.sentencizer import Sentencizer
from engine.rulebook.loader import load_rulebook
from engine.rulebook.schema import Rulebook

STAGES = ("tumour_layout", "tumour_words", "tumour_sentences", "tumour_sections", "tumour_mentions", "tumour_context")
MOST_WORDS_KEPT = 200_000


class BoneScanReader:
    """Call it on a report's text for its lesions. `rules` is a folder of YAML that adds to the shipped rules."""

    def __init__(self, rules: str | Path | None = None) -> None:
        self.__setstate__(own_terms_first(load_rulebook(None if rules is None else Path(rules))))

    def __getstate__(self) -> Rulebook:
        """Another process gets the rules as plain data, and builds its own pipeline."""
        return self.rulebook

    def __setstate__(self, rulebook: Rulebook) -> None:
        self.rulebook: Rulebook = rulebook
        self.vocabulary = Vocabulary(rulebook)
        self.places = Places(self.vocabulary)
        self.statements = Statements(self.vocabulary)
        self.absent_uptake = AbsentUptake(self.vocabulary)
        self.nlp = self.pipeline()

    def pipeline(self) -> TumourLanguage:
        nlp = spacy.blank(TumourLanguage.lang)
        assert isinstance(nlp, TumourLanguage)
        nlp.resources.lexicon, nlp.max_length = self.vocabulary.lexicon, LONGEST_REPORT
        for stage in STAGES:
            nlp.add_pipe(stage, validate=False)
        nlp.prepare()
        sentences = nlp.get_pipe("tumour_sentences")
        assert isinstance(sentences, Sentencizer)
        sentences.never_last -= self.vocabulary.grammar["may_end"]
        return nlp

    def __call__(self, text: str, findings_only: bool = False) -> list[Lesion]:
        """With `findings_only`, the impression gives classes, but no lesion and no shape, level or state."""
        state = self.read(text)
        return Merger(self.places, state, findings_only).lesions(self.reported(state))

    def read(self, text: str) -> DocState:
        if len(self.nlp.vocab) > MOST_WORDS_KEPT:
            self.nlp = self.pipeline()
        layout, words, sentences, sections, mentions, context = (component for _, component in self.nlp.pipeline)
        doc = sentences(words(layout(self.nlp.make_doc(text))))
        state = state_of(doc)
        ignored = {
            position for start, end, _ in self.vocabulary.ignored.find(state.words) for position in range(start, end)
        }
        runs = [run for run in self.places.numbering.vertebrae(state) if run.start not in ignored]
        self.mend_breaks(state, runs)
        mentions(sections(doc))
        self.mark(state, runs, ignored)
        context(doc)
        for sentence in state.sentences:
            self.absent_uptake.mark_cold_lesion(state, sentence)
        return state

    def mend_breaks(self, state: DocState, runs: list[Run]) -> None:
        """The dashes of "T8 - T10" and "Left rib - Mild uptake" look like bullets to the core."""
        for run in runs:
            for position in range(run.start + 1, run.end):
                state.breaks.pop(position, None)
        for start, end in pairwise([0, *sorted(state.breaks)]):
            if dash_before(state, end) and not any(
                any(phrases.find(state.words, start, end)) for phrases in self.vocabulary.descriptions
            ):
                del state.breaks[end]

    def mark(self, state: DocState, runs: list[Run], ignored: set[int]) -> None:
        """Replace the core's mentions with bones and the words that describe them, for ConText to judge."""
        runs_in: defaultdict[Sentence, list[Run]] = defaultdict(list)
        for run in runs:
            runs_in[state.sentence_at(run.start)].append(run)
        marked: list[Mention] = []
        for sentence in state.sentences:
            marked += self.places.in_sentence(state, sentence, runs_in[sentence], ignored)

        for phrases in self.vocabulary.descriptions:
            marked += [
                Mention(start, end, "lesion", rules[-1], state.sentence_at(start))
                for start, end, rules in phrases.find_in(state)
                if not ignored.issuperset(range(start, end))
            ]
        state.remove(state.mentions)
        state.add(marked)

    def reported(self, state: DocState) -> Iterator[Statement]:
        """The statements about this scan, and not about the reason for it."""
        has_findings = any(heading.rule.section == "findings" for heading in state.headings)
        heading_starts = {heading.start for heading in state.headings}
        opened, resumed, lead = 0, False, None
        for sentence in state.sentences:
            if sentence.start in heading_starts:
                opened, resumed, lead = sentence.index, False, None
            if sentence.section in self.vocabulary.background and not resumed:
                # With no heading of their own, the findings start at the first word of uptake after the history.
                names_uptake = any(meaning(mention) == "uptake" for mention in sentence.mentions)
                resumed = not has_findings and names_uptake and sentence.index > opened + 1
                if not resumed:
                    continue
            if self.absent_uptake.is_of_another_study(state, sentence):
                continue
            for statement in self.statements(state, sentence):
                if lead and statement.bones and statement.only_looks:
                    # An item of the list after "Increased uptake in:".
                    appearance = lead.appearance | statement.looks
                    yield replace(
                        lead,
                        sentence=sentence,
                        subjects=statement.subjects,
                        in_impression=statement.in_impression,
                        appearance=appearance,
                    )
                    continue
                if state.words[sentence.end - 1] == ":":
                    lead = statement
                elif sentence.opening != "bullet":
                    lead = None
                yield statement
