"""Join a report's statements into one lesion for each place, and give each the class that the report means for it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from operator import attrgetter

from engine.bone_scan.lesion import APPEARANCE, CLASSES, METASTASIS, Lesion
from engine.bone_scan.places import Bone, Place, Places
from engine.bone_scan.statements import UNDECIDED, Statement
from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.icdo import LIMB_BONES
from engine.pipeline.document.state import DocState

PARTS = ("near_end", "far_end", "shaft")
PART_REACH = 3


class Directness(IntEnum):
    """How directly a class is given to a lesion. The more direct stands."""

    NONE = 0
    ALL = 1
    ITS_KIND = 2
    ITS_REGION = 3
    SENTENCE_AFTER = 4
    ITS_BONE = 5
    IN_FINDINGS = 6
    IN_IMPRESSION = 7


@dataclass
class Draft:
    place: Place
    named: Mention
    appearance: dict[str, tuple[str, Mention]] = field(default_factory=dict)
    directness: Directness = Directness.NONE
    classed_by: Statement | None = None
    denied: frozenset[str] = frozenset()
    """The classes that the report says it is not."""
    part: str | None = None
    """The end or shaft of a long bone that it lies in."""

    def offer(self, statement: Statement, directness: Directness) -> None:
        if directness >= Directness.SENTENCE_AFTER:
            self.denied |= statement.denied
        elif statement.class_ in self.denied:
            return
        if statement.class_ == UNDECIDED and not statement.in_impression:
            directness = min(directness, Directness.ITS_KIND)  # The impression may yet decide.
        if statement.class_ and directness > self.directness:
            self.directness, self.classed_by = directness, statement

    def lesion(self, report: DocState) -> Lesion:
        shape, level, state = (self.appearance.get(name, (None,))[0] for name in APPEARANCE)
        words = [self.named, *(mention for _, mention in self.appearance.values())]
        class_ = status = None
        if (by := self.classed_by) and by.diagnosis:
            words.append(by.diagnosis)
            if by.class_ in CLASSES:
                class_, status = by.class_, "possible" if by.diagnosis.assertion == "uncertain" else "present"
        evidence = tuple(map(report.evidence_of, words))
        place = self.place
        return Lesion(place.position, place.bone, place.code, place.side, shape, level, state, class_, status, evidence)


class Merger:
    """For one report. There are a few hundred places at most, which bounds the work on each statement."""

    def __init__(self, places: Places, state: DocState, findings_only: bool) -> None:
        self.places = places
        self.state = state
        self.findings_only = findings_only
        self.drafts: dict[Place, Draft] = {}
        self.given_a_side: set[Place] = set()
        self.latest: list[Draft] = []
        self.latest_sentence = -1
        self.general: list[Statement] = []

    def lesions(self, statements: Iterable[Statement]) -> list[Lesion]:
        whole = self.places.skeleton.whole
        for statement in sorted(statements, key=attrgetter("in_impression")):
            if any(subject.code and subject.code not in whole for subject in statement.subjects):
                self.add(statement)
            else:
                self.add_placeless(statement)
        if not self.drafts:
            for statement in self.general:
                self.add(statement)
        for statement in self.general:
            for draft in self.drafts.values():
                draft.offer(statement, self.general_directness(statement, draft.place))
        return [draft.lesion(self.state) for place, draft in self.drafts.items() if place not in self.given_a_side]

    def add(self, statement: Statement) -> None:
        if not statement.is_abnormal:
            return
        if statement.sentence.index != self.latest_sentence and statement.bones:
            self.latest, self.latest_sentence = [], statement.sentence.index
        named = {place: bone for bone in reversed(statement.bones) for place in bone.places}
        for place in dict.fromkeys(place for bone in statement.bones for place in bone.places):
            if not self.is_heading_of(place, named):
                self.latest += self.add_place(statement, place, named[place])

    def is_heading_of(self, place: Place, named: dict[Place, Bone]) -> bool:
        """Whether it only says where another of its statement's places lies, as in "the pedicle of T8"."""
        words, joiners = self.state.words, self.places.vocabulary.joiners
        for other, bone in named.items():
            if other != place and self.places.covers(place, other):
                first, second = sorted((named[place], bone), key=lambda mention: mention.start)
                between = words[first.end : second.start]
                in_list = not joiners.isdisjoint(between[:1] + between[-2:]) and len(between) <= 3
                if not in_list or place.bone == other.bone:
                    return True
        return False

    def add_place(self, statement: Statement, place: Place, bone: Mention) -> list[Draft]:
        concluding = statement.in_impression
        may_describe = not (concluding and self.findings_only)
        part = self.part_of(bone) if place.code.startswith(LIMB_BONES) else None
        place = self.focus_at(place, part, concluding)
        if place not in self.drafts:
            within = [draft for draft in self.drafts.values() if self.places.covers(place, draft.place)]
            within = [] if place.focus else within
            if concluding and not within and statement.class_ != METASTASIS:
                within = [draft for draft in self.drafts.values() if self.is_in_joint(draft, place)]
            # The findings can describe a region apart from a lesion in it. Without a description they refer back.
            if within and (concluding or not {"shape", "level"} & statement.appearance.keys()):
                for draft in within:
                    draft.offer(
                        statement, Directness.ITS_BONE if place.bone == draft.place.bone else Directness.ITS_REGION
                    )
                return within
            unsided = self.drafts.get(Place(place.bone, place.code)) if concluding and not place.number else None
            if unsided:
                self.given_a_side.add(unsided.place)
            elif not may_describe:
                return []
            self.drafts[place] = replace(unsided, place=place, named=bone) if unsided else Draft(place, bone)
        draft = self.drafts[place]
        draft.part = draft.part or part
        if may_describe:
            draft.appearance = statement.appearance | draft.appearance
        draft.offer(statement, Directness.IN_IMPRESSION if concluding else Directness.IN_FINDINGS)
        return [draft]

    def part_of(self, bone: Mention) -> str | None:
        words = self.state.words[max(bone.start - PART_REACH, bone.sentence.start) : bone.end]
        grammar = self.places.vocabulary.grammar
        if not self.places.vocabulary.joiners.isdisjoint(words):
            words = self.state.words[bone.start : bone.end]
        return next((part for part in PARTS if not grammar[part].isdisjoint(words)), None)

    def focus_at(self, place: Place, part: str | None, concluding: bool) -> Place:
        """The bone's lesion in that part. Only the findings can add another."""
        focus = place
        while part and focus in self.drafts and self.drafts[focus].part not in (None, part):
            focus = focus._replace(focus=focus.focus + 1)
        return place if concluding and focus not in self.drafts else focus

    def is_in_joint(self, draft: Draft, joint: Place) -> bool:
        """As the femoral head of the findings is in the hip of the impression."""
        parts = self.places.vocabulary.joint_parts.find(self.state.words, draft.named.start, draft.named.end)
        is_open = draft.classed_by is None or draft.classed_by.class_ != METASTASIS
        return (
            is_open
            and joint.side in (None, draft.place.side)
            and any(rules[-1].means == joint.bone for *_, rules in parts)
        )

    def add_placeless(self, statement: Statement) -> None:
        sentence = statement.sentence
        if not statement.bones and any(not subject.code for subject in statement.subjects):
            return
        follows = sentence.index == self.latest_sentence + 1 and bool(self.latest)
        words = self.state.words[sentence.start : sentence.end]
        sums_up = not self.places.vocabulary.grammar["all_findings"].isdisjoint(words)
        refers_back = words[0] in self.places.vocabulary.grammar["pronoun"]
        if follows and not sums_up and (refers_back or not statement.in_impression):
            for draft in self.latest:
                if refers_back and not statement.in_impression:
                    draft.appearance = statement.looks | draft.appearance
                draft.offer(statement, Directness.SENTENCE_AFTER)
            self.latest_sentence += 1
        elif statement.is_abnormal and (statement.bones or statement.in_impression or self.drafts):
            self.general.append(statement)

    def general_directness(self, statement: Statement, place: Place) -> Directness:
        """Of "Metastases. Degenerative changes.", the first is said of bones and the second of joints."""
        kind = self.places.vocabulary.joints.get(place.bone.lower())
        if statement.class_ == METASTASIS:
            return Directness.NONE if kind == "joint" else Directness.ITS_KIND
        if statement.class_ in ("arthritis", "degenerative"):
            return Directness.ITS_KIND if kind == "joint" else Directness.ALL if kind else Directness.NONE
        return Directness.ALL
