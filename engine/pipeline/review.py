"""Decide whether a person should check the record, and say why."""

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.reading import Reading


class Review(Component):
    def read(self, doc: Doc, reading: Reading) -> None:
        if reading.fields.get("finding") == "suspected":
            reading.review_reasons.append("cancer is suspected but not diagnosed")
