"""Write the results on the `Doc` as plain data, and read them back through extensions.

Plain data in `user_data` survives `DocBin` and `n_process`. The getters are named functions because a process that is
spawned must be able to pickle them.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from spacy.tokens import Doc, Span

from engine.errors import EngineError
from engine.pipeline.component import Component
from engine.pipeline.document.annotations import HistologyMention, Mention, role_of
from engine.pipeline.document.state import DocState, state_of
from engine.pipeline.fields.primary import site_of
from engine.pipeline.fields.tumour_size import Treatments, size_of
from engine.record import Relation, Site, Size, Tumour, adapter

RECORD, RELATIONS, MENTIONS = "tumour_record", "tumour_relations", "tumour_mentions"
SPAN_FACTS = ("value", "role", "context", "historical", "cue", "rule", "section", "zone", "row", "column")
LEAST_RELATION = 1e-4
Pairings = list[tuple[Site | None, list[tuple[Size | None, float]]]]
"""The relations as they are stored: each site once, with its sizes and their scores."""


def plain_record(doc: Doc) -> dict[str, Any]:
    """What `doc._.tumour.to_dict()` gives, without rebuilding the dataclasses."""
    if RECORD not in doc.user_data:
        raise EngineError("The pipeline gave no record. Add or enable its component tumour_record.")
    record: dict[str, Any] = doc.user_data[RECORD]
    return record


def tumour_of(doc: Doc) -> Tumour | None:
    return Tumour.from_dict(doc.user_data[RECORD]) if RECORD in doc.user_data else None


def relations_of(doc: Doc) -> list[Relation]:
    pairings: Pairings = adapter(Pairings).validate_python(doc.user_data.get(RELATIONS, ()))
    relations = [Relation(site, size, score) for site, sizes in pairings for size, score in sizes]
    return sorted(relations, key=lambda relation: -relation.score)


def draft_of(doc: Doc) -> Tumour:
    return state_of(doc).record


def set_draft(doc: Doc, record: Tumour) -> None:
    state = state_of(doc)
    if "record" in state.assigned:
        raise EngineError("The record is already written. Change doc._.tumour_draft before tumour_record runs.")
    state.record = record


def span_fact(index: int, span: Span) -> Any:
    known = span.doc.user_data.get(MENTIONS, {})
    facts = known.get(f"{span.start} {span.id}") or known.get(str(span.start))
    return facts[index] if facts else None


Doc.set_extension("tumour", getter=tumour_of, force=True)
Doc.set_extension("tumour_relations", getter=relations_of, force=True)
Doc.set_extension("tumour_draft", getter=draft_of, setter=set_draft, force=True)
for index, fact in enumerate(SPAN_FACTS):
    Span.set_extension(f"tumour_{fact}", getter=partial(span_fact, index), force=True)


class DocWriter(Component):
    factory = "tumour_record"
    assigns = "record"
    requires = frozenset({"confidence"})
    uses = frozenset({
        "lesions", "response", "elsewhere", "histology", "grade", "tnm", "nodes", "stage_group", "biomarkers",
        "margins", "lymphovascular_invasion", "perineural_invasion", "breslow", "procedure", "extents", "reportable",
        "events", "review_reasons",
    })  # fmt: skip
    writes = ("doc._.tumour", "doc._.tumour_relations", "doc.spans")

    def read(self, doc: Doc, state: DocState) -> None:
        doc.user_data[RECORD] = state.record.to_dict()
        if not state.record_only:
            doc.user_data[RELATIONS] = adapter(Pairings).dump_python(self.pairings(state), mode="json")
            write_spans(doc, state)

    def pairings(self, state: DocState) -> Pairings:
        pairings: Pairings = [(None, [(None, 1 - state.prediction.cancer_probability)])]
        for primary in state.prediction.primaries:
            site = site_of(primary, state, self.lexicon)
            treatments = Treatments(state, site, self.lexicon)
            sizes = [
                (size_of(size, state, treatments), score)
                for size in {size.value: size for size in reversed(primary.sizes)}.values()
                if (score := state.prediction.cancer_probability * primary.organ.pooled * size.pooled) >= LEAST_RELATION
            ]
            pairings.append((site, sizes))
        return pairings


def copy_results(source: Doc, doc: Doc) -> None:
    """Give the results on a text to another `Doc` of it, whose tokens may differ."""
    doc.user_data[RECORD], doc.user_data[RELATIONS] = source.user_data[RECORD], source.user_data[RELATIONS]
    write_spans(doc, state_of(source))


def write_spans(doc: Doc, state: DocState) -> None:
    histologies = (name for name in state.of_kind("cancer", "benign") if isinstance(name, HistologyMention))
    groups: dict[str, Sequence[tuple[Mention, str, str | float]]] = {
        "tumour_sites": [(site, site.code, site.code) for site in state.sites],
        "tumour_sizes": [(size, size.role, size.mm) for size in state.sizes],
        "tumour_histologies": [(name, name.rule.code, name.rule.code) for name in histologies],
        "tumour_tnm": [(stage, stage.category, stage.category) for stage in state.tnm_categories],
    }
    facts: dict[str, tuple[Any, ...]] = {}
    seen: set[tuple[int, str]] = set()
    for group, mentions in groups.items():
        spans = []
        for mention, label, value in mentions:
            low, high = state.source_range(mention.start, mention.end)
            span = doc.char_span(low, high, label, alignment_mode="expand")
            if span is not None and (low, label) not in seen:
                seen.add((low, label))  # A column's heading is read again in each row.
                spans.append(span)
                # To another tokenizer "pT2N1" or "21mm,34mm" is one token, so its later spans each get an id.
                key = str(span.start)
                if key in facts:
                    span.id_ = f"{low} {label}"
                    key = f"{key} {span.id}"
                facts[key] = facts_of(mention, value, state)
        doc.spans[group] = spans
    doc.user_data[MENTIONS] = facts


def facts_of(mention: Mention, value: str | float, state: DocState) -> tuple[Any, ...]:
    """The values of `SPAN_FACTS`."""
    cue, sentence = mention.cue, mention.sentence
    said = cue and state.text[state.starts[cue.start] : state.ends[cue.end - 1]]
    cell = state.cell_at(mention.start) if state.cells else None
    return (
        value, role_of(mention), mention.assertion, mention.historical, said, mention.rule.reference,
        sentence.section, sentence.zone, cell and cell.row_heading, cell and cell.column_heading,
    )  # fmt: skip
