"""XML from outside, parsed with no entities and no fetching."""

from lxml import etree

from engine.batch import limits
from engine.errors import EngineError

Element = etree._Element


def parse_xml(content: bytes, encoding: str | None = None) -> Element:
    limits.check_count(content.count(b"<"), limits.XML_TAGS, "tags")
    # A huge tree has room for a scan in Base64.
    parser = etree.XMLParser(
        encoding=encoding,
        resolve_entities=False,
        no_network=True,
        huge_tree=True,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        root = etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        raise EngineError(f"The XML is damaged or cut short at line {error.lineno:,}. Export it again.") from None
    if root.getroottree().docinfo.doctype and next(root.iter(etree.Entity), None) is not None:
        raise EngineError("The XML defines entities of its own, which are not read. Export it without them.")
    return root


def parse_document(content: bytes) -> Element:
    """A file that a person may have saved again, in another encoding than it declares or below a blank line."""
    from engine.batch.documents.html.source import page_source

    return parse_xml(page_source(content).lstrip().encode(), "utf-8")


def name_of(element: Element) -> str:
    """The tag without its namespace, which differs between the editions of a format."""
    return str(element.tag).rpartition("}")[2]


def attribute(element: Element | None, name: str) -> str | None:
    """The attribute of that name in any namespace."""
    if element is not None:
        for key, value in element.items():
            if key == name or key.endswith(f"}}{name}"):
                return value
    return None


def child(element: Element | None, *path: str) -> Element | None:
    for name in path:
        element = None if element is None else next(element.iterchildren(f"{{*}}{name}"), None)
    return element
