"""Each message as a report for each of its accession numbers, with what it says of that report's version."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import IO, Any

import hl7

from engine.batch import limits
from engine.batch.decoding import read_lines
from engine.batch.documents import cause
from engine.batch.hl7.observations import Observation, Observations
from engine.batch.hl7.patients import Patient, patient_of
from engine.batch.hl7.segments import part, split_messages, whole
from engine.batch.reports import Report, Skipped
from engine.batch.sections import Sections
from engine.batch.versions.statuses import status_of
from engine.batch.versions.version import Status, Version, moment
from engine.errors import EngineError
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

    header: Any
    patient: Patient
    observations: Observations
    control: Any = None
    request: Any = None
    document: Any = None
    accession: str = ""
    filler: tuple[str, ...] = ()

    @property
    def event(self) -> str:
        return part(self.header, 9, 2)

    @property
    def is_cancelled(self) -> bool:
        codes = {
            "order": part(self.request, 25),
            "order_control": part(self.control, 1),
            "availability": part(self.document, 19),
            "event": self.event,
        }
        return part(self.control, 5) == "CA" or any(status_of(*pair) == "withdrawn" for pair in codes.items())

    @property
    def status(self) -> Status:
        """OBR-25 speaks for the whole result, unless it is silent or its observations plainly say more."""
        found = {each.status for each in self.observations.found if each.kind != "NTE"}
        if self.is_cancelled or found == {"withdrawn"}:
            return "withdrawn"
        stated = status_of("order", part(self.request, 25))
        if stated == "preliminary" or status_of("completion", part(self.document, 17)) == "preliminary":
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
            if not (text := str(raw)).startswith("MSH"):
                raise EngineError("This is not an HL7 message: it does not begin with MSH.")
            message = hl7.parse(text)
            kind = part(message[0], 9)
            if re.fullmatch("[A-Z]{3}", kind) and kind not in RESULT_MESSAGES:
                yield Skipped(place, f"an {kind} message holds no result")
            else:
                yield from to_reports(read_orders(message), name, place, raw.is_too_long)
        except Exception as error:
            yield Report(place, error=TOO_LONG if raw.is_too_long else cause(error, "HL7"))


def read_orders(message: Any) -> list[Order]:
    header, control = message[0], None
    order = Order(header, Patient(), Observations(message))
    orders = [order]
    for segment in message:
        kind = whole(segment, 0)
        if kind == "PID":
            orders.append(order := Order(header, patient_of(segment, header), Observations(message)))
        elif kind == "ORC":
            control = segment
            # In an OUL message it follows its OBR. In the others it comes first, and may come alone.
            if part(header, 9) == "OUL" or order.request is None:
                order.control, control = segment, None
                order.accession = order.accession or real_id(part(segment, 3)) or ""
        elif kind == "OBR":
            if order.request is not None or (
                order.observations.standing and order.observations.found[-1].kind != "NTE"
            ):
                orders.append(order := replace(order, observations=Observations(message), control=None, document=None))
            order.request, order.control, control = segment, control or order.control, None
            numbers = (part(segment, 3), part(order.control, 3), part(segment, 2))
            order.accession = next(filter(None, map(real_id, numbers)), order.accession)
            order.filler = tuple(filter(None, (part(segment, 3, 2) or part(segment, 3, 3),)))
        elif kind == "TXA":
            order.document = segment
        elif kind == "OBX":
            order.observations.add(segment)
        elif kind == "NTE":
            order.observations.add_note(segment)
    return [each for each in orders if each.request or each.document or each.observations.found] or [order]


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
        first.observations.write(sections, shown)
    sections.parts = [sections.text.strip()]
    statuses = {order.status for order in live} | {each.status for each in shown}
    version = version_of(live or orders, shown, file, name)
    if version.status in ("final", "corrected", "appended") and "preliminary" in statuses:
        sections.warnings.append("a part of the result is preliminary")
    dates = (part(first.request, 7), part(first.request, 22), part(first.document, 4), part(first.header, 7))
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
    sender = (part(header, 3), part(header, 4), part(header, 4, 2))
    own, parent = (real_id(part(document, number) or part(document, number, 3)) for number in (12, 13))
    names: list[tuple[str, ...]] = [("document", *sender, each) for each in (own, parent) if each]
    names += [("accession", *(first.filler or sender), first.accession)] if first.accession else []
    tests = {part(order.request, 4) or part(order.request, 4, 2) for order in orders}
    issued = max(moment(part(order.request, 22)) or moment(part(document, 8)) for order in orders)
    # A message that goes on from the last one names it in MSH-14.
    is_addendum = first.event in ADDENDUM_EVENTS or bool(part(header, 14))
    status = min((order.status for order in orders), key=PRECEDENCE.index)
    return Version(
        status,
        tuple(names) or ((name,),),
        patient=first.patient.stated,
        source=file,
        times=(issued, moment(part(header, 7))),
        parts=frozenset([own] if own else filter(None, tests)),
        is_document=bool(own),
        is_addendum=is_addendum,
        replaces=frozenset([parent] if parent and first.event in REPLACEMENT_EVENTS else []),
        sections=frozenset(() if first.is_cancelled else (each.code for each in shown if each.code)),
        confirms=first.event == STATUS_EVENT or any(each.letter == "U" for each in shown),
    )
