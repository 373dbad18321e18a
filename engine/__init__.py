"""Primary tumour site, size and metastatic sites from oncology reports."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.collector import collector_paused
from engine.errors import EngineError
from engine.record import (
    Evidence,
    Grade,
    Histology,
    Lesion,
    Metastasis,
    Nodes,
    NonMalignantTumour,
    Relation,
    ResolvedLesion,
    Response,
    ReviewEvidence,
    Site,
    Size,
    Tnm,
    Tumour,
)
from engine.version import __version__

if TYPE_CHECKING:
    from engine.accuracy import Asked
    from engine.batch.api import extract
    from engine.pipeline.language import TumourLanguage

__all__ = [
    "EngineError",
    "Evidence",
    "Grade",
    "Histology",
    "Lesion",
    "Metastasis",
    "Nodes",
    "NonMalignantTumour",
    "Relation",
    "ResolvedLesion",
    "Response",
    "ReviewEvidence",
    "Site",
    "Size",
    "Tnm",
    "Tumour",
    "__version__",
    "extract",
    "load",
]


def load(rules: str | Path | None = None, model: str | Path | None = None, accuracy: Asked = None) -> TumourLanguage:
    """The spaCy pipeline.

    `rules` is a folder of YAML that adds to the shipped rules, and `model` a folder that `engine train` wrote.
    `accuracy`, such as 0.98, is the share of the unflagged records that should be right.
    """
    with collector_paused():
        from engine.pipeline.language import build

        return build(None if rules is None else Path(rules), None if model is None else Path(model), accuracy)


def __getattr__(name: str) -> Any:
    """`extract` brings in spaCy, so it is imported when first asked for."""
    if name != "extract":
        raise AttributeError(f"module 'engine' has no attribute {name!r}")
    from engine.batch.api import extract

    return extract
