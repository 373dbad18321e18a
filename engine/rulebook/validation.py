"""The faults that the schema cannot see, and that would stop the engine or put a false code in a record."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from engine.rulebook.alternations import expand, measure
from engine.rulebook.kinds import EXAMPLES, NAMING, PARTS, Kind
from engine.rulebook.limits import MOST_WRITTEN_OUT, Fault, frame_fault, phrase_fault
from engine.rulebook.problems import Problem, problem_in, quoted, suggestion
from engine.rulebook.schema import Rule, Rulebook, SiteRule, WordRule
from engine.rulebook.source_locations import ADD, REMOVE, Entry, Items

CODE = re.compile(r"C\d\d(\.\d)?|(?P<morphology>\d{4})/\d")
NEVER_CODES = frozenset({"id", "name", "why", "regex", "means", "when", "at", *NAMING, *PARTS})
ALWAYS_NAMED = ("C77", "C80")
"""A record can give lymph nodes or an unknown site though no term names them."""
NUMBER = re.compile(r"[0-9]{1,6}(\.[0-9]+)?")
HEADING_COST = 50
"""Each reading of a heading is a medspaCy rule for every way that it can wrap."""


@cache
def valid_codes() -> frozenset[str]:
    """ICD-O-3's sites and organs, and its morphologies without their behaviour, as any behaviour may be coded."""
    codes = Path(__file__).with_name("icdo3_codes.txt").read_text(encoding="ascii").split()
    return frozenset([*codes, *(code[:3] for code in codes if "." in code)])


def code_fault(typed: str) -> Fault | None:
    code = CODE.fullmatch(typed)
    if code is None or (code["morphology"] or typed) in valid_codes():
        return None
    near = ", ".join(sorted(known for known in valid_codes() if len(known) > 3 and known.startswith(typed[:3])))
    return f"{typed} is not an ICD-O-3 code.", f"The codes near it are {near}." if near else "Look it up."


class Vetter:
    """Reports the faulty values of one folder's entries, and takes those in lists out so that the rest can be tried."""

    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.written_out = 0

    def vet(self, kind: Kind, entry: Entry) -> None:
        for key, value in entry.keys.items():
            name = key.removeprefix(ADD).removeprefix(REMOVE)
            if isinstance(value, Items) and key in kind.lists and name not in EXAMPLES:
                kept = [
                    (item, line)
                    for item, line in zip(value, value.lines, strict=True)
                    if self.passes(self.fault(kind, name, item), entry, line) and self.written_out <= MOST_WRITTEN_OUT
                ]
                value[:], value.lines = [item for item, _ in kept], [line for _, line in kept]
            elif isinstance(value, str) and name not in NEVER_CODES:
                self.passes(code_fault(value), entry, entry.keys.lines[key])

    def passes(self, fault: Fault | None, entry: Entry, line: int) -> bool:
        if fault:
            self.problems.append(Problem(entry.place()._replace(line=line), *fault))
        return not fault

    def fault(self, kind: Kind, name: str, item: str) -> Fault | None:
        if fault := frame_fault(item) if name == "frames" else phrase_fault(item):
            return fault
        if name != "frames" and self.written_out <= MOST_WRITTEN_OUT:
            cost = HEADING_COST + len(item.split()) if kind.name == "sections" else 1
            count, longest = measure(item)
            self.written_out += count * (len(longest) + 1) * cost
            if self.written_out > MOST_WRITTEN_OUT:
                return "With their choices written out, the folder's phrases are too many.", "Use fewer choices."
        return None if name in NEVER_CODES else code_fault(item)


def meaning_problem(rule: Rule, shipped: Rulebook) -> Problem | None:
    """A word list must mean what the shipped lists of its use do: one of their meanings, or like them a number."""
    if not isinstance(rule, WordRule) or rule.use == "spelling":
        return None
    if rule.use == "letters":
        # Replacements act on each other's results, so ones that lengthen a word could do so without end.
        if any(len(letters) < max(len(rule.means), 1) for term in rule.terms for letters in expand(term)):
            return problem_in(rule, "means", None, "it is longer than the letters that it replaces.", "Swap the two.")
        return None
    known = sorted({words.means for words in shipped.words if words.use == rule.use} - {""})
    if rule.use == "landmark":
        known = sorted({site.code for site in shipped.sites})
    if rule.use == "digit" and (long := next((term for term in rule.terms if len(term) != 1), None)) is not None:
        return problem_in(rule, "terms", long, f"{quoted(long)} is not one letter.", "A digit is misread as one.")
    if not known or rule.means in known:
        return None
    if all(map(NUMBER.fullmatch, known)):
        if NUMBER.fullmatch(rule.means) and (rule.means.isdecimal() or not all(map(str.isdecimal, known))):
            return None
        fix = f"Give a number, such as {known[0]}."
    else:
        fix = suggestion(rule.means, known)
    return problem_in(rule, "means", None, f"a list with the use {rule.use} cannot mean {quoted(rule.means)}.", fix)


def missing_sites(rulebook: Rulebook, switched_off: list[tuple[Rule, Entry]]) -> Iterator[Problem]:
    """A code that a record can give needs a site rule, which holds its name."""
    named = {code for site in rulebook.sites for code in (site.code, site.code[:3])}
    removed = {rule.code: entry for rule, entry in switched_off if isinstance(rule, SiteRule)}
    fix = 'To keep the name and drop its words, write "terms: []" instead.'
    for organ in ALWAYS_NAMED:
        if organ not in named:
            entry = next((entry for code, entry in removed.items() if code.startswith(organ)), None)
            yield Problem(entry and entry.place(), f"The engine needs a site rule with a code in {organ}.", fix)
    for histology in rulebook.histologies:
        if histology.site and histology.site not in named and not code_fault(histology.site):
            if entry := removed.get(histology.site):
                named.add(histology.site)
                yield Problem(entry.place(), f"{histology.reference} needs a site rule for {histology.site}.", fix)
            else:
                cause = f"no site rule has the code {histology.site}."
                yield problem_in(histology, "site", None, cause, "Add one under sites, or give a wider code.")
