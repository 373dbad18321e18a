"""Puts the markup, style, scripts and reports into one file that can load nothing else."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from hashlib import sha256
from importlib.resources import files
from string import Template
from typing import IO, Any

from engine.batch.extractor import Record
from engine.batch.limits import MEGABYTE
from engine.batch.readers import Item
from engine.batch.reports import Skipped
from engine.errors import EngineError
from engine.pipeline.language import TumourLanguage
from engine.review.choices import choices_of
from engine.review.entries import digest, entry_of
from engine.review.patients import patients_of

MOST_REPORTS = 20_000
MOST_BYTES = 250 * MEGABYTE
SPLIT = "Split the input, and make a page of each part."
STYLES = ("base", "report", "overview", "patient")
SCRIPTS = (
    *("dom", "model/data", "model/sites", "model/sizes", "model/answers", "model/edits", "model/wording"),
    *("files/schema", "files/labels", "files/store", "files/table", "files/transfer", "model/tumours"),
    *("options/primary", "options/lists", "options/abstract", "options/fields"),
    *("views/list", "views/text", "views/picker", "views/values", "views/plot", "views/patient", "views/overview"),
    *("navigation", "keys", "main"),
)
"""These share one scope, and each uses those before it."""


def within_limits(found: Iterable[Item | Skipped]) -> list[Item | Skipped]:
    """Lists the inputs, so that too many are refused before the slow work."""
    items: list[Item | Skipped] = []
    reports = characters = 0
    for item in found:
        items.append(item)
        reports += not isinstance(item, Skipped)
        characters += len(getattr(item, "text", ""))
        check_size(reports, characters)
    return items


def check_size(reports: int, size: int) -> None:
    if reports > MOST_REPORTS:
        raise EngineError(f"A review page holds at most {MOST_REPORTS:,} reports. {SPLIT}")
    if size > MOST_BYTES:
        raise EngineError(f"A review page holds at most {MOST_BYTES // MEGABYTE:,} MB. {SPLIT}")


def write_page(records: Iterable[Record], nlp: TumourLanguage, file: IO[str]) -> None:
    """`records` come from a `ReviewExtractor` that keeps the text. `file` must not translate line ends."""
    style = "".join(asset(f"{name}.css") for name in STYLES)
    script = "".join(asset(f"{name}.js") for name in SCRIPTS)
    opening, closing = asset("page.html").split("$reports")
    file.write(Template(opening).substitute(style=style, style_hash=hash_of(style), script_hash=hash_of(script)))
    keys: list[str] = []

    def written() -> Iterator[Record]:
        size = 0
        for record in records:
            entry = entry_of(record)
            keys.append(entry["key"])
            size += file.write(data_block("report", entry))
            check_size(len(keys), size)
            yield record

    file.writelines(data_block("patient", patient) for patient in patients_of(written()))
    file.write(data_block("page", {"key": digest(sorted(keys)), "versions": nlp.versions, **choices_of(nlp.lexicon)}))
    file.write(Template(closing).substitute(script=script))


def asset(name: str) -> str:
    return files("engine.review").joinpath("assets", name).read_text(encoding="utf-8")


def hash_of(source: str) -> str:
    return "sha256-" + b64encode(sha256(source.encode()).digest()).decode()


def data_block(kind: str, value: Any) -> str:
    # With no "<" in it, nothing that a report says can end the block.
    text = json.dumps(value, separators=(",", ":"), allow_nan=False).replace("<", "\\u003c")
    return f'<script type="application/json" data-{kind}>{text}</script>\n'
