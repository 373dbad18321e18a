"""The ranker's weights, and the second reader's."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ValidationError

from engine.errors import EngineError
from engine.pipeline.network import Network
from engine.pipeline.ngrams import Ngrams
from engine.pipeline.upgrades import Weights, upgraded_weights, was_adapted
from engine.rulebook.releases import SAVED_FORMAT
from engine.storage import SHIPPED_MODELS, fingerprint_of, load_model, load_versioned, save_model

KIND, READER = "ranker", "second_reader"
Reader = Ngrams | Network
TASKS = ("cancer", "site", "subsite", "side", "size", "spread", "review")


class Model(BaseModel):
    weights: Weights
    """For each task, the weight of each feature."""
    reader: Reader | None = None
    """The second reader. A model that was trained from scratch on few reports has none."""

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(self)

    def of(self, task: str) -> dict[str, float]:
        return self.weights.get(task, {})

    def with_task(self, task: str, weights: dict[str, float]) -> "Model":
        return Model.model_construct(weights=self.weights | {task: weights}, reader=self.reader)

    def with_reader(self, reader: Reader | None) -> "Model":
        return Model.model_construct(weights=self.weights, reader=reader)

    def save(self, folder: Path) -> None:
        if self.reader:
            save_model(folder, READER, self.reader.model_dump())
        else:
            (folder / f"{READER}.json").unlink(missing_ok=True)  # It would be that of the model which this replaces.
        save_model(folder, KIND, self.model_dump(exclude={"reader"}), SAVED_FORMAT)

    @staticmethod
    def load(folder: Path | None = None) -> "Model":
        place = folder or SHIPPED_MODELS
        saved_format, content = load_versioned(place, KIND, SAVED_FORMAT)
        if (place / f"{READER}.json").exists():
            content["reader"] = load_model(place, READER)
        return Model.from_saved(saved_format, content, f" in {folder}")

    @staticmethod
    def from_saved(saved_format: int, content: Any, where: str = "") -> "Model":
        with suppress(ValidationError):
            model = Model.model_validate(content)
            if all(map(model.of, TASKS)):
                if saved_format == SAVED_FORMAT:
                    return model
                shipped = Model.load()
                start = shipped if was_adapted(model.weights, saved_format) else Model.priors()
                weights = upgraded_weights(model.weights, saved_format, start.weights, shipped.weights)
                return Model(weights=weights, reader=start.reader)
        raise EngineError(f"The model{where} is damaged. Train it again.")

    @staticmethod
    def priors() -> "Model":
        """The rules' own ranking: where training from scratch starts, and what a feature keeps if no label has it."""
        return Model(weights=yaml.safe_load((SHIPPED_MODELS / "priors.yaml").read_bytes()))
