"""Checks of whole exports against the specifications. Each returns what it parsed."""

import json
import re
import tarfile
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import fhirpathpy
import pytest
import xmlschema
from fhir.resources.R4B.bundle import Bundle

# The specifications are not in the repository: they are looked for in a `shared` folder beside it or above it.
SHARED = next((each / "shared" for each in Path(__file__).parents if (each / "shared/reference/naaccr").is_dir()), None)
needs_shared = pytest.mark.skipif(SHARED is None, reason="needs ../shared")

MCODE = "http://hl7.org/fhir/us/mcode/StructureDefinition/mcode-"
NAACCR = "{http://naaccr.org/naaccrxml}"

SIDES = "code.all($this in ('7771000' | '24028007' | '51440002' | '399488007'))"
CONDITION = [
    "category.coding.where(code = 'problem-list-item' or code = 'health-concern').exists()",
    "category.coding.where(code = 'problem-list-item').exists() implies clinicalStatus.exists()",
    "code.coding.exists()",
    "bodySite.coding.all(system = 'http://terminology.hl7.org/CodeSystem/icd-o-3')",
    f"bodySite.extension.all(url = '{MCODE}laterality-qualifier' and valueCodeableConcept.coding.{SIDES})",
    "evidence.all(code.exists() or detail.exists())",
]
IDENTIFIER = "identifier.where(use = 'usual' and type.coding.code = 'BodyStructure' and value.exists()).exists()"
CATEGORY = ["method.exists()", "valueCodeableConcept.coding.system = 'http://cancerstaging.org'"]
# For each profile: its resource, its constraints in FHIRPath, and the profile that each reference must lead to.
PATIENT = {"subject": "cancer-patient"}
STAGED = {**PATIENT, "focus": "primary-cancer-condition"}
PROFILES = {
    "cancer-patient": (
        "Patient",
        [
            "identifier.exists() and identifier.all(system.exists() and value.exists())",
            "name.exists() and name.all(family.exists() xor extension.url.endsWith('/data-absent-reason'))",
            "gender in ('male' | 'female' | 'other' | 'unknown')",
        ],
        {},
    ),
    "primary-cancer-condition": (
        "Condition",
        [*CONDITION, "extension.count() <= 1", f"extension.all(url = '{MCODE}histology-morphology-behavior')"],
        PATIENT,
    ),
    "secondary-cancer-condition": (
        "Condition",
        [*CONDITION, "stage.empty()", "extension.url = 'http://hl7.org/fhir/StructureDefinition/condition-related'"],
        {**PATIENT, "extension.valueReference": "primary-cancer-condition"},
    ),
    "tumor-size": (
        "Observation",
        [
            "code.coding.where(system = 'http://loinc.org').code = '21889-1'",
            "(focus.exists() or specimen.exists()) and (focus.exists() and specimen.exists()).not()",
            "focus.count() <= 1 and valueQuantity.empty() and subject.exists()",
            "component.where(code.coding.code = '33728-7').count() = 1",
            "component.where(code.coding.code = '33729-5').count() <= 2",
            "component.all(valueQuantity.system = 'http://unitsofmeasure.org' and valueQuantity.code in ('mm' | 'cm'))",
        ],
        {**PATIENT, "focus": "tumor", "specimen": "human-specimen"},
    ),
    "tumor": (
        "BodyStructure",
        [IDENTIFIER, "location.exists()", f"locationQualifier.coding.{SIDES}"],
        {"patient": "cancer-patient", "extension.valueReference": "primary-cancer-condition"},
    ),
    "human-specimen": ("Specimen", [IDENTIFIER, "type.coding.code = 'TUMOR'", "subject.exists()"], PATIENT),
    "tnm-primary-tumor-category": ("Observation", CATEGORY, STAGED),
    "tnm-regional-nodes-category": ("Observation", CATEGORY, STAGED),
    "tnm-distant-metastases-category": ("Observation", CATEGORY, STAGED),
    "tnm-stage-group": ("Observation", CATEGORY, STAGED),
    "cancer-stage": ("Observation", ["valueCodeableConcept.text.exists()"], STAGED),
    "tumor-marker-test": ("Observation", ["valueCodeableConcept.text.exists()"], STAGED),
    None: ("Observation", ["valueInteger.exists() xor valueCodeableConcept.exists()"], STAGED),
}
fhirpath = cache(fhirpathpy.compile)


def profile(resource):
    return resource["meta"]["profile"][0].removeprefix(MCODE) if "meta" in resource else None


