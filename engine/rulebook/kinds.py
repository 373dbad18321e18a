"""What the schema says about each kind of rule, in the form that reading YAML needs."""

from dataclasses import dataclass
from functools import cache
from typing import get_args, get_origin

from engine.rulebook.schema import Rule, Rulebook
from engine.rulebook.source_locations import ADD, REMOVE

ENABLED = "enabled"
EXAMPLES = ("matches", "rejects")
WHOLE_TEXTS = (*EXAMPLES, "frames")
"""The lists whose items are not written out as the readings of their (a|b) choices."""
NAMING = ("terms", "left", "right", "procedures")
"""The lists whose phrases make a mention, a cue or a heading."""
PARTS = ("parts", "left_parts", "right_parts")


@dataclass(frozen=True)
class Kind:
    name: str
    model: type[Rule]
    fields: tuple[str, ...]
    lists: frozenset[str]
    """The keys that hold a list, with their `add_` and `remove_` forms."""
    optional: frozenset[str]
    """The fields that can be unset."""
    keys: frozenset[str]
    """All that an entry may hold."""


@cache
def kinds() -> dict[str, Kind]:
    found = {}
    for name, declared in Rulebook.model_fields.items():
        model = get_args(declared.annotation)[0]
        types = {key: field.annotation for key, field in model.model_fields.items() if not field.exclude}
        lists = frozenset(
            prefix + key for key in types if get_origin(types[key]) is tuple for prefix in ("", ADD, REMOVE)
        )
        optional = frozenset(key for key in types if type(None) in get_args(types[key]))
        found[name] = Kind(name, model, tuple(types), lists, optional, lists | {*types, ENABLED})
    return found
