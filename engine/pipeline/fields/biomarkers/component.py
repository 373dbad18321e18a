"""Choose one result for each biomarker."""

from collections import defaultdict
from itertools import chain
from typing import Any, NamedTuple, cast

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.icdo import UNKNOWN_PRIMARY
from engine.pipeline.document.records import changed
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.biomarkers.keys import BLANK, CONTEXT, Keys, clause_of
from engine.pipeline.fields.biomarkers.lists import MarkerLists
from engine.pipeline.fields.biomarkers.names import MarkerName, MarkerNames
from engine.pipeline.fields.biomarkers.reading import Reader, Reading
from engine.pipeline.fields.tumour_scope import authority, is_the_primarys
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import Biomarker
from engine.rulebook.schema import BiomarkerRule

METHOD_REACH = 4
NO_CANCER_NAMED = "it gives biomarkers but no diagnosis, so it may be an addendum to a cancer's report"


class Stated(NamedTuple):
    reading: Reading
    rule: BiomarkerRule
    method: str | None
    authority: int
    is_second_best: bool


class Biomarkers(Component):
    factory = "tumour_biomarkers"
    assigns = "biomarkers"
    requires = frozenset({"primary_site"})
    uses = frozenset({"elsewhere"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.names, self.lists, self.reader = MarkerNames(lexicon), MarkerLists(lexicon), Reader(lexicon)
        self.keys, self.subjects = Keys(lexicon), lexicon.meanings_for("marker_subject")
        self.amplified = lexicon.words_for("marker_amplification")

    def read(self, doc: Doc, state: DocState) -> None:
        site = state.primary_code or UNKNOWN_PRIMARY
        if not (state.primary_code or has_no_diagnosis(state)) or not (names := self.names(state)):
            return
        # Stains are discussed beside the cancers that they rule out, so it takes a second tumour to own a result.
        elsewhere = state.elsewhere if state.elsewhere and has_second_tumour(site, state) else ()
        by_marker: defaultdict[str, list[Stated]] = defaultdict(list)
        words = self.keys.blanked(state, names)
        for listed in self.lists(state, [name for name in names if words[name.start] != BLANK], words):
            for name in listed.names:
                if self.keys.is_aside(name, words, state) or self.is_of_other_cells(name, words):
                    continue
                for meaning in name.meanings:
                    rule = meaning.rule
                    reading = self.reader(state, name, meaning, listed) if rule.applies(site) else None
                    # A line such as "HER2: not amplified" can look like small print to the model of zones.
                    if reading and is_the_primarys(name.start, state, elsewhere, even_unread=reading.is_direct):
                        method = name.method or self.method(reading, name, rule, state)
                        level, is_second_best = authority(name.sentence, state), self.is_second_best(name, words)
                        level = 1 if reading.is_direct and name.sentence.zone == "boilerplate" else level
                        by_marker[rule.name].append(Stated(reading, rule, method, level, is_second_best))
        if not (markers := tuple(chosen(each, state) for each in by_marker.values())):
            return
        if not state.primary_code:
            # With no cancer beside it, "ER" is mostly a department, so only an outright result counts.
            readings = (each.reading for stated in by_marker.values() for each in stated)
            if not any(each.result and (each.value or each.is_direct) for each in readings):
                return
            state.flag(NO_CANCER_NAMED, [each.evidence[0] for each in markers])
        state.record = changed(state.record, biomarkers=markers)

    def is_second_best(self, name: MarkerName, words: list[str]) -> bool:
        """Whether it is said of in situ disease or of an earlier specimen."""
        start = clause_of(name, words)[0]
        start = name.sentence.start if start == name.sentence.colon else start  # "DCIS: ER positive".
        subjects = [self.subjects[word] for word in words[start : name.start] if word in self.subjects]
        return "lesser" in subjects and "main" not in subjects

    def is_of_other_cells(self, name: MarkerName, words: list[str]) -> bool:
        clause = words[clause_of(name, words)[0] : name.start]
        return {self.subjects[word] for word in clause if word in self.subjects} == {"other"}

    def method(self, reading: Reading, name: MarkerName, rule: BiomarkerRule, state: DocState) -> str | None:
        """The one that the statement names, or that stands beside it, or else the marker's usual one."""
        if reading.value and reading.value.is_decisive:
            return rule.method
        words, line = state.words, state.sentence_at(reading.end - 1)
        high = min(reading.end + METHOD_REACH, line.end)
        high = next((at for at in range(reading.end, high) if words[at] in ",;"), high)
        low = max(reading.start - CONTEXT, name.sentence.start)
        low = next((at for at in range(reading.start, low, -1) if words[at] in ",;"), low)
        for start, end in ((name.start, high), (low, name.start)):
            for *_, rules in self.names.methods.find(words, start, end):
                return rules[-1].means
        if not self.amplified.isdisjoint(words[reading.start : reading.end]) and rule.settled_by:
            return rule.settled_by
        return None if rule.settled_by else rule.method


def has_no_diagnosis(state: DocState) -> bool:
    """Benign lesions are stained too, and a relative's cancer has its markers."""
    is_answered = any(how in ("diagnosed", "denied") for _, how in state.resolutions)
    return not (is_answered or state.of_kind("benign", "harmless", "cancer"))


def has_second_tumour(site: str, state: DocState) -> bool:
    sides = {each.laterality for each in state.sites if each.code[:3] == site[:3]}
    return bool(state.record.other_primaries) or sides.issuperset(("left", "right"))


def standing(stated: Stated, state: DocState) -> tuple[int, ...]:
    """Among equals, a pathologist's first statement stands, and a note's last."""
    reading, rule = stated.reading, stated.rule
    settles = rule.settled_by is not None and stated.method == rule.settled_by and reading.result != "equivocal"
    return (
        min(stated.authority, 1),
        reading.is_plain,
        settles,
        not stated.is_second_best,
        stated.authority,
        rule.any_positive and reading.result == "positive",
        reading.is_direct,
        reading.result != "equivocal",
        -reading.start if state.report_kind == "pathology" else reading.start,
    )


def chosen(stated: list[Stated], state: DocState) -> Biomarker:
    """The statement that stands highest. Its value may come from another that agrees with it, or that it settles."""
    stated.sort(key=lambda each: standing(each, state), reverse=True)
    best = stated[0]
    valued = [
        each for each in stated if each.reading.value and each.reading.result in (best.reading.result, "equivocal")
    ]
    scored = (each for each in valued if each.reading.value and each.reading.value.is_decisive)
    giver = next(chain(scored, valued), best)
    evidence = (state.evidence(each.reading.start, each.reading.end, each.rule.reference) for each in (best, giver))
    is_absent = best.rule.has_variants and best.reading.result == "negative"
    value = giver.reading.value.text if giver.reading.value and not is_absent else None
    return Biomarker(best.rule.name, cast(Any, best.reading.result), value, best.method, tuple(dict.fromkeys(evidence)))
