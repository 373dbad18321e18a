"""A plain record as an HTML table, which a notebook shows."""

from collections.abc import Iterator
from html import escape
from typing import Any

UNSHOWN = ("format_version", "evidence", "review_evidence")
LEFT = ' style="text-align: left"'


def html_table(record: dict[str, Any]) -> str:
    head = "".join(f"<th{LEFT}>{title}</th>" for title in ("Field", "Value", "Evidence"))
    # Jupyter would take two dollar signs in a report for mathematics.
    return f'<table class="tex2jax_ignore mathjax_ignore"><tr>{head}</tr>{"".join(rows(record))}</table>'


def rows(record: dict[str, Any]) -> Iterator[str]:
    places = {each["reason"]: each["evidence"] for each in record["review_evidence"]}
    for field, values in record.items():
        for value in values if isinstance(values, list) else [values]:
            if value is not None and field not in UNSHOWN:
                evidence = value.get("evidence", ()) if isinstance(value, dict) else ()
                evidence = places.get(value, ()) if field == "review_reasons" else evidence
                quotes = " ".join(
                    f'<mark title="{escape(each["rule"])}">{escape(each["text"])}</mark>' for each in evidence
                )
                cells = (field.replace("_", " "), escape(in_words(value)), quotes)
                yield "<tr>" + "".join(f"<td{LEFT}>{cell}</td>" for cell in cells) + "</tr>"


def in_words(value: Any) -> str:
    if isinstance(value, dict):
        shown = {key: part for key, part in value.items() if key not in UNSHOWN and part not in (None, [])}
        return ", ".join(f"{key.replace('_', ' ')}: {in_words(part)}" for key, part in shown.items())
    if isinstance(value, list):
        return " × ".join(map(in_words, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, float) else str(value)
