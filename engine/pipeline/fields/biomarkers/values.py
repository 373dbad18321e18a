"""A biomarker's percentage, score or variant."""

from typing import NamedTuple

from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.regexes import patterns_for
from engine.rulebook.schema import BiomarkerRule

PERCENT = "%"
SCALE_REACH = 7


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
        self.comparators = lexicon.rulebook.terms_for("marker_comparator")

    def first(self, rule: BiomarkerRule, state: DocState, name: int, start: int, end: int) -> Value | None:
        """The first value in a range of words that is of a kind that the marker has. Its `name` may be a scale's."""
        use = "variant" if rule.has_variants else "score" if rule.scores else "number" if rule.scales else None
        if use is None or start >= end:
            return None
        matches = [match for pattern in self.patterns[use] for match in pattern.find(state, start, end)]
        for match in sorted(matches, key=lambda match: match.start()):
            low, high = state.positions(*match.span())
            if use == "variant":
                return Value(low, high, " ".join(match["variant"].split()), "found")
            if use == "score":
                score = match["score"] if match["score"].count("+") < 2 else str(len(match["score"]))
                score = next((each for each in rule.scores if each.rstrip("+") == score), "")
                if score:
                    return Value(low, high, score, rule.scores[score], is_decisive=True)
                continue
            named = [rules[-1].means for *_, rules in self.scales.find(state.words, max(low - SCALE_REACH, name), low)]
            scale = named[-1] if named else PERCENT if match["percent"] else ""
            if match["percent"] and scale not in rule.scales:
                scale = PERCENT
            if scale in rule.scales:
                sign = self.comparators.get(" ".join((match["comparator"] or "").lower().split()), "")
                number, least = float(match["number"].replace(",", ".")), rule.positive_from.get(scale)
                text = (
                    sign + "-".join(filter(None, (match["number"], match["upto"]))) + PERCENT * bool(match["percent"])
                )
                return Value(low, high, text if scale == PERCENT else f"{scale} {text}", result_of(sign, number, least))
        return None


def result_of(sign: str, number: float, least: float | None) -> str | None:
    """Under 10% says nothing of a limit of 1%."""
    if least is None or (sign == "<" and number > least):
        return None
    return "positive" if number >= least and sign != "<" else "negative"
