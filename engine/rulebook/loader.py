"""Read the shipped YAML, lay a user's folder over it by id, and validate the result."""

from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from engine.errors import EngineError
from engine.rulebook.schema import Rulebook

PACKAGE = Path(__file__).parent.parent
# A wheel carries the two folders inside the package; a checkout has them beside it.
SHIPPED = PACKAGE / "shipped" if (PACKAGE / "shipped").is_dir() else PACKAGE.parent


def load_rulebook(own: Path | None = None) -> Rulebook:
    entries: dict[str, dict[str, Any]] = {}
    for folder in [SHIPPED / "lexicons", SHIPPED / "rules", *([own] if own else [])]:
        for path in sorted(folder.rglob("*.yaml")):
            try:
                # The base loader reads every scalar as text, so the cue `no` stays a word.
                content = yaml.load(path.read_bytes(), yaml.CBaseLoader)
                Rulebook.model_validate(content)
            except (yaml.YAMLError, ValidationError) as error:
                raise EngineError(f"{path}: {error}") from error
            for kind, rules in content.items():
                entries.setdefault(kind, {}).update({rule["id"]: rule for rule in rules})
    return Rulebook.model_validate({kind: list(rules.values()) for kind, rules in entries.items()})
