"""Make a rule of an entry, laid over the shipped rule with its id if there is one."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import TypeAdapter, ValidationError

from engine.rulebook.alternations import expand, without
from engine.rulebook.kinds import ENABLED, WHOLE_TEXTS, Kind
from engine.rulebook.problems import Problem, quoted, suggestion
from engine.rulebook.releases import once_shipped
from engine.rulebook.schema import Rule
from engine.rulebook.source_locations import ADD, REMOVE, Entry, Origin

SITE_FORM = "Write a site as C34.1, with its point. In a list of sites, C34 is the whole organ."
FORMS = {"id": "Use letters, digits and . : + - _ with no spaces.", "histologies.code": "Write it as 8140/3."}
VALUE_FIXES = {
    "bool_parsing": "Write true or false.",
    "int_parsing": "Write a whole number.",
    "string_type": 'Give one value, and put it in "double quotes" if it holds brackets or a colon.',
}


def is_enabled(entry: Entry, problems: list[Problem]) -> bool:
    try:
        return ENABLED not in entry.keys or TypeAdapter(bool).validate_python(entry.keys[ENABLED])
    except ValidationError:
        cause = f"{quoted(entry.keys[ENABLED])} is not a value of {ENABLED}."
        problems.append(Problem(entry.place(ENABLED), cause, VALUE_FIXES["bool_parsing"]))
        return True


def make_rule(kind: Kind, entry: Entry, shipped: Rule | None, problems: list[Problem]) -> Rule | None:
    values: dict[str, Any] = shipped.model_dump(exclude_unset=True) if shipped else {}
    keys = entry.keys
    for name in kind.fields:
        for unwanted in keys.get(REMOVE + name, ()):
            values[name] = trimmed(list(values.get(name, ())), unwanted, kind, entry, name, problems)
        if name in keys:
            values[name] = keys[name]
        if ADD + name in keys:
            values[name] = [*values.get(name, ()), *keys[ADD + name]]
    origin = values["written_at"] = Origin((*shipped.written_at.entries, entry) if shipped else (entry,))
    try:
        return kind.model.model_validate(values)
    except ValidationError as error:
        problems += value_problems(kind, entry, origin, error)
        return None


def plain(phrase: str) -> str:
    return " ".join(phrase.lower().split())


def less(items: list[str], unwanted: str, key: str) -> list[str]:
    """A list less one item, or less some readings of its phrases."""
    if unwanted in items or key in WHOLE_TEXTS:
        return [item for item in items if item != unwanted]
    readings = set(map(plain, expand(unwanted)))
    return without(items, lambda reading: plain(reading) in readings)


def trimmed(items: list[str], unwanted: str, kind: Kind, entry: Entry, key: str, problems: list[Problem]) -> list[str]:
    """What a later release has itself taken out can still be removed, so that an older folder of rules opens."""
    left = less(items, unwanted, key)
    if left == items and less(earlier := once_shipped(kind.name, entry.keys["id"], key), unwanted, key) == earlier:
        cause = f"{quoted(unwanted)} cannot be removed, as it is not in the rule's {key}."
        fix = suggestion(unwanted, items, "Delete it here.")
        problems.append(Problem(entry.place(REMOVE + key, unwanted), cause, fix))
    return left


def value_problems(kind: Kind, entry: Entry, origin: Origin, error: ValidationError) -> Iterator[Problem]:
    faults = error.errors()
    if missing := [str(fault["loc"][0]) for fault in faults if fault["type"] == "missing"]:
        cause = f"The new rule {quoted(entry.keys['id'])} has no {' and no '.join(missing)}."
        yield Problem(entry.place(), cause, "Add what it lacks.")
    for fault in faults:
        if fault["type"] == "missing":
            continue
        key, typed = str(fault["loc"][0]) if fault["loc"] else "", fault["input"]
        if fault["type"] == "literal_error":
            fix = suggestion(str(typed), re.findall(r"'([^']*)'", fault["ctx"]["expected"]))
        elif fault["type"] == "string_pattern_mismatch":
            fix = FORMS.get(f"{kind.name}.{key}") or FORMS.get(key, SITE_FORM)
        else:
            fix = VALUE_FIXES.get(fault["type"], f"{fault['msg'].removeprefix('Value error, ').capitalize()}.")
        yield Problem(origin.place(key, typed), f"{quoted(typed)} is not a value of {key or kind.name}.", fix)
