"""What the page knows about one report: its record, its text, and the other answers that it could have had."""

import json
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from dataclasses import asdict
from hashlib import sha256
from typing import Any

from spacy.tokens import Doc

from engine.batch.extractor import Extractor, Record
from engine.pipeline.document.state import state_of
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.output.doc_writer import plain_record
from engine.pipeline.output.reasons import side_words
from engine.record import Evidence, Relation
from engine.registry.grouping import PERSON

LEAST_RIVAL = 0.01
NOT_SHOWN = ("versions", "events", "resolved_lesions", PERSON)
# A browser counts these characters as two, and Python as one.
ASTRAL = re.compile("[\U00010000-\U0010ffff]")


class ReviewExtractor(Extractor):
    """Adds to each record what only the `Doc` holds. Each `evidence` is a list, as in the record."""

    needs_doc = True

    def values_of(self, doc: Doc) -> Record:
        extras = {
            "rivals": rivals_of(doc._.tumour_relations),
            "mentions": mentions_of(doc),
            "headings": headings_of(doc),
            "side_words": side_words_of(doc, self.nlp.lexicon),
        }
        return plain_record(doc) | extras


def rivals_of(relations: list[Relation]) -> list[Record]:
    """Each site and size among the candidate pairs, with its pairs' summed score, best first."""
    scores: defaultdict[tuple[str, Any], float] = defaultdict(float)
    rivals: dict[tuple[str, Any], Record] = {}
    for relation in relations:
        site, size = relation.site, relation.size
        answers: dict[tuple[str, Any], Record] = {
            ("site", site and site.code): {"side": site and site.laterality, **first_of(site.evidence if site else ())}
        }
        if site:
            answers["size", size and size.mm] = first_of(size.evidence if size else ())
        for key, answer in answers.items():
            scores[key] += relation.score
            rivals.setdefault(key, {"field": key[0], "value": key[1], **answer})
    ranked = sorted(scores.items(), key=lambda item: -item[1])
    return [rivals[key] | {"score": round(score, 3)} for key, score in ranked if score >= LEAST_RIVAL]


def first_of(evidence: tuple[Evidence, ...]) -> Record:
    return {"evidence": [{"start": each.start, "end": each.end, "rule": each.rule} for each in evidence[:1]]}


def side_words_of(doc: Doc, lexicon: Lexicon) -> list[Record]:
    state = state_of(doc)
    sided = state.prediction.primary.lateralities[0].evidence if state.prediction.primary else ()
    return [asdict(each) for each in dict.fromkeys(side_words(mention, state, lexicon) for mention in sided)]


def mentions_of(doc: Doc) -> list[list[Any]]:
    """[start, end, site code or millimetres, how it was read]. There are many, so they have no keys."""
    spans = sorted((*doc.spans["tumour_sites"], *doc.spans["tumour_sizes"]), key=lambda span: span.start)
    mentions = []
    for span in spans:
        facts = span._
        state = (facts.tumour_role, facts.tumour_context != "present" and facts.tumour_context)
        mentions.append([span.start_char, span.end_char, facts.tumour_value, ", ".join(filter(None, state))])
    return mentions


def headings_of(doc: Doc) -> list[list[int]]:
    state = state_of(doc)
    headings = [heading for heading in state.headings if heading.rule.form != "phrase"]
    return [list(state.source_range(heading.start, heading.end)) for heading in headings]


def entry_of(record: Record) -> Record:
    """A record as the page holds it, with a key and with offsets as a browser counts them."""
    astral = [found.start() for found in ASTRAL.finditer(record["text"])]

    def moved(offset: int) -> int:
        return offset + bisect_left(astral, offset)

    mentions, headings = record.get("mentions", ()), record.get("headings", ())
    values = {name: value for name, value in record.items() if name not in NOT_SHOWN}
    return {
        "key": digest([record["id"], record["text"]]),
        "rivals": [],
        **with_spans(values, moved),
        "mentions": [[moved(start), moved(end), *rest] for start, end, *rest in mentions],
        "headings": [[moved(start), moved(end)] for start, end in headings],
    }


def with_spans(value: Any, moved: Callable[[int], int]) -> Any:
    """The value with each piece of evidence as [start, end, rule]."""
    if isinstance(value, list):
        return [with_spans(each, moved) for each in value]
    if not isinstance(value, dict):
        return value
    if {"start", "end", "rule"} <= value.keys():
        return [moved(value["start"]), moved(value["end"]), value["rule"]]
    return {name: with_spans(each, moved) for name, each in value.items()}


def digest(parts: list[str]) -> str:
    return sha256(json.dumps(parts).encode()).hexdigest()[:20]
