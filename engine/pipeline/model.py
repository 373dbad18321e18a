"""The ranker's weights."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ValidationError

from engine.errors import EngineError
from engine.pipeline.upgrades import Weights, upgraded_weights
from engine.rulebook.releases import SAVED_FORMAT
from engine.storage import SHIPPED_MODELS, fingerprint_of, load_versioned, save_model

KIND = "ranker"
TASKS = ("cancer", "site", "subsite", "side", "size", "spread", "review")


class Model(BaseModel):
    weights: Weights
    """For each task, the weight of each feature."""

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(self)

    def of(self, task: str) -> dict[str, float]:
        return self.weights.get(task, {})

    def with_task(self, task: str, weights: dict[str, float]) -> "Model":
        return Model.model_construct(weights=self.weights | {task: weights})

    def save(self, folder: Path) -> None:
        save_model(folder, KIND, self.model_dump(), SAVED_FORMAT)

    @staticmethod
    def load(folder: Path | None = None) -> "Model":
        return Model.from_saved(*load_versioned(folder or SHIPPED_MODELS, KIND, SAVED_FORMAT), f" in {folder}")

    @staticmethod
    def from_saved(saved_format: int, content: Any, where: str = "") -> "Model":
        with suppress(ValidationError):
            model = Model.model_validate(content)
            if all(map(model.of, TASKS)):
                if saved_format == SAVED_FORMAT:
                    return model
                today = Model.load().weights, Model.priors().weights
                return Model(weights=upgraded_weights(model.weights, saved_format, *today))
        raise EngineError(f"The model{where} is damaged. Train it again.")

    @staticmethod
    def priors() -> "Model":
        """The rules' own ranking: where training from scratch starts, and what a feature keeps if no label has it."""
        return Model(weights=yaml.safe_load((SHIPPED_MODELS / "priors.yaml").read_bytes()))
