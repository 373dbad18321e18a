"""One patient's tumours as mCODE resources. What the reports do not say is None here, and is left out."""

from collections.abc import Iterator
from dataclasses import astuple
from typing import Any
from urllib.parse import urlsplit
from uuid import UUID, uuid5

from engine.export.cases import Case, writable
from engine.export.tables import applies, tables
from engine.record import Metastasis, Size
from engine.registry.identifiers import OID, Authority
from engine.registry.saved import whole_date

Json = dict[str, Any]

NAMESPACE = UUID("6f0b6f5c-3a0e-4d56-9a57-0c1b8e7d42a9")
DEFAULT_ID_SYSTEM = f"urn:uuid:{NAMESPACE}"
REPORT_ID_SYSTEM = f"urn:uuid:{uuid5(NAMESPACE, 'report')}"


def patient_resources(cases: list[Case], id_system: str | None, number: int) -> Iterator[Json]:
    """Ids follow from the patient's, so exporting again gives the same ones. `number` tells apart those with none."""
    patient = cases[0].tumour.patient_id
    system = _system(cases[0], id_system) if patient else REPORT_ID_SYSTEM
    identifier = {"system": system, "value": patient or cases[0].id}
    own_id = uuid5(NAMESPACE, ascii((*identifier.values(), patient or number)))
    yield {
        **_resource("Patient", own_id, "cancer-patient"),
        "identifier": [identifier],
        # US Core requires both, and this is its way to say that they are not known.
        "name": [_unknown()],
        "gender": "unknown",
    }
    for case in cases:
        yield from _TumourResources(case, own_id).all()


def _system(case: Case, chosen: str | None) -> str:
    """A server joins patients whose system and id agree, so each authority has a system of its own."""
    written = case.tumour.patient_authority
    if not written or (chosen and not case.shares_number):
        return chosen or DEFAULT_ID_SYSTEM
    authority = Authority.parse(written)
    if OID.fullmatch(authority.universal):
        return f"urn:oid:{authority.universal}"
    return written if is_uri(written) else f"urn:uuid:{uuid5(NAMESPACE, ascii(astuple(authority)))}"


def is_uri(text: str) -> bool:
    try:
        return bool(urlsplit(text).scheme) and text.split() == [text]
    except ValueError:
        return False


