"""The ranker's weights."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from pydantic import BaseModel, ValidationError

from engine.errors import EngineError
from engine.storage import SHIPPED_MODELS, fingerprint_of, load_model, save_model

KIND = "ranker"
TASKS = ("cancer", "site", "subsite", "side", "size", "spread", "review")


class Model(BaseModel):
    weights: dict[str, dict[str, float]]
    """For each question, the weight of each feature."""

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(self)

    def of(self, task: str) -> dict[str, float]:
        return self.weights.get(task, {})

    def save(self, folder: Path) -> None:
        save_model(folder, KIND, self.model_dump())

    @staticmethod
    def load(folder: Path | None = None) -> "Model":
        with suppress(ValidationError):
            model = Model.model_validate(load_model(folder or SHIPPED_MODELS, KIND))
            if all(map(model.of, TASKS)):
                return model
        raise EngineError(f"The model in {folder} is damaged. Train it again.")
