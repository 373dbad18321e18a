"""Say what each measurement measures: by a rule's frame where one fits, or else by the noun that it is said of."""

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.frames import Frames
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.reading import Mention, Reading
from engine.pipeline.size_grammar import TUMOURS, Grammar
from engine.pipeline.size_subjects import Parser
from engine.pipeline.sizes import ARROWS

UNKNOWN_ROLE = "unknown"
WORDS_FROM_NOW = 4
MOST_PRIORS = 6
ROLES = dict.fromkeys(TUMOURS, "tumour") | {
    "spread": "deposit",
    "site": "specimen",
    "tissue": "specimen",
    "area": UNKNOWN_ROLE,
    "benign": "other",
    "distance": "margin",
}
"""The role that each kind of noun gives, where it is not the kind's own name."""


class SizeRoles(Component):
    def prepare(self, lexicon: Lexicon) -> None:
        self.frames = Frames(lexicon)
        self.roles = self.frames.compile(lexicon.rulebook.size_roles)
        self.grammar = Grammar(lexicon)

    def read(self, doc: Doc, reading: Reading) -> None:
        sizes = reading.of_kind("size")
        codes = self.frames.encode(reading, {size.sentence for size in sizes}) if sizes else []
        for size in sizes:
            if match := self.roles.match(codes, size.sentence, size.start, size.end):
                size.frame, size.role = match[0], match[0].role
        parser = Parser(self.grammar, reading)
        for size in sizes:
            if size.role in ("", "tumour", "prior"):
                parser.topic(size.sentence)
            if not size.role:
                kind = size.value.subject.noun.kind if size.value.subject else UNKNOWN_ROLE
                size.role = ROLES.get(kind, kind)
            if size.value.is_range and size.value.subject and size.value.subject.noun.is_plural:
                size.value.mm = size.value.dimensions_mm[-1]  # Of "nodules, 0.2-2 cm", the largest counts.
        for size in sizes:
            if size.role == "tumour" and size.value.subject and is_current(size, reading):
                for earlier in size.value.subject.noun.sizes[:MOST_PRIORS]:
                    if earlier.start < size.start and earlier.role == "tumour" and not is_current(earlier, reading):
                        earlier.role = "prior"


def is_current(size: Mention, reading: Reading) -> bool:
    """Whether a size is marked as today's, by a word such as "now" or by an arrow from the last."""
    if reading.text[max(size.value.offset - 3, 0) : size.value.offset].rstrip().endswith(ARROWS):
        return True
    return "current" in size.sentence.kinds and any(
        mention.kind == "current"
        and (size.start - WORDS_FROM_NOW < mention.end <= size.start or mention.start == size.end)
        for mention in size.sentence.mentions
    )
