"""Pictures, shapes and embedded objects within a run."""

import re
from collections.abc import Callable

from engine.batch.documents.html.css import inches
from engine.batch.documents.page import Page
from engine.batch.documents.pictures import Picture
from engine.batch.documents.word.parts import Part
from engine.batch.documents.word_fields import note_object
from engine.batch.documents.xml import Element, attribute, child, name_of

EMUS_PER_INCH = 914_400
SHAPE_SIDE = re.compile(r"(?<![\w-])(width|height):([^;]+)")


def draw(element: Element, part: Part, page: Page, read_box: Callable[[Element], None]) -> None:
    if (embedded := child(element, "OLEObject")) is not None:
        target = part.linked(attribute(embedded, "id"))
        if target.name.lower().endswith((".docx", ".docm")) and target.exists:
            target.embed_in(page, "an embedded document")
            return
        note_object(page, embedded.get("ProgID", ""))
    if child(element, "control") is not None:
        page.warn("the value of an ActiveX control was not read")
    within(element, part, page, read_box, (0, 0))


def within(
    element: Element, part: Part, page: Page, read_box: Callable[[Element], None], size: tuple[float, float]
) -> None:
    size = size_of(element) or size
    for inner in element:
        match name_of(inner):
            case "txbxContent":
                read_box(inner)
            case "blip" | "imagedata":
                link = attribute(inner, "embed") or attribute(inner, "link") or attribute(inner, "id")
                if link:
                    page.picture(Picture(part.linked(link).content, *size))
            case "textpath":
                page.block(inner.get("string", ""))
            case "relIds":
                diagram = part.linked(attribute(inner, "dm"))
                for paragraph in diagram.root.iter("{*}p") if diagram.exists else ():
                    page.block("".join(text.text or "" for text in paragraph.iter("{*}t")))
            case "Fallback":
                pass
            case _:
                within(inner, part, page, read_box, size)


def size_of(element: Element) -> tuple[float, float] | None:
    """In inches. Older shapes give it as CSS."""
    if (extent := child(element, "extent")) is not None:
        return int(extent.get("cx", 0)) / EMUS_PER_INCH, int(extent.get("cy", 0)) / EMUS_PER_INCH
    if sides := dict(SHAPE_SIDE.findall(element.get("style", ""))):
        return inches(sides.get("width")) or 0, inches(sides.get("height")) or 0
    return None
