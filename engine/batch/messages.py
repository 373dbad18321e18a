"""HL7 v2 result messages, any number to a file."""

import base64
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import IO, Any

import hl7
import yaml

from engine.batch import limits
from engine.batch.decoding import read_lines
from engine.batch.documents import Document, cause
from engine.batch.reports import Report, Skipped
from engine.dates import iso_date
from engine.errors import EngineError

# Captures keep the MLLP frame characters, and printed messages spell out the segment's end.
SEGMENT_END = re.compile(r"[\r\n\x0b\x1c\ufeff]|<CR>", re.IGNORECASE)
ENVELOPE = ("FHS", "BHS", "BTS", "FTS")
RESULT_MESSAGES = ("ORU", "OUL", "MDM")
NARRATIVE_TYPES = ("TX", "FT", "ST", "")
CODED_TYPES = ("CE", "CWE", "CNE")
WITHDRAWN = ("D", "W", "X")
ESCAPES = {".br": "\n", ".sp": "\n", ".ce": "\n", "H": "", "N": "", ".fi": "", ".nf": ""}


@dataclass
class Order:
    """The observations under one accession number."""

    patient: str | None
    accession: str = ""
    date: str = ""
    label: str = ""
    lines: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    error: str | None = None


def read_messages(file: IO[bytes], name: str) -> Iterator[Report | Skipped]:
    """Ids are FILE#N:ACCESSION, because an amended report repeats both its accession number and its patient."""
    for number, segments in enumerate(split_messages(read_lines(file)), 1):
        place = f"{name}#{number}"
        try:
            if not segments[0].startswith("MSH"):
                raise EngineError("This is not an HL7 message: it does not begin with MSH.")
            message = hl7.parse("\r".join(segments))
            kind = part(message[0], 9)
            if re.fullmatch("[A-Z]{3}", kind) and kind not in RESULT_MESSAGES:
                yield Skipped(place, f"an {kind} message holds no result")
            else:
                yield from [order_report(order, place) for order in read_orders(message)]
        except Exception as error:
            yield Report(place, error=cause(error, "HL7"))


def split_messages(lines: Iterable[str]) -> Iterator[list[str]]:
    segments: list[list[str]] = []
    length, separator, escape = 0, "|", "\\"
    for line in (piece for raw in lines for piece in SEGMENT_END.split(raw) if piece.strip()):
        if re.match(r"\s*MSH[^\w\s]{4}", line):
            if segments:
                yield ["".join(pieces) for pieces in segments]
            line = line.lstrip()
            segments, length, separator, escape = [], 0, line[3], line[6]
        length += len(line)
        limits.check_size(length, limits.ROW_CHARACTERS, "A message")
        if segments and not re.match(rf"[A-Z][A-Z0-9]{{2}}{re.escape(separator)}", line):
            # Some senders leave raw line breaks inside a field.
            segments[-1].append(f"{escape}.br{escape}{line}")
        elif not line.startswith(ENVELOPE):
            segments.append([line])
    if segments:
        yield ["".join(pieces) for pieces in segments]


def whole(segment: Any, number: int) -> str:
    return str(segment[number]) if number < len(segment) else ""


def repeats(segment: Any, number: int) -> list[list[str]]:
    """A field's repetitions, each as its components, with empty ones where the sender left off."""
    _, _, repeat, component, _ = segment.separators
    return [[*value.split(component), *[""] * 5] for value in whole(segment, number).split(repeat)]


def part(segment: Any, number: int, component: int = 1) -> str:
    return repeats(segment, number)[0][component - 1].strip()


def unescape(message: Any, value: str) -> str:
    """Only well-formed escapes go to the library, which drops the text after a stray backslash and logs the field."""
    mark = re.escape(message.esc)
    known = rf"{mark}(?:[FSTREHN]|X(?:[0-9A-Fa-f]{{2}})+|\.(?:br|sp|fi|nf|in|ti|sk|ce)(?: ?[+-]?\d{{1,2}})?){mark}"
    return re.sub(known, lambda match: message.unescape(match[0], ESCAPES), value)


def read_orders(message: Any) -> list[Order]:
    orders: dict[tuple[str | None, str], Order] = {}
    order = Order(None, date=part(message[0], 7))
    for segment in message:
        kind = whole(segment, 0)
        if kind == "PID":
            order = Order(patient_of(segment), date=part(message[0], 7))
        elif kind == "OBR":
            date = part(segment, 7) or part(segment, 22) or order.date
            order = Order(order.patient, part(segment, 3) or part(segment, 2) or order.accession, date)
        if kind in ("OBR", "OBX"):
            order = orders.setdefault((order.patient, order.accession), order)
        if kind == "OBX" and part(segment, 11) not in WITHDRAWN:
            add_observation(order, message, segment)
        elif kind == "NTE":
            order.lines.append(unescape(message, whole(segment, 3)))
    return list(orders.values()) or [order]


def patient_of(segment: Any) -> str | None:
    """The medical record number if there is one, and a social security number only if there is nothing else."""
    known = [value for number in (3, 2) for value in repeats(segment, number) if value[0].strip()]
    return min(known, key=lambda value: (value[4] != "MR", value[4] == "SS"))[0].strip() if known else None


@cache
def headings() -> dict[str, str]:
    known: dict[str, str] = yaml.safe_load(files("engine.batch").joinpath("hl7_headings.yaml").read_bytes())
    return known


def add_observation(order: Order, message: Any, segment: Any) -> None:
    kind, code = part(segment, 2), part(segment, 3)
    label = headings().get(code, unescape(message, part(segment, 3, 2)))
    if kind == "ED":
        add_attachment(order, part(segment, 5, 4), part(segment, 5, 5))
    elif kind in NARRATIVE_TYPES:
        text = unescape(message, whole(segment, 5).replace(message.separators[2], "\n"))
        if label and label != order.label:
            text = f"\n{label}:\n{text}" if code in headings() else f"{label}: {text}"
        order.lines.append(text)
    elif kind != "RP":
        values = [value[1] or value[0] if kind in CODED_TYPES else "".join(value) for value in repeats(segment, 5)]
        answer = unescape(message, f"{', '.join(values)} {part(segment, 6)}".strip())
        order.lines.append(f"{label}: {answer}" if label else answer)
    order.label = label


def add_attachment(order: Order, encoding: str, data: str) -> None:
    content = base64.b64decode(data) if encoding.lower() == "base64" else b""
    kind = {b"%PDF": "pdf", b"{\\rt": "rtf"}.get(content[:4])
    attached = Document("", content, kind).read() if kind else Report("", error="It is not a PDF or RTF in Base64.")
    order.lines.append(attached.text)
    order.warnings += attached.warnings
    if attached.error:
        order.error = f"The message's attachment was not read. {attached.error}"
        order.warnings.append("an attachment was not read")


def order_report(order: Order, place: str) -> Report:
    identity = f"{place}:{order.accession}" if order.accession else place
    text, date = "\n".join(order.lines).strip(), None
    try:
        date = iso_date(order.date) if order.date else None
    except EngineError as doubt:
        order.warnings.append(str(doubt))
    error = None if text else order.error or "The message has no report text in an OBX segment."
    return Report(identity, text, order.patient, date, error, {"accession": order.accession}, tuple(order.warnings))
