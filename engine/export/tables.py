"""The code tables beside this file."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from engine.export.cases import Case

Items = dict[str, str]


@cache
def tables(name: str) -> dict[str, Any]:
    content: dict[str, Any] = yaml.safe_load((Path(__file__).parent / f"{name}.yaml").read_bytes())
    return content


def applies(row: dict[str, Any], case: Case) -> bool:
    """Whether a tumour has one of the row's `sites`, `morphologies` and `behaviours`. One left out matches all."""
    number, behaviour = int(case.morphology[:4]), case.morphology[-1]
    return (
        case.site.code.startswith(tuple(row.get("sites", [""])))
        and any(first <= number <= last for first, last in row.get("morphologies", [(number, number)]))
        and behaviour in row.get("behaviours", behaviour)
    )
