"""Flag a record whose values contradict each other, or cannot be right."""

from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.icdo import digits_in
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.tumour_size import size_evidence
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ner.tnm_categories import parts_of
from engine.pipeline.output.unstated import unstated
from engine.record import Evidence, Nodes, Size, Tnm


class CrossChecks(Component):
    factory = "tumour_cross_checks"
    assigns = "review_reasons"
    requires = frozenset({"primary_site"})
    uses = frozenset({"lesions", "histology", "tnm", "nodes", "metastases", "reportable"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.limits = [(rule, digits_in(rule.morphologies)) for rule in reversed(lexicon.rulebook.size_limits)]

    def read(self, doc: Doc, state: DocState) -> None:
        for reason, words in unstated(state, self.lexicon):
            state.flag(reason, words)
        site, record = state.primary_code, state.record
        if site is None:
            return
        size, tnm = record.primary_size, record.tnm or Tnm()
        # The ranker passes over a size that no tumour has, but a person should still see it.
        largest = size or max((one for one in state.sizes if one.role == "tumour"), key=attrgetter("mm"), default=None)
        if largest and largest.mm > self.lexicon.limits.largest_tumour_mm:
            places = largest.evidence if isinstance(largest, Size) else [size_evidence(largest, state)]
            state.flag(f"a size of {largest.mm:g} mm is implausible", places)
        elif size and tnm.t:
            for reason in self.size_against_t(size, tnm.t, site, state):
                state.flag(reason, (*size.evidence, *words_for(tnm.t, tnm, state)))
        if size and (rival := rival_of(size, state)):
            is_ruled_out = tnm.t and any(self.size_against_t(replace(size, mm=rival), tnm.t, site, state))
            if not is_ruled_out:
                state.flag(
                    f"the size has no unit: it was taken as {size.mm:g} mm, but may be {rival:g} mm", size.evidence
                )
        if tnm.n and (nodes := record.nodes):
            for reason in nodes_against_n(nodes, tnm.n, self.lexicon.means_no_nodes(parts_of(tnm.n)[1], site)):
                state.flag(reason, (*nodes.evidence, *words_for(tnm.n, tnm, state)))

    def size_against_t(self, size: Size, t: str, site: str, state: DocState) -> Iterator[str]:
        prefix, value = parts_of(t)
        measured_otherwise = ("p" in prefix and size.basis in ("imaging", "examination")) or (
            "c" in prefix and size.basis == "pathology"
        )
        # After treatment T goes by the largest remaining focus, while the size is often that of the tumour bed.
        if measured_otherwise or size.after_treatment or size.comparator:
            return
        if any(lesion.is_primary and lesion.prior_mm for lesion in state.record.lesions):
            return  # A follow-up quotes the T that the tumour had at diagnosis.
        histology = state.record.histology
        morphology = histology.code[:4] if histology else ""
        rule = next(
            (rule for rule, codes in self.limits if rule.applies(site) and (not codes or morphology in codes)), None
        )
        if rule is None:
            return
        state.applied.append((*state.source_positions(size.evidence[0].start, size.evidence[0].end), rule))
        slack = self.lexicon.limits.size_slack
        least = rule.over_mm.get(value, rule.over_mm.get(value[0]))
        most = rule.up_to_mm.get(value, rule.up_to_mm.get(value[0]))
        if most is not None and size.mm > most * (1 + slack):
            yield f"the size is {size.mm:g} mm, but {t} means at most {most:g} mm"
        elif least is not None and size.mm < least * (1 - slack):
            yield f"the size is {size.mm:g} mm, but {t} means over {least:g} mm"


def rival_of(size: Size, state: DocState) -> float | None:
    """The size in its other possible unit, unless the report also gives it with a unit."""
    same = [each for each in state.sizes if each.mm == size.mm]
    return None if any(each.has_unit for each in same) else next((each.rival_mm for each in same), None)


def words_for(category: str, tnm: Tnm, state: DocState) -> list[Evidence]:
    return [state.evidence_of(each) for each in state.tnm_categories if each.category == category] or [*tnm.evidence]


def nodes_against_n(nodes: Nodes, n: str, needs_no_node: bool) -> Iterator[str]:
    prefix, value = parts_of(n)
    if "c" in prefix:
        return
    if value == "0" and nodes.positive and "+" not in n:
        yield f"{nodes.positive} {'node is' if nodes.positive == 1 else 'nodes are'} positive, but the stage is {n}"
    elif value[0] in "123" and not needs_no_node and nodes.positive == 0 and "p" in prefix:
        yield f"no node is positive, but the stage is {n}"
