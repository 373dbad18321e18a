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
from engine.pipeline.assertion.certainty import CertaintyReader
from engine.pipeline.assertion.context import Context
from engine.pipeline.component import Component, Resources
from engine.pipeline.document.state import STATES, DocState
from engine.pipeline.fields.extent import Extents
from engine.pipeline.fields.grade import GradeChooser
from engine.pipeline.fields.histology.choice import HistologyChooser
from engine.pipeline.fields.metastases import Metastases
from engine.pipeline.fields.nodes.totals import NodeTotals
from engine.pipeline.fields.primary import PrimaryTumour
from engine.pipeline.fields.tnm import TnmChooser
from engine.pipeline.fields.tumour_scope import TumourScope
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.tokenizer import trim_vocabulary
from engine.pipeline.matching.user_terms import own_terms_first
from engine.pipeline.medspacy_compat import name_medspacy_getters
from engine.pipeline.model import Model
from engine.pipeline.ner.measurements import MeasurementFinder
from engine.pipeline.ner.node_counts import NodeCountFinder
from engine.pipeline.ner.specimens import SpecimenFinder
from engine.pipeline.ner.terms import TermFinder
from engine.pipeline.ner.tnm_categories import TnmFinder
from engine.pipeline.output.confidence import Confidence
from engine.pipeline.output.cross_checks import CrossChecks
from engine.pipeline.output.doc_writer import DocWriter
from engine.pipeline.preprocess.normalizer import Normalizer
from engine.pipeline.preprocess.sectionizer import Sectionizer
from engine.pipeline.preprocess.sentencizer import Sentencizer
from engine.pipeline.ranking.ranker import Ranker
from engine.pipeline.relations.site.linker import SiteLinker
from engine.pipeline.relations.size.roles import SizeRoles
from engine.pipeline.structure.report_kind import ReportClassifier
from engine.rulebook.loader import load_rulebook
from engine.rulebook.schema import Rulebook
from engine.storage import load_model, save_model
from engine.version import __version__

SURROGATE = re.compile("[\ud800-\udfff]")
LONGEST_REPORT = 2_000_000
LARGEST_VOCABULARY = 60_000
PROPOSING: tuple[type[Component], ...] = (
    Normalizer, Sentencizer, Sectionizer,
    TermFinder, MeasurementFinder, TnmFinder, SpecimenFinder, NodeCountFinder,
    ReportClassifier,
    Context, CertaintyReader,
    SizeRoles, SiteLinker,
)  # fmt: skip
"""The components that annotate a report by the rules alone, a line to a folder."""
DECIDING: tuple[type[Component], ...] = (
    Ranker,
    PrimaryTumour, Metastases, TumourScope, HistologyChooser, GradeChooser, TnmChooser, NodeTotals, Extents,
    CrossChecks, Confidence, DocWriter,
)  # fmt: skip
"""Those that make its record, which depends on the model too."""
COMPONENTS = {component.factory: component for component in (*PROPOSING, *DECIDING)}


class Defaults(BaseDefaults):
    config = load_config_from_str('[nlp]\nbatch_size = 64\n[nlp.tokenizer]\n@tokenizers = "tumour.Tokenizer.v1"')
    lex_attr_getters = LEX_ATTRS


@registry.languages("en_tumour")
class TumourLanguage(Language):
    """Saving it leaves out the vocabulary's strings, which hold every word of every report that it has read."""

    lang = "en_tumour"
    Defaults = Defaults

    @cached_property
    def resources(self) -> Resources:
        return Resources()

    @property
    def lexicon(self) -> Lexicon:
        return self.resources.lexicon

    @property
    def model(self) -> Model:
        return self.resources.model

    @property
    def rulebook(self) -> Rulebook:
        return self.lexicon.rulebook

    @property
    def versions(self) -> dict[str, str]:
        return {"engine": __version__, "rules": self.rulebook.fingerprint, "model": self.model.fingerprint}

    def prepare(self) -> None:
        """Compile the rules now, so that a fault in them shows before the first report."""
        for _, component in self.components:
            if isinstance(component, Component):
                component.compile()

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
        STATES[doc] = DocState(text)  # Keeping the text saves rebuilding it from the tokens.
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
        self.resources.lexicon = Lexicon(Rulebook.model_validate(load_model(Path(path), "rulebook")))
        self.resources.model = Model.load(Path(path))
        self.prepare()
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
        self.resources.lexicon = Lexicon(Rulebook.model_validate_json(rulebook))
        self.resources.model = Model.model_validate_json(model)
        self.prepare()
        return self


def make_component(nlp: Language, name: str, stage: str) -> Callable[[Doc], Doc]:
    assert isinstance(nlp, TumourLanguage)
    return COMPONENTS[stage](nlp.resources, nlp.vocab, name)


name_medspacy_getters()
for stage in COMPONENTS:
    TumourLanguage.factory(stage, default_config={"stage": stage}, func=make_component)


def of_lexicon(lexicon: Lexicon, model: Model) -> TumourLanguage:
    nlp = spacy.blank(TumourLanguage.lang, meta={"name": "engine", "version": __version__})
    assert isinstance(nlp, TumourLanguage)
    nlp.resources.lexicon, nlp.resources.model, nlp.max_length = lexicon, model, LONGEST_REPORT
    trim_vocabulary(nlp.vocab)
    for stage in COMPONENTS:
        nlp.add_pipe(stage, validate=False)
    nlp.prepare()
    return nlp


def assemble(rulebook: Rulebook, model: Model) -> TumourLanguage:
    return of_lexicon(Lexicon(rulebook), model)


def build(rules: Path | None, model: Path | None) -> TumourLanguage:
    return assemble(own_terms_first(load_rulebook(rules)), Model.load(model))
