"""The overall stage that a report states. None is ever worked out from T, N and M."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, cast

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.records import changed
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.tumour_scope import authority, is_the_primarys
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.regexes import PatternSet
from engine.pipeline.ner.legends import legends
from engine.record import StageGroup
from engine.rulebook.schema import Rule

ROMAN = {"0": "0", "1": "I", "2": "II", "3": "III", "4": "IV"}
BEFORE, AFTER = 5, 3
LONGEST_DEFINITION = 50


@dataclass(slots=True, eq=False)
class StatedStage:
    start: int
    end: int
    rule: Rule
    value: str
    place: str
    """Sorts the stages from the earliest."""
    system: str | None
    basis: str | None


class StageGroupChooser(Component):
    factory = "tumour_stage_group"
    assigns = "stage_group"
    requires = frozenset({"primary_site"})
    uses = frozenset({"elsewhere"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.patterns = PatternSet("stage_group", lexicon.rulebook)
        self.systems, self.bases = lexicon.phrases_for("stage_system"), lexicon.meanings_for("stage_basis")
        self.other_things = lexicon.words_for("not_staged")
        self.supposing = lexicon.words_for("result_supposed")
        self.denials = lexicon.phrases_for("stage_denied_before")

    def read(self, doc: Doc, state: DocState) -> None:
        if not state.primary_code:
            return
        stated = list(self.statements(state))
        listed = {stage for legend in legends(stated, lambda one: one.place, LONGEST_DEFINITION) for stage in legend}
        if stated := [stage for stage in stated if stage not in listed]:
            best = max(
                stated,
                key=lambda stage: (
                    authority(state.sentence_at(stage.start), state),
                    stage.basis != "clinical",
                    stage.place,
                ),
            )
            evidence = (state.evidence(best.start, best.end, best.rule.reference),)
            group = StageGroup(best.value, best.system, cast(Any, best.basis), evidence)
            state.record = changed(state.record, stage_group=group)

    def statements(self, state: DocState) -> Iterator[StatedStage]:
        words = state.words
        for rule, match in self.patterns.find(state, 0, len(words)):
            start, end = state.positions(*match.span())
            sentence = state.sentence_at(start)
            low, high = max(start - BEFORE, sentence.start), max(min(end + AFTER, sentence.end), end)
            low = next((at + 1 for at in range(start - 2, low - 1, -1) if words[at] in ",;"), low)
            subjects = words[low:end] + words[end : next((at for at in range(end, high) if words[at] in ",;"), high)]
            if (
                not is_the_primarys(start, state)
                or not self.other_things.isdisjoint(subjects)
                or not self.supposing.isdisjoint(
                    words[sentence.start : min(sentence.start + 1, start)] + words[low:start]
                )
                or any(stop == start for _, stop, _ in self.denials.find(words, low, start))
            ):
                continue
            typed = match["value"].upper().replace("L", "I")
            numeral = ROMAN.get(typed, typed.replace("1", "I"))
            suffix = "".join((match.groupdict().get("suffix") or "").split())
            suffix = suffix[:2].upper() + suffix[2:].lower()
            yield StatedStage(
                start,
                end,
                rule,
                numeral + suffix,
                f"{list(ROMAN.values()).index(numeral)}{suffix}",
                next((rules[-1].means for *_, rules in self.systems.find(words, low, high)), None),
                next((self.bases[word] for word in words[low:end] if word in self.bases), None),
            )
