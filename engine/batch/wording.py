"""The words that the readers know, from the YAML file beside each module."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def words_of(module_file: str) -> dict[str, Any]:
    words: dict[str, Any] = yaml.safe_load(Path(module_file).with_suffix(".yaml").read_bytes())
    return words
