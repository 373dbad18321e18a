"""The patient of a PID segment, and who issued the id."""

from dataclasses import dataclass

from engine.batch.hl7.segments import Segment
from engine.dates import possible_dates
from engine.registry.identifiers import real_id

RECORD_NUMBERS = ("MR", "MRN")
PATIENT_NUMBERS = (*RECORD_NUMBERS, "PI", "PT", "")
# Social security, NHS and other national numbers are the same whoever sends them.
NATIONAL_NUMBERS = ("SS", "SSN", "NH", "NI")
# Many hospitals give their own pool of ids one of these names.
NO_ONES_NAME = ("EPI", "EPIC", "EPICMRN", "MR", "MRN", "CERNER", "MEDITECH", "HIS", "PAS", "LOCAL", "L", "")


@dataclass(frozen=True)
class Patient:
    """`stated` tells patients apart for the sake of versions. With no id, it is their name and birth date."""

    id: str | None = None
    authority: str | None = None
    birth_dates: frozenset[str] = frozenset()
    stated: tuple[str | None, ...] = ()


def patient_of(segment: Segment, header: Segment) -> Patient:
    """The medical record number if there is one, and a social security number only if there is nothing else."""
    known = [value for number in (3, 2) for value in segment.repeats(number) if real_id(value[0])]
    if not known:
        return Patient(stated=(None, segment.whole(5), segment.part(7)))
    best = min(known, key=lambda value: (value[4] not in RECORD_NUMBERS, value[4] in ("SS", "SSN")))
    kind, subcomponent = best[4].strip().upper(), segment.separators[4]
    issuers = (best[3].split(subcomponent), best[5].split(subcomponent), header.repeats(4)[0])
    authority = next(filter(None, map(issuer, issuers)), None)
    if kind in NATIONAL_NUMBERS:
        authority = kind[:2]
    elif kind not in PATIENT_NUMBERS:
        authority = " ".join(filter(None, (authority, kind)))
    return Patient(best[0].strip(), authority, possible_dates(segment.part(7)), (best[0].strip(), authority))


def issuer(designator: list[str]) -> str | None:
    """HL7 names an authority by a local name, a universal id, or both."""
    name, universal, *_ = (real_id(each) or "" for each in (*designator, "", ""))
    if not universal:
        return None if name.upper() in NO_ONES_NAME else name
    return f"{name}&{universal}"
