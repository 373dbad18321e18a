"""Tag a stream of reports, and write the spans."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from engine.batch.columns import log
from engine.batch.readers import not_empty
from engine.batch.reports import Report
from engine.batch.writers import write_rows
from engine.errors import EngineError
from engine.tagger.corpus import Text
from engine.tagger.formats import as_row, is_annotation_output, write_corpus
from engine.tagger.model import THRESHOLD, Tagger, check_threshold

COLUMNS: dict[str, type] = {"id": str, "format_version": int, "error": str, "spans": str}


def tag_reports(
    tagger: Tagger, reports: Iterable[Report], threshold: float = THRESHOLD, context: bool = False
) -> Iterator[Text | Report]:
    """Each report with its spans. One that cannot be read or tagged stays a `Report`, whose `error` says why."""
    check_threshold(threshold)
    add_context = None
    if context:
        from engine.tagger.context import ContextReader  # It imports medspaCy, which is slow.

        add_context = ContextReader(tagger.features.hints.lexicon.rulebook)
    for report in not_empty(reports):
        assert isinstance(report, Report)
        if report.error:
            yield report
            continue
        try:
            spans = tagger(report.text, threshold)
            yield Text(report.id, report.text, add_context(report.text, spans) if add_context else spans)
        except EngineError as error:
            yield Report(report.id, error=str(error))


def readable(results: Iterable[Text | Report]) -> Iterator[Text]:
    for result in results:
        if isinstance(result, Text):
            yield result
        else:
            log.warning("Left out %s: %s", result.id, result.error)


def write_tagged(
    results: Iterable[Text | Report], path: Path | None, overwrite: bool, keep_text: bool, labels: Sequence[str]
) -> Counter[str]:
    """Write rows, brat or CoNLL, and count the texts that were `tagged` and that `failed`, and the `spans`."""
    counts: Counter[str] = Counter()

    def counted() -> Iterator[Text | Report]:
        for result in results:
            counts.update({"tagged": 1, "spans": len(result.spans)} if isinstance(result, Text) else {"failed": 1})
            yield result

    if path is not None and is_annotation_output(path):
        write_corpus(readable(counted()), path, overwrite, labels)
    else:
        rows = (row_of(result) | ({"text": result.text} if keep_text else {}) for result in counted())
        write_rows(rows, path, overwrite, COLUMNS | ({"text": str} if keep_text else {}))
    return counts


def row_of(result: Text | Report) -> dict[str, Any]:
    if isinstance(result, Text):
        return as_row(result)
    log.warning("Failed %s: %s", result.id, result.error)
    return as_row(Text(result.id, "")) | {"error": result.error}
