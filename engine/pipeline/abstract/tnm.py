"""Choose the primary tumour's T, N and M among those that the report states. None is ever inferred."""

from spacy.tokens import Doc

from engine.pipeline.abstract.sources import ASKED, primary_code, trust
from engine.pipeline.component import Component
from engine.pipeline.reading import Mention, Reading
from engine.pipeline.stages import parts_of, place
from engine.record import Tnm

UNREAL = ("family", "hypothetical")


class Staging(Component):
    def read(self, doc: Doc, reading: Reading) -> None:
        if primary_code(reading) is None:
            return
        stages = [stage for stage in reading.of_kind("stage") if is_the_primarys(stage, reading)]
        chosen: dict[str, Mention] = {}
        for letter in "tnm":
            if stated := [stage for stage in stages if stage.role == letter]:
                chosen[letter] = max(stated, key=standing)
        if chosen:
            values = {letter: stage.value for letter, stage in chosen.items()}
            reading.fields["tnm"] = Tnm(**values, evidence=tuple(map(reading.evidence_of, chosen.values())))


def is_the_primarys(stage: Mention, reading: Reading) -> bool:
    """Whether a category is not another tumour's, a relative's, or only supposed."""
    sentence = stage.sentence
    if sentence in reading.elsewhere or (sentence.section_rule and sentence.section_rule.context in UNREAL):
        return False
    tumours = [mention for mention in sentence.mentions if mention.kind in ("cancer", "tumour", "malignant")]
    nearest = min(tumours, key=lambda tumour: abs(tumour.start - stage.start), default=None)
    return nearest is None or nearest.status not in UNREAL


def standing(stage: Mention) -> tuple[bool | str | int, ...]:
    """The pathologist's category before the clinician's, an amended one before the first, and then the highest."""
    prefix, value = parts_of(stage.value)
    return (
        trust(stage.sentence) > ASKED or "p" in prefix,
        "c" not in prefix,
        value != "X",
        stage.sentence.section == "addendum",
        "p" in prefix or sum(other.kind == "stage" for other in stage.sentence.mentions) > 1,
        place(stage),
        len(stage.value),
    )
