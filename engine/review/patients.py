"""What the page knows about one patient: the reports, and the tumours that merging makes of them."""

from collections.abc import Iterable, Iterator
from typing import Any

from engine.batch.extractor import Record
from engine.registry.grouping import by_patient, name_of
from engine.registry.patients import merge_patient

OF_THE_TEXT = ("text", "rivals", "mentions", "headings", "side_words")


def patients_of(records: Iterable[Record]) -> Iterator[Record]:
    slim = ({key: value for key, value in each.items() if key not in OF_THE_TEXT} for each in records)
    for group in by_patient(record for record in slim if record["patient_id"]):
        if group[0]["patient_id"]:
            yield {
                "name": name_of(group[0]),
                "reports": [record["id"] for record in group],
                "merged": [without_evidence(tumour) for tumour in merge_patient(group) if not tumour["error"]],
            }


def without_evidence(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(without_evidence, value))
    if isinstance(value, dict):
        return {name: [] if name == "evidence" else without_evidence(each) for name, each in value.items()}
    return value
