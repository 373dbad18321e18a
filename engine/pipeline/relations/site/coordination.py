"""Group a sentence's sites into the lists that share one frame, as in "the liver, both lungs and the lumbar spine"."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from engine.pipeline.document.annotations import Mention, Sentence, SiteMention
from engine.pipeline.document.icdo import NODES
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon

TUMOURS = frozenset({"cancer", "benign", "tumour", "lesion", "spread", "travel", "involved", "origin"})
PASSED_OVER = frozenset({"station", "sign", "count", "entity"})
LONGEST_ITEM = 2
OWNER_REACH = 3


class SiteLists:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.separators = lexicon.words_for("and") | lexicon.words_for("or") | {",", "/", "&", "+"}
        self.part_of = lexicon.words_for("part_of")
        self.joiners = self.separators | self.part_of | lexicon.words_for("filler") | lexicon.words_for("in_list")
        self.prepositions = lexicon.words_for("never_last") - self.joiners | {":", ";"}
        self.tails = self.joiners | lexicon.words_for("site_tail")
        self.owning = lexicon.words_for("owning")
        self.fluids = lexicon.words_for("fluid")
        self.never_stations = lexicon.rulebook.terms_for("never_station")
        self.stations = lexicon.parts.get(NODES)

    def __call__(self, state: DocState, sentence: Sentence) -> Iterator[list[SiteMention]]:
        run: list[SiteMention] = []
        opener = None
        for mention in sentence.mentions:
            if isinstance(mention, SiteMention) and mention.kind != "station" and not mention.is_procedure:
                if run and not self.joins(state.words, run[-1], mention):
                    yield run
                    run, opener = [], None
                run.append(mention)
                if mention.kind == "node" and len(run) > 1:
                    self.share_node(state, run)
            elif mention.kind not in PASSED_OVER and not (run and is_aside(state.words, run[-1], mention)):
                if run:
                    cut = self.cut(state.words, run, opener, mention)
                    yield from filter(None, (run[:cut], run[cut:]))
                run, opener = [], mention
        if run:
            yield run

    def joins(self, words: list[str], site: Mention, following: Mention) -> bool:
        if is_fluid(words, site, self.fluids) or is_fluid(words, following, self.fluids):
            return False
        between = words[site.end : following.start]
        if self.names_station(between, site, following):
            return True
        if between[:1] == ["("] and ")" in between:
            between = between[between.index(")") + 1 :]
        others = [word for word in between if word not in self.joiners and word not in "()"]
        is_item = following.end == following.sentence.end or words[following.end] == ";"
        if not others or (between == [";"] and is_item):
            return True
        tail = list(takewhile(lambda word: word != "(" and word not in self.separators, between))
        return (
            len(others) <= LONGEST_ITEM + (following.kind == "node")
            and self.prepositions.isdisjoint(others)
            and len(tail) < len(between)
            and self.tails.issuperset(tail)
        )

    def names_station(self, between: list[str], site: Mention, node: Mention) -> bool:
        """Whether a site is only part of a node's name, as in "pulmonary ligament node"."""
        return (
            site.kind == "site"
            and node.kind == "node"
            and len(between) == 1
            and between[0].isalpha()
            and between[0] not in self.joiners
            and between[0] not in self.prepositions
        )

    def cut(self, words: list[str], run: list[SiteMention], opener: Mention | None, closer: Mention) -> int:
        """Where to split a run with a noun at each end, as in "cancer of the breast and liver metastases"."""
        if (
            len(run) == 1
            or opener is None
            or not {opener.kind, closer.kind} <= TUMOURS
            or closer.start != run[-1].end
            or run[0].start - opener.end > OWNER_REACH + 1
            or self.owning.isdisjoint(words[opener.end : opener.end + 1])
        ):
            return 0
        gaps = [words[site.end : following.start] for site, following in pairwise(run)]
        cuts = [index + 1 for index, gap in enumerate(gaps) if not self.separators.isdisjoint(gap)]
        if opener.kind in ("spread", "travel"):
            cuts = (cuts or [index + 1 for index, gap in enumerate(gaps) if gap])[-1:]
        return cuts[0] if cuts else 0

    def share_node(self, state: DocState, run: list[SiteMention]) -> None:
        """In "mediastinal and hilar nodes", the mediastinum is one more station."""
        node = run[-1]
        if not self.stations or not node.station or node.station.start > node.start:
            return
        for site in reversed(run[:-1]):
            found = next(self.stations.find(state.words, site.start, site.end), None)
            if site.kind == "node" or not found or self.lexicon.group(site.code) in self.never_stations:
                break
            station = found[2][0]
            site.code = station.code
            state.recast(site, "node")
            site.station = SiteMention(site.start, site.end, "station", station, site.sentence, station.code)

    def qualifiers(self, words: list[str], run: list[SiteMention]) -> set[SiteMention]:
        """The sites that only say where another lies, as in "bladder peritoneum" and "skin of the breast"."""
        found = set()
        for site, following in pairwise(run):
            between = words[site.end : following.start]
            if self.lexicon.group(site.code) != self.lexicon.group(following.code):
                if not between or self.names_station(between, site, following):
                    found.add(site)
                elif between[0] in self.part_of:
                    found.add(following)
        return found


def is_aside(words: list[str], site: Mention, mention: Mention) -> bool:
    """Whether a mention only details a listed site in brackets, as in "liver (2 cm) and bone metastases"."""
    return (
        (mention.kind == "lesion" or mention.kind not in TUMOURS)
        and words[site.end] == "("
        and ")" not in words[site.end : mention.start]
    )


def is_fluid(words: list[str], site: Mention, fluids: frozenset[str]) -> bool:
    return not fluids.isdisjoint(words[site.end - 1 : min(site.end + 1, site.sentence.end)])
