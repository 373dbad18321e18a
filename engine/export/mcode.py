"""An mCODE FHIR R4 bundle, written a patient at a time."""

import json
from collections.abc import Iterable
from typing import Any, TextIO

from engine.errors import EngineError
from engine.export.cases import Tally, patients, writable
from engine.export.mcode_resources import is_uri, patient_resources
from engine.registry.saved import Record


def write_mcode(records: Iterable[Record], output: TextIO, id_system: str | None = None) -> Tally:
    """Write saved records to a UTF-8 stream as one Bundle. `id_system` is the URI of whoever issued the patient ids."""
    if id_system is not None and not is_uri(id_system):
        raise EngineError("The id system must be a URI, such as https://hospital.example.org/mrn or urn:oid:1.2.3.")
    tally = Tally()
    output.write('{"resourceType": "Bundle", "type": "collection"')
    separator = ', "entry": [\n'
    for cases in patients(records, tally):
        for resource in patient_resources(cases, id_system, tally.patients):
            entry = {"fullUrl": f"urn:uuid:{resource['id']}", "resource": _without_blanks(resource)}
            output.write(separator + json.dumps(entry, ensure_ascii=False, allow_nan=False))
            separator = ",\n"
    output.write("\n]}\n" if tally.patients else "}\n")
    return tally


def _without_blanks(value: Any) -> Any:
    """FHIR's JSON has no null, no blank string and no empty list or object."""
    if isinstance(value, str):
        return writable(value).strip() or None
    if isinstance(value, dict):
        return {key: kept for key, each in value.items() if (kept := _without_blanks(each)) is not None} or None
    if isinstance(value, list):
        return [kept for each in value if (kept := _without_blanks(each)) is not None] or None
    return value
