"""Pair each size with the organ in which the measured thing lies. Lesions and the primary's size both rest on this."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import Mention, Sentence, SiteMention, SizeMention, role_of
from engine.pipeline.document.icdo import NODES, REGIONS, UNKNOWN_PRIMARY
from engine.pipeline.document.labels import Kind, SizeRole
from engine.pipeline.document.prediction import WORD, Candidate, Pairing
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.size.surroundings import title_of
from engine.pipeline.ranking.size.timing import Timings
from engine.pipeline.ranking.size.topics import Topics
from engine.pipeline.relations.site.linker import implied_code
from engine.pipeline.scoring import plain_word, rank

SENTENCES_BACK = 6
NEIGHBOUR_REACH = 6
MAY_BE_TUMOUR: frozenset[SizeRole] = frozenset({"tumour", "unknown", "in_situ", "deposit", "prior"})
"""In a pathology report, only these are paired."""
TISSUE = "tissue of a region"


class Organs:
    """Lists the organs that each size of one report may belong to."""

    def __init__(self, state: DocState, lexicon: Lexicon) -> None:
        self.state, self.lexicon = state, lexicon
        self.placed: dict[Sentence, list[Mention]] = {}
        self.landmarks: set[Mention] = set()
        self.tissues, self.beside = lexicon.region_tissues, lexicon.words_for("neighbour")
        self.topics = Topics(state, lexicon, self.places)

    def places(self, sentence: Sentence) -> list[Mention]:
        """A sentence's sites and then its landmarks, which stand for sites here but nowhere else."""
        if sentence not in self.placed:
            self.placed[sentence] = places = list(filter(placed_code, sentence.mentions))
            named = {(place.start, placed_code(place)) for place in places}
            for start, end, (*_, site) in self.lexicon.landmarks.find(self.state.words, sentence.start, sentence.end):
                if (start, site.code) not in named:
                    kind: Kind = "node" if site.code.startswith(NODES) else "site"
                    places.append(SiteMention(start, end, kind, site, sentence, site.code))
                    self.landmarks.add(places[-1])
        return self.placed[sentence]

    def candidates(self, size: SizeMention) -> list[Candidate[str | None]]:
        found: dict[str, Candidate[str | None]] = {}
        is_placed = bool(size.noun and size.noun.places and size.noun.sentence is not size.sentence)
        for mention, feature in chain(self.in_sentence(size), self.nearby(size), self.in_report(size)):
            for organ, suffix in self.organs_of(mention):
                candidate = found.get(organ) or found.setdefault(organ, Candidate(organ, []))
                candidate.features.append(feature + suffix)
                if mention in self.landmarks:
                    candidate.features.append(f"{WORD}landmark: {self.state.words[mention.start]}")
                    candidate.features.append(f"a landmark, in its sentence {mention.sentence is size.sentence}")
                    if organ not in self.topics.named:
                        candidate.features.append("a landmark of an organ that is never named")
                        candidate.features += ["a landmark, but its noun has a place"] * is_placed
                candidate.evidence.append(mention)
        noun, sentence = size.noun, size.sentence
        kind, word = (noun.kind, noun.last_word) if noun else ("nothing", "-")
        for organ, candidate in found.items():
            features = [f"{kind} in {'a node' if organ == NODES else 'a region' if organ == REGIONS else 'an organ'}"]
            features += [f"organ {organ}", f"{WORD}in {organ}: {word}"]
            if (parts := self.lexicon.parts.get(organ)) and any(
                parts.find(self.state.words, sentence.start, sentence.end)
            ):
                features.append(f"a part of it is named, node {organ == NODES}")
            candidate.features = [*dict.fromkeys(candidate.features), *features]
        unsaid = ["unsaid", f"unsaid {kind}", f"unsaid, beside a site {bool(sentence.sites)}", f"{WORD}unsaid: {word}"]
        unsaid += [f"unsaid, beside {kind}" for kind in sentence.kinds & {"origin", "cancer"}]
        return [*found.values(), Candidate(None, unsaid)]

    def organs_of(self, mention: Mention) -> Iterator[tuple[str, str]]:
        """A mass in the thigh lies in that region, or in one of its tissues."""
        code = placed_code(mention)
        yield code[:3], ""
        if code.startswith(REGIONS):
            for tissue in self.tissues:
                parts = self.lexicon.parts.get(tissue)
                if parts and any(parts.find(self.state.words, mention.start, mention.end)):
                    yield tissue, f", as {TISSUE}"

    def in_sentence(self, size: SizeMention) -> Iterator[tuple[Mention, str]]:
        """The best evidence comes first."""
        noun, sentence, words = size.noun, size.sentence, self.state.words
        for place in (*noun.mentions, *noun.places) if noun else ():
            if noun and placed_code(place):
                yield place, "its noun's name" if place in noun.mentions else "its noun's place"
                yield place, f"its noun's first place {place in noun.places[:1]}, {size.attachment}"
        places = sorted(self.places(sentence), key=lambda place: abs(place.start - size.start))
        others = (other.noun for other in sentence.sizes if other.noun and other.noun is not noun)
        claimed = {place for other in others for place in other.places}.difference(noun.places if noun else ())
        seen: Counter[str] = Counter()
        for place in places:
            side = "before" if place.start < size.start else "after"
            low, high = (place.end, size.start) if side == "before" else (size.end, place.start)
            between = [other for other in sentence.sizes if low <= other.start < high and other.role != "prior"]
            yield place, f"{side}, nearest but {min(seen[side], 2)}, past a size {bool(between)}"
            yield place, f"{side}, {min((high - low) // 3, 4)} steps away, past a stop {';' in words[low:high]}"
            yield (
                place,
                f"{WORD}site after: {plain_word(words[max(place.start - 2, sentence.start) : place.start][:1])}",
            )
            yield (
                place,
                f"{WORD}site just after: {plain_word(words[max(place.start - 1, sentence.start) : place.start])}",
            )
            yield place, f"role {role_of(place)}, {place.kind}, {place.assertion}"
            yield place, f"in its sentence, {len({placed_code(each)[:3] for each in places}) == 1} alone"
            yield place, f"{WORD}site named: {words[place.end - 1]}"
            if noun and size.end <= place.start < noun.end:
                yield place, "between the size and its noun"
            beyond = (
                other.start < place.start if side == "before" else other.start > place.start
                for other in sentence.sizes
                if other.noun is not noun
            )
            if not self.lexicon.conjunctions.isdisjoint(words[low:high]) and any(beyond):
                yield place, "in another size's clause"
            if self.state.where(self.beside, max(place.start - NEIGHBOUR_REACH, sentence.start), place.start):
                yield place, "only a neighbour"
            if place in claimed:
                yield place, "the place of another size's noun"
            if sentence.colon and place.end <= sentence.colon:
                yield place, f"in its label, {place.kind}"
            seen[side] += 1

    def nearby(self, size: SizeMention) -> Iterator[tuple[Mention, str]]:
        sentence, sentences = size.sentence, self.state.sentences
        bare = not self.places(sentence)
        for site in sentence.heading:
            yield site, f"its heading, first {site is sentence.heading[0]}, with no site beside it {bare}"
        title = title_of(sentence, self.state) if sentence.opening != "stop" else None
        for place in self.places(title) if title and self.state.words[title.end - 1] == ":" else ():
            yield place, f"its list's title, {place.kind}, bare {bare}"
        steps, is_apart = 0, sentence.opening == "paragraph"
        for earlier in reversed(sentences[max(sentence.index - SENTENCES_BACK, 0) : sentence.index]):
            if steps == 2:
                break
            places = self.places(earlier)
            for place in places:
                is_lesion = role_of(place) in ("lesion", "tumour", "spread") and place.assertion == "present"
                yield (
                    place,
                    f"{steps} back, first {place is places[0]}, a lesion {is_lesion}, with no site beside it {bare}",
                )
                yield place, f"back, in another paragraph {is_apart}, {place.kind} {place.assertion}, bare {bare}"
            steps += bool(places)
            is_apart |= earlier.opening == "paragraph"
        for later in sentences[sentence.index + 1 : sentence.index + 2] if bare else ():
            yield from ((place, "in the next sentence") for place in self.places(later))

    def in_report(self, size: SizeMention) -> Iterator[tuple[Mention, str]]:
        yield from self.topics.of_any_size
        if self.state.report_kind != "pathology":
            yield from self.topics.of(size, is_bare=not self.places(size.sentence))


def placed_code(mention: Mention) -> str:
    """The site that a mention names or implies, as "segment VII" does the liver. A station only places a node."""
    code = mention.code or implied_code(mention) or ""
    return "" if mention.kind == "station" or code.startswith(UNKNOWN_PRIMARY) else code


def paired_sizes(state: DocState) -> list[SizeMention]:
    if state.report_kind == "pathology":
        return [size for size in state.sizes if size.role in MAY_BE_TUMOUR]
    return state.sizes


class Pairer(Component):
    factory = "tumour_pairings"
    assigns = "pairings"
    requires = frozenset({"size_roles", "site_relations"})

    def read(self, doc: Doc, state: DocState) -> None:
        state.pairings, model = {}, self.resources.model
        if sizes := paired_sizes(state):
            organs, timings = Organs(state, self.lexicon), Timings(state, self.lexicon)
            for size in sizes:
                times = [] if state.report_kind == "pathology" else rank(timings.candidates(size), model.of("timing"))
                state.pairings[size] = Pairing(times, rank(organs.candidates(size), model.of("pairing")))
