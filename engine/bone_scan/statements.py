"""Cut a sentence into statements, each of some bones and what is said of them."""

from dataclasses import dataclass, field
from itertools import pairwise

from engine.bone_scan.lesion import CLASSES
from engine.bone_scan.vocabulary import PREFIX, Vocabulary
from engine.pipeline.reading import Mention, Reading, Sentence
from engine.rulebook.schema import WordRule

UNDECIDED = "undecided"
ASSERTED = ("present", "uncertain")


def use_of(mention: Mention) -> str:
    return mention.rule.use.removeprefix(PREFIX) if isinstance(mention.rule, WordRule) else "bone"


def meaning(mention: Mention) -> str:
    return mention.rule.means if isinstance(mention.rule, WordRule) else ""


def is_subject(mention: Mention) -> bool:
    return use_of(mention) == "bone" or meaning(mention) == "elsewhere"


@dataclass
class Statement:
    sentence: Sentence
    subjects: list[Mention]
    said: list[Mention]
    appearance: dict[str, tuple[str, Mention]] = field(default_factory=dict)
    """The shape, level and state, each with its words."""
    verdict: Mention | None = None
    class_: str | None = None
    is_abnormal: bool = False
    is_artefact: bool = False

    @property
    def bones(self) -> list[Mention]:
        return [each for each in self.subjects if use_of(each) == "bone" and each.status in ASSERTED]


class Statements:
    def __init__(self, vocabulary: Vocabulary) -> None:
        grammar = vocabulary.grammar
        self.contrasts = grammar["contrast"] | {";"}
        self.separators = vocabulary.joiners | grammar["link"]
        self.choices = grammar["choice"] | {"/"}

    def __call__(self, reading: Reading, sentence: Sentence) -> list[Statement]:
        subjects = list(filter(is_subject, sentence.mentions))
        said = [mention for mention in sentence.mentions if not is_subject(mention)]
        cuts = [sentence.start]
        for before, after in pairwise(subjects):
            if (cut := self.cut(reading.words, cuts[-1], before, after, said)) is not None:
                cuts.append(cut)
        statements = [
            Statement(sentence, *([each for each in some if low <= each.start < high] for some in (subjects, said)))
            for low, high in pairwise([*cuts, sentence.end])
        ]
        for statement in statements:
            self.interpret(reading.words, statement)
        self.share(reading.words, statements)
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
            # In "uptake in T8, the ribs are normal" the second bone has its own description.
            apart = described_first and following is not None and meaning(following) == "normal"
            if apart and following and not (self.separators | self.contrasts).isdisjoint(words[after.end : following.start]):
                apart = False
            if contrast is not None and any(mention.start >= after.end for mention in said):
                return contrast
            return separators[-1] if apart and separators else None
        if contrast is not None:
            return contrast
        look = next((mention for mention in between if use_of(mention) != "class"), None)
        if described_first and look and (earlier := [position for position in separators if position < look.start]):
            return earlier[-1]
        return separators[-1] if separators else None

    def interpret(self, words: list[str], statement: Statement) -> None:
        asserted = [mention for mention in statement.said if mention.status in ASSERTED]
        findings = {meaning(mention): mention for mention in reversed(asserted) if use_of(mention) == "finding"}
        verdicts = [mention for mention in asserted if use_of(mention) == "class"]
        self.decide(words, statement, verdicts)
        appearance = statement.appearance
        seen = [mention for mention in asserted if meaning(mention) in ("uptake", "lesion")]
        for mention in asserted if seen else ():
            use = use_of(mention)
            # In "uptake with moderate arthritis" it is the arthritis that is moderate.
            of_disease = any(verdict.start == mention.end for verdict in verdicts) and seen[-1].start < mention.start
            if use in ("shape", "level") and not of_disease:
                # "Focus" is also the everyday noun, so "a linear focus" is linear.
                if use not in appearance or (use == "shape" and self.is_noun(appearance[use][1], mention)):
                    appearance[use] = (meaning(mention), mention)
            elif use == "state" and "uptake" in findings:
                differs = use in appearance and appearance[use][0] != meaning(mention)
                appearance[use] = ("mixed" if differs else meaning(mention), mention)
        statement.is_artefact = "artefact" in findings and not verdicts
        if "normal" in findings and not (appearance or verdicts):
            return
        if "uptake" in findings:
            appearance.setdefault("state", ("increased", findings["uptake"]))
        current = any(not verdict.historical for verdict in verdicts)
        statement.is_abnormal = bool(seen or current) and not statement.is_artefact

    @staticmethod
    def is_noun(first: Mention, second: Mention) -> bool:
        return meaning(first) == "focal" and second.start - first.end <= 2

    def decide(self, words: list[str], statement: Statement, verdicts: list[Mention]) -> None:
        named = [verdict for verdict in verdicts if meaning(verdict) in CLASSES]
        firm = [verdict for verdict in named if verdict.status == "present"] or named
        for first, second in pairwise(named):
            if meaning(first) != meaning(second) and not self.choices.isdisjoint(words[first.end : second.start]):
                statement.verdict, statement.class_ = first, UNDECIDED
                return
        if verdicts:
            statement.verdict = min(firm, key=lambda each: CLASSES.index(meaning(each))) if firm else verdicts[0]
            statement.class_ = meaning(statement.verdict)

    def share(self, words: list[str], statements: list[Statement]) -> None:
        """Pass on what one statement of a sentence leaves to another."""
        for before, after in pairwise(statements):
            # "Uptake in the ribs, most intense in T8".
            looks = [each for each in after.said if use_of(each) in ("shape", "level") and each.status in ASSERTED]
            if looks and len(looks) == len(after.said) and "state" in before.appearance:
                after.appearance = {use_of(each): (meaning(each), each) for each in looks}
                after.appearance["state"], after.is_abnormal = before.appearance["state"], before.is_abnormal
        # "Intense uptake in T8 and mild uptake in L2, in keeping with metastases".
        last = statements[-1]
        if last.verdict and last.bones and "," in words[last.subjects[-1].end : last.verdict.start]:
            for earlier in reversed(statements[:-1]):
                if earlier.class_ or not self.contrasts.isdisjoint(words[earlier.subjects[-1].end : last.verdict.start]):
                    break
                if earlier.is_abnormal:
                    earlier.verdict, earlier.class_ = last.verdict, last.class_
