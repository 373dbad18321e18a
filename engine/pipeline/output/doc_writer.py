"""Write the results on the `Doc` as plain data, and read them back through extensions.

Plain data in `user_data` survives `DocBin` and `n_process`. The getters are named functions because a process that is
spawned must be able to pickle them.
"""

from functools import partial
from typing import Any

from spacy.tokens import Doc, Span

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import SiteMention, SizeMention
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.primary import site_of
from engine.pipeline.fields.tumour_size import Treatments, size_of
from engine.record import Relation, Site, Size, Tumour, adapter

RECORD, RELATIONS, MENTIONS = "tumour_record", "tumour_relations", "tumour_mentions"
SPAN_FACTS = ("value", "role", "context", "historical", "cue", "rule", "section")
LEAST_RELATION = 1e-4
Pairings = list[tuple[Site | None, list[tuple[Size | None, float]]]]
"""The relations as they are stored: each site once, with its sizes and their scores."""


def plain_record(doc: Doc) -> dict[str, Any]:
    """What `doc._.tumour.to_dict()` gives, without rebuilding the dataclasses."""
    record: dict[str, Any] = doc.user_data[RECORD]
    return record


def tumour_of(doc: Doc) -> Tumour | None:
    return Tumour.from_dict(doc.user_data[RECORD]) if RECORD in doc.user_data else None


def relations_of(doc: Doc) -> list[Relation]:
    pairings: Pairings = adapter(Pairings).validate_python(doc.user_data.get(RELATIONS, ()))
    relations = [Relation(site, size, score) for site, sizes in pairings for size, score in sizes]
    return sorted(relations, key=lambda relation: -relation.score)


def span_fact(index: int, span: Span) -> Any:
    facts = span.doc.user_data.get(MENTIONS, {}).get(str(span.start))
    return facts[index] if facts else None


Doc.set_extension("tumour", getter=tumour_of, force=True)
Doc.set_extension("tumour_relations", getter=relations_of, force=True)
for index, fact in enumerate(SPAN_FACTS):
    Span.set_extension(f"tumour_{fact}", getter=partial(span_fact, index), force=True)


class DocWriter(Component):
    factory = "tumour_record"
    assigns = "record"
    requires = frozenset({"confidence"})
    uses = frozenset({"elsewhere", "histology", "grade", "tnm", "nodes", "extent", "review_reasons"})

    def read(self, doc: Doc, state: DocState) -> None:
        doc.user_data[RECORD] = state.record.to_dict()
        doc.user_data[RELATIONS] = adapter(Pairings).dump_python(self.pairings(state), mode="json")
        facts = doc.user_data[MENTIONS] = {}
        for group, mentions in (("tumour_sites", state.sites), ("tumour_sizes", state.sizes)):
            spans = []
            for mention in mentions:
                start = state.tokens[mention.start]
                spans.append(Span(doc, start, state.tokens[mention.end - 1] + 1, mention.code or str(mention.role)))
                facts[str(start)] = facts_of(mention, state)
            doc.spans[group] = spans

    def pairings(self, state: DocState) -> Pairings:
        pairings: Pairings = [(None, [(None, state.prediction.no_cancer.pooled)])]
        treatments = Treatments(state)
        for primary in state.prediction.primaries:
            sizes = [
                (size_of(size, state, treatments), score)
                for size in {size.value: size for size in reversed(primary.sizes)}.values()
                if (score := primary.organ.pooled * size.pooled) >= LEAST_RELATION
            ]
            pairings.append((site_of(primary, state, self.lexicon), sizes))
        return pairings


def facts_of(mention: SiteMention | SizeMention, state: DocState) -> tuple[Any, ...]:
    """The values of `SPAN_FACTS`."""
    cue = mention.cue and state.text[state.starts[mention.cue.start] : state.ends[mention.cue.end - 1]]
    value = mention.mm if isinstance(mention, SizeMention) else mention.code
    return (
        value,
        mention.role,
        mention.assertion,
        mention.historical,
        cue,
        mention.rule.reference,
        mention.sentence.section,
    )
