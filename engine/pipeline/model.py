"""The ranker's weights."""

from functools import cached_property
from hashlib import sha256
from pathlib import Path

from pydantic import BaseModel, ValidationError

from engine.errors import EngineError
from engine.storage import SHIPPED_MODELS, load_model, save_model

KIND = "ranker"


class Model(BaseModel):
    weights: dict[str, dict[str, float]]
    """For each question, the weight of each feature."""

    @cached_property
    def fingerprint(self) -> str:
        return sha256(self.model_dump_json().encode()).hexdigest()[:12]

    def of(self, question: str) -> dict[str, float]:
        return self.weights.get(question, {})

    def save(self, folder: Path) -> None:
        save_model(folder, KIND, self.model_dump())

    @staticmethod
    def load(folder: Path | None = None) -> "Model":
        try:
            return Model.model_validate(load_model(folder or SHIPPED_MODELS, KIND))
        except ValidationError as error:
            raise EngineError(f"The model in {folder} is damaged. Train it again.") from error
