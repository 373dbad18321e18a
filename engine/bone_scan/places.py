"""Turn the core's site mentions into places: single bones, each with its number and side."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple, cast

from engine.bone_scan.numbering import Numbering, Run
from engine.bone_scan.vocabulary import Vocabulary
from engine.pipeline.document.annotations import Sentence, SiteMention, start_of
from engine.pipeline.document.state import DocState
from engine.record import Laterality

SIDE_REACH = 6


class Place(NamedTuple):
    bone: str
    code: str
    number: str = ""
    """Such as "T8" or "5"."""
    side: str | None = None
    focus: int = 0
    """Which of several separate lesions in the bone it is."""

    @property
    def position(self) -> str:
        if self.number and not self.number.isdecimal():
            return f"{self.number} vertebra"
        ordinal = self.number and self.number + {"1": "st", "2": "nd", "3": "rd"}.get(self.number, "th")
        return " ".join(filter(None, (self.side, ordinal, self.bone)))


@dataclass(slots=True, eq=False)
class Bone(SiteMention):
    places: list[Place] = field(default_factory=list)


def each_side(side: str | None) -> Sequence[str | None]:
    return ("left", "right") if side == "bilateral" else (side or None,)


class Places:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.numbering = Numbering(vocabulary)
        self.skeleton = vocabulary.skeleton
        self.regions = self.skeleton.regions
        self.part_of = vocabulary.lexicon.words_for("part_of")

    def covers(self, wide: Place, narrow: Place) -> bool:
        """Whether one place is the other, or takes it in, as "left ribs" does "left 5th rib"."""
        if wide.side and wide.side != narrow.side:
            return False
        if wide.bone == narrow.bone:
            return wide.number in ("", narrow.number)
        whole = self.vocabulary.wholes.get(wide.bone.lower())
        return whole is not None and narrow.code.startswith(whole)

    def in_sentence(self, state: DocState, sentence: Sentence, runs: list[Run], ignored: set[int]) -> list[Bone]:
        """The sentence's bones, in order."""
        taken = {position for run in runs for position in range(run.start, run.end)}
        run_ends = {run.end for run in runs}
        named = [
            Bone(mention.start, mention.end, mention.kind, mention.rule, sentence, mention.code, mention.laterality)
            for mention in sentence.sites
            if self.skeleton.is_bone(mention.code)
            and not mention.is_procedure
            and mention.start not in taken
            and not (mention.start in run_ends and self.skeleton.is_any_vertebra(mention.rule))
            and not ignored.issuperset(range(mention.start, mention.end))
        ]
        bones = self.without_stray_adjectives(state, named)
        for run in runs:
            site = self.regions[run.bones[0][0]]
            places = [self.vertebra(letter, number) for letter, number in run.bones]
            bones.append(Bone(run.start, run.end, "site", site, sentence, site.code, places=places))
        bones.sort(key=start_of)
        floors = []
        for previous, bone in zip([None, *bones], bones, strict=False):
            floors.append(previous.end if previous else sentence.start)
            bone.kind, bone.places = "site", bone.places or self.numbered(state, bone, floors[-1])
        self.give_sides(state, bones, floors)
        for part, whole in list(pairwise(bones)):
            # "The metacarpals of the right hand" is one place.
            between = state.words[part.end : whole.start]
            is_part = 0 < len(between) <= 3 and between[0] in self.part_of and part.code == whole.code
            if is_part and self.vocabulary.joints.get(whole.places[0].bone.lower()) == "joint":
                part.laterality = whole.laterality or part.laterality
                bones.remove(whole)
        for bone in bones:
            sided = self.vocabulary.anatomy.get(bone.places[0].bone.lower()) != "unsided"
            bone.places = [
                place._replace(side=side)
                for place in bone.places
                for side in each_side(
                    (place.side or bone.laterality) if sided and not place.number[:1].isalpha() else None
                )
            ]
        return [bone for bone in bones if bone.code not in self.skeleton.whole] or bones

    def vertebra(self, letter: str, number: int) -> Place:
        return Place(self.regions[letter].name, self.regions[letter].code, f"{letter}{number}")

    def without_stray_adjectives(self, state: DocState, named: list[Bone]) -> list[Bone]:
        """Keep "thoracic" in "thoracic and lumbar spine", and not in "thoracic CT"."""
        kept: list[Bone] = []
        for mention in reversed(named):
            if mention.kind == "adjective":
                after = state.words[mention.end] if mention.end < mention.sentence.end else ""
                between = state.words[mention.end : kept[-1].start] if kept else [""]
                in_list = all(word in self.numbering.between for word in between)
                if not (in_list or after in self.vocabulary.grammar["after_adjective"] or after.isdecimal()):
                    continue
            kept.append(mention)
        return kept[::-1]

    def numbered(self, state: DocState, bone: Bone, floor: int) -> list[Place]:
        site = self.skeleton.reported_as(bone.rule)
        series = self.skeleton.numbered_by_name(site)
        if series and (run := self.numbering.around(state, bone, floor, series.count)):
            bone.start, bone.end = run.start, run.end
            if series.letter:
                return [self.vertebra(series.letter, number) for _, number in run.bones]
            bone.laterality = cast(Laterality, run.bones[-1][0])
            return [Place(site.name, site.code, str(number), side or None) for side, number in run.bones]
        bone.laterality = None
        return [Place(site.name, site.code)]

    def give_sides(self, state: DocState, bones: list[Bone], floors: list[int]) -> None:
        """The core reads a side for one site at a time. Here a list of bones can share one, before or after it."""
        words, grammar = state.words, self.vocabulary.grammar
        chain: list[Bone] = []
        for bone, floor in zip(bones, floors, strict=True):
            between = words[floor : bone.start]
            listed = bool(chain) and 0 < len(between) <= 4 and between[0] in self.vocabulary.joiners
            listed = listed and self.vocabulary.side_ends.isdisjoint(set(between) - self.vocabulary.joiners)
            paired = bone.places[0].bone.lower() not in self.vocabulary.anatomy
            bone.laterality = bone.laterality or self.side_before(state, bone, floor)
            if not bone.laterality and (trailing := self.side_after(state, bone)):
                bone.laterality = trailing
                for earlier in chain if listed else ():
                    earlier.laterality = earlier.laterality or trailing
            if not bone.laterality and paired and words[bone.end - 1] in grammar["pair"]:
                bone.laterality = "bilateral"
            if not bone.laterality and paired and listed and grammar["article"].isdisjoint(between):
                bone.laterality = chain[-1].laterality
            chain = [*(chain if listed else ()), bone] if paired else []

    def side_before(self, state: DocState, bone: Bone, floor: int) -> Laterality | None:
        words, vocabulary = state.words, self.vocabulary
        for position in range(bone.end - 1, max(floor, bone.start - SIDE_REACH) - 1, -1):
            word = words[position]
            if side := vocabulary.sides.get(word):
                return self.one_or_both(words, floor, position, side)
            if position >= bone.start:
                continue
            if word in vocabulary.side_letters and state.typed(position).isupper():
                return vocabulary.side_letters[word]
            if word in vocabulary.side_ends:
                break
        return None

    def one_or_both(self, words: list[str], floor: int, position: int, side: Laterality) -> Laterality | None:
        """As in "right and left" and "right more than left". "Both the femur and the tibia" names no side."""
        grammar, sides = self.vocabulary.grammar, self.vocabulary.sides
        if side == "bilateral":
            return None if grammar["article"] & set(words[position + 1 : position + 2]) else side
        link = words[position - 1]
        other = position - (3 if link in grammar["side_rival"] else 2)
        linked = link in grammar["side_rival"] or link in self.vocabulary.joiners
        return "bilateral" if linked and other >= floor and sides.get(words[other], side) != side else side

    def side_after(self, state: DocState, bone: Bone) -> Laterality | None:
        """As in "ribs bilaterally", "femur on the left" and "femur (left)"."""
        grammar, sides = self.vocabulary.grammar, self.vocabulary.sides
        after = state.words[bone.end : min(bone.end + 4, bone.sentence.end)]
        for index, word in enumerate(after):
            if word in sides:
                closed = after[index + 1 : index + 2] in ([], [")"], [":"])
                led = index > 0 and after[0] in grammar["side_lead"]
                return sides[word] if closed or led or word in grammar["side_trailer"] else None
            if word not in grammar["side_lead"] and (index or word not in "(,"):
                break
        return None
