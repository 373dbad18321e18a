"""Run the examples that rules carry."""

from collections.abc import Iterable, Iterator

from engine.authoring.firings import Firings
from engine.errors import EngineError
from engine.pipeline.document.state import state_of
from engine.pipeline.language import TumourLanguage
from engine.rulebook.kinds import EXAMPLES
from engine.rulebook.marked_examples import unmark
from engine.rulebook.problems import Problem, problem_in, quoted
from engine.rulebook.schema import CueRule, FrameRule, PatternRule, Rule, SectionRule, SiteRule

HINTS: dict[type[Rule], str] = {
    CueRule: "A cue fires only in a sentence that has a site or a finding, and the longest cue wins.",
    FrameRule: "The brackets go round the site or the size, and the lowest order wins.",
    PatternRule: "A space in a regex is ignored: write \\s. With `at`, the match must start at one of those words.",
    SectionRule: "A heading stands alone on its line, or before a colon.",
    SiteRule: "Check the spelling. The longest term wins, and `parts` count only beside their organ.",
}
USUAL_HINT = "Check the spelling. The longest term wins."


def example_problems(nlp: TumourLanguage, rules: Iterable[Rule]) -> Iterator[Problem]:
    for rule in rules:
        firings = Firings(nlp, [rule])
        for key in EXAMPLES:
            for example in getattr(rule, key):
                if problem := try_example(nlp, firings, rule, key, example):
                    yield problem


def try_example(nlp: TumourLanguage, firings: Firings, rule: Rule, key: str, example: str) -> Problem | None:
    def problem(cause: str, fix: str) -> Problem:
        if example not in rule.written_at.own_values(key) and any(each.written_at.own for each in nlp.rulebook.rules):
            fix = f'If your rules mean that, list this shipped example under "remove_{key}:" for the id {rule.id}.'
        return problem_in(rule, key, example, cause, fix)

    try:
        text, marks = unmark(example)
    except ValueError as error:
        return problem(f"in {quoted(example)}, {error}.", "Write a bracket that is part of the text as \\[ or \\].")
    try:
        doc = nlp(text)
        fired = firings(state_of(doc))
    except Exception as error:
        told = error if isinstance(error, EngineError) else f"the engine failed with {error!r}."
        return problem(f"{quoted(example)} cannot be read: {told}", "")
    for start, end in marks:
        there = dict.fromkeys(stretch.rule for stretch in fired if stretch.start < end and start < stretch.end)
        if key == "matches" and rule.reference not in there:
            hint = next((hint for kind, hint in HINTS.items() if isinstance(rule, kind)), USUAL_HINT)
            return problem(
                f"does not fire on {quoted(example)}. What fires there: {', '.join(there) or 'nothing'}.", hint
            )
        if key == "rejects" and rule.reference in there:
            fix = "Narrow the rule, or give the longer phrase to a concept of the kind `decoy`."
            return problem(f"fires on {quoted(example)}, which it must reject.", fix)
    return None
