"""Each message as a report for each of its accession numbers, with what it says of that report's version."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

from engine.batch import limits
from engine.batch.decoding import read_lines
from engine.batch.documents import cause
from engine.batch.hl7.observations import Observation, Observations, write_text
from engine.batch.hl7.patients import Patient, patient_of
from engine.batch.hl7.segments import ABSENT, Segment, split_messages
from engine.batch.reports import Report, Skipped
from engine.batch.sections import Sections
from engine.batch.versions.statuses import status_of
from engine.batch.versions.version import Status, Version, moment
from engine.registry.identifiers import real_id

RESULT_MESSAGES = ("ORU", "OUL", "MDM")
ADDENDUM_EVENTS, REPLACEMENT_EVENTS, STATUS_EVENT = ("T05", "T06"), ("T09", "T10"), "T03"
NO_TEXT = "The message has no report text in an OBX segment."
TOO_LONG = f"The message is over the limit of {limits.ROW_CHARACTERS:,} characters. Send its attachment as a file."
# Where the orders of one accession differ, the first of these is the status of the whole.
PRECEDENCE: tuple[Status, ...] = ("corrected", "appended", "partial", "final", "preliminary", "withdrawn")


@dataclass
class Order:
    """One test or document, with its ORC, OBR and TXA segments where it has them."""

    header: Segment
    patient: Patient
    observations: Observations
    control: Segment = ABSENT
    request: Segment = ABSENT
    document: Segment = ABSENT
    accession: str = ""
    is_continued: bool = False

    def take(self, kind: str, segment: Segment) -> None:
        self.control = segment if kind == "ORC" else self.control
        self.request = segment if kind == "OBR" else self.request
        self.document = segment if kind == "TXA" else self.document
        numbers = (self.request.part(3), self.control.part(3), self.request.part(2))
        self.accession = next(filter(None, map(real_id, numbers)), self.accession)

    @property
    def is_stated(self) -> bool:
        """A note on the patient alone is no order."""
        has_result = any(each.kind != "NTE" for each in self.observations.found)
        return has_result or any(each is not ABSENT for each in (self.control, self.request, self.document))

    @property
    def event(self) -> str:
        return self.header.part(9, 2)

    @property
    def is_cancelled(self) -> bool:
        codes = {
            "order": self.request.part(25),
            "order_control": self.control.part(1),
            "availability": self.document.part(19),
            "event": self.event,
        }
        return self.control.part(5) == "CA" or any(status_of(*pair) == "withdrawn" for pair in codes.items())

    @property
    def status(self) -> Status:
        """OBR-25 speaks for the whole result, unless it is silent or its observations plainly say more."""
        found = {each.status for each in self.observations.found if each.kind != "NTE"}
        if self.is_cancelled or found == {"withdrawn"}:
            return "withdrawn"
        stated = status_of("order", self.request.part(25))
        if stated == "preliminary" or status_of("completion", self.document.part(17)) == "preliminary":
            return "preliminary"
        if (event := status_of("event", self.event)) != "final" or stated != "final":
            return stated if event == "final" else event
        if found - {"withdrawn"} == {"preliminary"}:
            return "preliminary"
        return "corrected" if found & {"corrected", "withdrawn"} else "appended" if "appended" in found else "final"


def read_messages(file: IO[bytes], name: str) -> Iterator[Report | Skipped]:
    """Ids are FILE#N:ACCESSION, because each version of a report repeats its accession number."""
    for number, raw in enumerate(split_messages(read_lines(file, cut=True)), 1):
        place = f"{name}#{number}"
        try:
            message = raw.parse()
            kind = message[0].part(9)
            if re.fullmatch("[A-Z]{3}", kind) and kind not in RESULT_MESSAGES:
                yield Skipped(place, f"an {kind} message holds no result")
            else:
                yield from to_reports(read_orders(message), name, place, raw.is_too_long)
        except Exception as error:
            yield Report(place, error=TOO_LONG if raw.is_too_long else cause(error, "HL7"))


