"""Walks a page's tree and writes what it shows."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from selectolax.lexbor import LexborNode

from engine.batch import limits
from engine.batch.documents.colours import blends, left_out
from engine.batch.documents.fields import embed
from engine.batch.documents.html import css
from engine.batch.documents.html.look import Attributes, Look, is_block, is_removed, look_of, whole_number
from engine.batch.documents.html.source import data_at, parse_page
from engine.batch.documents.page import Page
from engine.batch.documents.pictures import Picture
from engine.batch.documents.symbols import BULLET, check_box, in_font

UNSEEN_INPUTS = ("hidden", "password", "submit", "reset", "button", "image", "file")
SPACES = re.compile(r"[ \t\r\n\f]+")
WIDEST_SPAN = 1000
Steps = Iterator[tuple[LexborNode, Look]]


class Browser:
    """`files` holds the pictures saved with the page. With `loose`, line ends outside any block are kept."""

    def __init__(self, source: str, page: Page, files: Mapping[str, bytes] | None = None, loose: bool = False) -> None:
        self.tree, self.files, self.loose = parse_page(source), files or {}, loose
        self.styles = css.Styles(self.tree, source.count("<"))
        self.page = page
        self.holds_line = False
        """Whether the line has a term or a label that the next block stands beside."""

    @cached_property
    def has_linked_styles(self) -> bool:
        is_imported = any("@import" in sheet.text() for sheet in self.tree.css("style"))
        return is_imported or self.tree.css_first('link[rel~="stylesheet" i]') is not None

    def read(self) -> Page:
        # Old pages leave thousands of tags open, which is too deep for recursion.
        stack = [self.element(self.tree.root, Look(keeps_lines=self.loose))] if self.tree.root else []
        while stack:
            if (step := next(stack[-1], None)) is None:
                stack.pop()
            elif step[0].is_text_node:
                self.text(step[0].text_content or "", step[1])
            elif step[0].is_element_node:
                stack.append(self.element(*step))
        return self.page

    def text(self, text: str, look: Look) -> None:
        if not look.is_seen:
            if look.struck:
                self.page.strike_out(text if look.keeps_lines else SPACES.sub(" ", text))
            return
        ink, ground, floats = look.paint
        if blends(ink, ground) and left_out(self.page, SPACES.sub(" ", text), floats or self.has_linked_styles):
            return
        if not look.keeps_lines or (text == " " and self.page.last == "\n"):
            text = SPACES.sub(" ", text)
            text = text.lstrip(" ") if self.page.last in " \n\t" else text
        elif self.loose and self.page.last == "\n":
            text = text.lstrip(" ").removeprefix("\n")
        self.holds_line = self.holds_line and not text
        self.page.write(in_font(text, look.font), raised=look.raised, bold=look.bold)

    def element(self, node: LexborNode, outer: Look) -> Steps:
        tag, attributes, page = node.tag or "", node.attributes, self.page
        style = self.styles.of(node.mem_id, attributes.get("style"))
        if is_removed(tag, attributes, style):
            return
        stands_alone = is_block(tag, style)
        look = look_of(
            tag, attributes, style, outer._replace(keeps_lines=False) if stands_alone and self.loose else outer
        )
        if stands_alone and not self.holds_line:
            page.end_line()
        is_cell = tag in ("td", "th") and bool(look.rows)
        if is_cell:
            page.open_cell()
        if self.open(node, tag, style, look):
            yield from ((child, look) for child in node.iter(include_text=True))
        if is_cell and look.rows:
            columns, rows = (whole_number(attributes.get(name), 1) for name in ("colspan", "rowspan"))
            in_head = tag == "th" or bool(node.parent and node.parent.parent and node.parent.parent.tag == "thead")
            look.rows[-1].append(page.close_cell(min(columns, WIDEST_SPAN), rows or limits.TABLE_CELLS, in_head))
        elif tag == "table" and look.rows:
            page.table(look.rows)
        if (
            tag == "dt" or outer.in_row or style.get("display") in ("inline-block", "table-cell")
        ) and page.last != "\n":
            page.write(": " if tag == "dt" and not node.text().rstrip().endswith(":") else " ")
            self.holds_line = stands_alone and (tag != "dt" or next_tag(node) == "dd")
        elif stands_alone:
            page.end_paragraph(is_seen=False)
            self.holds_line = False

    def open(self, node: LexborNode, tag: str, style: css.Style, look: Look) -> bool:
        """Write what the element itself shows, and say whether its children show too."""
        if tag == "br":
            self.page.write("\n")
        elif tag == "tr" and look.rows is not None:
            look.rows.append([])
        elif tag == "li":
            mark = next(look.marks) if look.marks else BULLET
            self.page.bullet("" if style.get("list-style-type") == "none" else mark)
        elif tag in ("input", "select", "textarea"):
            self.text(f"{' ' * self.page.last.isalnum()}{form_value(node)} ", look._replace(keeps_lines=True))
            return False
        elif tag in ("img", "embed", "object", "iframe", "frame"):
            if look.is_seen:
                self.embedded(tag, node.attributes, style)
            return False
        return True

    def embedded(self, tag: str, attributes: Attributes, style: css.Style) -> None:
        address = attributes.get("src") or attributes.get("data") or ""
        content, media_type = data_at(address, self.files)
        if tag == "img":
            width, height = (css.inches(style.get(side) or attributes.get(side)) or 0 for side in ("width", "height"))
            self.page.picture(Picture(content, width, height, f"{attributes.get('alt')} {media_type or address}"))
        elif inner := attributes.get("srcdoc"):
            embed(self.page, inner.encode(), "text/html; charset=utf-8", "a frame")
        elif address and not address.startswith(("about:", "javascript:")):
            embed(self.page, content or None, media_type, "a frame or an embedded file")


def next_tag(node: LexborNode) -> str | None:
    following = node.next
    while following and not following.is_element_node:
        following = following.next
    return following.tag if following else None


def form_value(node: LexborNode) -> str:
    attributes = node.attributes
    if node.tag == "textarea":
        return node.text()
    if node.tag == "select":
        options = node.css("option")
        chosen = [option for option in options if "selected" in option.attributes]
        if "multiple" not in attributes:
            # With none chosen, a drop-down list shows its first option.
            chosen = chosen[-1:] or options[: int(whole_number(attributes.get("size"), 1) <= 1)]
        return ", ".join(" ".join(option.text().split()) for option in chosen)
    kind = (attributes.get("type") or "").lower()
    if kind in ("checkbox", "radio"):
        return check_box("checked" in attributes)
    return "" if kind in UNSEEN_INPUTS else attributes.get("value") or ""
