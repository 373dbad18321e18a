"""Give each lymph node its station."""

from engine.pipeline.document.annotations import Sentence, SiteMention
from engine.pipeline.document.icdo import NODES
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon

STATION_REACH = 7


class NodeStations:
    def __init__(self, lexicon: Lexicon) -> None:
        self.stations = lexicon.parts.get(NODES)
        self.fillers = lexicon.words_for("filler")
        self.joiners = self.fillers | lexicon.words_for("and") | {",", "/", "&"}
        self.station_leads = lexicon.words_for("station_lead")

    def assign(self, state: DocState) -> None:
        for mention in state.mentions:
            if mention.kind == "node" and isinstance(mention, SiteMention):
                self.find_station(state, mention)

    def start_of_list(self, state: DocState, start: int, sentence: Sentence) -> int:
        """Where the stations of "periportal, portocaval and aortocaval nodes" begin."""
        assert self.stations
        low = max((m.end for m in sentence.mentions if m.end <= start), default=sentence.start)
        for first, end, _ in reversed(list(self.stations.find(state.words, min(low, start), start))):
            if not self.joiners.issuperset(state.words[end:start]):
                break
            start = first
        return start

    def find_station(self, state: DocState, node: SiteMention) -> None:
        """An organ that only says where the node lies stops being a site."""
        words, sentence = state.words, node.sentence
        index = sentence.mentions.index(node)
        edge = node.start
        for other in reversed(sentence.mentions[:index]):
            if other.kind != "site" or other.is_procedure or not self.fillers.issuperset(words[other.end : edge]):
                break
            state.recast(other, "station")
            edge = other.start
        if index + 1 < len(sentence.mentions) and (other := sentence.mentions[index + 1]).kind == "site":
            between = [word for word in words[node.end : other.start] if word not in self.fillers]
            if between and len(between) <= 2 and between[0] in self.station_leads:
                state.recast(other, "station")
        if self.stations and node.code.endswith("9"):
            low, high = max(node.start - STATION_REACH, sentence.start), min(node.end + STATION_REACH, sentence.end)
            found = [
                (node.start - end if end <= node.start else start - node.end + 1.5, start, end, rules[0])
                for start, end, rules in self.stations.find(words, low, high)
            ]
            if found:
                _, start, end, station = min(found, key=lambda match: match[0])
                node.code = station.code
                start = self.start_of_list(state, start, sentence) if end == node.start else start
                node.station = SiteMention(start, end, "station", station, sentence, station.code)
