"""Models as versioned JSON: plain data, so that loading one runs no code."""

import json
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from engine.errors import EngineError

SHIPPED_MODELS = Path(__file__).parent.parent / "models"
FORMAT_VERSION = 1
Content = TypeVar("Content", bound=BaseModel)


class Stored(BaseModel):
    """A model, or a part of one."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    def __eq__(self, other: object) -> bool:
        """By the stored form, since arrays do not compare as a whole."""
        return type(other) is type(self) and self.model_dump() == other.model_dump()


def fingerprint_of(content: BaseModel) -> str:
    """Changes whenever the content does."""
    return sha256(content.model_dump_json().encode()).hexdigest()[:12]


def save_model(folder: Path, kind: str, content: dict[str, Any], version: int = FORMAT_VERSION) -> None:
    """Write `content` to KIND.json in `folder`, whole or not at all."""
    folder.mkdir(parents=True, exist_ok=True)
    partial = folder / f"{kind}.json.partial"
    stored = {"format_version": version, **content}
    try:
        partial.write_text(json.dumps(stored, indent=0, sort_keys=True) + "\n", encoding="utf-8")
        partial.replace(folder / f"{kind}.json")
    finally:
        partial.unlink(missing_ok=True)


def load_model(folder: Path, kind: str) -> dict[str, Any]:
    """The content that `save_model` wrote."""
    return load_versioned(folder, kind, FORMAT_VERSION)[1]


def load_versioned(folder: Path, kind: str, newest: int) -> tuple[int, dict[str, Any]]:
    """The format and the content of a kind of model that has had several formats."""
    path = folder / f"{kind}.json"
    if not folder.is_dir():
        raise EngineError(f"There is no folder at {folder}. A model is given as the folder that its training wrote.")
    if not path.exists():
        others = ", ".join(sorted(other.name for other in folder.glob("*.json"))[:3])
        held = f", only {others}" if others else ""
        raise EngineError(f"{folder} holds no {path.name}{held}. Give the folder of a {kind} model.")
    try:
        stored = json.loads(path.read_bytes())
    except OSError as error:
        raise EngineError(f"Cannot read a {kind} model at {path}: {error.strerror}.") from error
    except ValueError as error:
        raise EngineError(f"{path} is damaged: it is not JSON. Train the model again.") from error
    if not isinstance(stored, dict) or (version := stored.pop("format_version", 0)) not in range(1, newest + 1):
        raise EngineError(f"{path} is not a model in format {newest}. It may need a newer tumour-engine.")
    return version, stored


def load_valid(schema: type[Content], folder: str | Path | None, kind: str, newest: int = FORMAT_VERSION) -> Content:
    """The model in `folder`, or with none the shipped one, checked against its schema."""
    folder = SHIPPED_MODELS if folder is None else Path(folder)
    try:
        return schema.model_validate(load_versioned(folder, kind, newest)[1])
    except ValidationError:
        raise EngineError(
            f"The {kind.replace('_', ' ')} model in {folder} is damaged, or is for another version. Train it again."
        ) from None
