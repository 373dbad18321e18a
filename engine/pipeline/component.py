"""What every component shares: its rules, its place in the order, and batching."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import Any, ClassVar, Literal

from spacy.tokens import Doc
from spacy.util import raise_error
from spacy.vocab import Vocab

from engine.accuracy import Accuracy
from engine.collector import collector_paused
from engine.errors import EngineError
from engine.pipeline.document.state import STATES, DocState, state_of
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.model import Model
from engine.rulebook.loader import load_rulebook

TOKENS_A_BATCH = 60_000
LONG_REPORT = 200_000
"""In characters. A longer report has more annotations than even a patient garbage collector waits for."""

Annotation = Literal[
    "page", "words", "breaks", "sentences", "zones", "mentions", "sizes", "tnm_categories", "specimens", "node_counts",
    "report_kind", "cues", "decoys", "diagnoses", "size_roles", "site_relations", "pairings", "opinion", "prediction",
    "primary_site", "metastases", "lesions", "response", "elsewhere", "histology", "grade", "tnm", "nodes", "extents",
    "stage_group", "biomarkers", "margins", "lymphovascular_invasion", "perineural_invasion", "breslow", "procedure",
    "reportable", "events", "review_reasons", "confidence", "record",
]  # fmt: skip
"""What a component makes: an attribute of `DocState` or of its record."""


class Resources:
    """The rules and the model that a pipeline's components share. The shipped ones are loaded unless others are set."""

    accuracy: Accuracy | None = None

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(load_rulebook())

    @cached_property
    def model(self) -> Model:
        return Model.load()


class Component:
    """A step of the pipeline: `prepare` compiles its rules, and `read` annotates one report."""

    factory: ClassVar[str]
    assigns: ClassVar[Annotation]
    requires: ClassVar[frozenset[Annotation]] = frozenset()
    """What must have been assigned before it runs."""
    uses: ClassVar[frozenset[Annotation]] = frozenset()
    """What it reads if the pipeline has it, and which therefore may not be assigned later."""
    reads: ClassVar[tuple[str, ...]] = ()
    writes: ClassVar[tuple[str, ...]] = ()
    """What it also needs from, and sets on the `Doc` itself, in spaCy's terms."""
    makers: ClassVar[dict[str, type["Component"]]] = {}
    """The component that assigns each annotation."""
    readers: ClassVar[dict[str, set[str]]] = {}
    """For each annotation, those that are made from it."""

    def __init_subclass__(cls) -> None:
        Component.makers[cls.assigns] = cls
        for annotation in cls.requires | cls.uses:
            Component.readers.setdefault(annotation, set()).add(cls.assigns)
        Doc.set_extension(f"tumour_{cls.assigns}", getter=partial(annotation_of, cls.assigns), force=True)

    def __init__(self, resources: Resources, vocab: Vocab, name: str) -> None:
        self.resources, self.vocab, self.name = resources, vocab, name
        self.error_handler: Callable[..., Any] = raise_error
        self.prepared_from: Lexicon | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process compiles the rules for itself."""
        return type(self), (self.resources, self.vocab, self.name)

    def __call__(self, doc: Doc) -> Doc:
        self.read_in_turn(doc, self.state_for(doc))
        return doc

    def pipe(self, docs: Iterable[Doc], batch_size: int = 1) -> Iterator[Doc]:
        return read_together([self], docs, batch_size)

    def state_for(self, doc: Doc) -> DocState:
        return state_of(doc)

    def get_error_handler(self) -> Callable[..., Any]:
        return self.error_handler

    def set_error_handler(self, error_handler: Callable[..., Any]) -> None:
        self.error_handler = error_handler

    def compile(self) -> None:
        """spacy.load makes the components before it reads the saved rules, so they cannot compile them when made."""
        if self.prepared_from is not (lexicon := self.resources.lexicon):
            self.lexicon = lexicon
            self.prepare(lexicon)
            self.prepared_from = lexicon

    def read_in_turn(self, doc: Doc, state: DocState) -> None:
        assigned = state.assigned
        if not assigned.issuperset(self.requires) or not assigned.isdisjoint(self.readers.get(self.assigns, ())):
            raise EngineError(self.misplacement(assigned))
        if self.prepared_from is not self.resources.lexicon:
            self.compile()
        if len(state.source) < LONG_REPORT:
            self.read(doc, state)
        else:
            with collector_paused():
                self.read(doc, state)
        assigned.add(self.assigns)

    def misplacement(self, assigned: set[str]) -> str:
        if missing := [maker.factory for name, maker in self.makers.items() if name in self.requires - assigned]:
            return f"{self.name} needs {' and '.join(sorted(missing))} to run before it. Add, enable or move that."
        early = sorted(self.makers[name].factory for name in assigned & self.readers[self.assigns])
        return f"{self.name} must run before {' and '.join(early)}, which read what it finds. Move it up."

    def prepare(self, lexicon: Lexicon) -> None:
        """Compile what `read` needs."""

    def read(self, doc: Doc, state: DocState) -> None:
        raise NotImplementedError


def annotation_of(name: str, doc: Doc) -> Any:
    """The getter of `doc._.tumour_NAME`, which is `None` until the annotation is made."""
    state = STATES.get(doc)
    if state is None or name not in state.assigned:
        return None
    return getattr(state if hasattr(state, name) else state.record, name)


def read_together(components: Sequence[Component], docs: Iterable[Doc], batch_size: int) -> Iterator[Doc]:
    """Read a batch at a time: a component that runs many times in a row keeps its code and rules in the cache."""
    for batch in batches(docs, batch_size):
        pending = [(doc, components[0].state_for(doc)) for doc in batch]
        for component in components:
            for doc, state in pending:
                try:
                    component.read_in_turn(doc, state)
                except Exception as error:
                    component.error_handler(component.name, component, [doc], error)
                    pending = [pair for pair in pending if pair[0] is not doc]
        yield from [doc for doc, _ in pending]
        # Freed now, their memory serves the next batch.
        batch.clear()
        pending.clear()


def batches(docs: Iterable[Doc], size: int) -> Iterator[list[Doc]]:
    """Batches of `size` documents, or fewer if they are long."""
    batch, tokens = [], 0
    for doc in docs:
        batch.append(doc)
        tokens += len(doc)
        if len(batch) >= size or tokens >= TOKENS_A_BATCH:
            yield batch
            batch, tokens = [], 0
    if batch:
        yield batch
