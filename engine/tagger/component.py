"""The tagger as the spaCy component `tumour_tagger`, for this pipeline or any other."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Self

from spacy.language import Language
from spacy.tokens import Doc, SpanGroup
from spacy.util import filter_spans

from engine.pipeline.assertion.context import MEDSPACY_FLAGS
from engine.pipeline.language import TumourLanguage
from engine.tagger.context import CueReader, with_treatment_cues
from engine.tagger.corpus import INTERVENTION, Span
from engine.tagger.features import Features
from engine.tagger.gazetteer import Gazetteer
from engine.tagger.model import THRESHOLD, Tagger, Weights, check_threshold, shipped_features

NAME = "tumour_tagger"


class TaggerComponent:
    def __init__(self, nlp: Language, name: str, model: str | None, threshold: float, set_ents: bool) -> None:
        check_threshold(threshold)
        self.nlp = nlp
        self.name = name
        self.model = model
        self.threshold = threshold
        self.set_ents = set_ents
        self.cues: CueReader | None = None

    @cached_property
    def weights(self) -> Weights:
        # Not read at once: spacy.load makes the component first, when the folder that it was made from may be gone.
        return Weights.load(self.model)

    @cached_property
    def tagger(self) -> Tagger:
        lexicon = getattr(self.nlp, "lexicon", None)
        return Tagger(self.weights, shipped_features() if lexicon is None else Features(Gazetteer(lexicon)))

    def __call__(self, doc: Doc) -> Doc:
        """The spans go in `doc.spans[name]`, and in `doc.ents` where no earlier component has an entity."""
        group = SpanGroup(doc, name=self.name, attrs={"scores": []})
        for found in self.tagger(doc.text, self.threshold):
            span = doc.char_span(found.start, found.end, found.label, alignment_mode="expand")
            if span is not None:
                group.append(span)
                group.attrs["scores"].append(found.confidence)
        doc.spans[self.name] = group
        if self.set_ents:
            free = [span for span in doc.spans[self.name] if not any(token.ent_type for token in span)]
            doc.set_ents(filter_spans(free), default="unmodified")
        if isinstance(self.nlp, TumourLanguage):
            self.judge_treatments(doc, self.nlp)
        return doc

    def judge_treatments(self, doc: Doc, nlp: TumourLanguage) -> None:
        """The pipeline's own cues are made for cancers, and leave "no chemotherapy" and a planned one as present."""
        spans = [each for each in doc.spans[self.name] if each.label_ == INTERVENTION]
        if spans and not self.cues:
            self.cues = CueReader(with_treatment_cues(nlp.rulebook))
        asked = [Span(each.start_char, each.end_char, INTERVENTION) for each in spans]
        for span, judged in zip(spans, self.cues(doc.text, asked) if self.cues else (), strict=True):
            if flag := MEDSPACY_FLAGS.get(judged.status or ""):
                span._.set(flag, True)

    def to_disk(self, path: Path, exclude: Iterable[str] = ()) -> None:
        self.weights.save(Path(path))

    def from_disk(self, path: Path, exclude: Iterable[str] = ()) -> Self:
        return self.use(Weights.load(path))

    def to_bytes(self, exclude: Iterable[str] = ()) -> bytes:
        return self.weights.model_dump_json().encode()

    def from_bytes(self, content: bytes, exclude: Iterable[str] = ()) -> Self:
        return self.use(Weights.model_validate_json(content))

    def use(self, weights: Weights) -> Self:
        self.weights = weights
        vars(self).pop("tagger", None)
        return self


@Language.factory(
    NAME, default_config={"model": None, "threshold": THRESHOLD, "set_ents": True}, assigns=["doc.spans", "doc.ents"]
)
def make_tagger(nlp: Language, name: str, model: str | None, threshold: float, set_ents: bool) -> TaggerComponent:
    return TaggerComponent(nlp, name, model, threshold, set_ents)