class _TumourResources:
    def __init__(self, case: Case, patient: UUID) -> None:
        self.case = case
        self.tumour = case.tumour
        self.subject = _reference(patient)
        self.id = uuid5(patient, ascii(case.id))

    def all(self) -> Iterator[Json]:
        yield self._primary()
        for index, found in enumerate(self.tumour.metastases):
            yield self._secondary(f"metastases.{index}", found)
        if self.tumour.primary_size:
            yield from self._size(self.tumour.primary_size)
        yield from self._stage()
        yield from self._markers()
        if grade := self.tumour.grade:
            yield self._observation("grade", "grade") | {
                "valueCodeableConcept": {"text": grade.value},
                "method": {"text": grade.system},
            }
        for count in ("positive", "examined"):
            if (value := getattr(self.tumour.nodes, count, None)) is not None:
                yield self._observation("nodes", f"nodes-{count}") | {"valueInteger": value}

    def _body_site(self) -> Json:
        side = self.case.site.laterality
        laterality = side and _extension("laterality-qualifier", valueCodeableConcept=_concept(side))
        return {"extension": [laterality], **_icdo3(self.case.site.code, self.case.site.name)}

    def _condition(self, own_id: UUID, profile: str, field: str, past: bool) -> Json:
        current = not (past or self.case.facts(field).passing)
        return {
            **_resource("Condition", own_id, profile),
            # R4 has no status for "not known", and a problem-list item must have one. A health concern need not.
            "clinicalStatus": _concept("active") if current else None,
            "verificationStatus": _concept("provisional" if self.tumour.needs_review else "confirmed"),
            "category": [_concept("problem" if current else "concern")],
            "subject": self.subject,
            "recordedDate": whole_date(self.case.facts(field).date),
            "evidence": [{"detail": [_report(self.case.source(field))]}],
        }

    def _primary(self) -> Json:
        histology, past = self.tumour.histology, self.tumour.finding == "history"
        code = next(row["code"] for row in tables("mcode")["primary"] if applies(row, self.case))
        morphology = histology and _icdo3(histology.code, histology.name)
        notes = [f"Needs review: {reason}" for reason in self.tumour.review_reasons]
        return self._condition(self.id, "primary-cancer-condition", "primary_site", past) | {
            "extension": [morphology and _extension("histology-morphology-behavior", valueCodeableConcept=morphology)],
            "code": _coded(*code),
            "bodySite": [self._body_site()],
            "recordedDate": whole_date(self.tumour.report_date),
            "evidence": [{"detail": [_report(report) for report in self.case.provenance.reports]}],
            "note": _notes("Known only as a past cancer." if past else None, *notes),
        }

    def _secondary(self, field: str, found: Metastasis) -> Json:
        related = {"url": tables("mcode")["core_extensions"] + "condition-related"}
        condition = self._condition(uuid5(self.id, field), "secondary-cancer-condition", field, found.historical)
        if found.status == "possible":
            condition["verificationStatus"] = _concept("unconfirmed")
        return condition | {
            "extension": [related | {"valueReference": _reference(self.id)}],
            "code": _concept("secondary"),
            "bodySite": [None if found.group == "unspecified" else _icdo3(found.code, found.name)],
            "note": _notes(None if found.extent == "unknown" else f"Extent: {found.extent}."),
        }

    def _observation(self, field: str, code: str, profile: str | None = None, name: str = "") -> Json:
        return {
            **_resource("Observation", uuid5(self.id, ascii(name) if name else code), profile),
            "status": "preliminary" if self.tumour.needs_review else "final",
            "code": _concept(code) if code in tables("mcode")["concepts"] else None,
            "subject": self.subject,
            "focus": [_reference(self.id)],
            "effectiveDateTime": whole_date(self.case.facts(field).date),
            "derivedFrom": [_report(self.case.source(field))],
        }

    def _size(self, size: Size) -> Iterator[Json]:
        measured = uuid5(self.id, "measured")
        removed, known = size.basis == "pathology", size.basis != "unknown"
        others = sorted(size.dimensions_mm, reverse=True)[1:3]
        yield self._specimen(measured) if removed else self._body_structure(measured)
        yield self._observation("primary_size", "size", "tumor-size") | {
            "extension": [_extension("related-condition", valueReference=_reference(self.id))],
            "category": [_concept(f"category-{size.basis}") if known else None],
            "method": _concept(f"method-{size.basis}") if known else None,
            "focus": None if removed else [_reference(measured)],
            "specimen": _reference(measured) if removed else None,
            "note": _notes("Measured after treatment." if size.after_treatment else None),
            "component": [
                _dimension("longest", size.mm, size.comparator),
                *(_dimension("other-dimension", mm) for mm in others),
            ],
        }

    def _identifier(self) -> Json:
        return {"use": "usual", "type": _concept("body-structure"), "system": DEFAULT_ID_SYSTEM, "value": str(self.id)}

    def _specimen(self, own_id: UUID) -> Json:
        return _resource("Specimen", own_id, "human-specimen") | {
            "identifier": [self._identifier()],
            "type": _concept("specimen"),
            "subject": self.subject,
            "collection": {"bodySite": self._body_site()},
        }

    def _body_structure(self, own_id: UUID) -> Json:
        side = self.case.site.laterality
        return _resource("BodyStructure", own_id, "tumor") | {
            "extension": [_extension("related-condition", valueReference=_reference(self.id))],
            "identifier": [self._identifier()],
            "location": _icdo3(self.case.site.code, self.case.site.name),
            "locationQualifier": [side and _concept(side)],
            "patient": self.subject,
        }

    def _stage(self) -> Iterator[Json]:
        categories = []
        for key, profile in tables("mcode")["tnm_profiles"].items():
            stated = getattr(self.tumour.tnm, key, None)
            if category := self.case.category(key):
                basis = next((letter for letter in "pc" if letter in category.prefix), "")
                observation = self._observation(f"tnm.{key}", basis + key.upper(), profile)
                categories.append(
                    observation | self._staging(f"tnm.{key}") | {"valueCodeableConcept": _ajcc(str(stated))}
                )
        yield from categories
        if (group := self.tumour.stage_group) and self.case.is_ajcc:
            yield self._observation("stage_group", f"{group.basis or 'any'}-stage-group", "tnm-stage-group") | {
                **self._staging("stage_group"),
                "valueCodeableConcept": _ajcc(group.value),
                "hasMember": [_reference(UUID(str(each["id"]))) for each in categories],
            }
        elif group:
            yield self._observation("stage_group", "other-stage-group", "cancer-stage") | {
                **self._staging("stage_group"),
                "valueCodeableConcept": {"text": group.value},
                "method": {"text": group.system},
            }

    def _staging(self, field: str) -> Json:
        """The profiles require the edition as the method, which a record does not hold."""
        kind = self.case.facts(field).kind
        return {
            "category": [_concept(f"category-{'examination' if kind in (None, 'note') else kind}")],
            "method": _unknown(),
        }

    def _markers(self) -> Iterator[Json]:
        for marker in self.tumour.biomarkers:
            coded = tables("mcode")["markers"].get(marker.name)
            observation = self._observation(f"biomarkers.{marker.name}", "marker", "tumor-marker-test", marker.name)
            yield observation | {
                "extension": [_extension("related-condition", valueReference=_reference(self.id))],
                "category": [_concept("category-pathology")],
                "code": (_coded(*coded) if coded else {}) | {"text": marker.name},
                "valueCodeableConcept": (_concept(marker.result) if marker.result else {})
                | {"text": " ".join(filter(None, (marker.result, marker.value))) or "unknown"},
                "method": {"text": marker.method},
            }


