"""The pipeline: a spaCy `Language` that carries its rulebook and model."""

import gc
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import spacy
import srsly
from spacy.lang.en.lex_attrs import LEX_ATTRS
from spacy.language import BaseDefaults, Language
from spacy.tokens import Doc
from spacy.util import load_config_from_str, registry

from engine.collector import collector_patient
from engine.errors import EngineError
from engine.pipeline.abstract.cross_checks import CrossChecks
from engine.pipeline.abstract.extent import Extents
from engine.pipeline.abstract.grade import Grades
from engine.pipeline.abstract.histology import Histologies
from engine.pipeline.abstract.nodes import NodeTotals
from engine.pipeline.abstract.subjects import Subjects
from engine.pipeline.abstract.tnm import Staging
from engine.pipeline.claims import Claims
from engine.pipeline.component import Component
from engine.pipeline.context import Context
from engine.pipeline.counts import Counts
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.links import Links
from engine.pipeline.mentions import Mentions
from engine.pipeline.metastases import Metastases
from engine.pipeline.model import Model
from engine.pipeline.own_terms import own_terms_first
from engine.pipeline.primary import PrimaryTumour
from engine.pipeline.ranker import Ranker
from engine.pipeline.reading import READINGS, Reading
from engine.pipeline.record import Record
from engine.pipeline.report_kind import ReportKinds
from engine.pipeline.review import Review
from engine.pipeline.sections import Sections
from engine.pipeline.sentences import Sentences
from engine.pipeline.size_roles import SizeRoles
from engine.pipeline.sizes import Sizes
from engine.pipeline.spawning import name_medspacy_getters
from engine.pipeline.specimens import Specimens
from engine.pipeline.stages import Stages
from engine.pipeline.tokens import trim_vocabulary
from engine.pipeline.words import Words
from engine.rulebook.loader import load_rulebook
from engine.rulebook.schema import Rulebook
from engine.storage import load_model, save_model
from engine.version import __version__

SURROGATE = re.compile("[\ud800-\udfff]")
LONGEST_REPORT = 2_000_000
LARGEST_VOCABULARY = 60_000
PROPOSING: dict[str, type[Component]] = {
    "tumour_words": Words,
    "tumour_sentences": Sentences,
    "tumour_sections": Sections,
    "tumour_mentions": Mentions,
    "tumour_sizes": Sizes,
    "tumour_stages": Stages,
    "tumour_specimens": Specimens,
    "tumour_counts": Counts,
    "tumour_report_kind": ReportKinds,
    "tumour_context": Context,
    "tumour_claims": Claims,
    "tumour_size_roles": SizeRoles,
    "tumour_links": Links,
}
DECIDING: dict[str, type[Component]] = {
    "tumour_ranker": Ranker,
    "tumour_primary": PrimaryTumour,
    "tumour_metastases": Metastases,
    "tumour_subjects": Subjects,
    "tumour_histology": Histologies,
    "tumour_grade": Grades,
    "tumour_tnm": Staging,
    "tumour_nodes": NodeTotals,
    "tumour_extent": Extents,
    "tumour_cross_checks": CrossChecks,
    "tumour_review": Review,
    "tumour_record": Record,
}


class Defaults(BaseDefaults):
    config = load_config_from_str('[nlp]\nbatch_size = 64\n[nlp.tokenizer]\n@tokenizers = "tumour.Tokenizer.v1"')
    lex_attr_getters = LEX_ATTRS


