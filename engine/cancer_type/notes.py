"""What the classifier knows of a note: its plain words, and the engine's findings."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

import yaml
from spacy.lang.en.stop_words import STOP_WORDS
from spacy.tokens import Doc

from engine.pipeline.document.annotations import Sentence
from engine.pipeline.document.state import state_of
from engine.record import Finding
from engine.rulebook.schema import HistologyRule

WORD_LENGTHS = range(3, 31)
# A longer "sentence" is text that OCR ran together, and may hold the diagnosis.
LONGEST_STAMP = 40
PLACED = ("site", "cancer")
"""A cancer's code is the site that its name implies."""
BARCODE = re.compile(r"[ilt]+$|.*(?:[il]{4}|(.)\1\1)")


@dataclass(frozen=True)
class Note:
    """`site` and `histology` are the record's codes. `sites` and `histologies` count all that the note names."""

    words: list[str]
    finding: Finding | None
    flagged: bool
    site: str
    site_confidence: float
    histology: str
    sites: dict[str, int]
    histologies: dict[str, int]


def note_of(doc: Doc) -> Note:
    state, tumour = state_of(doc), doc._.tumour
    kinds = list(map(kind_of, state.words))

    def is_stamp(sentence: Sentence) -> bool:
        return sentence.end - sentence.start <= LONGEST_STAMP and "stamp" in kinds[sentence.start : sentence.end]

    sentences = [sentence for sentence in state.sentences if not is_stamp(sentence)]
    mentions = [mention for sentence in sentences for mention in sentence.mentions if mention.assertion != "family"]
    cancers = (mention.rule for mention in mentions if mention.kind == "cancer" and mention.assertion == "present")
    return Note(
        words=[state.words[at] for each in sentences for at in range(each.start, each.end) if kinds[at] == "word"],
        finding=tumour.finding,
        flagged=tumour.needs_review,
        site=tumour.primary_site.code if tumour.primary_site else "",
        site_confidence=tumour.primary_site.confidence if tumour.primary_site else 0.0,
        histology=tumour.histology.code if tumour.histology else "",
        sites=dict(Counter(mention.code for mention in mentions if mention.kind in PLACED and mention.code)),
        histologies=dict(Counter(rule.code for rule in cancers if isinstance(rule, HistologyRule))),
    )


@lru_cache(maxsize=100_000)
def kind_of(word: str) -> Literal["word", "stamp", "noise"]:
    if not word.isalpha() or len(word) not in WORD_LENGTHS or word in STOP_WORDS:
        return "noise"
    stamps, all_words = paperwork()
    if stamps.search(word):
        return "stamp"
    return "noise" if word in all_words or BARCODE.match(word) else "word"


@cache
def paperwork() -> tuple[re.Pattern[str], str]:
    """A pattern for the stamps' words, and all the words in one string, in which to look for pieces."""
    listed = table("paperwork")
    return re.compile("|".join(listed["stamps"])), " ".join(listed["stamps"] + listed["forms"])


def table(name: str) -> dict[str, Any]:
    content: dict[str, Any] = yaml.safe_load((Path(__file__).parent / f"{name}.yaml").read_bytes())
    return content
