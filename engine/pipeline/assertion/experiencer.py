"""Follow a relative through the words that go on about them, as in "His father died last year. He had lung cancer."

A cancer that is wrongly given to a relative is lost, so a pronoun that may be the patient's stays the patient's.
"""

from collections.abc import Iterator
from itertools import pairwise

from engine.pipeline.document.annotations import Sentence
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.phrases import Phrases

LONGEST_NAME = 4
"""The words of ", Ann," between a relative and the verb."""
MOST_SENTENCES = 3
YOUNGEST, OLDEST = 18, 105


class Relatives:
    def __init__(self, lexicon: Lexicon) -> None:
        self.sexes, self.pronouns = lexicon.meanings_for("relative"), lexicon.meanings_for("pronoun")
        self.words = lexicon.words_for("relative")
        self.turns = lexicon.words_for("pronoun") | lexicon.words_for("the_patient")
        self.possessives, self.who = lexicon.words_for("possessive"), lexicon.words_for("relative_pronoun")
        self.deaths, self.age_leads = lexicon.words_for("death"), lexicon.words_for("age_lead")
        self.definite, self.past = lexicon.words_for("definite"), lexicon.words_for("past_verb")
        self.verbs: Phrases[bool] = Phrases(lexicon.speller)
        self.verbs.add(list(lexicon.rulebook.terms_for("illness_verb")), True)

    def stretches(self, state: DocState) -> Iterator[tuple[int, range]]:
        """Each relative, with each stretch of words that tells of their illness."""
        for relative in state.where(self.words):
            sentence = state.sentence_at(relative)
            who = next(iter(state.where(self.who, relative + 1, min(relative + 3, sentence.end))), None)
            subject = relative if who is None and relative - sentence.start <= LONGEST_NAME else who
            if subject is not None and (verb := self.verb_after(state, subject, sentence)):
                yield relative, self.clause(state, verb, sentence)
            yield from ((relative, stretch) for stretch in self.by_pronoun(state, relative, sentence))

    def verb_after(self, state: DocState, subject: int, sentence: Sentence) -> int | None:
        start = subject + 1
        aside = state.words[start + 1 : start + LONGEST_NAME]
        if state.words[start : start + 1] == [","] and "," in aside:
            start += aside.index(",") + 2
        found = self.verbs.find(state.words, start, min(start + LONGEST_NAME + 1, sentence.end))
        return next((end for first, end, _ in found if first == start), None)

    def clause(self, state: DocState, start: int, sentence: Sentence) -> range:
        """Up to a word that may turn to the patient: a pronoun, or the "the" of a cancer that is already known."""
        if not self.definite.isdisjoint(state.words[start : start + 1]):
            return range(0)
        turns = (at for at in range(start, sentence.end) if state.words[at] in self.turns)
        return range(start, next(turns, sentence.end))

    def by_pronoun(self, state: DocState, relative: int, sentence: Sentence) -> Iterator[range]:
        words, sex = state.words, self.sexes[state.words[relative]]
        owners = [word for word in words[sentence.start : relative] if word in self.possessives]
        is_not_the_patient = bool(owners) and self.pronouns.get(owners[-1], sex) != sex
        is_dead = not self.deaths.isdisjoint(words[relative : sentence.end])
        # After "her mother had breast cancer", a "she" who had a cancer too is the patient.
        opens = relative - sentence.start <= LONGEST_NAME and "cancer" not in sentence.kinds
        for each in state.sentences[sentence.index : sentence.index + MOST_SENTENCES]:
            low, high = (relative + 1, each.end) if each is sentence else (each.start, each.start + 1)
            subjects = [at for at in range(low, high) if self.pronouns.get(words[at]) == sex]
            subject = next((at for at in subjects if words[at] not in self.possessives), None)
            if each is not sentence and (subject is None or each.opening == "paragraph"):
                return
            if subject is not None and (verb := self.verb_after(state, subject, each)):
                clause = self.clause(state, verb, each)
                if is_not_the_patient or (opens and self.is_a_life_story(words[subject : clause.stop], is_dead)):
                    yield clause

    def is_a_life_story(self, words: list[str], is_dead: bool) -> bool:
        """Whether a clause tells of a death or of an illness at some age, as a family history does."""
        ages = (age for lead, age in pairwise(words) if lead in self.age_leads and age.isdecimal())
        return (is_dead and words[1] in self.past) or any(YOUNGEST <= int(age[:4]) <= OLDEST for age in ages)
