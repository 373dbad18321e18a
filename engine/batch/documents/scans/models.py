"""The OCR library: RapidOCR, with the PP-OCR models that its own package holds."""

import os
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy
from numpy.typing import NDArray

from engine.batch.documents.locks import fork_safe_lock
from engine.batch.documents.ocr_extra import INSTALL
from engine.batch.documents.scans.ink import Grey
from engine.errors import EngineError

Corners = NDArray[numpy.float32]
"""A line's four corners, clockwise from its top left."""

MODELS = fork_safe_lock()
# The recogniser knows thousands of East Asian characters, and sees some of them in stains.
FIRST_EAST_ASIAN = "\u2e80"


@dataclass(frozen=True)
class Word:
    """`start` and `end` are shares of its line's length. `confidence` is that of its weakest letter or digit."""

    text: str
    start: float
    end: float
    confidence: float


@cache
def library() -> Any:
    # ONNX Runtime reports its use to its maker unless this is set before it loads.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        import cv2
        import onnxruntime
        import rapidocr
        from rapidocr import RapidOCR
    except ImportError as error:
        raise EngineError(f"OCR could not start ({error}). Once more, {INSTALL}") from error
    onnxruntime.disable_telemetry_events()
    # The workers already use every core, and a pool of threads does not survive a fork.
    cv2.setNumThreads(0)
    folder = Path(rapidocr.__file__).parent / "models"
    # Given no path, the library would download a model that it lacked.
    paths = {f"{task}.model_path": str(folder / f"PP-OCRv6_{task.lower()}_small.onnx") for task in ("Det", "Rec")}
    settings = {
        "Global.log_level": "critical",
        "Global.return_word_box": True,
        "Global.use_cls": False,
        "Global.use_rec": False,
        "Det.limit_side_len": 32,
        "Rec.rec_batch_num": 1,
        "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        "EngineConfig.onnxruntime.inter_op_num_threads": 1,
    }
    return RapidOCR(params=paths | settings)


def find_lines(grey: Grey) -> list[Corners]:
    with MODELS:
        boxes = library()(grey).boxes
    return [] if boxes is None else list(numpy.asarray(boxes, numpy.float32))


def read_line(grey: Grey, corners: Corners) -> list[Word]:
    with MODELS:
        (strip,) = library().crop_text_regions(grey, [corners])
        result = library().recognize_txt([numpy.dstack([strip] * 3)])
    text, found = result.txts[0], result.word_results[0]
    if not text.strip():
        return []
    # The library gives a position for each character but the spaces, and a confidence for each with them.
    places = iter((column + 0.5) / found.line_txt_len for columns in found.word_cols for column in columns)
    words: list[list[tuple[str, float, float]]] = [[]]
    for character, confidence in zip(text, found.confs, strict=True):
        if character.isspace():
            words.append([])
        else:
            words[-1].append((plain(character), next(places), confidence))
    return [word for letters in words if (word := word_of([letter for letter in letters if letter[0]]))]


def word_of(letters: list[tuple[str, float, float]]) -> Word | None:
    if not letters:
        return None
    weakest = min((confidence for letter, _, confidence in letters if letter.isalnum()), default=1)
    return Word("".join(letter for letter, _, _ in letters), letters[0][1], letters[-1][1], weakest)


def plain(character: str) -> str:
    if character < FIRST_EAST_ASIAN:
        # In English print, an accent is a speck.
        return {"□": "☐", "ı": "i"}.get(character) or (
            unicodedata.normalize("NFD", character)[0] if character.isalpha() else character
        )
    narrow = unicodedata.normalize("NFKC", {"。": ".", "、": ",", "口": "☐"}.get(character, character))
    return narrow if narrow < FIRST_EAST_ASIAN else ""
