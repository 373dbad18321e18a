"""A FHIR resource in XML, in the shape that it has in JSON."""

from collections import defaultdict
from typing import IO, Any

from lxml import etree

from engine.batch import limits
from engine.batch.columns import Row
from engine.batch.documents.xml import Element, name_of, parse_document


def resource_row(file: IO[bytes]) -> Row:
    content = file.read(limits.DOCUMENT_BYTES + 1)
    limits.check_size(len(content), limits.DOCUMENT_BYTES, "The file")
    return Row("1", as_json(parse_document(content)))


def as_json(element: Element) -> Any:
    """Only the name of a resource starts with a capital. An element that may repeat is a list only if it does."""
    name, value = name_of(element), element.get("value")
    if value is not None:
        return value == "true" if name.endswith("Boolean") else value
    if name == "div":
        for each in element.iter():
            each.tag = name_of(each)
        return etree.tostring(element, encoding="unicode", method="html", with_tail=False)
    if len(element) == 1 and name_of(element[0])[0].isupper():
        return as_json(element[0])
    members = defaultdict(list)
    for inner in element:
        members[name_of(inner)].append(as_json(inner))
    body = {key: values if len(values) > 1 else values[0] for key, values in members.items()}
    return body | {"resourceType": name} if name[0].isupper() else body
