"""The text of an order's OBX and NTE segments."""

import re
from dataclasses import dataclass, field

from engine.batch.hl7.segments import Segment
from engine.batch.sections import Sections, heading_of
from engine.batch.versions.statuses import status_of
from engine.batch.versions.version import Status

NARRATIVE_TYPES = ("TX", "FT", "ST", "")
CODED_TYPES = ("CE", "CWE", "CNE", "CF")
STATUS_FIELD, STATUS_LETTERS = 11, tuple("ABCDFINOPRSUVWX")
ENCODINGS = ("base64", "hex", "a")
# A PDF, RTF, Word, HTML or XML file, or a picture, as Base64 begins it.
FILE_START = re.compile(r"JVBER|e1xydG|UEsDB|PGh0b|PCFET|PD94b|SUkq|TU0A|iVBOR|/9j/")
RTF = re.compile(r"\{\\(?:E\\)?rtf")
POWER_OF_TEN = r"(?<=(?<![\d.])10)\^(?=-?\d{1,2}(?![.)]|\d))"
POWER_OF_UNIT = r"(?<=[cm]m)\^(?=[23](?!\d|\.\d))|(?<=\bm)\^(?=2\b)"
PICTURE_POINTERS = ("im", "image", "si", "ns", "sd")
# Beside a pointer, less text than this is only a note that the report lies elsewhere.
SHORTEST_REPORT = 200


@dataclass
class Observation:
    """`values` holds one value for each of the segments over which it runs."""

    kind: str
    code: str
    label: str
    status: Status
    letter: str
    values: list[str]
    encoding: str = ""
    media_type: str | None = None


@dataclass
class Observations:
    found: list[Observation] = field(default_factory=list)

    def add_note(self, segment: Segment) -> None:
        """A note belongs to the observation before it, and is withdrawn with it."""
        last = self.found[-1] if self.found else None
        status, letter = (last.status, last.letter) if last else ("final", "")
        self.found.append(Observation("NTE", "", "", status, letter, [narrative(segment, segment.whole(3))]))

    def add(self, segment: Segment) -> None:
        kind, code, stray = segment.part(2).upper(), segment.part(3), stray_separators(segment)
        letter = segment.part(STATUS_FIELD + stray).upper()
        label = segment.unescape(segment.part(3, 2))
        new = Observation(kind, code, label, status_of("observation", letter), letter, [])
        _, kind_of_data, subtype, encoding, *_ = segment.repeats(5)[0]
        if kind == "ED" or (kind in NARRATIVE_TYPES and encoding.lower() == "base64"):
            new.kind, new.encoding, new.media_type = "ED", encoding.strip().lower(), f"{kind_of_data}/{subtype}".lower()
            pieces = ["^".join(each[4:]).rstrip("^") for each in segment.repeats(5)]
            if new.encoding not in ENCODINGS:
                # Senders often leave out a component or all of them, and the data is still the last one.
                new.encoding, pieces = "", [each for each in segment.repeats(5)[0] if each][-1:]
            new.values = [segment.unescape("\n".join(pieces))]
        elif kind in NARRATIVE_TYPES:
            separator = segment.separators[1]
            new.kind = "TX"
            new.values = [narrative(segment, separator.join(segment.whole(5 + shift) for shift in range(stray + 1)))]
            if not stray and " " in segment.whole(6).strip():
                new.values[0] += f"{separator}{narrative(segment, segment.whole(6))}"
        elif kind == "RP":
            new.values = [] if segment.part(5, 3).lower() in PICTURE_POINTERS else [segment.whole(5)]
        else:
            values = [value[1] or value[0] if kind in CODED_TYPES else "".join(value) for value in segment.repeats(5)]
            new.values = [segment.unescape(f"{', '.join(values)} {segment.part(6)}".strip())]
        if self.found and continues(self.found[-1], new):
            self.found[-1].values += new.values
        else:
            self.found.append(new)

    @property
    def standing(self) -> list[Observation]:
        return [each for each in self.found if each.status != "withdrawn"]


def write_text(sections: Sections, observations: list[Observation]) -> None:
    last_label = ""
    for each in observations:
        heading = heading_of(each.code)
        label = each.label if heading is None else heading
        if each.kind == "ED":
            sections.parts.append(attached(each, sections))
        elif each.kind in ("TX", "NTE"):
            text = "\n".join(each.values)
            # One RTF file may be cut anywhere to fit the segments, even inside a control word.
            text = sections.seen("".join(each.values) if RTF.match(text.lstrip()) else text, "an observation")
            if label and label != last_label and text.strip():
                text = f"{label}: {text}" if heading is None else f"\n{label}:\n{text}"
            sections.parts.append(text)
        elif each.kind != "RP" and each.values[0]:
            sections.parts.append(f"{label}: {each.values[0]}" if label else each.values[0])
        last_label = last_label if each.kind == "NTE" else label
    if any(each.kind == "RP" and each.values for each in observations) and len(sections.text) < SHORTEST_REPORT:
        sections.unread("a linked document", "The message only points to it, and the engine fetches nothing.")


def narrative(segment: Segment, value: str) -> str:
    """Senders end a line with a repetition mark or a caret, but 10^3 and cm^2 are powers."""
    _, _, repeat, component, _ = segment.separators
    if RTF.search(value):
        return segment.unescape(value)
    value = value.replace(repeat, "\n")
    if component in value:
        kept = f"{POWER_OF_TEN}|{POWER_OF_UNIT}"
        kept = POWER_OF_TEN if component in re.sub(kept, "", value) else kept
        value = "^".join(piece.replace(component, "\n") for piece in re.split(kept, value))
    return segment.unescape(value)


def stray_separators(segment: Segment) -> int:
    """How many bars the text holds unescaped. Each pushes the status, after its five empty fields, one further on."""
    if segment.part(2).upper() not in NARRATIVE_TYPES or segment.whole(STATUS_FIELD) in STATUS_LETTERS:
        return 0
    for number in range(STATUS_FIELD + 1, len(segment.fields)):
        between = "".join(segment.whole(each) for each in range(number - 5, number))
        if segment.whole(number) in STATUS_LETTERS and not between:
            return number - STATUS_FIELD
    return 0


def continues(last: Observation, new: Observation) -> bool:
    if (last.kind, last.code, last.label, last.status) != (new.kind, new.code, new.label, new.status):
        return False
    if new.kind == "ED":
        return bool(FILE_START.match(last.values[0])) and not FILE_START.match(new.values[0])
    return new.kind == "TX" and not RTF.match(new.values[0])


def attached(observation: Observation, sections: Sections) -> str:
    data = "".join(observation.values)
    if observation.encoding == "base64":
        return sections.attached(data, observation.media_type)
    if observation.encoding != "hex":
        return sections.seen(data, "an attachment", observation.media_type)
    try:
        return sections.seen(bytes.fromhex(data), "an attachment", observation.media_type)
    except ValueError:
        sections.unread("an attachment", "Its data is not hexadecimal.")
        return ""
