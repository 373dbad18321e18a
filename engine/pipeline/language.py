"""The pipeline: a spaCy `Language` that carries its rulebook and model."""

import gc
import json
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import spacy
import srsly
from spacy.lang.en.lex_attrs import LEX_ATTRS
from spacy.language import BaseDefaults, Language
from spacy.tokens import Doc
from spacy.util import SimpleFrozenDict, load_config_from_str, registry

from engine.accuracy import Accuracy, Asked, accuracy_of
from engine.collector import collector_patient
from engine.errors import EngineError
from engine.pipeline.component import Component, Resources, read_together
from engine.pipeline.document.state import STATES, DocState, state_of
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.tokenizer import trim_vocabulary
from engine.pipeline.matching.user_terms import own_terms_first
from engine.pipeline.medspacy_compat import name_medspacy_getters
from engine.pipeline.model import Model
from engine.pipeline.order import COMPONENTS
from engine.pipeline.upgrades import upgraded_config
from engine.rulebook.loader import load_rulebook
from engine.rulebook.rebasing import rebased
from engine.rulebook.releases import SAVED_FORMAT
from engine.rulebook.schema import Rulebook
from engine.storage import load_versioned, save_model
from engine.version import __version__

SURROGATE = re.compile("[\ud800-\udfff]")
LONGEST_REPORT = 2_000_000
LARGEST_VOCABULARY = 60_000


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
        """The accuracy shapes the records as the model does, so a run is resumed only with the same."""
        model = f"{self.model.fingerprint}@{self.accuracy}" if self.accuracy else self.model.fingerprint
        return {"engine": __version__, "rules": self.rulebook.fingerprint, "model": model}

    @property
    def accuracy(self) -> Accuracy | None:
        return self.resources.accuracy

    def with_accuracy(self, asked: Asked) -> "TumourLanguage":
        """Flag by this accuracy from now on, if one is given. It is kept in the meta, which spaCy saves."""
        if accuracy := accuracy_of(asked):
            self.resources.accuracy, self.meta["accuracy"] = accuracy, list(accuracy)
        return self

    def prepare(self) -> None:
        """Compile the rules now, so that a fault in them shows before the first report."""
        for _, component in self.components:
            if isinstance(component, Component):
                component.compile()

    def renewed(self) -> "TumourLanguage":
        """The same pipeline with an empty vocabulary, which otherwise grows with each new word.

        The engine's components are made again. Any other is the same object, so it keeps its patterns and its state.
        """
        nlp = blank().with_accuracy(self.accuracy)
        nlp.resources.lexicon, nlp.resources.model = self.lexicon, self.model
        nlp.max_length, nlp.batch_size = self.max_length, self.batch_size
        for name, component in self.components:
            if isinstance(component, Component):
                nlp.add_pipe(component.factory, name, validate=False)
            else:
                # add_pipe(source=self) would copy every string that this vocabulary has met.
                nlp._components.append((name, component))
                nlp._pipe_meta[name], nlp._pipe_configs[name] = self.get_pipe_meta(name), self.get_pipe_config(name)
        if not all(isinstance(component, Component) for _, component in self.components):
            # Their labels are among the strings. Numbers are what never runs out, so only those are left behind.
            for string in self.vocab.strings:
                if not string.replace(".", "").isdigit():
                    nlp.vocab.strings.add(string)
        if len(self.vocab.vectors):
            nlp.vocab.vectors = self.vocab.vectors
        for name in self.disabled:
            nlp.disable_pipe(name)
        if self.default_error_handler is not nlp.default_error_handler:
            nlp.set_error_handler(self.default_error_handler)
        nlp.prepare()
        return nlp

    def refreshed(self) -> "TumourLanguage":
        """This pipeline, or a renewed one once its vocabulary is large. Accession numbers never run out."""
        if len(self.vocab) <= LARGEST_VOCABULARY:
            return self
        gc.collect()  # The pipeline before this one is a cycle, and Python may put off a full collection for ever.
        return self.renewed()

    @classmethod
    def from_config(cls, config: Any = SimpleFrozenDict(), **options: Any) -> Language:  # noqa: B008
        return super().from_config(upgraded_config(config), **options)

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
        """The engine's components alone need none of spaCy's layers between them, which cost a short report much."""
        own = [component for _, component in self.pipeline if isinstance(component, Component)]
        with collector_patient():
            if 0 < len(own) == len(self.pipeline) and options.keys() <= {"batch_size"}:
                size = options.get("batch_size") or self.batch_size
                yield from read_together(own, map(self._ensure_doc, texts), size)
            else:
                yield from super().pipe(texts, **options)

    def pipe_for_records(self, texts: Iterable[str]) -> Iterator[Doc]:
        """As `pipe`, for a caller that reads only the records. A user's own component may read more, so it gets all."""
        record_only = self.pipe_names == list(COMPONENTS)

        def make_doc(text: str) -> Doc:
            doc = self.make_doc(text)
            state_of(doc).record_only = record_only
            return doc

        return self.pipe(map(make_doc, texts))

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        super().to_disk(path, exclude=[*exclude, "vocab"])
        save_model(Path(path), "rulebook", self.rulebook.model_dump(mode="json", exclude_defaults=True), SAVED_FORMAT)
        self.model.save(Path(path))

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = (), **options: Any) -> "TumourLanguage":
        super().from_disk(path, exclude=[*exclude, "vocab"], **options)
        saved_format, rules = load_versioned(Path(path), "rulebook", SAVED_FORMAT)
        return self.use(saved_rulebook(rules, saved_format, Path(path)), Model.load(Path(path)))

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        pipeline = super().to_bytes(exclude=[*exclude, "vocab"])
        rules = self.rulebook.model_dump_json(exclude_defaults=True)
        return bytes(srsly.msgpack_dumps((pipeline, rules, self.model.model_dump_json(), SAVED_FORMAT)))

    def from_bytes(self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> "TumourLanguage":
        pipeline, rules, model, *rest = srsly.msgpack_loads(bytes_data)
        saved_format = rest[0] if rest else 1  # Format 1 did not name itself.
        if saved_format > SAVED_FORMAT:
            raise EngineError(f"The pipeline was saved in format {saved_format}. It needs a newer tumour-engine.")
        super().from_bytes(pipeline, exclude=[*exclude, "vocab"])
        rulebook = saved_rulebook(json.loads(rules), saved_format, Path("the saved pipeline"))
        return self.use(rulebook, Model.from_saved(saved_format, json.loads(model)))

    def use(self, rulebook: Rulebook, model: Model) -> "TumourLanguage":
        self.resources.lexicon, self.resources.model, self.max_length = Lexicon(rulebook), model, LONGEST_REPORT
        self.prepare()
        return self.with_accuracy(self.meta.get("accuracy"))


def saved_rulebook(rules: dict[str, Any], saved_format: int, path: Path) -> Rulebook:
    if saved_format == SAVED_FORMAT:
        return Rulebook.model_validate(rules)
    return own_terms_first(rebased(rules, saved_format, path))


def register(component: type[Component]) -> None:
    def make(nlp: Language, name: str) -> Component:
        assert isinstance(nlp, TumourLanguage)
        return component(nlp.resources, nlp.vocab, name)

    requires = [*component.reads, *(f"doc._.tumour_{name}" for name in sorted(component.requires))]
    assigns = [f"doc._.tumour_{component.assigns}", *component.writes]
    TumourLanguage.factory(component.factory, requires=requires, assigns=assigns, func=make)


name_medspacy_getters()
for each in COMPONENTS.values():
    register(each)


def blank() -> TumourLanguage:
    """A pipeline with no components."""
    nlp = spacy.blank(TumourLanguage.lang, meta={"name": "engine", "version": __version__})
    assert isinstance(nlp, TumourLanguage)
    trim_vocabulary(nlp.vocab)
    return nlp


def assemble(rulebook: Rulebook, model: Model) -> TumourLanguage:
    nlp = blank()
    for name in COMPONENTS:
        nlp.add_pipe(name, validate=False)
    return nlp.use(rulebook, model)


def build(rules: Path | None, model: Path | None, accuracy: Asked = None) -> TumourLanguage:
    return assemble(own_terms_first(load_rulebook(rules)), Model.load(model)).with_accuracy(accuracy)
