"""RTF's running text: its characters, their formatting and their place in tables."""

from engine.batch.documents.colours import left_out
from engine.batch.documents.page import Page
from engine.batch.documents.rtf import palette, syntax, tables
from engine.batch.documents.rtf.groups import SWITCHES, Group
from engine.batch.documents.rtf.syntax import Font
from engine.batch.documents.symbols import in_font, sign_at, signs_of
from engine.batch.documents.typography import LEAST_RISE

PAINTS = (*palette.OF_CHARACTERS, *palette.OF_PARAGRAPHS)
SETTINGS = {
    *SWITCHES,
    *PAINTS,
    *("u", "uc", "f", "s", "cs", "plain", "nosupersub", "sub", "pard", "itap", "intbl", "deff", "ansicpg", "mac"),
}


class Typist:
    def __init__(self) -> None:
        self.page = Page()
        self.tables = tables.Tables(self.page)
        self.group = Group()
        self.fonts: dict[int, Font] = {}
        self.styles: dict[int, syntax.Controls] = {}
        self.default_font, self.encoding = 0, "cp1252"
        self.to_skip, self.mark = 0, ""
        self.palette, self.has_backdrop = palette.Palette(), False

    @property
    def font(self) -> Font:
        return self.fonts.get(self.default_font if self.group.font is None else self.group.font) or Font()

    def unskipped(self, text: str) -> str:
        skipped, self.to_skip = self.to_skip, max(self.to_skip - len(text), 0)
        return text[skipped:]

    def escaped(self, content: bytes) -> None:
        codes, font = self.unskipped(content.decode("latin-1")), self.font
        if signs_of(font.name):
            self.write(in_font(codes, font.name))
        else:
            self.write(codes.encode("latin-1").decode(font.encoding or self.encoding, "replace"))

    def write(self, text: str) -> None:
        group = self.group
        if not text or group.hidden or group.deleted:
            return
        if group.captured is not None:
            group.captured.append(text)
        elif group.struck:
            self.page.strike_out(text)
        else:
            self.tables.go_to(group.depth)
            # The cells of a table within a table are defined only after their text.
            if self.is_faint() and left_out(self.page, text, self.has_backdrop or group.depth > 1):
                return
            # A list's mark comes before the controls that say which table its paragraph is in.
            if self.mark:
                self.page.bullet(self.mark)
                self.mark = ""
            self.page.write(text, raised=group.raised, bold=group.bold)

    def is_faint(self) -> bool:
        paint = self.group.paint
        return palette.INK in paint and not self.group.in_shape and self.palette.hides({**self.tables.paint, **paint})

    def set(self, word: str, parameter: int | None) -> None:
        group, number = self.group, parameter or 0
        match word:
            case "up":
                group.raised = parameter is None or number >= LEAST_RISE
            case _ if word in SWITCHES:
                setattr(group, SWITCHES[word], parameter != 0)
            case _ if word in PAINTS:
                group.paint = {**group.paint, word: number}
            case "u":
                self.write(sign_at(number % 0x10000, self.font.name) if number % 0x10000 > 0xFF else chr(number % 256))
                self.to_skip = group.fallback
            case "uc":
                group.fallback = max(number, 0)
            case "f":
                group.font = number
            case "s" | "cs":
                for control, setting in self.styles.get(number, ()):
                    self.set(control, setting)
            case "plain":
                group.make_plain()
            case "nosupersub" | "sub":
                group.raised = False
            case "pard":
                group.depth, group.paint = 0, palette.without(group.paint, palette.OF_PARAGRAPHS)
            case "itap":
                group.depth = number
            case "intbl":
                group.depth = max(group.depth, 1)
            case "deff":
                self.default_font = number
            case "ansicpg" | "mac":
                self.encoding = syntax.encoding_of(number or 10000) or self.encoding
