"""Find YAML files, and read them into text, lists and mappings that know their lines.

The documents are built from the parser's events. So every scalar is text (the cue `no` stays a word), no tag is acted
on, a repeated key is seen, and aliases and nesting are counted before they cost anything.
"""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from engine.rulebook.problems import Problem, RuleError, quoted
from engine.rulebook.source_locations import Items, Keys, Place

SUFFIXES = (".yaml", ".yml")
LARGEST_FILE = 5_000_000
MOST_ALIASED = 200_000
"""The characters that a file's aliases may stand for."""
DEEPEST = 10
QUOTE_IT = 'Put text in "double quotes" if it holds any of [ ] { } : # , or starts with a mark.'
PARSER_FIXES = {
    "cannot start any token": "Indent with spaces, not tabs. " + QUOTE_IT,
    "tab character": "Indent with spaces, not tabs.",
    "escape": "A backslash is special in \"double quotes\". Use 'single quotes'.",
    "quoted scalar": "Close the quotes.",
    "flow sequence": "Close the [list]. " + QUOTE_IT,
    "flow mapping": "Close the {braces}. " + QUOTE_IT,
}
PASTED = (
    (b"\xc2\xa0", rb"^[ -]*(\w+: *)?\xc2\xa0", "This line has a no-break space.", "Retype its spaces."),
    (b"```", rb"^```", "This line is Markdown's fence, and not YAML.", "Delete it."),
)
USUAL_FIX = "Line up the keys of a rule, with a space after each colon. " + QUOTE_IT


def files_under(folder: Path, problems: list[Problem]) -> Iterator[Path]:
    """Every file that is not hidden, in a fixed order. A folder that is linked twice is read once."""
    if folder.is_file():
        yield folder
        return

    def refuse(error: OSError) -> None:
        problems.append(Problem(Place(Path(error.filename)), f"The folder cannot be read: {error.strerror}."))

    seen = set()
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith((".", "~$")))


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def read_documents(path: Path, problems: list[Problem]) -> list[tuple[int, Any]]:
    """The first line and the content of each document in a file; none if the file is broken."""
    try:
        content = read_bytes(path)
        refuse_pasted(path, content)
        return Builder(path, content, problems).documents()
    except RuleError as error:
        problems += error.problems
    except yaml.reader.ReaderError as error:
        place = Place(path, content.count(b"\n", 0, error.position) + 1)
        problems.append(Problem(place, "This is not plain UTF-8 text.", 'Save the file with the encoding "UTF-8".'))
    except yaml.MarkedYAMLError as error:
        problems.append(syntax_problem(path, error))
    return []


def read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise RuleError(Problem(Place(path), "This is a broken link, or not an ordinary file.", "Remove it."))
        if path.stat().st_size > LARGEST_FILE:
            raise RuleError(Problem(Place(path), f"The file is over the limit of {LARGEST_FILE:,} bytes.", "Split it."))
        return path.read_bytes()
    except OSError as error:
        raise RuleError(Problem(Place(path), f"The file cannot be read: {error.strerror}.")) from None


def refuse_pasted(path: Path, content: bytes) -> None:
    """Rules copied from a page bring marks that YAML reads without complaint, or with one that does not name them."""
    for sign, pattern, cause, fix in PASTED:
        if sign in content and (found := re.search(pattern, content, re.MULTILINE)):
            raise RuleError(Problem(Place(path, content.count(b"\n", 0, found.start()) + 1), cause, fix))


def syntax_problem(path: Path, error: yaml.MarkedYAMLError) -> Problem:
    said = f"{error.problem} {error.context or ''}".strip()
    # The parser notices an open quote or bracket, or a missing colon, only on some later line.
    is_late = any(sign in said for sign in ("quoted scalar", "flow ", "simple key")) and "escape" not in said
    mark = error.context_mark if is_late else error.problem_mark
    fix = next((fix for sign, fix in PARSER_FIXES.items() if sign in said), USUAL_FIX)
    return Problem(Place(path, mark.line + 1 if mark else 1), f"This is not valid YAML: {said}.", fix)


class Builder:
    def __init__(self, path: Path, content: bytes, problems: list[Problem]) -> None:
        self.path, self.problems = path, problems
        self.next_event: Any = yaml.CBaseLoader(content).get_event
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.aliased = 0

    def documents(self) -> list[tuple[int, Any]]:
        found = []
        while event := self.next_event():
            if isinstance(event, yaml.NodeEvent):
                found.append((line_of(event), self.value(event, 0)))
        return found

    def value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event)
        if event.tag:
            self.problems.append(self.problem(event, f"YAML takes {quoted(event.tag)} for a tag.", QUOTE_IT))
        if kind is yaml.ScalarEvent:
            value = event.value
        elif depth == DEEPEST:
            raise RuleError(self.problem(event, "Lists are nested deeper than any rule needs.", QUOTE_IT))
        else:
            value = self.items(depth + 1) if kind is yaml.SequenceStartEvent else self.keys(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value, length_of(value)
        return value

    def items(self, depth: int) -> Items:
        items = Items()
        items.lines = []
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            items.lines.append(line_of(event))
            items.append(self.value(event, depth))
        return items

    def keys(self, depth: int) -> Keys:
        keys = Keys()
        keys.lines = {}
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            key, value = self.value(event, depth), self.value(self.next_event(), depth)
            if not isinstance(key, str):
                self.problems.append(self.problem(event, "A list or mapping stands where a key should.", QUOTE_IT))
            elif key in keys:
                cause = f"The key {quoted(key)} is repeated; it is first on line {keys.lines[key]}."
                self.problems.append(self.problem(event, cause, 'Join the two, or start a new rule with "- id:".'))
            else:
                keys[key], keys.lines[key] = value, line_of(event)
        return keys

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise RuleError(self.problem(event, f"The alias {quoted('*' + event.anchor)} names nothing.", QUOTE_IT))
        value, length = self.anchors[event.anchor]
        self.aliased += length
        if self.aliased > MOST_ALIASED:
            cause = f"The aliases in this file stand for over {MOST_ALIASED:,} characters."
            raise RuleError(self.problem(event, cause, "Use fewer, or split the file."))
        return value

    def problem(self, event: Any, cause: str, fix: str) -> Problem:
        return Problem(Place(self.path, line_of(event)), cause, fix)


def line_of(event: Any) -> int:
    line: int = event.start_mark.line
    return line + 1


def length_of(value: Any) -> int:
    length, pending = 0, [value]
    while pending:
        part = pending.pop()
        length += 1 + len(part)
        if not isinstance(part, str):
            pending += [*part, *part.values()] if isinstance(part, dict) else part
    return length
