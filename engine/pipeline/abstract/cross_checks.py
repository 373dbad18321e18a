"""Flag a record whose values contradict each other, or cannot be right."""

from collections.abc import Iterator

from spacy.tokens import Doc

from engine.pipeline.abstract.sources import digits_in, primary_code
from engine.pipeline.component import Component
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.questions.size_contenders import LARGEST_TUMOUR
from engine.pipeline.reading import Reading
from engine.pipeline.stages import parts_of
from engine.record import Nodes, Size, Tnm

SLACK = 0.1
"""The share by which a size may miss a category's limit, as gross and microscopic measurements differ."""


class CrossChecks(Component):
    def prepare(self, lexicon: Lexicon) -> None:
        self.limits = [(rule, digits_in(rule.morphologies)) for rule in reversed(lexicon.rulebook.size_limits)]

    def read(self, doc: Doc, reading: Reading) -> None:
        site, fields = primary_code(reading), reading.fields
        if site is None:
            return
        size, tnm = fields.get("primary_size"), fields.get("tnm") or Tnm()
        # The ranker passes over a size that no tumour has, but a person should still see it.
        stated = [size.mm] if size else [one.value.mm for one in reading.of_kind("size") if one.role == "tumour"]
        if max(stated, default=0) > LARGEST_TUMOUR:
            reading.review_reasons.append(f"a size of {max(stated):g} mm is implausible")
        elif size and tnm.t:
            reading.review_reasons += self.size_against_t(size, tnm.t, site, reading)
        if tnm.n and (nodes := fields.get("nodes")):
            reading.review_reasons += nodes_against_n(nodes, tnm.n)

    def size_against_t(self, size: Size, t: str, site: str, reading: Reading) -> Iterator[str]:
        prefix, value = parts_of(t)
        measured_otherwise = ("p" in prefix and size.basis in ("imaging", "examination")) or (
            "c" in prefix and size.basis == "pathology"
        )
        # After treatment T goes by the largest remaining focus, while the size is often that of the tumour bed.
        if measured_otherwise or size.after_treatment or size.comparator:
            return
        histology = reading.fields.get("histology")
        morphology = histology.code[:4] if histology else ""
        rule = next(
            (rule for rule, codes in self.limits if rule.applies(site) and (not codes or morphology in codes)), None
        )
        if rule is None:
            return
        reading.applied.append((*reading.positions(size.evidence[0].start, size.evidence[0].end), rule))
        least = rule.over_mm.get(value, rule.over_mm.get(value[0]))
        most = rule.up_to_mm.get(value, rule.up_to_mm.get(value[0]))
        if most is not None and size.mm > most * (1 + SLACK):
            yield f"the size is {size.mm:g} mm, but {t} means at most {most:g} mm"
        elif least is not None and size.mm < least * (1 - SLACK):
            yield f"the size is {size.mm:g} mm, but {t} means over {least:g} mm"


def nodes_against_n(nodes: Nodes, n: str) -> Iterator[str]:
    prefix, value = parts_of(n)
    if "c" in prefix:
        return
    if value == "0" and nodes.positive and "+" not in n:
        yield f"{nodes.positive} {'node is' if nodes.positive == 1 else 'nodes are'} positive, but the stage is {n}"
    # N1c is tumour deposits with no positive node.
    elif value[0] in "123" and value != "1c" and nodes.positive == 0 and "p" in prefix:
        yield f"no node is positive, but the stage is {n}"
