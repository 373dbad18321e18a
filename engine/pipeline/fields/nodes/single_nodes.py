"""Count the specimens that are one node and give no number: "Sentinel lymph node, excision: No tumour seen"."""

from collections.abc import Iterator

from engine.pipeline.document.labels import FINAL
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.nodes.statements import Tally
from engine.pipeline.matching.lexicon import Lexicon

LONGEST_SPECIMEN = 6
"""In sentences."""


class LoneNodes:
    def __init__(self, lexicon: Lexicon) -> None:
        self.singular = lexicon.words_for("lone_node")
        self.many = lexicon.words_for("many_nodes") | lexicon.words_for("needle_sample")
        self.results = lexicon.meanings_for("node_result")

    def __call__(self, state: DocState) -> Iterator[Tally]:
        words = state.words
        for node in state.of_kind("node"):
            first = node.sentence
            if first.heading != (node,) or words[node.end - 1] not in self.singular or first.role.weight < FINAL:
                continue
            lines = state.sentences[first.index : first.index + LONGEST_SPECIMEN]
            lines = [line for line in lines if line.heading == first.heading]
            said = words[first.start : lines[-1].end]
            counted = any(mention.kind == "count" for line in lines for mention in line.mentions)
            if counted or not first.under_specimen or not self.many.isdisjoint(said):
                continue
            if result := next((self.results[word] for word in said if word in self.results), None):
                linked = (mention for line in lines[:2] for mention in line.mentions if mention.kind == "cancer")
                if result != "involved":
                    yield Tally(0, 1, [node])
                elif any(cancer.assertion == "present" for cancer in linked):
                    yield Tally(1, 1, [node])
