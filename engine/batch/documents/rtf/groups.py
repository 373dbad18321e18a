"""The formatting that holds within a pair of braces, and the groups that hold something other than running text."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from engine.batch.documents.pictures import Picture
from engine.batch.documents.rtf.palette import OF_CHARACTERS, Paint, without
from engine.batch.documents.rtf.syntax import CONTROL, controls_in, group_end
from engine.batch.documents.symbols import check_box
from engine.batch.documents.word_fields import chosen_entry

TWIPS_PER_INCH = 1440
SWITCHES = {"v": "hidden", "strike": "struck", "striked": "struck", "deleted": "deleted", "mvf": "deleted"} | {
    "super": "raised",
    "up": "raised",
    "b": "bold",
}
CHARACTERS = {
    **{"line": "\n", "tab": "\t", "emdash": "—", "endash": "–", "bullet": "•", "emspace": " ", "enspace": " "},
    **{"qmspace": " ", "lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”"},
    **{"~": " ", "_": "-", "\\": "\\", "{": "{", "}": "}", "\t": "\t"},
}
PARAGRAPH_ENDS = {"par", "sect", "page", "column", "\n", "\r"}
RUNNING = {
    f"{edge}{pages}": switch
    for edge in ("header", "footer")
    for pages, switch in {"": None, "r": None, "l": "facingp", "f": "titlepg"}.items()
}
"""Page headers and footers, each with the control without which it is stored but not shown."""
# Properties, the authors of comments, and the copies that a writer adds for older readers.
UNSEEN = {
    *("listtable", "listoverridetable", "revtbl", "filetbl", "info", "atnid", "atnauthor", "xe", "tc", "tcn"),
    *("pn", "pntxta", "pntxtb", "pnseclvl", "ftnsep", "ftnsepc", "ftncn", "aftnsep", "aftnsepc", "aftncn"),
    *("nonshppict", "nonesttables", "shprslt", "mmathPict", "objdata", "bkmkstart", "bkmkend", "comment"),
    *("generator", "sn"),
}
# Any other group that opens with \* is passed over, as the specification asks.
STARRED = {
    *("shpinst", "shppict", "do", "fldinst", "formfield", "nesttableprops", "objclass", "footnote", "moMath"),
    *("moMathPara", "cs", "annotation"),
}
UNSET_RESULT = 25


@dataclass(slots=True)
class Group:
    hidden: bool = False
    struck: bool = False
    deleted: bool = False
    raised: bool = False
    bold: bool = False
    font: int | None = None
    fallback: int = 1
    """How many characters follow a Unicode one, for readers that lack it."""
    depth: int = 0
    """In tables."""
    defines_nested: bool = False
    captured: list[str] | None = None
    """Where text goes, if not onto the page."""
    paint: Paint = field(default_factory=dict)
    in_shape: bool = False
    on_close: Callable[[], None] | None = None

    @property
    def is_seen(self) -> bool:
        return not (self.hidden or self.struck or self.deleted)

    def inner(self) -> "Group":
        return Group(
            self.hidden, self.struck, self.deleted, self.raised, self.bold, self.font, self.fallback, self.depth,
            self.defines_nested, self.captured, self.paint, self.in_shape,
        )  # fmt: skip

    def make_plain(self) -> None:
        self.hidden = self.struck = self.deleted = self.raised = self.bold = False
        self.font, self.paint = None, without(self.paint, OF_CHARACTERS)


def picture_in(source: str) -> Picture:
    """`source` is the inside of a \\pict group: properties, then the data as hexadecimal or binary."""
    binary = re.search(r"\\bin(\d+) ?", source)
    rest, pieces, position = source[: binary.start()] if binary else source, [], 0
    while (start := rest.find("{", position)) >= 0:
        pieces.append(rest[position:start])
        position = group_end(rest, start + 1) + 1
    rest = " ".join([*pieces, rest[position:]])
    if binary:
        content = source[binary.end() :][: int(binary[1])].encode("latin-1", "replace")
    else:
        digits = "".join(CONTROL.sub("", rest).split())
        content = bytes.fromhex(digits[: len(digits) // 2 * 2])
    sizes = {word: number for word, number in controls_in(rest) if number}
    width, height = (
        sizes.get(goal, 0) * sizes.get(scale, 100) / 100 / TWIPS_PER_INCH
        for goal, scale in (("picwgoal", "picscalex"), ("pichgoal", "picscaley"))
    )
    return Picture(content, width, height)


def form_answer(source: str, entries: list[str]) -> str | None:
    """What a check box or a drop-down list shows. A text field shows its result, as other fields do."""
    controls = dict(controls_in(source))
    result = controls.get("ffres")
    chosen = (controls.get("ffdefres") if result in (None, UNSET_RESULT) else result) or 0
    return {1: check_box(bool(chosen)), 2: chosen_entry(entries, chosen)}.get(controls.get("fftype") or 0)
