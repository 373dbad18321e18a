"""RTF's tokens, and the tables of fonts and styles at the head of a document."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass

TOKEN = re.compile(
    r"""\\(?P<word>[a-zA-Z]{1,32}) (?P<number>-?\d{1,10})? [ ]?
    | (?P<bytes>(?:\\'[\da-fA-F]{2}[\r\n]*+)++)
    | \\(?P<sign>.)
    | (?P<brace>[{}])
    | (?P<text>[^\\{}]+)""",
    re.VERBOSE | re.DOTALL,
)
NESTING = re.compile(r"[{}]|\\[\\{}]|\\bin(\d{1,10}) ?")
CONTROL = re.compile(r"\\([a-zA-Z]+)(-?\d{1,10})? ?")
FONT = re.compile(r"\\f(\d{1,10})([^;]*+)")
INNER_GROUP = re.compile(r"\{[^{}]*+\}")
CHARSET_PAGES = {77: 10000, 128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258, 177: 1255} | {
    178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250, 254: 437, 255: 850,
}  # fmt: skip
LONGEST_STYLE_CHAIN = 20
Controls = list[tuple[str, int | None]]


@dataclass(frozen=True)
class Font:
    name: str = ""
    encoding: str | None = None


def group_end(source: str, position: int) -> int:
    """The place of the brace that closes the open group, or the end of the source if none does."""
    depth = 1
    while match := NESTING.search(source, position):
        depth += {"{": 1, "}": -1}.get(match[0], 0)
        if not depth:
            return match.start()
        position = match.end() + int(match[1] or 0)
    return len(source)


def controls_in(source: str) -> Controls:
    return [(word, int(number) if number else None) for word, number in CONTROL.findall(source)]


def encoding_of(code_page: int | None) -> str | None:
    try:
        return codecs.lookup("mac_roman" if code_page == 10000 else f"cp{code_page}").name
    except LookupError:
        return None


def fonts_in(table: str) -> dict[int, Font]:
    fonts = {}
    for number, entry in FONT.findall(table):
        controls = dict(controls_in(entry))
        code_page = controls.get("cpg") or CHARSET_PAGES.get(controls.get("fcharset") or 0)
        name = CONTROL.sub("", INNER_GROUP.sub("", entry)).strip()
        fonts[int(number)] = Font(name, encoding_of(code_page) if code_page else None)
    return fonts


def entries_in(table: str) -> Iterator[str]:
    position = 0
    while (start := table.find("{", position)) >= 0:
        position = group_end(table, start + 1)
        yield table[start:position]


def styles_in(table: str, wanted: frozenset[str]) -> dict[int, Controls]:
    """The `wanted` controls of each paragraph and character style, after those of the styles that it is based on."""
    own, bases = {}, {}
    for entry in entries_in(table):
        controls = controls_in(entry)
        named = dict(controls)
        if (number := named.get("cs", named.get("s"))) is not None:
            own[number], bases[number] = [pair for pair in named.items() if pair[0] in wanted], named.get("sbasedon")

    def inherited(number: int | None, depth: int = 0) -> Controls:
        if number not in own or depth == LONGEST_STYLE_CHAIN:
            return []
        return inherited(bases[number], depth + 1) + own[number]

    return {number: list(dict(inherited(number)).items()) for number in own}
