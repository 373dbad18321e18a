"""Choose the primary tumour's T, N and M among those that the report states. None is ever inferred."""

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import TnmMention
from engine.pipeline.document.labels import REQUESTED
from engine.pipeline.document.records import changed
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.tumour_scope import is_the_primarys
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.regexes import PatternSet
from engine.pipeline.ner.tnm_categories import LETTERS, place
from engine.record import Tnm


class TnmChooser(Component):
    factory = "tumour_tnm"
    assigns = "tnm"
    requires = frozenset({"primary_site"})
    uses = frozenset({"elsewhere", "tnm_categories"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.descriptors = PatternSet("stage_descriptor", lexicon.rulebook)

    def read(self, doc: Doc, state: DocState) -> None:
        stated = [stage for stage in state.tnm_categories if is_the_primarys(stage.start, state)]
        if state.primary_code and stated:
            chosen = [max((s for s in stated if s.letter == letter), key=standing, default=None) for letter in LETTERS]
            t, n, m = (stage.category if stage else None for stage in chosen)
            evidence = tuple(state.evidence_of(stage) for stage in chosen if stage)
            for rule, match in self.descriptors.find(state, 0, len(state.words)):
                if state.sentence_at(state.positions(*match.span())[0]) not in state.elsewhere:
                    t, n = (described(category, match["prefix"].lower()) for category in (t, n))
                    evidence += (state.quote(*match.span(), rule.reference),)
                    break
            state.record = changed(state.record, tnm=Tnm(t, n, m, evidence))


def described(category: str | None, descriptor: str) -> str | None:
    """A pathological category with the y or r that its checklist gives on another line."""
    return descriptor + category if category and category[0] in "pTN" else category


def standing(stage: TnmMention) -> tuple[bool | str | int, ...]:
    """The pathologist's category before the clinician's, an amended one before the first, and then the highest."""
    prefix, value = stage.prefix, stage.value
    return (
        stage.sentence.role.weight > REQUESTED or "p" in prefix,
        "c" not in prefix,
        value != "X",
        stage.sentence.section == "addendum",
        "p" in prefix or sum(other.kind == "stage" for other in stage.sentence.mentions) > 1,
        place(stage),
        len(stage.category),
    )
