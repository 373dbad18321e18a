"""What a folder of rules changes: in each report's answer, in the score, and which of its rules never fired."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from pydantic import ValidationError
from spacy.tokens import Doc

from engine.authoring.answers import answer_lines, answers_of
from engine.authoring.firings import Firings
from engine.batch.reports import Report
from engine.errors import EngineError
from engine.learning.labels import Label, first_fault
from engine.learning.scoring import Check, checks_of, mistakes, summarise
from engine.pipeline.document.state import DocState, state_of
from engine.pipeline.language import TumourLanguage
from engine.pipeline.matching.phrases import Phrases
from engine.pipeline.matching.user_terms import phrase_lists
from engine.record import Tumour
from engine.rulebook.problems import quoted
from engine.rulebook.schema import BoneScanRule, FamilyRule, NumberedBoneRule, Rule

TRACELESS = (FamilyRule, BoneScanRule, NumberedBoneRule)
"""Rules that leave no trace in a report, and so cannot be said not to have fired."""
SCORED = ("joint", "site", "size", "metastases", "subsite", "laterality")


class Unfired:
    """The user's rules and terms that no report has used so far.

    A shipped rule goes on firing through its old terms, so each term that the user added is followed by itself.
    """

    def __init__(self, nlp: TumourLanguage) -> None:
        own = [rule for rule in nlp.rulebook.rules if rule.written_at.own and not isinstance(rule, TRACELESS)]
        self.firings = Firings(nlp, own)
        self.rules = {rule.reference: rule for rule in own}
        self.terms: dict[tuple[str, str, str], Rule] = {}
        self.phrases: dict[str, Phrases[tuple[str, str, str]]] = {}
        for rule in own:
            for key, _ in phrase_lists(rule):
                for phrase in rule.written_at.own_values(key):
                    self.terms[term := (rule.reference, key, phrase)] = rule
                    phrases = self.phrases.setdefault(rule.reference, Phrases(nlp.lexicon.speller))
                    phrases.add([phrase], term, plurals=True)

    def see(self, state: DocState) -> None:
        for stretch in self.firings(state) if self.rules or self.terms else ():
            self.rules.pop(stretch.rule, None)
            if phrases := self.phrases.get(stretch.rule):
                for _, _, terms in phrases.find(state.words, *state.source_positions(stretch.start, stretch.end)):
                    for term in terms:
                        self.terms.pop(term, None)

    def lines(self) -> Iterator[str]:
        for reference, rule in self.rules.items():
            yield f"{rule.written_at.place()}: {reference}"
        for (reference, key, phrase), rule in self.terms.items():
            if reference not in self.rules:
                yield f"{rule.written_at.place(key, phrase)}: {reference}: {quoted(phrase)}"


class Comparison:
    """Reads reports with two pipelines, and keeps only totals, so that the input can be of any length."""

    def __init__(self, before: TumourLanguage, after: TumourLanguage) -> None:
        self.pipelines = before, after
        self.ahead: dict[str, tuple[Doc, Doc]] = {}
        self.unfired = Unfired(after)
        self.read = self.changed = self.labelled = 0
        self.fields: Counter[str] = Counter()
        self.outcomes: Counter[str] = Counter()
        self.checks: tuple[list[Check], list[Check]] = [], []

    def in_batches(self, reports: Iterator[Report]) -> Iterator[Report]:
        """Read ahead of `compare`, which is quicker. If a report fails, `compare` reads its batch one by one."""
        while batch := list(islice(reports, self.pipelines[1].batch_size)):
            self.pipelines = self.pipelines[0].refreshed(), self.pipelines[1].refreshed()
            texts, self.ahead = [report.text for report in batch if not report.error], {}
            with suppress(EngineError):
                old, new = (list(nlp.pipe_for_records(texts)) for nlp in self.pipelines)
                self.ahead = dict(zip(texts, zip(old, new, strict=True), strict=True))
            yield from batch

    def compare(self, name: str, text: str, label: Label | None = None) -> list[str]:
        """The lines that tell how one report's answer changes; none if it does not."""
        old, new = self.ahead.get(text) or (nlp(text) for nlp in self.pipelines)
        self.unfired.see(state_of(new))
        self.read += 1
        before, after = old._.tumour, new._.tumour
        outcome = self.judge(before, after, label) if label else ""
        was, now = answers_of(before), answers_of(after)
        lines = []
        for field in was:
            if sorted(answer.value for answer in was[field]) != sorted(answer.value for answer in now[field]):
                self.fields[field] += 1
                sides = (*answer_lines("before", was[field], 8), *answer_lines("after", now[field], 8))
                lines += [f"  {field}", *(f"    {line}" for line in sides)]
        self.changed += bool(lines)
        return [f"{name}  {outcome}".rstrip(), *lines, ""] if lines else []

    def judge(self, before: Tumour, after: Tumour, label: Label) -> str:
        self.labelled += 1
        for checks, tumour in zip(self.checks, (before, after), strict=True):
            checks += (check for check in checks_of(tumour, label) if check.field in SCORED)
        was, now = ({check.field for check in mistakes(tumour, label)} for tumour in (before, after))
        outcomes = {what: fields for what, fields in (("fixed", was - now), ("broken", now - was)) if fields}
        self.outcomes.update(outcomes.keys())
        return "; ".join(f"{what}: {', '.join(sorted(fields))}" for what, fields in outcomes.items())

    def summary(self) -> Iterator[str]:
        fields = ", ".join(f"{field} {count:,}" for field, count in self.fields.items())
        yield f"Reports read {self.read:,}, changed {self.changed:,}" + (f": {fields}." if fields else ".")
        if self.labelled:
            fixed, broken = self.outcomes["fixed"], self.outcomes["broken"]
            yield from ("", f"Labelled {self.labelled:,}, with a value fixed {fixed:,}, broken {broken:,}.")
            yield from score_lines(*self.checks)
        if unfired := list(self.unfired.lines()):
            yield from ("", "Never fired on these reports:", *(f"  {line}" for line in unfired))


def score_lines(old: Iterable[Check], new: Iterable[Check]) -> Iterator[str]:
    before, after = summarise(old), summarise(new)
    yield f"  {'F1':12}{'before':>8}{'after':>8}{'change':>8}"
    for field in SCORED:
        if field in before and field in after:
            was, now = before[field].f1, after[field].f1
            yield f"  {field:12}{was:8.3f}{now:8.3f}{now - was:+8.3f}"


def label_in(report: Report) -> Label | None:
    """The label that a row of a labels file carries. Another table's `label` column may mean anything."""
    given = report.fields.get("label")
    try:
        return Label.model_validate(given) if isinstance(given, dict) else None
    except ValidationError as error:
        raise EngineError(f"Its label is not valid: {first_fault(error)}.") from None
