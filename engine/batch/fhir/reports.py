"""A DiagnosticReport or DocumentReference as a report: whose it is, when it was made, and which version it is."""

from dataclasses import replace

from engine.batch.fhir.resources import Json, Resource, each_of, split_reference, word
from engine.batch.fhir.text import Find, ResourceText
from engine.batch.reports import Report, Skipped
from engine.batch.versions.statuses import status_of
from engine.batch.versions.version import Version, moment
from engine.dates import possible_dates
from engine.registry.identifiers import real_id

NO_TEXT = "The resource has no report text: no attachment, conclusion, observation or narrative."
DATES = (
    ("effectiveDateTime",),
    ("effectivePeriod", "start"),
    ("context", "period", "start"),
    ("period", "start"),
    ("content", "attachment", "creation"),
    ("issued",),
    ("date",),
    ("created",),
)
SOCIAL_SECURITY = "http://hl7.org/fhir/sid/us-ssn"
# Several reports may answer one order, so its number does not tie them together.
ORDER_NUMBERS = ("PLAC", "PGN", "VN", "AN", "MR")


def to_report(resource: Resource, find: Find) -> Report | Skipped:
    body = resource.body
    reference = word(body, "subject", "reference")
    patient = (find(reference) if reference else None) or {}
    identity, authority = patient_of(resource, patient)
    report = Report(
        resource.name,
        patient_id=identity,
        patient_authority=authority,
        birth_dates=possible_dates(word(patient, "birthDate")),
    ).dated(next(filter(None, (word(body, *path) for path in DATES)), None))
    report = ResourceText(body, find).read().fill(report, NO_TEXT)
    version = version_of(resource, (identity, authority))
    if report.error == NO_TEXT and version.status == "preliminary":
        return Skipped(report.id, "it has no result yet", was_report=True)
    return replace(report, version=version)


def type_of(identifier: Json) -> str:
    return word(identifier, "type", "coding", "code") or word(identifier, "type", "text").upper()


def patient_of(resource: Resource, patient: Json) -> tuple[str | None, str | None]:
    """The record number and its system. Failing that, the server's own id, kept as Patient/ID so that it is no MRN."""
    identifiers = [
        each
        for each in each_of(patient, "identifier") or each_of(resource.body, "subject", "identifier")
        if real_id(word(each, "value")) and word(each, "use") != "old"
    ]
    server, address = split_reference(word(resource.body, "subject", "reference"))
    server = server or resource.server or word(resource.body, "meta", "source").partition("#")[0]
    if identifiers:
        best = min(
            identifiers,
            key=lambda each: (
                type_of(each) not in ("MR", "MRN"),
                type_of(each) == "SS" or word(each, "system") == SOCIAL_SECURITY,
            ),
        )
        return word(best, "value"), word(best, "system") or word(best, "assigner", "display") or server or None
    if address.startswith("urn:") or "?identifier=" in address:
        system, _, value = address.partition("?identifier=")[2].replace("%7C", "|").rpartition("|")
        return (real_id(value), system or None) if value else (address, None)
    kind, _, identity = address.partition("/")
    return (address, server or None) if kind == "Patient" and real_id(identity) else (None, None)


def version_of(resource: Resource, patient: tuple[str | None, str | None]) -> Version:
    body = resource.body
    identifiers = [
        identifier_key(each)
        for each in (*each_of(body, "masterIdentifier"), *each_of(body, "identifier"))
        if real_id(word(each, "value")) and type_of(each) not in ORDER_NUMBERS
    ]
    own = [resource.address, resource.full_url if resource.full_url.startswith("urn:") else ""]
    own += [identifier_key(each) for each in each_of(body, "masterIdentifier")]
    replaced, appended = related(body, ("replaces", "transforms")), related(body, ("appends",))
    statuses = [status_of("words", word(body, key)) for key in ("status", "docStatus")]
    status = statuses[1] if statuses[0] == "final" else statuses[0]
    # A DocumentReference's identifier is the document's own, where a DiagnosticReport's may be a shared accession.
    parts = frozenset(filter(None, own + (identifiers if resource.kind == "DocumentReference" else [])))
    names = {*parts, *identifiers, *replaced, *appended} or {resource.name}
    return Version(
        status,
        tuple(
            ("fhir", "" if "|" in name or name.startswith("urn:") else resource.server, name) for name in sorted(names)
        ),
        patient=patient if patient[0] else (word(body, "subject", "reference"), word(body, "subject", "display")),
        # A server lists a resource's history with the newest first, so only the times and version numbers tell.
        source=resource.file if resource.bundle is None else resource.name,
        times=(moment(word(body, "issued") or word(body, "date")), updated(body)),
        parts=parts,
        is_document=bool(parts),
        is_addendum=bool(appended),
        replaces=frozenset(replaced),
    )


def updated(body: Json) -> str:
    number = word(body, "meta", "versionId")
    return moment(word(body, "meta", "lastUpdated")) or (number.zfill(20) if number.isdecimal() else "")


def identifier_key(identifier: Json) -> str:
    return f"{word(identifier, 'system')}|{word(identifier, 'value')}"


def related(body: Json, codes: tuple[str, ...]) -> list[str]:
    """The documents that this one stands in one of these relations to. From R5 the relation is a coded concept."""
    return [
        split_reference(word(target, "reference"))[1] or identifier_key(identifier)
        for relation in each_of(body, "relatesTo")
        if (word(relation, "code") or word(relation, "code", "coding", "code")) in codes
        for target in each_of(relation, "target")
        for identifier in each_of(target, "identifier")[:1] or [{}]
        if word(target, "reference") or word(identifier, "value")
    ]
