"""A JSON Schema of rule files, which gives an editor completion. An editor types YAML's scalars, unlike the loader."""

from typing import Any

from engine.rulebook.kinds import ENABLED, Kind, kinds
from engine.rulebook.schema import FORMAT_VERSION
from engine.rulebook.source_locations import ADD, REMOVE

Schema = dict[str, Any]
TEXT = {"type": "string"}


def json_schema() -> Schema:
    rules = {
        name: one_or_many({"$ref": f"#/definitions/{name}"}) | {"description": kind.model.__doc__}
        for name, kind in kinds().items()
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "tumour-engine rules",
        "type": ["object", "null"],
        "additionalProperties": False,
        "properties": {"format_version": {"const": FORMAT_VERSION}, **rules},
        "definitions": {
            "texts": one_or_many(scalar(TEXT)),
            **{name: entry_schema(kind) for name, kind in kinds().items()},
        },
    }


def entry_schema(kind: Kind) -> Schema:
    """Only the id is required, as an entry may change a shipped rule."""
    model = kind.model.model_json_schema()
    properties = {}
    for name, field in model["properties"].items():
        told = {key: field[key] for key in ("description", "default") if field.get(key) not in (None, "", [])}
        if name in kind.lists:
            is_text = field["items"] == TEXT
            shape = {"allOf": [{"$ref": "#/definitions/texts"}]} if is_text else one_or_many(scalar(field["items"]))
            properties[name] = shape | told
            properties[ADD + name] = shape | {"description": f"Added to the shipped rule's {name}."}
            properties[REMOVE + name] = shape | {"description": f"Taken out of the shipped rule's {name}."}
        else:
            properties[name] = scalar(field) | told
    properties[ENABLED] = {"type": "boolean", "default": True, "description": "`false` switches the rule off."}
    return {
        "description": f"{kind.model.__doc__} A new rule needs: {', '.join(model['required'])}.",
        "type": "object",
        "additionalProperties": False,
        "required": ["id"],
        "properties": properties,
    }


def scalar(field: Schema) -> Schema:
    shape = {key: value for key, value in field.items() if key not in ("title", "description", "default")}
    if shape.get("type") == "string" and "enum" not in shape:
        shape["type"] = ["string", "number", "boolean"]
    return shape


def one_or_many(item: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": item}, item, {"type": "null"}]}
