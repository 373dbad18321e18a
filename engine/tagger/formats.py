"""Labelled texts from and to brat folders, CoNLL and JSON Lines."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import BaseModel, ValidationError

import engine.tagger.brat as brat
import engine.tagger.conll as conll
from engine.batch.columns import log
from engine.batch.files import atomic_output, check_folder_output, check_output, make_folder
from engine.batch.keywords import spellings, tidied
from engine.batch.readers import Inputs, as_list
from engine.batch.reports import Columns
from engine.batch.tables import json_rows
from engine.batch.writers import JSON_LINES, write_rows
from engine.errors import EngineError
from engine.tagger.corpus import Span, Text, check_label, labels_of, relabel, wording

FORMAT_VERSION = 1
CONLL = (".conll", ".iob", ".bio")
MAYBE_CONLL = (".txt", ".tsv")


class StoredSpan(BaseModel):
    start: int
    end: int
    label: str
    text: str | None = None


class StoredText(BaseModel):
    id: str | int | None = None
    text: str
    spans: list[StoredSpan]
    error: str | None = None
    format_version: int = FORMAT_VERSION


def read_corpus(inputs: Inputs, labels: Mapping[str, str] | None = None) -> list[Text]:
    """The labelled texts in files and folders. `labels` maps each label to keep to its new name."""
    return [text for part in read_rounds(inputs, labels) for text in part]


def read_rounds(inputs: Inputs, labels: Mapping[str, str] | None = None) -> list[list[Text]]:
    """Each input's texts. A text counts once, with its last labels, so that no copy of a test text is trained on."""
    rounds = [list(read_input(Path(given))) for given in as_list(inputs)]
    spelling = spellings(span.label for part in rounds for text in part for span in text.spans)
    rounds = [relabel(part, spelling) for part in rounds]
    last = {wording(text.text): text for part in rounds for text in part}
    if copies := sum(map(len, rounds)) - len(last):
        log.warning("Left out %d earlier copies of texts that occur more than once.", copies)
    rounds = [[text for text in part if last[wording(text.text)] is text] for part in rounds]
    known = labels_of(last.values())
    for label in labels or ():
        check_label(label, known)
    return [relabel(part, labels) for part in rounds] if labels else rounds


def read_input(path: Path) -> list[Text]:
    if not path.exists():
        raise EngineError(f"No such file or folder: {path}. Give a brat folder, a CoNLL file or a JSONL file.")
    texts = list(read_folder(path) if path.is_dir() else read_file(path, path.name))
    if not texts:
        raise EngineError(f"{path} holds no labelled texts. Give a brat folder, a CoNLL file or a JSONL file.")
    return texts


def read_folder(folder: Path) -> Iterator[Text]:
    names = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    files = [name for name in names if not any(part.startswith(".") for part in name.parts)]
    annotated = {name.with_suffix("") for name in files if name.suffix.lower() == ".ann"}
    texts = {name.with_suffix("") for name in files if name.suffix.lower() == ".txt"}
    if annotated and (bare := len(texts - annotated)):
        log.warning("Left out %d .txt files in %s that have no .ann file.", bare, folder)
    suffixes = (".ann", *CONLL, *JSON_LINES, *(() if annotated else MAYBE_CONLL))
    for name in files:
        if name.suffix.lower() in suffixes:
            yield from read_file(folder / name, name.as_posix())


def read_file(path: Path, name: str) -> Iterable[Text]:
    if path.suffix.lower() in (".ann", ".txt") and (annotations := brat.beside(path, ".ann")):
        return [brat.read(annotations, name[: -len(path.suffix)])]
    if path.suffix.lower() in JSON_LINES:
        return read_json_lines(path, name)
    return conll.read(brat.read_text(path), name)