def read_orders(message: list[Segment]) -> list[Order]:
    header = message[0]
    orders = [order := Order(header, Patient(), Observations())]
    for segment in message:
        kind = segment.whole(0)
        # ORC comes before its OBR, or alone. Only in an OUL message does it come after.
        is_begun = order.control is not ABSENT or bool(order.observations.found)
        opens = kind == "OBR" or (kind == "ORC" and is_begun and header.part(9) != "OUL")
        if kind == "PID":
            orders.append(order := Order(header, patient_of(segment, header), Observations()))
        elif opens and order.request is not ABSENT:
            orders.append(order := Order(header, order.patient, Observations(), accession=order.accession))
        if kind in ("ORC", "OBR", "TXA"):
            order.take(kind, segment)
        elif kind == "OBX":
            order.observations.add(segment)
        elif kind == "DSC":
            order.is_continued = True
        elif kind == "NTE":
            order.observations.add_note(segment)
    return [each for each in orders if each.is_stated] or [order]


def to_reports(orders: list[Order], file: str, place: str, is_too_long: bool) -> list[Report | Skipped]:
    accessions: dict[tuple[Patient, str], list[Order]] = {}
    for order in orders:
        accessions.setdefault((order.patient, order.accession), []).append(order)
    reports: list[Report | Skipped] = []
    names: set[str] = set()
    for number, ((_, accession), own) in enumerate(accessions.items(), 1):
        name = f"{place}:{accession}" if accession else place
        name = f"{place}.{number}{name.removeprefix(place)}" if name in names else name
        names.add(name)
        reports.append(to_report(own, file, name, is_too_long))
    return reports


def to_report(orders: list[Order], file: str, name: str, is_too_long: bool) -> Report | Skipped:
    """A withdrawal keeps its text, by which a copy of the withdrawn report is known."""
    live = [order for order in orders if order.status != "withdrawn"]
    first, sections = (live or orders)[0], Sections()
    shown: list[Observation] = [each for order in live for each in order.observations.standing]
    shown = shown if live else [each for order in orders for each in order.observations.found]
    if not is_too_long:
        write_text(sections, shown)
    sections.parts = [sections.text.strip()]
    statuses = {order.status for order in live} | {each.status for each in shown}
    version = version_of(live or orders, shown, file, name)
    if version.status in ("final", "corrected", "appended") and "preliminary" in statuses:
        sections.warnings.append("a part of the result is preliminary")
    if any(order.is_continued for order in orders):
        sections.warnings.append("the message goes on in another one, and the two were not joined")
    dates = (first.request.part(7), first.request.part(22), first.document.part(4), first.header.part(7))
    report = Report(
        name,
        patient_id=first.patient.id,
        patient_authority=first.patient.authority,
        birth_dates=first.patient.birth_dates,
        fields={"accession": first.accession},
        version=version,
    ).dated(next(filter(None, dates), None))
    report = sections.fill(report, TOO_LONG if is_too_long else NO_TEXT)
    if report.error == NO_TEXT and version.status == "preliminary":
        return Skipped(name, "it has no result yet", was_report=True)
    return report


def version_of(orders: list[Order], shown: list[Observation], file: str, name: str) -> Version:
    first = orders[0]
    header, document = first.header, first.document
    sender = (header.part(3), header.part(4), header.part(4, 2))
    filler = first.request.part(3, 2) or first.request.part(3, 3)
    own, parent = (real_id(document.part(number) or document.part(number, 3)) for number in (12, 13))
    names: list[tuple[str, ...]] = [("document", *sender, each) for each in (own, parent) if each]
    names += [("accession", *((filler,) if filler else sender), first.accession)] if first.accession else []
    tests = {order.request.part(4) or order.request.part(4, 2) for order in orders}
    issued = max(moment(order.request.part(22)) or moment(document.part(8)) for order in orders)
    status = min((order.status for order in orders), key=PRECEDENCE.index)
    return Version(
        status,
        tuple(names) or ((name,),),
        patient=first.patient.stated,
        source=file,
        times=(issued, moment(header.part(7))),
        parts=frozenset([own] if own else filter(None, tests)),
        is_document=bool(own),
        is_addendum=first.event in ADDENDUM_EVENTS,
        replaces=frozenset([parent] if parent and first.event in REPLACEMENT_EVENTS else []),
        sections=frozenset(() if first.is_cancelled else (each.code for each in shown if each.code)),
        confirms=first.event == STATUS_EVENT or any(each.letter == "U" for each in shown),
    )