def _ajcc(stated: str) -> Json:
    return _coded("ajcc", "".join(writable(stated).split())) | {"text": stated}


def _resource(kind: str, own_id: UUID, profile: str | None) -> Json:
    meta = {"profile": [profile and tables("mcode")["profiles"] + profile]}
    return {"resourceType": kind, "id": str(own_id), "meta": meta}


def _reference(target: UUID) -> Json:
    return {"reference": f"urn:uuid:{target}"}


def _report(report: str | None) -> Json | None:
    return {"identifier": {"system": REPORT_ID_SYSTEM, "value": report}} if report else None


def _coded(system: str, code: str, display: str | None = None) -> Json:
    return {"coding": [{"system": tables("mcode")["systems"][system], "code": code, "display": display}]}


def _concept(name: str) -> Json:
    return _coded(*tables("mcode")["concepts"][name])


def _icdo3(code: str, name: str) -> Json:
    """The name is the engine's own and not WHO's, so it is the text and not the code's display."""
    return _coded("icdo3", code) | {"text": name}


def _extension(name: str, **value: Json) -> Json:
    return {"url": tables("mcode")["profiles"] + name, **value}


def _unknown() -> Json:
    return {"extension": [{"url": tables("mcode")["core_extensions"] + "data-absent-reason", "valueCode": "unknown"}]}


def _notes(*texts: str | None) -> list[Json]:
    return [{"text": text} for text in texts]


def _dimension(code: str, mm: float, comparator: str | None = None) -> Json:
    unit = {"unit": "mm", "system": tables("mcode")["systems"]["ucum"], "code": "mm"}
    # In FHIR a trailing zero claims a precision.
    value = int(mm) if mm == int(mm) else round(mm, 6)
    return {"code": _concept(code), "valueQuantity": {"value": value, "comparator": comparator, **unit}}
