"""A YAML file's entries, with their keys checked and their lists made lists."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from engine.rulebook.kinds import Kind, kinds
from engine.rulebook.problems import Problem, nearest, quoted, suggestion
from engine.rulebook.schema import FORMAT_VERSION
from engine.rulebook.source_locations import Entry, Items, Keys, Place
from engine.rulebook.yaml_files import QUOTE_IT, read_documents

VERSION_KEY = "format_version"
NOTHING = ("", "null", "~")


def read_entries(path: Path, own: bool, problems: list[Problem]) -> Iterator[tuple[Kind, Entry]]:
    for start, document in read_documents(path, problems):
        if not isinstance(document, Keys):
            if document:
                fix = f'Start with a line such as "sites:". The kinds are {", ".join(kinds())}.'
                problems.append(Problem(Place(path, start), "The file does not say what kind of rules it holds.", fix))
            continue
        whole = Entry(path, start, document, own)
        mend_keys(whole, [*kinds(), VERSION_KEY], "a kind of rule", problems)
        if (version := document.pop(VERSION_KEY, str(FORMAT_VERSION))) != str(FORMAT_VERSION):
            cause = f"The file has format_version {quoted(version)}, and this engine reads {FORMAT_VERSION}."
            problems.append(Problem(whole.place(VERSION_KEY), cause, "Correct it, or upgrade tumour-engine."))
            continue
        for name, content in document.items():
            kind, items = kinds()[name], as_list(content, document.lines[name])
            for line, keys in zip(items.lines, items, strict=True):
                if not isinstance(keys, Keys):
                    fix = 'Start each rule with "- id: a-name", and put its other keys under "id".'
                    problems.append(Problem(Place(path, line), f"This item of {name} is not a rule.", fix))
                elif tidy(entry := Entry(path, line, keys, own), kind, problems):
                    yield kind, entry


def as_list(value: Any, line: int) -> Items:
    if isinstance(value, Items):
        return value
    items = Items([value] if value else [])
    items.lines = [line] * len(items)
    return items


def mend_keys(entry: Entry, known: Collection[str], what: str, problems: list[Problem]) -> None:
    """Report each unknown key, and read it as the key that was meant, so that its value is checked too."""
    keys = entry.keys
    for key in [key for key in keys if key not in known]:
        choices = f"Choose from: {', '.join(sorted(each for each in known if not each.startswith('remove_')))}."
        problems.append(Problem(entry.place(key), f"{quoted(key)} is not {what}.", suggestion(key, known, choices)))
        value, meant = keys.pop(key), nearest(key, known)
        if meant and meant not in keys:
            keys[meant], keys.lines[meant] = value, keys.lines[key]


def tidy(entry: Entry, kind: Kind, problems: list[Problem]) -> bool:
    """Leave each key with a value of its shape. False if the entry cannot be used."""
    keys = entry.keys
    if not kind.keys.issuperset(keys):
        mend_keys(entry, kind.keys, f"a key of {kind.name}", problems)
    for key, value in keys.items():
        if key in kind.lists:
            keys[key] = texts_of(entry, key, as_list(value, keys.lines[key]), problems)
        elif key in kind.optional and value in NOTHING:
            keys[key] = None
    if not isinstance(keys.get("id"), str):
        problems.append(Problem(entry.place("id"), "This rule has no id.", 'Add one, such as "id: my-rule".'))
        return False
    return True


def texts_of(entry: Entry, key: str, items: Items, problems: list[Problem]) -> Items:
    if all(type(item) is str for item in items):
        return items
    texts = Items()
    texts.lines = []
    for line, item in zip(items.lines, items, strict=True):
        if isinstance(item, str):
            texts.append(item)
            texts.lines.append(line)
        else:
            cause = f"YAML reads an item of {key} as a {'list' if isinstance(item, list) else 'mapping'}, not as text."
            problems.append(Problem(Place(entry.path, line), cause, QUOTE_IT))
    return texts
