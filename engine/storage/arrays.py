"""NumPy arrays as parts of a stored model."""

from base64 import b64decode, b64encode
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import PlainSerializer, PlainValidator

Matrix = NDArray[np.floating[Any]]
Indexes = NDArray[np.integer[Any]]
FLOATS = {"float32": "<f4", "float16": "<f2"}


def to_array(given: Any) -> Matrix:
    try:
        if isinstance(given, dict):
            (kind,) = given.keys() & FLOATS.keys()
            given = np.frombuffer(b64decode(given[kind], validate=True), FLOATS[kind]).reshape(given["shape"])
        array: Matrix = np.array(given, dtype=np.float32)
    except (KeyError, TypeError) as error:
        raise ValueError("not an array") from error
    if not np.isfinite(array).all():
        raise ValueError("not finite")
    return array


def from_array(array: Matrix, kind: str) -> dict[str, Any]:
    return {"shape": list(array.shape), kind: b64encode(array.astype(FLOATS[kind]).tobytes()).decode()}


Array = Annotated[Matrix, PlainValidator(to_array), PlainSerializer(lambda array: from_array(array, "float32"))]
"""Stored as its shape and its numbers in base64, which is a third the size of a JSON list."""
HalfArray = Annotated[Matrix, PlainValidator(to_array), PlainSerializer(lambda array: from_array(array, "float16"))]
"""The same in half the space, to three figures."""


def check_shape(array: Matrix, *shape: int) -> None:
    if array.shape != shape:
        raise ValueError(f"an array has the shape {array.shape}, not {shape}")
