"""Choose the margins' status from all that is said of them."""

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import SizeMention
from engine.pipeline.document.records import changed
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.grade import is_in_situ
from engine.pipeline.fields.margins.statements import Statement, Statements
from engine.pipeline.fields.tumour_scope import authority
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import Margins


class MarginChooser(Component):
    factory = "tumour_margins"
    assigns = "margins"
    requires = frozenset({"primary_site"})
    uses = frozenset({"elsewhere", "sizes", "histology"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.statements = Statements(lexicon)
        self.operations, self.sides = lexicon.phrases_for("margin_reoperation"), lexicon.words_for("margin_side")

    def read(self, doc: Doc, state: DocState) -> None:
        if not state.primary_code:
            return
        stated = final_margins(self.since_last_operation(list(self.statements(state)), state))
        if not (decided := [each for each in stated if each.means]):
            return
        best = max(decided, key=lambda each: standing(each, state))
        evidence = (state.evidence(best.start, best.end, best.rule.reference),)
        if best.means == "positive":
            margins = Margins("positive", None, evidence)
        elif closest := least_distance(stated, state):
            margins = Margins("negative", closest.mm, (*evidence, state.evidence_of(closest)))
        else:
            margins = Margins("negative", None, evidence)
        state.record = changed(state.record, margins=margins)

    def since_last_operation(self, stated: list[Statement], state: DocState) -> list[Statement]:
        """Less what was said before a mastectomy or a re-excision of the whole bed, if its margins are clear."""
        involved = [each.start for each in stated if each.means == "positive"]
        site, words = state.record.primary_site, state.words
        for start, end, rules in self.operations.find(words, min(involved, default=len(words))):
            sentence = state.sentence_at(start)
            label = words[sentence.start : sentence.colon or end]
            is_other_side = any(site and each.laterality not in (None, site.laterality) for each in sentence.sites)
            since = [each for each in stated if each.start >= end]
            clear = next((each for each in since if each.means == "negative" and not each.is_in_situ), None)
            if not (rules[-1].means and clear) or clear.sides or clear.is_of_the_rest or is_other_side:
                continue
            is_specimen = end <= (sentence.colon or 0) and sentence.role.is_conclusion
            if (is_specimen or clear.sentence is sentence) and self.sides.isdisjoint(label):
                return since
        return stated


def final_margins(stated: list[Statement]) -> list[Statement]:
    """Less the margins that hold only in situ disease, and those that a further clear specimen has replaced."""
    cleared = {side for each in stated if each.is_excised_again and each.means == "negative" for side in each.sides}
    return [
        each
        for each in stated
        if not (each.is_in_situ and each.means == "positive")
        and (each.is_excised_again or not each.sides or not each.sides <= cleared)
    ]


def standing(statement: Statement, state: DocState) -> tuple[int, ...]:
    """One involved margin outranks any number of clear ones, but not a summary of them all."""
    level = authority(statement.sentence, state)
    return not statement.is_in_situ, level, statement.is_final, statement.means == "positive"


def least_distance(stated: list[Statement], state: DocState) -> SizeMention | None:
    """A checklist's distance is the one after any further excision."""
    measured = [each for each in stated if each.distances and (is_in_situ(state) or not each.is_in_situ)]
    measured = [each for each in measured if each.sentence.section == "synoptic" or each.is_final] or measured
    return min((size for each in measured for size in each.distances), key=lambda size: size.mm, default=None)
