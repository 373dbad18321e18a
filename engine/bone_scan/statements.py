"""Cut a sentence into statements, each of some bones and what is said of them."""

from dataclasses import dataclass, field
from itertools import pairwise

from engine.bone_scan.lesion import CLASSES
from engine.bone_scan.places import Bone
from engine.bone_scan.vocabulary import PREFIX, Vocabulary
from engine.pipeline.document.annotations import Mention, Sentence
from engine.pipeline.document.state import DocState
from engine.rulebook.schema import WordRule

UNDECIDED = "undecided"
ASSERTED = ("present", "uncertain")


def use_of(mention: Mention) -> str:
    return mention.rule.use.removeprefix(PREFIX) if isinstance(mention.rule, WordRule) else "bone"


def meaning(mention: Mention) -> str:
    return mention.rule.means if isinstance(mention.rule, WordRule) else ""


def is_look(mention: Mention) -> bool:
    return use_of(mention) in ("shape", "level") and mention.assertion in ASSERTED


def is_subject(mention: Mention) -> bool:
    return use_of(mention) == "bone" or meaning(mention) == "elsewhere"


def within(mentions: list[Mention], low: int, high: int) -> list[Mention]:
    return [mention for mention in mentions if low <= mention.start < high]


@dataclass
class Statement:
    sentence: Sentence
    subjects: list[Mention]
    said: list[Mention]
    in_impression: bool
    appearance: dict[str, tuple[str, Mention]] = field(default_factory=dict)
    """The shape, level and state, each with its words."""
    diagnosis: Mention | None = None
    """The words that give the class."""
    class_: str | None = None
    is_abnormal: bool = False

    @property
    def bones(self) -> list[Bone]:
        return [each for each in self.subjects if isinstance(each, Bone) and each.assertion in ASSERTED]

    @property
    def looks(self) -> dict[str, tuple[str, Mention]]:
        """The shape and level, for uptake that another statement names."""
        return {use_of(each): (meaning(each), each) for each in self.said if is_look(each)}

    @property
    def denied(self) -> set[str]:
        return {meaning(each) for each in self.said if use_of(each) == "class" and each.assertion == "negated"}

    @property
    def only_looks(self) -> bool:
        return all(map(is_look, self.said))


