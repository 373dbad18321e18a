"""Labelled texts, whatever file they came from."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from engine.errors import EngineError

INTERVENTION = "INTERVENTION"
DISEASE = "DISEASE"
LABEL = re.compile(r"\w[\w.-]*")


@dataclass(frozen=True, order=True)
class Span:
    """The characters `start` to `end` of a text. Only a span that a model found has a confidence."""

    start: int
    end: int
    label: str
    confidence: float | None = field(default=None, compare=False)
    status: str | None = field(default=None, compare=False)
    historical: bool | None = field(default=None, compare=False)
    note: str | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Text:
    id: str
    text: str
    spans: tuple[Span, ...] = ()

    def __post_init__(self) -> None:
        for span in self.spans:
            if not LABEL.fullmatch(span.label):
                raise EngineError(f"{self.id}: a label must be one word, of letters, digits, _, . or -. Rename it.")
            if not 0 <= span.start < span.end <= len(self.text) or self.quote(span).isspace():
                raise EngineError(
                    f"{self.id}: the {span.label} span {span.start}-{span.end} covers none of the text, or runs past "
                    f"its {len(self.text)} characters. Correct its offsets."
                )

    def quote(self, span: Span) -> str:
        return self.text[span.start : span.end]


def labels_of(texts: Iterable[Text]) -> list[str]:
    return sorted({span.label for text in texts for span in text.spans})


def check_label(label: str, known: Sequence[str]) -> None:
    if label not in known:
        raise EngineError(f"No span has the label {label}. The labels are: {', '.join(known) or 'none'}.")


def relabel(texts: Iterable[Text], names: Mapping[str, str]) -> list[Text]:
    """Keep only the spans whose labels `names` has, under the names that it gives them."""
    return [
        replace(text, spans=tuple(replace(span, label=names[span.label]) for span in text.spans if span.label in names))
        for text in texts
    ]


def wording(text: str) -> str:
    """What two copies of a text share, though one has been through CoNLL or another system's line ends."""
    return "".join(text.split())
