"""What a CDA document's header says: whose it is, when it was made, and which version it is."""

from engine.batch.documents.xml import Element, child
from engine.batch.versions.statuses import status_of
from engine.batch.versions.version import Status, Version
from engine.dates import iso_date

SOCIAL_SECURITY = "2.16.840.1.113883.4.1"
VERSION_DIGITS = 10
# The header's own status, and the one that IHE's laboratory and pathology reports give.
STATUSES = ("{*}statusCode", "{*}documentationOf/{*}serviceEvent/{*}statusCode")


def patients_of(root: Element) -> list[tuple[str | None, str | None]]:
    return [identifier(role) for role in root.iterfind("{*}recordTarget/{*}patientRole")] or [(None, None)]


def identifier(role: Element) -> tuple[str | None, str | None]:
    """The id and its root. A social security number is used only if there is no other id."""
    known = [element for element in role.iterchildren("{*}id") if not element.get("nullFlavor")]
    ids = [((element.get("extension") or "").strip(), element.get("root")) for element in known]
    # With no extension, the root may be the id itself or merely the hospital's. Only a UUID is surely the former.
    usable = [(number, root) if number else (root, None) for number, root in ids if number or "-" in (root or "")]
    return min(usable, key=lambda pair: pair[1] == SOCIAL_SECURITY, default=(None, None))


def date_of(root: Element) -> str | None:
    time = child(root, "effectiveTime")
    written = None if time is None else time.get("value")
    return iso_date(written.strip()) if written else None


def version_of(root: Element, file: str, folders_patient: str | None) -> Version:
    """Each version has an id of its own, so equal ids alone make no history. A set or a related document does."""
    replaced, appended = parents(root, "RPLC", "XFRM"), parents(root, "APND")
    written = child(root, "versionNumber")
    number = "" if written is None else written.get("value", "").strip().partition(".")[0]
    if not number.isdecimal():
        number = "9" * VERSION_DIGITS if appended else "2" if parents(root, "RPLC") else "1"
    codes = (element.get("code", "") for path in STATUSES for element in root.iterfind(path))
    status: Status = next((each for code in codes if (each := status_of("cda", code)) != "final"), "final")
    if status == "final" and (appended or number.lstrip("0") not in ("", "1") or parents(root, "RPLC")):
        status = "appended" if appended else "corrected"
    own, series = keys(root, "id"), keys(root, "setId")
    related = {key for parent in (*replaced, *appended) for name in ("id", "setId") for key in keys(parent, name)}
    patient, gone = patients_of(root)[0], frozenset(key for parent in replaced for key in keys(parent, "id")) - own
    return Version(
        status,
        tuple(("cda", name) for name in sorted(own | series | related or {file})),
        patient=patient if patient[0] else (folders_patient, None),
        source=None,
        times=(number.zfill(VERSION_DIGITS), ""),
        parts=series or frozenset([file]),
        is_document=True,
        is_addendum=bool(appended),
        replaces=gone,
        ids=own,
    )


def parents(root: Element, *relations: str) -> list[Element]:
    related = (each for each in root.iterchildren("{*}relatedDocument") if each.get("typeCode") in relations)
    return [parent for each in related for parent in each.iterchildren("{*}parentDocument")]


def keys(document: Element, name: str) -> frozenset[str]:
    """A UUID is the same in any letter case."""
    known = (each for each in document.iterchildren(f"{{*}}{name}") if each.get("root") and not each.get("nullFlavor"))
    return frozenset(f"{name} {each.get('root', '').lower()}|{each.get('extension', '').strip()}" for each in known)
