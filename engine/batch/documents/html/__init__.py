"""HTML pages and fragments, as a browser shows them with scripts off and nothing fetched."""

from email import message_from_bytes, policy
from email.errors import CloseBoundaryNotFoundDefect
from urllib.parse import unquote

from engine.batch.documents.contents import Contents
from engine.batch.documents.html.browser import Browser
from engine.batch.documents.html.source import is_cut_short, only_tags, page_source
from engine.batch.documents.page import Page
from engine.batch.documents.signatures import HTML_PAGE, has_tags
from engine.errors import EngineError


def html_text(content: bytes) -> Contents:
    source = page_source(content)
    return shown(source, is_page=bool(HTML_PAGE.match(source)) or has_tags(source)).contents("The HTML page")


def html_in_field(source: str) -> Contents:
    return shown(source, is_page=bool(HTML_PAGE.match(source))).contents()


def shown(source: str, is_page: bool) -> Page:
    """Less than a whole page is often plain text with a few tags, whose line ends and other angle brackets count."""
    page = Browser(source if is_page else only_tags(source), Page(), loose=not is_page).read()
    if is_page and is_cut_short(source):
        page.warn("the HTML lacks its end, so it may be cut short")
    return page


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
    browser = Browser("".join([source, *sheets]), Page(), files)
    if any(isinstance(defect, CloseBoundaryNotFoundDefect) for defect in archive.defects):
        browser.page.warn("the web archive lacks its end, so it may be cut short")
    return browser.read().contents("The web archive")
