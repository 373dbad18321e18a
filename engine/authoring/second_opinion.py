"""The second reader's opinion in words: its answers, what it attended to, and the mentions that only it saw."""

from collections.abc import Iterator
from textwrap import wrap
from typing import Any

from engine.authoring.answers import one_line
from engine.authoring.reasons import WIDTH
from engine.pipeline.document.opinion import Chances
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon

TITLES = {"cancer": "finding", "site": "organ", "side": "side", "size": "size", "spread": "spread to"}
LEAST_SHOWN = 0.05
MOST_WORDS = 8


def opinion_lines(state: DocState, lexicon: Lexicon) -> Iterator[str]:
    if (opinion := state.opinion) is None:
        return
    for task, subject in state.prediction.questions:
        if chances := opinion.answers.get((task, subject)):
            yield from labelled(f"{TITLES[task]} {subject}", answers_in_words(task, chances, lexicon))
    shares = opinion.attention.max(axis=0)
    attended = sorted(opinion.positions[shares.argsort()[::-1][:MOST_WORDS]].tolist())
    yield from labelled("attended to", [f'"{one_line(state.typed(position))}"' for position in attended])
    missed = [f'"{state.typed(tag.position)}" as {tag.kind} {tag.chance:.2f}' for tag in opinion.missed]
    yield from labelled("no rule read", missed)


def answers_in_words(task: str, chances: Chances, lexicon: Lexicon) -> list[str]:
    def name(value: Any) -> str:
        if value is None or value is True:
            return "yes" if value else "none"
        site = lexicon.general_sites.get(value)
        return f"{value:g} mm" if task == "size" else f"{value} {site.name}" if site else str(value)

    ranked = sorted(chances.items(), key=lambda pair: -pair[1])
    return [f"{name(value)} {chance:.2f}" for value, chance in ranked if chance >= min(LEAST_SHOWN, ranked[0][1])]


def labelled(label: str, parts: list[str]) -> list[str]:
    return wrap("; ".join(parts), WIDTH, initial_indent=f"{label:24}", subsequent_indent=" " * 24)
