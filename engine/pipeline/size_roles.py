"""Say what each measurement measures."""

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.frames import Frames
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.reading import Reading

UNKNOWN_ROLE = "unknown"


class SizeRoles(Component):
    def prepare(self, lexicon: Lexicon) -> None:
        self.frames = Frames(lexicon)
        self.roles = self.frames.compile(lexicon.rulebook.size_roles)

    def read(self, doc: Doc, reading: Reading) -> None:
        sizes = reading.of_kind("size")
        codes = self.frames.encode(reading) if sizes else []
        for size in sizes:
            match = self.roles.match(codes, size.sentence, size.start, size.end)
            size.frame, size.role = (match[0], match[0].role) if match else (None, UNKNOWN_ROLE)