class Statements:
    def __init__(self, vocabulary: Vocabulary) -> None:
        grammar = vocabulary.grammar
        self.contrasts = grammar["contrast"] | {";"}
        self.separators = vocabulary.joiners | grammar["link"]
        self.pauses = self.separators | self.contrasts
        self.comparisons = grammar["comparison"]
        self.conclusions = vocabulary.conclusions
        self.verbs = grammar["verb"]
        self.choices = grammar["choice"] | {"/"}

    def __call__(self, state: DocState, sentence: Sentence) -> list[Statement]:
        subjects = list(filter(is_subject, sentence.mentions))
        said = [mention for mention in sentence.mentions if not is_subject(mention)]
        cuts = [sentence.start]
        for before, after in pairwise(subjects):
            if (cut := self.cut(state.words, cuts[-1], before, after, said)) is not None:
                cuts.append(cut)
        in_impression = sentence.section in self.conclusions
        statements = [
            Statement(sentence, within(subjects, low, high), within(said, low, high), in_impression)
            for low, high in pairwise([*cuts, sentence.end])
        ]
        for statement in statements:
            self.interpret(state.words, statement)
        self.share(state.words, statements)
        return statements

    def cut(self, words: list[str], opened: int, before: Mention, after: Mention, said: list[Mention]) -> int | None:
        """Where a new statement starts between two subjects, if they are not one list."""
        gap = range(before.end, after.start)
        between = [mention for mention in said if mention.start in gap]
        described_first = any(opened <= mention.start < before.start for mention in said)
        contrast = next((position for position in reversed(gap) if words[position] in self.contrasts), None)
        separators = [position for position in gap if words[position] in self.separators]
        if not between:
            following = next((mention for mention in said if mention.start >= after.end), None)
            if following is None or contrast is not None:
                return contrast if following else None
            # In "uptake in T8, the ribs are normal" the second bone has a description of its own.
            its_own = self.pauses.isdisjoint(words[after.end : following.start]) and meaning(following) == "normal"
            return separators[-1] if described_first and its_own and separators else None
        if contrast is not None:
            return contrast
        look = next((mention for mention in between if use_of(mention) != "class"), None)
        if described_first and look and (earlier := [position for position in separators if position < look.start]):
            return earlier[-1]
        return separators[-1] if separators else None

    def interpret(self, words: list[str], statement: Statement) -> None:
        # "Bladder activity" is the bladder's, whatever bone the statement also names.
        organ_ends = {subject.end for subject in statement.subjects if not subject.code}
        asserted = [each for each in statement.said if each.assertion in ASSERTED and each.start not in organ_ends]
        findings = {meaning(mention): mention for mention in reversed(asserted) if use_of(mention) == "finding"}
        diagnoses = [mention for mention in asserted if use_of(mention) == "class"]
        self.decide(words, statement, diagnoses)
        seen = [mention for mention in asserted if meaning(mention) in ("uptake", "lesion")]
        states = [mention for mention in asserted if use_of(mention) == "state"]
        if not seen and "shape" in statement.looks:
            seen = states  # "Left rib: focal, increased" needs no noun.
        if seen:
            self.describe(statement, asserted, seen[-1], diagnoses)
        if "uptake" in findings or seen is states:
            self.give_state(words, statement, states, seen)
        if "normal" in findings and not (statement.appearance or diagnoses):
            return
        if "uptake" in findings:
            statement.appearance.setdefault("state", ("increased", findings["uptake"]))
        is_artefact = "artefact" in findings and not diagnoses
        statement.is_abnormal = not is_artefact and bool(seen or any(not each.historical for each in diagnoses))

    def describe(self, statement: Statement, asserted: list[Mention], noun: Mention, diagnoses: list[Mention]) -> None:
        appearance = statement.appearance
        for mention in filter(is_look, asserted):
            # In "uptake with moderate arthritis" it is the arthritis that is moderate.
            if noun.start < mention.start and any(diagnosis.start == mention.end for diagnosis in diagnoses):
                continue
            use = use_of(mention)
            # "Focus" is also the everyday noun, so "a focal linear area" is linear.
            if use not in appearance or self.is_noun(appearance[use][1], mention):
                appearance[use] = (meaning(mention), mention)

    def give_state(self, words: list[str], statement: Statement, states: list[Mention], nouns: list[Mention]) -> None:
        compares = not self.comparisons.isdisjoint(words[statement.sentence.start : statement.sentence.end])
        for mention in states:
            # Since an earlier scan uptake can have "decreased" and still be raised. "Photopenic" is never a change.
            if compares and meaning(mention) == "decreased" and all(noun.start != mention.start for noun in nouns):
                continue
            earlier = statement.appearance.get("state", (meaning(mention),))[0]
            statement.appearance["state"] = (earlier if earlier == meaning(mention) else "mixed", mention)

    @staticmethod
    def is_noun(first: Mention, second: Mention) -> bool:
        return meaning(first) == "focal" and second.start - first.end <= 2

    def decide(self, words: list[str], statement: Statement, diagnoses: list[Mention]) -> None:
        named = [diagnosis for diagnosis in diagnoses if meaning(diagnosis) in CLASSES]
        firm = [diagnosis for diagnosis in named if diagnosis.assertion == "present"] or named
        firm = [diagnosis for diagnosis in firm if ";" not in words[firm[0].end : diagnosis.start]]
        for first, second in pairwise(named):
            if meaning(first) != meaning(second) and not self.choices.isdisjoint(words[first.end : second.start]):
                statement.diagnosis, statement.class_ = first, UNDECIDED
                return
        if diagnoses:
            statement.diagnosis = min(firm, key=lambda each: CLASSES.index(meaning(each))) if firm else diagnoses[0]
            statement.class_ = meaning(statement.diagnosis)

    def share(self, words: list[str], statements: list[Statement]) -> None:
        """Pass on what one statement of a sentence leaves to another."""
        for before, after in pairwise(statements):
            # "Uptake in the ribs, most intense in T8".
            if after.said and after.only_looks and before.is_abnormal:
                state = {name: value for name, value in before.appearance.items() if name == "state"}
                after.appearance, after.is_abnormal = after.looks | state, True
        last = statements[-1]
        if not (last.diagnosis and last.bones):
            return
        # "Uptake in T8 and mild uptake in L2, in keeping with metastases", or "... in L2 are metastatic".
        before_diagnosis = words[last.subjects[-1].end : last.diagnosis.start]
        has_verb = not self.verbs.isdisjoint(before_diagnosis)
        is_one_subject = has_verb and self.verbs.isdisjoint(words[last.sentence.start : last.subjects[0].start])
        for earlier in reversed(statements[:-1]) if is_one_subject or "," in before_diagnosis else ():
            if earlier.class_ or not self.contrasts.isdisjoint(words[earlier.subjects[-1].end : last.diagnosis.start]):
                break
            if earlier.is_abnormal:
                earlier.diagnosis, earlier.class_ = last.diagnosis, last.class_
