"""Primary tumour site, size and metastatic sites from oncology reports."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import EngineError
from engine.record import Evidence, Grade, Histology, Metastasis, Nodes, Relation, Site, Size, Tnm, Tumour
from engine.version import __version__

if TYPE_CHECKING:
    from engine.pipeline.language import TumourLanguage

__all__ = [
    "EngineError",
    "Evidence",
    "Grade",
    "Histology",
    "Metastasis",
    "Nodes",
    "Relation",
    "Site",
    "Size",
    "Tnm",
    "Tumour",
    "__version__",
    "load",
]


def load(rules: str | Path | None = None, model: str | Path | None = None) -> TumourLanguage:
    """The spaCy pipeline.

    `rules` is a folder of YAML that adds to the shipped rules, and `model` a folder that `engine train` wrote.
    """
    from engine.pipeline.language import build

    return build(None if rules is None else Path(rules), None if model is None else Path(model))
