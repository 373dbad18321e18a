"""What earlier releases shipped. Set beside what a user saved with one, it shows what the user changed."""

import gzip
import json
from functools import cache
from typing import Any

from engine.storage import SHIPPED_MODELS

SAVED_FORMAT = 2
"""The format of rankers and saved pipelines. A release that changes the rules or the ranker raises it by one."""


@cache
def shipped_with(saved_format: int) -> dict[str, Any]:
    """The `rules`, the `ranker` and the `priors` of the release that wrote a format."""
    content: dict[str, Any] = json.loads(
        gzip.decompress((SHIPPED_MODELS / "released" / f"format-{saved_format}.json.gz").read_bytes())
    )
    return content


def once_shipped(kind: str, rule_id: str, key: str) -> list[str]:
    """All that a list of a shipped rule held in earlier releases."""
    rules = (rule for saved in range(1, SAVED_FORMAT) for rule in shipped_with(saved)["rules"].get(kind, ()))
    return [item for rule in rules if rule["id"] == rule_id for item in rule.get(key, ())]
