"""A biomarker's percentage, score or variant."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.pipeline.document.state import DocState
from engine.pipeline.fields.biomarkers.keys import BLANK
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.regexes import patterns_for
from engine.rulebook.schema import BiomarkerRule

PERCENT = "%"
SCALE_REACH = 7
MISREAD_FIGURES = str.maketrans("OolI", "0011")


class Value(NamedTuple):
    start: int
    end: int
    text: str
    means: str | None
    """The result that it gives by itself."""
    is_decisive: bool = False
    """Whether it outranks the words beside it, as HER2's 2+ does "weakly positive"."""


class Values:
    def __init__(self, lexicon: Lexicon) -> None:
        self.patterns = {use: patterns_for(f"marker_{use}", lexicon.rulebook) for use in ("number", "score", "variant")}
        self.scales = lexicon.phrases_for("marker_scale")
        self.units = lexicon.rulebook.terms_for("marker_unit")
        self.comparators = lexicon.rulebook.terms_for("marker_comparator")

    def within(
        self, rule: BiomarkerRule, state: DocState, words: list[str], name: int, start: int, end: int
    ) -> Iterator[Value]:
        """The values in a range of words that are of a kind that the marker has. Its `name` may be a scale's."""
        kinds = (("variant", rule.has_variants), ("score", rule.scores), ("number", rule.scales))
        patterns = [pattern for use, has in kinds if has and start < end for pattern in self.patterns[use]]
        matches = [match for pattern in patterns for match in pattern.find(state, start, end)]
        for match in sorted(matches, key=lambda match: match.start()):
            low, high = state.positions(*match.span())
            groups = match.groupdict()
            if "variant" in groups:
                yield Value(low, high, " ".join(match["variant"].split()), "found")
            elif words[low] == BLANK:
                continue
            elif "score" in groups:
                score = figures(match["score"]) if match["score"].count("+") < 2 else str(len(match["score"]))
                if score := next((each for each in rule.scores if each.rstrip("+") == score), ""):
                    yield Value(low, high, score, rule.scores[score], is_decisive=True)
            elif stated := self.number(rule, groups, words, max(low - SCALE_REACH, name), low):
                yield Value(low, high, *stated)

    def number(
        self, rule: BiomarkerRule, groups: dict[str, str | None], words: list[str], low: int, start: int
    ) -> tuple[str, str | None] | None:
        """A number as the record gives it, and its result, if it is on one of the marker's scales."""
        typed, percent = figures(groups["number"] or ""), groups.get("percent")
        named = [rules[-1].means for *_, rules in self.scales.find(words, low, start)]
        unit = self.units.get((groups.get("unit") or "").lower())
        scale = unit or (named[-1] if named else "")
        if percent and scale not in rule.scales:
            scale = PERCENT
        if scale not in rule.scales:
            is_nought = typed == "0" and PERCENT in rule.scales and words[start - 1] == ":" and start <= low + 3
            return (typed, "negative") if is_nought and rule.has_result else None
        sign = self.comparators.get(" ".join((groups.get("comparator") or "").lower().split()), "")
        text = sign + "-".join(filter(None, (typed, groups.get("upto")))) + PERCENT * bool(percent or scale == PERCENT)
        number = float(typed.replace(",", "."))
        return text if scale == PERCENT else f"{scale} {text}", result_of(sign, number, rule, scale)


def figures(typed: str) -> str:
    return typed.translate(MISREAD_FIGURES)


def result_of(sign: str, number: float, rule: BiomarkerRule, scale: str) -> str | None:
    """Under 10% says nothing of a limit of 1%."""
    if (least := rule.positive_from.get(scale)) is None:
        return None
    if number >= least and sign != "<":
        return "positive"
    limit = rule.negative_under.get(scale, least)
    return "negative" if number < limit or (sign == "<" and number == limit) else None
