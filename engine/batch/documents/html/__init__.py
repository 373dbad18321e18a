"""HTML pages and fragments, as a browser shows them with scripts off and nothing fetched."""

from email import message_from_bytes, policy
from urllib.parse import unquote

from engine.batch.documents.contents import Contents
from engine.batch.documents.html.browser import Browser
from engine.batch.documents.html.source import only_tags, page_source
from engine.errors import EngineError


def html_text(content: bytes) -> Contents:
    return Browser(page_source(content)).read().contents("The HTML page")


def html_in_field(source: str, is_page: bool) -> Contents:
    """Less than a whole page is often plain text with a few tags, whose line ends and other angle brackets count."""
    return Browser(source if is_page else only_tags(source), loose=not is_page).read().contents()


def mht_text(content: bytes) -> Contents:
    """A page saved in one file with its pictures and style sheets."""
    archive = message_from_bytes(content, policy=policy.default)
    source, sheets, files = None, [], {}
    for part in archive.walk():
        if not isinstance(payload := part.get_payload(decode=True), bytes):
            continue
        if source is None and part.get_content_type() == "text/html":
            source = page_source(payload, part.get_content_charset())
        elif part.get_content_type() == "text/css":
            sheets.append(f"<style>{page_source(payload)}</style>")
        for name in filter(None, (part["content-location"], part["content-id"])):
            files[unquote(name).strip("<>").rpartition("/")[2]] = payload
    if source is None:
        raise EngineError("The web archive holds no HTML page. Save it again.")
    browser = Browser("".join([source, *sheets]), files)
    if any(type(defect).__name__ == "CloseBoundaryNotFoundDefect" for defect in archive.defects):
        browser.page.warn("the web archive lacks its end, so it may be cut short")
    return browser.read().contents("The web archive")