@registry.languages("en_tumour")
class TumourLanguage(Language):
    """Saving it leaves out the vocabulary's strings, which hold every word of every report that it has read."""

    lang = "en_tumour"
    Defaults = Defaults

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(load_rulebook())

    @cached_property
    def model(self) -> Model:
        return Model.load()

    @property
    def rulebook(self) -> Rulebook:
        return self.lexicon.rulebook

    @property
    def versions(self) -> dict[str, str]:
        return {"engine": __version__, "rules": self.rulebook.fingerprint, "model": self.model.fingerprint}

    def prepare(self) -> None:
        """Compile the rules. spacy.load makes the components before it reads the saved rules, so they cannot do it."""
        for _, component in self.components:
            if isinstance(component, Component) and component.prepared_from is not self.lexicon:
                component.prepare(self.lexicon)
                component.prepared_from = self.lexicon

    def renewed(self) -> "TumourLanguage":
        """The same pipeline with an empty vocabulary, which otherwise grows with each new word."""
        return of_lexicon(self.lexicon, self.model)

    def refreshed(self) -> "TumourLanguage":
        """This pipeline, or a renewed one once its vocabulary is large. Accession numbers never run out."""
        if len(self.vocab) <= LARGEST_VOCABULARY:
            return self
        gc.collect()  # The pipeline before this one is a cycle, and Python may put off a full collection for ever.
        return self.renewed()

    def make_doc(self, text: str) -> Doc:
        if len(text) > self.max_length:
            raise EngineError(f"The report has {len(text):,} characters, and the limit is {self.max_length:,}.")
        try:
            doc = self.tokenizer(text)
        except UnicodeEncodeError:
            # Half of a surrogate pair cannot be a token. One character stands in for it, so offsets still hold.
            doc = self.tokenizer(SURROGATE.sub("\N{REPLACEMENT CHARACTER}", text))
        READINGS[doc] = Reading(text)  # Keeping the text saves rebuilding it from the tokens.
        return doc

    def __call__(self, text: str | Doc, **options: Any) -> Doc:
        with collector_patient():
            return super().__call__(text, **options)

    def pipe(self, texts: Iterable[Any], **options: Any) -> Iterator[Any]:
        with collector_patient():
            yield from super().pipe(texts, **options)

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        super().to_disk(path, exclude=[*exclude, "vocab"])
        save_model(Path(path), "rulebook", self.rulebook.model_dump(mode="json", exclude_defaults=True))
        self.model.save(Path(path))

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = (), **options: Any) -> "TumourLanguage":
        super().from_disk(path, exclude=[*exclude, "vocab"], **options)
        self.lexicon = Lexicon(Rulebook.model_validate(load_model(Path(path), "rulebook")))
        self.model = Model.load(Path(path))
        return self

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        saved = (
            super().to_bytes(exclude=[*exclude, "vocab"]),
            self.rulebook.model_dump_json(),
            self.model.model_dump_json(),
        )
        return bytes(srsly.msgpack_dumps(saved))

    def from_bytes(self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> "TumourLanguage":
        pipeline, rulebook, model = srsly.msgpack_loads(bytes_data)
        super().from_bytes(pipeline, exclude=[*exclude, "vocab"])
        self.lexicon = Lexicon(Rulebook.model_validate_json(rulebook))
        self.model = Model.model_validate_json(model)
        return self


def make_component(nlp: Language, name: str, stage: str) -> Callable[[Doc], Doc]:
    assert isinstance(nlp, TumourLanguage)
    return (PROPOSING | DECIDING)[stage](nlp, name)


name_medspacy_getters()
for stage in PROPOSING | DECIDING:
    TumourLanguage.factory(stage, default_config={"stage": stage}, func=make_component)


def of_lexicon(lexicon: Lexicon, model: Model) -> TumourLanguage:
    nlp = spacy.blank(TumourLanguage.lang, meta={"name": "engine", "version": __version__})
    assert isinstance(nlp, TumourLanguage)
    nlp.lexicon, nlp.model, nlp.max_length = lexicon, model, LONGEST_REPORT
    trim_vocabulary(nlp.vocab)
    for stage in PROPOSING | DECIDING:
        nlp.add_pipe(stage, validate=False)
    nlp.prepare()
    return nlp


def assemble(rulebook: Rulebook, model: Model) -> TumourLanguage:
    return of_lexicon(Lexicon(rulebook), model)


def build(rules: Path | None, model: Path | None) -> TumourLanguage:
    return assemble(own_terms_first(load_rulebook(rules)), Model.load(model))