def check_mcode(text):
    """The library has R4B, in which these resources are as in R4."""
    Bundle.model_validate_json(text)
    bundle = json.loads(text)
    assert not any(each in (None, "", [], {}) for each in _values(bundle))
    by_url = {entry["fullUrl"]: entry["resource"] for entry in bundle.get("entry", [])}
    assert len(by_url) == len(bundle.get("entry", []))
    for resource in by_url.values():
        kind, constraints, targets = PROFILES[profile(resource)]
        assert resource["resourceType"] == kind
        for constraint in constraints:
            assert fhirpath(constraint)(resource) == [True], constraint
        for path, target in targets.items():
            assert all(profile(by_url[url]) == target for url in fhirpath(f"{path}.reference")(resource))
        if SHARED and profile(resource):
            assert not (faults := list(profile_faults(resource))), faults
    return list(by_url.values())


@cache
def mcode_package():
    with tarfile.open(SHARED / "reference/mcode/hl7.fhir.us.mcode-4.0.0.tgz") as package:
        wanted = (each for each in package if re.match(r"package/(StructureDefinition|ValueSet)-", each.name))
        return {read["url"]: read for read in (json.load(package.extractfile(each)) for each in wanted)}


def profile_faults(resource):
    """Where a resource breaks its StructureDefinition's cardinalities, patterns or fixed values, slices included."""
    elements = {each["id"]: each for each in mcode_package()[MCODE + profile(resource)]["snapshot"]["element"]}
    found = {resource["resourceType"]: [resource]}
    for name, element in list(elements.items())[1:]:
        parent, _, step = name.rpartition(".")
        key, _, is_slice = step.partition(":")
        found[name] = []
        for holder in found.get(parent, ()):
            keys = [each for each in holder if each == key or (key.endswith("[x]") and each.startswith(key[:-3]))]
            values = [one for each in keys for one in _listed(holder[each])]
            if is_slice and not key.endswith("[x]"):
                values = [each for each in values if _in_slice(each, name, elements)]
            if not element["min"] <= len(values) <= float(element["max"].replace("*", "inf")):
                yield f"{name} has {len(values)} values"
            if not all(_matches(each, wanted) for each in values for wanted in _patterns(element)):
                yield f"{name} is not as its pattern"
            found[name] += [each for each in values if isinstance(each, dict)]


def _listed(value):
    return value if isinstance(value, list) else [value]


def _patterns(element):
    return [value for key, value in element.items() if key.startswith(("pattern", "fixed"))]


def _in_slice(value, name, elements):
    extensions = (kind for kind in elements[name].get("type", ()) if kind["code"] == "Extension")
    if urls := [url.partition("|")[0] for kind in extensions for url in kind.get("profile", ())]:
        return value.get("url") in urls
    patterns = _patterns(elements[name]) + [{"code": each} for each in _patterns(elements.get(f"{name}.code", {}))]
    # A slice with neither is told by a value set or a data type's own profile. PROFILES checks those.
    return all(_matches(value, each) for each in patterns) and bool(patterns or elements[name]["min"])


def _matches(value, pattern):
    if isinstance(pattern, dict):
        return all(key in value and _matches(value[key], each) for key, each in pattern.items())
    if isinstance(pattern, list):
        return all(any(_matches(one, each) for one in value) for each in pattern)
    return value == pattern


def _values(value):
    yield value
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _values(each)


@cache
def _naaccr_specification():
    folder = SHARED / "reference/naaccr"
    dictionary = ElementTree.parse(folder / "naaccr-dictionary-260.xml").getroot()
    items = {each.get("naaccrId"): each.attrib for each in dictionary.iter(f"{NAACCR}ItemDef")}
    return xmlschema.XMLSchema(folder / "naaccr_data_1.8.xsd"), dictionary.get("dictionaryUri"), items


def check_naaccr(text):
    schema, uri, definitions = _naaccr_specification()
    root = ElementTree.fromstring(text)
    schema.validate(root)
    assert root.get("baseDictionaryUri") == uri
    for parent in root.iter():
        assert len(items_of(parent)) == len(parent.findall(f"{NAACCR}Item"))
        for name, value in items_of(parent).items():
            definition = definitions[name]
            assert NAACCR + definition["parentXmlElement"] == parent.tag, name
            assert root.get("recordType") in definition["recordTypes"], name
            assert 0 < len(value) <= int(definition["length"]), name
            assert definition.get("dataType", "text") in ("text", "digits", "date", "numeric"), name
            if definition.get("dataType") == "date":
                assert re.fullmatch(r"\d{4}(\d\d){0,2}", value), name
            if definition.get("dataType") == "digits":
                assert re.fullmatch(f"[0-9]{{{definition['length']}}}", value), name
    return root


def items_of(element):
    return {item.get("naaccrId"): item.text for item in element.findall(f"{NAACCR}Item")}
