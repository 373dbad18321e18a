"""Every problem in the rules at once. A rule that cannot be used is set aside, so that the rest are still tried."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from engine.authoring.examples import example_problems
from engine.authoring.names import name_problems
from engine.authoring.regexes import regex_problem, unproven
from engine.authoring.terms import term_problems
from engine.pipeline.language import assemble
from engine.pipeline.matching.frames import Frames
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.regexes import Pattern
from engine.pipeline.matching.user_terms import own_terms_first
from engine.pipeline.model import Model
from engine.rulebook.loader import Loading
from engine.rulebook.problems import Problem, RuleError
from engine.rulebook.schema import FrameRule, Rule, Rulebook


@dataclass(frozen=True)
class Checked:
    problems: list[Problem]
    """In the order of their files and lines, with the notes among them."""
    rules: int
    own_rules: int
    examples: int

    @property
    def faults(self) -> int:
        return sum(not problem.is_note for problem in self.problems)


def check_rules(own: Path | None = None) -> Checked:
    loading = Loading(own, vet_shipped=True)
    rulebook = loading.rulebook
    problems = [*loading.problems, *term_problems(rulebook), *name_problems(rulebook, loading.shipped)]
    problems += filter(None, map(unproven, rulebook.patterns))
    unfit = dict(unfit_rules(rulebook, problems))
    usable = own_terms_first(set_aside(rulebook, unfit, loading.shipped))
    tried = [rule for rule in usable.rules if rule.reference not in unfit]
    try:
        problems += example_problems(assemble(usable, Model.load()), tried)
    except RuleError as error:
        cause = "The examples were not run, as the engine cannot start with these rules."
        problems += [*error.problems, Problem(None, cause, is_note=True)]
    in_order = sorted(dict.fromkeys(problems), key=lambda problem: (problem.place is None, problem.place))
    own_rules = sum(rule.written_at.own is not None for rule in rulebook.rules) + len(loading.switched_off)
    return Checked(in_order, len(rulebook.rules), own_rules, sum(len(r.matches) + len(r.rejects) for r in tried))


def unfit_rules(rulebook: Rulebook, problems: list[Problem]) -> Iterator[tuple[str, Rule]]:
    """The rules whose regex or frames cannot be run. Their problems are added to the list."""
    broken_parts = False
    # A broken part breaks each pattern that holds it, and only the part needs mending.
    for rule in sorted(rulebook.patterns, key=lambda rule: rule.written_at.own is None):
        try:
            found = [problem] if (problem := regex_problem(Pattern(rule, rulebook))) else []
        except RuleError as error:
            found = list(error.problems)
        if found:
            problems += found if rule.written_at.own or not broken_parts else []
            broken_parts = broken_parts or (rule.written_at.own is not None and rule.use == "part")
            yield rule.reference, rule
    frames = Frames(Lexicon(rulebook))
    for framed in (rule for rule in rulebook.rules if isinstance(rule, FrameRule)):
        for frame in framed.frames:
            try:
                frames.frame(framed, frame)
            except RuleError as error:
                problems += error.problems
                yield framed.reference, framed


def set_aside(rulebook: Rulebook, unfit: dict[str, Rule], shipped: Rulebook) -> Rulebook:
    """The rulebook less its unfit rules. Where a user's change made one unfit, the shipped rule stands."""
    earlier = {rule.reference: rule for rule in shipped.rules}

    def usable(rule: Rule) -> Rule | None:
        if rule.reference not in unfit:
            return rule
        return earlier.get(rule.reference) if rule.written_at.own else None

    return rulebook.revised(usable)
