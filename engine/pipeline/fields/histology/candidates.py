"""The candidates for a tumour's histology: each code that the report names, and what speaks for it."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

from engine.pipeline.document.annotations import HistologyMention
from engine.pipeline.document.icdo import digits_in
from engine.pipeline.document.labels import FINAL, REQUESTED
from engine.pipeline.document.prediction import Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.fields.histology.behaviour import Behaviours
from engine.pipeline.fields.histology.readings import Reading, Readings
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.scoring import at_least, rank
from engine.record import Histology

SHORTEST_MENU = 6
LONGEST_MENU_GAP = 6
MOST_NAMES = 200
"""Only a report's firmest names are read, which bounds the work for a subtype that may stand anywhere."""
WEAKNESSES = frozenset({"lesser", "atypical", "default"})


class Histologies:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.readings = Readings(lexicon)
        self.behaviours = Behaviours(lexicon, self.readings)
        self.mixtures = [(mixture, digits_in(mixture.parts)) for mixture in lexicon.rulebook.mixtures]

    def best(
        self, names: list[HistologyMention], site: str, state: DocState, weights: dict[str, float]
    ) -> Histology | None:
        candidates = self.candidates(names, site, state)
        if not candidates:
            return None
        reading = self.behaviours.settled(rank(candidates, weights)[0].value, state)
        return Histology(reading.code, reading.name, reading.evidence(state))

    def candidates(self, names: list[HistologyMention], site: str, state: DocState) -> list[Candidate[Reading]]:
        names = [name for name in names if name.assertion == "present"]
        names = [name for name in without_menus(names) if name.sentence not in state.elsewhere] or names
        names = sorted(names, key=lambda name: -name.sentence.role.weight)[:MOST_NAMES]
        readings = [reading for name in names for reading in self.readings(name, site, state)]
        readings = self.behaviours.deepest(readings, state)
        by_code: defaultdict[str, list[Reading]] = defaultdict(list)
        for reading in (*self.mixed(readings, site, state), *readings):
            by_code[reading.code].append(reading)
        firmest = {code: max(own, key=firmness) for code, own in by_code.items()}
        return [
            Candidate(best, self.features(best, by_code, firmest, state) + self.places(best, site))
            for best in firmest.values()
        ]

    def features(
        self, best: Reading, by_code: dict[str, list[Reading]], firmest: dict[str, Reading], state: DocState
    ) -> list[str]:
        """A general name lends its standing to a more exact one, and gives way to it."""
        lexicon, narrower, own = self.lexicon, self.lexicon.narrower_morphologies, by_code[best.code]
        digits, kind = best.code[:4], state.report_kind
        specificity = lexicon.morphology(best.code).specificity
        features = {specificity, f"trust {best.trust}", f"trust {best.trust} in {kind}", *best.traits}
        features.update((f"zone {best.mention.sentence.zone}", f"certainty {best.mention.certainty}"))
        features.update(at_least("said", len(own), (2, 3, 5, 9)))
        if any("usual type" in reading.traits for reading in own):
            features.add("usual type")
        if best.mention is next(iter(firmest.values())).mention:
            features.add("named first")
        family = [best]
        for other in firmest.values():
            if other.code[:4] in narrower.get(digits, ()):
                standing = "weak" if other.traits & WEAKNESSES else "requested" if other.trust == REQUESTED else "firm"
                features.add(f"has a {standing} narrower name")
                features.add(f"has a {standing} narrower name in {kind}")
            elif digits in narrower.get(other.code[:4], ()) and not lexicon.is_vague(other.code):
                family.append(other)
        if "atypical" in best.traits:
            features.add(f"atypical {lexicon.morphology(best.code).lineage}")
        if best.traits.isdisjoint(("lesser", "default")):
            features.add(f"family's trust {max(each.trust for each in family)}")
            features.update(at_least("family said", sum(len(by_code[each.code]) for each in family), (2, 4, 8)))
        return list(features)

    def places(self, best: Reading, site: str) -> list[str]:
        sentence, own = best.mention.sentence, self.lexicon.own_organs(site)
        organs = {each.code.startswith(own) for each in (*sentence.sites, *sentence.heading) if each.kind == "site"}
        return ["beside the primary's organ" if True in organs else "beside another organ"] if organs else []

    def mixed(self, readings: list[Reading], site: str, state: DocState) -> list[Reading]:
        """The mixtures of which the diagnosis names two parts or more."""
        found = []
        for mixture, parts in self.mixtures:
            named = {
                reading.code[:4]: reading
                for reading in reversed(readings)
                if reading.code[:4] in parts
                and reading.trust == FINAL
                and (mixture.minor_parts or not reading.traits & {*WEAKNESSES, "historical"})
                and self.readings.share(state, reading.mention.start, reading.mention.end) != 0
            }
            if len(named) > 1 and mixture.applies(site):
                ordered = sorted(named.values(), key=lambda part: part.mention.start)
                spans = (
                    part.cited[-1][:2] if part.cited else (part.mention.start, part.mention.end) for part in ordered
                )
                cited = tuple((*span, mixture.reference) for span in spans)
                code = mixture.code[:-1] + ordered[0].code[-1]
                traits = frozenset({"mixture"})
                found.append(replace(ordered[0], code=code, name=mixture.name, traits=traits, cited=cited))
        return found


@lru_cache(maxsize=2)
def histologies_of(lexicon: Lexicon) -> Histologies:
    return Histologies(lexicon)


def firmness(reading: Reading) -> tuple[bool, int, bool, bool]:
    traits = reading.traits
    return not traits & WEAKNESSES, reading.trust, "historical" not in traits, "labelled" in traits


def without_menus(cancers: list[HistologyMention]) -> list[HistologyMention]:
    """Leaves out long runs of different names, which are a form's options."""
    kept: list[HistologyMention] = []
    run: list[HistologyMention] = []
    for cancer in (*cancers, None):
        if run and (cancer is None or cancer.start - run[-1].end > LONGEST_MENU_GAP):
            if len(run) < SHORTEST_MENU or len({listed.rule for listed in run}) < SHORTEST_MENU:
                kept += run
            run = []
        if cancer:
            run.append(cancer)
    return kept
