"""brat's standoff format: NAME.txt, and NAME.ann beside it."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from pathlib import Path

from engine.batch.decoding import decode
from engine.batch.files import make_file
from engine.batch.limits import DOCUMENT_BYTES, check_size
from engine.errors import EngineError
from engine.tagger.corpus import Span, Text, wording

ENTITY = re.compile(r"T\S*\t(?P<label>\S+) (?P<offsets>\d{1,9} \d{1,9}(?:;\d{1,9} \d{1,9})*)(?:\t(?P<quote>.*))?")
OTHER_ANNOTATION = re.compile(r"(?:[REAMN#]\S*|\*)\t")
LINE_END = re.compile(r"\r\n?|\n")
LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
UNSAFE_IN_NAME = re.compile(r"[^\w.-]+")
LONGEST_NAME = 60


def read_text(path: Path) -> str:
    check_size(path.stat().st_size, DOCUMENT_BYTES, str(path))
    try:
        return decode(path.read_bytes())
    except EngineError as error:
        raise EngineError(f"{path}: {error}") from None


def beside(path: Path, suffix: str) -> Path | None:
    return next(filter(Path.is_file, map(path.with_suffix, (suffix, suffix.upper()))), None)


def read(annotations: Path, name: str) -> Text:
    if not (source := beside(annotations, ".txt")):
        raise EngineError(f"{annotations} has no {annotations.stem}.txt beside it. brat needs both files.")
    entities = {
        f"{annotations}, line {number}": line.replace("\xa0", " ")
        for number, line in enumerate(LINE_END.split(read_text(annotations)), 1)
        if line.strip() and not OTHER_ANNOTATION.match(line)
    }
    faults = []
    for text in as_labelled(source):
        try:
            spans = {span for place, line in entities.items() for span in entity(line, text, place)}
        except EngineError as fault:
            faults.append(fault)
        else:
            return Text(name, text, tuple(sorted(spans)))
    raise faults[0]


def as_labelled(source: Path) -> Iterator[str]:
    """What the offsets may count. Git and editors change line ends, and brat counts a byte-order mark."""
    text = read_text(source)
    for mark in ("", " ") if source.read_bytes().startswith(BOM_UTF8) else ("",):
        yield mark + text
        yield from (mark + LINE_END.sub(end, text) for end in ("\n", "\r\n"))


def entity(line: str, text: str, place: str) -> Iterator[Span]:
    """A span for each fragment of an entity, but one for fragments that only white space parts."""
    match = ENTITY.fullmatch(line.strip())
    if not match:
        raise EngineError(f"{place} is not a brat annotation: an id, a tab, LABEL START END, a tab and the words.")
    fragments = [(int(start), int(end)) for start, end in map(str.split, match["offsets"].split(";"))]
    if match["quote"] and wording("".join(text[start:end] for start, end in fragments)) != wording(match["quote"]):
        raise EngineError(
            f"{place}: the words at these offsets are not the words that the line quotes. "
            "The text changed after it was labelled: restore it, or correct the offsets."
        )
    (start, end), *others = sorted(fragments)
    for following_start, following_end in others:
        if text[end:following_start].strip():
            yield Span(start, end, match["label"])
            start = following_start
        end = following_end
    yield Span(start, end, match["label"])


def write(texts: Iterable[Text], folder: Path, labels: Iterable[str]) -> None:
    """Write into an empty folder, with the annotation.conf that brat needs to offer the labels."""
    taken: set[str] = set()
    offered = set(labels)
    for number, text in enumerate(texts, 1):
        name = UNSAFE_IN_NAME.sub("_", text.id.removesuffix(".txt"))[-LONGEST_NAME:].strip(".") or "text"
        while name.casefold() in taken:
            name += f"-{number}"
        taken.add(name.casefold())
        offered.update(span.label for span in text.spans)
        make_file(folder / f"{name}.txt").write_bytes(text.text.encode(errors="replace"))
        make_file(folder / f"{name}.ann").write_bytes("".join(lines(text)).encode(errors="replace"))
    sections = ["[entities]", *sorted(offered), "[relations]", "[events]", "[attributes]", ""]
    make_file(folder / "annotation.conf").write_text("\n".join(sections), encoding="utf-8")


def lines(text: Text) -> Iterator[str]:
    for number, span in enumerate(text.spans, 1):
        # An annotation is one line, so brat writes a span over a line end as fragments.
        fragments = list(LINE.finditer(text.text, span.start, span.end))
        offsets = ";".join(f"{fragment.start()} {fragment.end()}" for fragment in fragments)
        yield f"T{number}\t{span.label} {offsets}\t{' '.join(fragment[0] for fragment in fragments)}\n"
        if span.note:
            yield f"#{number}\tAnnotatorNotes T{number}\t{span.note}\n"
