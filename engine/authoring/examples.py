"""Run the examples that rules carry."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.authoring.firings import Firings
from engine.errors import EngineError
from engine.pipeline.language import TumourLanguage
from engine.pipeline.reading import reading_of
from engine.rulebook.marks import unmark
from engine.rulebook.schema import Rule


class Failure(NamedTuple):
    rule: Rule
    field: str
    example: str
    cause: str


def run_examples(nlp: TumourLanguage, rules: Iterable[Rule]) -> Iterator[Failure]:
    for rule in rules:
        if rule.matches or rule.rejects:
            firings = Firings(nlp, [rule])
            for field, examples in (("matches", rule.matches), ("rejects", rule.rejects)):
                for example in examples:
                    if cause := fault_of(nlp, firings, rule, example, must_fire=field == "matches"):
                        yield Failure(rule, field, example, cause)


def fault_of(nlp: TumourLanguage, firings: Firings, rule: Rule, example: str, must_fire: bool) -> str | None:
    try:
        text, marks = unmark(example)
        doc = nlp(text)
        fired = firings(reading_of(doc))
    except (ValueError, EngineError) as error:
        return f"cannot run {example!r}: {error}"
    for start, end in marks:
        there = dict.fromkeys(stretch.rule for stretch in fired if stretch.start < end and start < stretch.end)
        if must_fire and rule.reference not in there:
            return f"does not fire on {example!r}. What fires there: {', '.join(there) or 'nothing'}"
        if not must_fire and rule.reference in there:
            return f"fires on {example!r}, which it must reject"
    return None