def read_json_lines(path: Path, name: str) -> Iterator[Text]:
    try:
        with path.open("rb") as file:
            lines = list(json_rows(file, Columns()))
    except EngineError as error:
        raise EngineError(f"{path}: {error}") from None
    for line in lines:
        number = line.place
        if line.error:
            raise EngineError(f"{name}: {line.error}")
        try:
            row = StoredText.model_validate(line.cells)
        except ValidationError as error:
            fault = error.errors()[0]
            raise EngineError(
                f"{name}, line {number}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}. Each line "
                "needs text, and spans with start, end and label, as `engine tagger tag --keep-text` writes."
            ) from None
        if row.format_version != FORMAT_VERSION:
            raise EngineError(f"{name}, line {number} is not in format {FORMAT_VERSION}. Update tumour-engine.")
        if any(span.text not in (None, row.text[span.start : span.end]) for span in row.spans):
            raise EngineError(f"{name}, line {number}: a span's text is not at its offsets. Correct or remove it.")
        if any(span.text is None and is_shifted(span, row.text) for span in row.spans):
            raise EngineError(
                f"{name}, line {number}: a span cuts through words, so the text may have changed after it was "
                "labelled. Correct its offsets or, if they are right, give the span its text."
            )
        if row.error is None:
            spans = sorted({Span(span.start, span.end, tidied(span.label)) for span in row.spans})
            yield Text(f"{name}:{number}" if row.id is None else str(row.id), row.text, tuple(spans))


def is_shifted(span: StoredSpan, text: str) -> bool:
    """A part of a word may be meant, as "chemo" is in "chemoradiation". A shifted span is off at both its ends."""
    quote = text[span.start : span.end]
    cuts = [0 < at < len(text) and text[at - 1 : at + 1].isalpha() for at in (span.start, span.end)]
    is_off = (cuts[0] or quote[:1].isspace()) and (cuts[1] or quote[-1:].isspace())
    return is_off and any(cuts) and not quote.isalpha()


def is_annotation_output(path: Path) -> bool:
    """Whether the name asks for brat, which is a folder, or CoNLL."""
    return path.is_dir() or path.suffix.lower() in ("", *CONLL)


def check_corpus_output(path: Path, overwrite: bool = False) -> None:
    if path.is_dir():
        if any(path.iterdir()):
            raise EngineError(
                f"{path} is not empty, and may hold corrections, so it is never replaced. Name a new folder."
            )
    elif path.suffix.lower() in (*CONLL, *JSON_LINES):
        check_output(path, overwrite)
    elif path.suffix or path.exists():
        raise EngineError(
            f"The name {path} gives no format. End it in .conll or .jsonl, or name a new folder for brat."
        )
    else:
        check_folder_output(path.resolve())


def write_corpus(texts: Iterable[Text], path: str | Path, overwrite: bool = False, labels: Sequence[str] = ()) -> None:
    """CoNLL or JSONL by the suffix, and with none a brat folder, which offers `labels` beside those in the texts."""
    path = Path(path)
    check_corpus_output(path, overwrite)
    if is_annotation_output(path):
        write_annotations(texts, path, overwrite, labels)
    else:
        write_rows((as_row(text) | {"text": text.text} for text in texts), path, overwrite)


def write_annotations(
    texts: Iterable[Text], path: Path, overwrite: bool, labels: Sequence[str], draft: Path | None = None
) -> None:
    """brat or CoNLL. `draft` is a path to work at, in place of a hidden one beside the output."""
    if path.is_dir() or not path.suffix:
        folder = path.resolve()
        # The draft is hidden, so a reader that is still walking the same tree passes it by.
        write_folder(texts, folder, labels, draft or folder.with_name(f".{folder.name}"))
        return
    with atomic_output(path, overwrite, draft) as draft, draft.open("w", encoding="utf-8", errors="replace") as file:
        file.writelines(line for text in texts for line in conll.lines(text))


def write_folder(texts: Iterable[Text], folder: Path, labels: Sequence[str], near: Path) -> None:
    make_folder(folder.parent)
    with TemporaryDirectory(dir=near.parent, prefix=f"{near.name}.") as working:
        make_folder(draft := Path(working, "texts"))
        brat.write(texts, draft, labels)
        check_corpus_output(folder)
        if not folder.exists():
            draft.rename(folder)
            return
        # An empty folder that the user made is kept, as a shell may be standing in it.
        for path in list(draft.iterdir()):
            path.rename(folder / path.name)


def as_row(text: Text) -> dict[str, Any]:
    spans = [
        {"start": span.start, "end": span.end, "text": text.quote(span), "label": span.label}
        | {
            key: value
            for key in ("confidence", "status", "historical", "note")
            if (value := getattr(span, key)) is not None
        }
        for span in text.spans
    ]
    return {"id": text.id, "format_version": FORMAT_VERSION, "error": None, "spans": spans}
