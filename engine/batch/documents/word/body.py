"""Walks a Word document's paragraphs, runs and tables, and writes what they show."""

from functools import cached_property

from engine.batch import limits
from engine.batch.documents.cells import Cell
from engine.batch.documents.colours import blends, left_out
from engine.batch.documents.fields import embed
from engine.batch.documents.page import COMMENTS, Page
from engine.batch.documents.symbols import in_font, sign_at
from engine.batch.documents.word.elements import (
    chosen_version,
    form_answer,
    is_merged,
    letters_of,
    members,
    settle_control,
)
from engine.batch.documents.word.numbering import Numbering
from engine.batch.documents.word.parts import Part, is_on, number, value
from engine.batch.documents.word.sections import sections_of
from engine.batch.documents.word.shading import Shading
from engine.batch.documents.word.styles import Format, Styles
from engine.batch.documents.word_fields import Field
from engine.batch.documents.xml import Element, attribute, child, name_of

CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
UNSEEN = {"del", "moveFrom", "pPr", "sectPr", "sdtPr", "sdtEndPr", "tcPr", "rt", "background"}


class Body:
    def __init__(self, main: Part) -> None:
        self.main = self.part = main
        self.styles = Styles(main)
        self.numbering = Numbering(main, self.styles)
        self.page, self.shading = Page(), Shading(main, self.styles.chain)
        self.fields: list[Field] = []
        self.table_style: str | None = None
        self.paragraph_style: str | None = None
        self.open_paragraph = main.root
        self.sections = sections_of(main)

    def read(self) -> Page:
        self.open_section()
        self.children(self.main.root)
        if any(not field.in_result for field in self.fields):
            self.page.warn("a field has no end, so some text may not have been read")
        return self.page

    def open_section(self) -> None:
        outer = self.page, self.part, self.fields
        for part, is_header in next(self.sections, ()):
            self.page, self.part, self.fields = Page(), part, []
            self.children(part.root)
            outer[0].add_running(self.page, is_header)
        self.page, self.part, self.fields = outer

    def children(self, parent: Element) -> None:
        for element in parent:
            match name_of(element):
                case "r":
                    self.run(element, self.format_of(child(element, "rPr")))
                case "p":
                    self.paragraph(element)
                case "tbl":
                    self.table(element)
                case "sdt" if (content := child(element, "sdtContent")) is not None:
                    settle_control(child(element, "sdtPr"), content, self.prompts)
                    self.children(content)
                case "fldSimple" if (shown := Field([attribute(element, "instr") or ""]).shown()) is not None:
                    self.write(shown, self.format_of(child(element, "r", "rPr")))
                case "altChunk":
                    self.part.linked(attribute(element, "id")).embed_in(self.page, "an embedded part")
                case "AlternateContent":
                    self.children(chosen_version(element))
                case "subDoc":
                    embed(self.page, None, None, "a subdocument")
                case "sup" | "den" as name:
                    self.page.write("^" if name == "sup" else "/")
                    self.children(element)
                case name if name not in UNSEEN:
                    self.children(element)

    def format_of(self, properties: Element | None) -> Format:
        return self.styles.format(properties, (self.table_style, self.paragraph_style))

    def paragraph(self, paragraph: Element) -> None:
        properties, outer = child(paragraph, "pPr"), (self.open_paragraph, self.paragraph_style)
        self.open_paragraph = paragraph
        self.paragraph_style = value(properties, "pStyle") or self.styles.usual_paragraph
        end = child(properties, "rPr")
        is_deleted = child(end, "del") is not None or child(end, "moveFrom") is not None
        if not is_deleted and (mark := self.numbering.mark(properties, self.paragraph_style)):
            self.page.bullet(mark)
        self.children(paragraph)
        if not is_deleted:
            self.page.end_paragraph(self.format_of(end).is_seen)
        self.open_paragraph, self.paragraph_style = outer
        if self.part is self.main and child(properties, "sectPr") is not None:
            self.open_section()

    def run(self, run: Element, format: Format) -> None:
        for element in run:
            match name := name_of(element):
                case "t":
                    self.write(in_font((element.text or "").replace("\n", " "), format.font), format)
                case "instrText" if self.fields and not self.fields[-1].in_result:
                    self.write(element.text or "", format)
                case "sym":
                    font = attribute(element, "font") or format.font
                    self.write(sign_at(int(attribute(element, "char") or "20", 16), font), format)
                case "fldChar":
                    self.field_mark(element, format)
                case "AlternateContent":
                    self.run(chosen_version(element), format)
                case "ruby":
                    self.children(element)
                case "drawing" | "pict" | "object" if format.is_seen:
                    from engine.batch.documents.word.drawings import draw

                    draw(element, self.part, self.page, self.aside)
                case "footnoteReference" | "endnoteReference" if format.is_seen:
                    self.note(name.removesuffix("Reference"), attribute(element, "id"))
                    if attribute(element, "customMarkFollows") in ("1", "true"):
                        return
                case "commentReference":
                    self.page.warn(COMMENTS)
                case _ if name in CHARACTERS:
                    self.write(CHARACTERS[name], format)

    def write(self, text: str, format: Format) -> None:
        """Text within a field is part of its code until the result begins."""
        for field in reversed(self.fields):
            if not field.in_result:
                field.code.append(text)
                return
            if field.is_replaced:
                return
        if format.is_seen:
            is_faint = format.ink and blends(format.ink, self.shading.behind(self.open_paragraph, format.fill))
            if not (is_faint and left_out(self.page, text, self.shading.has_shapes_behind_text)):
                self.page.write(text, raised=format.raised, bold=format.bold)
        elif format.struck:
            self.page.strike_out(text)

    def field_mark(self, mark: Element, format: Format) -> None:
        kind = attribute(mark, "fldCharType")
        if kind == "begin":
            self.fields.append(Field(answer=form_answer(child(mark, "ffData"))))
            limits.check_count(len(self.fields), limits.NESTED_FIELDS, "fields within each other")
        elif self.fields and kind == "separate":
            self.fields[-1].in_result, self.fields[-1].is_replaced = True, self.fields[-1].shown() is not None
        elif self.fields:
            self.write(self.fields.pop().shown() or "", format)

    def table(self, table: Element) -> None:
        outer, self.table_style = self.table_style, value(table, "tblPr", "tblStyle")
        rows = [self.row(row) for row in members(table, "tr") if child(row, "trPr", "del") is None]
        if len({len(row) for row in rows}) == 1:
            # Rows that are a little out of line are stored as spans over a finer grid.
            for cell in (cell for row in rows for cell in row):
                cell.columns = 1
        self.page.table(rows)
        self.table_style = outer

    def row(self, row: Element) -> list[Cell]:
        before = number(row, "trPr", "gridBefore")
        cells = [Cell("", before)] if before else []
        for element in members(row, "tc"):
            properties = child(element, "tcPr")
            self.page.open_cell()
            if child(properties, "cellDel") is None:
                self.children(element)
            span = number(properties, "gridSpan", default=1)
            cell = self.page.close_cell(span, is_heading=is_on(child(row, "trPr", "tblHeader")))
            cell.continues = is_merged(properties, "vMerge")
            if cells and not cell.text and is_merged(properties, "hMerge"):
                cells[-1].columns += span
            else:
                cells.append(cell)
        return cells

    def aside(self, content: Element, is_note: bool = False) -> None:
        outer, self.fields, self.table_style = (self.fields, self.table_style), [], None
        self.page.open_cell()
        self.children(content)
        self.page.close_aside(is_note)
        self.fields, self.table_style = outer

    @cached_property
    def prompts(self) -> dict[str | None, str]:
        glossary = self.main.related("glossaryDocument")
        entries = glossary.root.iter("{*}docPart") if glossary else ()
        return {value(entry, "docPartPr", "name"): letters_of(entry) for entry in entries}

    @cached_property
    def notes(self) -> dict[str, dict[str | None, Element]]:
        return {kind: self.main.elements(f"{kind}s", kind, "id") for kind in ("footnote", "endnote")}

    def note(self, kind: str, name: str | None) -> None:
        if (note := self.notes[kind].pop(name, None)) is not None:
            outer, self.part = self.part, self.main.related(f"{kind}s") or self.main
            self.aside(note, is_note=True)
            self.part = outer
