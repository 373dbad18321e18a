"""HL7 CDA documents: the narrative that a clinician attests, with the patient and date of the header.

The narrative's markup is close to HTML's, so it is renamed to that and read by the same code.
"""

import re
from base64 import b64decode
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from inspect import cleandoc

from engine.batch.documents.cda_header import date_of, patients_of
from engine.batch.documents.contents import Contents
from engine.batch.documents.encoded import unpacked
from engine.batch.documents.fields import as_seen, embed
from engine.batch.documents.html.browser import Browser
from engine.batch.documents.page import Page
from engine.batch.documents.pictures import Picture
from engine.batch.documents.xml import Element, child, name_of, parse_document
from engine.errors import EngineError

TAGS = {"paragraph": "p", "item": "li", "caption": "div", "content": "span", "linkHtml": "span"}
SAME_TAGS = ("table", "thead", "tbody", "tfoot", "tr", "th", "td", "sub", "sup")
STYLES = {
    "bold": "font-weight:bold",
    **dict.fromkeys(("delete", "strikethrough", "xstrikethrough"), "text-decoration:line-through"),
}
INDENT = re.compile(r"\A\s*?\n[ \t]+|(?<!\s)\s*?\n[ \t]*\Z")


def cda_text(content: bytes) -> Contents:
    root = parse_document(content)
    if name_of(root) != "ClinicalDocument":
        raise EngineError("The XML is not an HL7 CDA document. Export its reports as a table, HL7, FHIR or text.")
    attached = child(root, "component", "nonXMLBody", "text")
    contents = narrative(root) if attached is None else attachment(attached)
    patients = patients_of(root)
    if len(set(patients)) > 1:
        raise EngineError("The CDA document is about more than one patient. Export each patient's report alone.")
    patient, authority = patients[0]
    contents = replace(contents, patient_id=patient, patient_authority=authority)
    try:
        return replace(contents, report_date=date_of(root))
    except EngineError as doubt:
        return replace(contents, warnings=(*contents.warnings, str(doubt)))


def content_of(data: Element) -> bytes | None:
    """The bytes of HL7's encapsulated data, or None if it only points to a file elsewhere."""
    text = "".join([data.text or "", *(inner.tail or "" for inner in data)]).strip()
    if data.get("representation") != "B64":
        return text.encode() or None
    try:
        content = b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise EngineError("The Base64 in the CDA document is damaged or cut short. Export it again.") from None
    compression = data.get("compression")
    return (unpacked(content, raw=compression == "DF") if compression else content) or None


def attachment(data: Element) -> Contents:
    if (content := content_of(data)) is None:
        raise EngineError("The CDA document holds no report: its body is empty, or points to another file.")
    return as_seen(content, data.get("mediaType"))


def narrative(root: Element) -> Contents:
    body = child(root, "component", "structuredBody")
    if body is None:
        raise EngineError("The CDA document has no body. Export it again.")
    page = Page()
    sections = list(body.iter("{*}section"))
    for section in sections:
        write_section(section, page)
    for media in body.iter("{*}observationMedia"):
        if (data := child(media, "value")) is not None:
            content, media_type = content_of(data), data.get("mediaType", "")
            if media_type.startswith("image/"):
                page.picture(Picture(content or b""))
            else:
                embed(page, content, media_type, "an attachment")
    if not (any(map(has_narrative, sections)) or body.find(".//{*}observationMedia") is not None):
        raise EngineError("The CDA document has no narrative text, and its coded entries are not read.")
    return page.contents("The CDA document")


def has_narrative(section: Element) -> bool:
    text = child(section, "text")
    return text is not None and any(piece.strip() for piece in text.itertext())


def write_section(section: Element, page: Page) -> None:
    title, text, code = (child(section, name) for name in ("title", "text", "code"))
    heading = " ".join("".join(title.itertext()).split()) if title is not None else ""
    heading = heading or ("" if code is None else code.get("displayName", ""))
    # A heading with nothing under it would take the next section for its own.
    if heading and (has_narrative(section) or child(section, "component") is not None):
        page.block(f"\n{heading.removesuffix(':')}:")
    if text is None or not has_narrative(section):
        if section.find("{*}entry//{*}observation") is not None:
            page.warn("a section has coded entries and no narrative, and only narrative is read")
    elif len(text) == 0:
        embed(page, cleandoc(text.text or "").strip(), None, "a section")
    else:
        notes = (note for note in text.iter("{*}footnote") if not note.xpath("ancestor::*[@revised='delete']"))
        markup = "<br><br>".join("".join(inner_markup(part)) for part in (text, *notes))
        Browser(f'<div style="white-space:pre-line">{markup}</div>', page).read()


def inner_markup(parent: Element) -> Iterator[str]:
    yield text_markup(parent.text)
    for element in parent:
        name = name_of(element)
        if name == "br":
            yield "<br>"
        elif name != "footnote":
            list_tag = "ol" if element.get("listType") == "ordered" else "ul"
            tag = list_tag if name == "list" else name if name in SAME_TAGS else TAGS.get(name, "span")
            tag = "caption" if name == "caption" and name_of(parent) == "table" else tag
            codes = [*element.get("styleCode", "").lower().split(), element.get("revised", "")]
            style = ";".join(STYLES.get(code, "") for code in codes)
            spans = "".join(f' {key}="{escape(element.get(key, "1"))}"' for key in ("colspan", "rowspan"))
            yield f'<{tag} style="{style}"{spans if tag in ("td", "th") else ""}>'
            yield from inner_markup(element)
            yield f"</{tag}>"
        yield text_markup((element.tail or "").lstrip() if name == "br" else element.tail)


def text_markup(text: str | None) -> str:
    """Line ends within a text are its own. Those beside a tag come from a program that indents XML."""
    return " " if text and text.isspace() else escape(INDENT.sub(" ", text or ""))
