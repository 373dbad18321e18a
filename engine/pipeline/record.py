"""Write the results on the `Doc` as plain data, and read them back through extensions.

Plain data in `user_data` survives `DocBin` and `n_process`. The getters are named functions because a process that is
spawned must be able to pickle them.
"""

from functools import partial
from typing import Any, cast

import numpy
from spacy.attrs import DEP, SENT_START
from spacy.tokens import Doc, Span

from engine.pipeline.component import Component
from engine.pipeline.primary import site_of
from engine.pipeline.primary_size import Treatments, size_of
from engine.pipeline.reading import Mention, Reading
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


class Record(Component):
    def read(self, doc: Doc, reading: Reading) -> None:
        doc.user_data[RECORD] = reading.tumour().to_dict()
        doc.user_data[RELATIONS] = adapter(Pairings).dump_python(self.pairings(reading), mode="json")
        facts = doc.user_data[MENTIONS] = {}
        for group, kinds in (("tumour_sites", ("site", "node")), ("tumour_sizes", ("size",))):
            spans = []
            for mention in reading.of_kind(*kinds):
                start = reading.tokens[mention.start]
                spans.append(Span(doc, start, reading.tokens[mention.end - 1] + 1, mention.code or mention.role))
                facts[str(start)] = facts_of(mention, reading)
            doc.spans[group] = spans
        mark_sentences(doc, reading)

    def pairings(self, reading: Reading) -> Pairings:
        if reading.verdict is None:
            return []
        pairings: Pairings = [(None, [(None, site.pooled)]) for site in reading.verdict.sites if site.value is None]
        treatments = Treatments(reading)
        for primary in reading.verdict.primaries:
            sizes = [
                (size_of(size, reading, treatments), score)
                for size in {size.value: size for size in reversed(primary.sizes)}.values()
                if (score := primary.organ.pooled * size.pooled) >= LEAST_RELATION
            ]
            pairings.append((site_of(primary, reading, self.nlp.lexicon), sizes))
        return pairings


def facts_of(mention: Mention, reading: Reading) -> tuple[Any, ...]:
    """The values of `SPAN_FACTS`."""
    cue = mention.cue and reading.text[reading.starts[mention.cue.start] : reading.ends[mention.cue.end - 1]]
    value = mention.code or mention.value.mm
    return (
        value,
        mention.role or None,
        mention.status,
        mention.historical,
        cue,
        mention.rule.reference,
        mention.sentence.section,
    )


def mark_sentences(doc: Doc, reading: Reading) -> None:
    if len(doc) and not doc.to_array(DEP).any():
        marks = numpy.full(len(doc), -1, dtype=numpy.int64)
        marks.put([0, *map(reading.tokens.__getitem__, reading.sentence_starts[1:])], 1)
        doc.from_array([SENT_START], cast(Any, marks.view(numpy.uint64)))
