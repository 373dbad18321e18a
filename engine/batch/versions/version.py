"""What a message, a resource or a row says about its place in a report's history."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

Status = Literal["preliminary", "partial", "final", "corrected", "appended", "withdrawn"]
"""`appended` adds to an earlier report, and may repeat it. `partial` does too, but alone it is preliminary."""

MOMENT = re.compile(r"(\d{4})-?(\d\d)-?(\d\d)[T ]?(\d\d)?:?(\d\d)?:?(\d\d)?(\.\d+)?(Z|[+-]\d\d:?\d\d)?")


@dataclass(frozen=True)
class Version:
    status: Status
    names: tuple[tuple[str | None, ...], ...]
    """Accession numbers and document ids, each with its issuer. A patient's reports that share one have one history."""
    patient: tuple[str | None, ...]
    source: str | None
    """The file, if its order is the order of sending. A table's rows come in no such order."""
    times: tuple[str, str] = ("", "")
    """When the result was issued and when it was sent, as `moment` gives them. A CDA document has its number."""
    parts: frozenset[str] = frozenset()
    """What of the accession it is about: the codes of its tests, or its own id if it `is_document`."""
    is_document: bool = False
    is_addendum: bool = False
    replaces: frozenset[str] = frozenset()
    """The ids of the documents that it says it replaces."""
    ids: frozenset[str] = frozenset()
    """What a later document may call it by, beside its `parts`."""
    sections: frozenset[str] = frozenset()
    """The codes of its observations."""
    confirms: bool = False
    """Whether, with no text of its own, it gives its status to the text that was sent before."""


def moment(written: str | None) -> str:
    """An HL7 or ISO time as digits that sort, to the precision given, in UTC if it has a zone. Otherwise empty."""
    if not (match := MOMENT.fullmatch((written or "").strip())):
        return ""
    *numbers, fraction, zone = match.groups()
    digits = "".join(filter(None, numbers))
    if zone and len(digits) > len("YYYYMMDD"):
        try:
            local = datetime.strptime(f"{digits:0<14}{zone}", "%Y%m%d%H%M%S%z")
            digits = local.astimezone(UTC).strftime("%Y%m%d%H%M%S")[: len(digits)]
        except (ValueError, OverflowError):
            return ""
    return digits + (fraction or ".")[1:]
