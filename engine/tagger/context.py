"""The context of each span, from the core pipeline."""

from collections.abc import Sequence
from dataclasses import replace

from engine.pipeline.language import PROPOSING, assemble
from engine.pipeline.model import Model
from engine.pipeline.reading import reading_of
from engine.tagger.corpus import Span
from engine.tagger.model import Tagger

CONTEXT = "tumour_context"
MOST_WORDS_KEPT = 200_000


class ContextReader:
    """Says whether each span is negated, planned, past or a relative's, by the core pipeline's cues and sections."""

    def __init__(self, tagger: Tagger) -> None:
        self.nlp = assemble(tagger.features.hints.lexicon.rulebook, Model.load())
        stages = list(PROPOSING)
        self.stages = stages[: stages.index(CONTEXT) + 1]

    def __call__(self, text: str, spans: Sequence[Span]) -> tuple[Span, ...]:
        if len(self.nlp.vocab) > MOST_WORDS_KEPT:
            self.nlp = self.nlp.renewed()
        doc = self.nlp.make_doc(text)
        doc.set_ents([e for s in spans if (e := doc.char_span(s.start, s.end, s.label, alignment_mode="expand"))])
        for stage in self.stages:
            self.nlp.get_pipe(stage)(doc)
        reading = reading_of(doc)
        mentions = {(mention.start, mention.end): mention for mention in reading.of_kind("entity")}
        found = ((span, mentions.get(reading.positions(span.start, span.end))) for span in spans)
        return tuple(
            replace(span, status=mention.status, historical=mention.historical) if mention else span
            for span, mention in found
        )
