"""Tie sites to the tumour words around them, and to the findings under their heading."""

from collections.abc import Iterator

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.frames import Frames
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.reading import STRENGTH, Link, Mention, Reading, Sentence

ANCHORS = frozenset({"cancer", "benign", "tumour", "lesion", "spread", "involved", "malignant", "extension", "origin"})
HEADING_ROLES = {
    "spread": "spread",
    "cancer": "tumour",
    "involved": "involved",
    "malignant": "tumour",
    "tumour": "lesion",
}
"""What a finding makes of the heading above it, strongest first."""
LONGEST_ITEM = 2


def link(site: Mention, role: str, how: str, anchors: list[Mention], sentence: Sentence) -> Link:
    parts = [site, *anchors] if site.sentence is sentence else anchors
    status = max((part.status for part in parts), key=STRENGTH.__getitem__)
    return Link(site, role, how, anchors, sentence, status, any(part.historical for part in parts))


class Links(Component):
    def prepare(self, lexicon: Lexicon) -> None:
        self.frames = Frames(lexicon)
        self.rules = self.frames.compile(lexicon.rulebook.links)
        self.separators = lexicon.words_for("and") | lexicon.words_for("or") | {",", "/", "&"}
        self.joiners = self.separators | self.frames.fillers | lexicon.words_for("part_of")
        self.prepositions = lexicon.words_for("never_last") - self.joiners | {":", ";"}

    def read(self, doc: Doc, reading: Reading) -> None:
        codes = self.frames.encode(reading)
        for sentence in reading.sentences:
            anchors = [mention for mention in sentence.mentions if mention.kind in ANCHORS]
            if anchors:
                links = list(self.framed(reading, codes, sentence, anchors))
                reading.links += links
                if sentence.heading:
                    reading.links += headed(sentence, anchors, links)

    def framed(self, reading: Reading, codes: list[str], sentence: Sentence, anchors: list[Mention]) -> Iterator[Link]:
        for sites in self.lists(reading.words, sentence):
            if match := self.rules.match(codes, sentence, sites[0].start, sites[-1].end):
                rule, start, end = match
                covered = [anchor for anchor in anchors if start <= anchor.start < end]
                for site in sites:
                    site.role, site.frame = rule.role, rule
                    yield link(site, rule.role, rule.id, covered, sentence)

    def lists(self, words: list[str], sentence: Sentence) -> Iterator[list[Mention]]:
        """Runs of sites that share one frame, as in "the liver, both lungs and the lumbar spine"."""
        run: list[Mention] = []
        opener = None
        for mention in sentence.mentions:
            if mention.kind in ("site", "node") and not mention.is_procedure:
                if run and not self.joins(words[run[-1].end : mention.start]):
                    yield run
                    run, opener = [], None
                run.append(mention)
            elif mention.kind != "station":
                if run:
                    # In "cancer of the breast and liver metastases" each end of the run has a noun of its own.
                    owned = opener is not None and opener.kind in ANCHORS and 0 < run[0].start - opener.end <= 3
                    owned = owned and words[opener.end] not in self.separators if opener else False
                    cuts = [
                        i
                        for i in range(1, len(run))
                        if not self.separators.isdisjoint(words[run[i - 1].end : run[i].start])
                    ]
                    if cuts and owned and mention.kind in ANCHORS and mention.start == run[-1].end:
                        yield run[: cuts[0]]
                        run = run[cuts[0] :]
                    yield run
                run, opener = [], mention
        if run:
            yield run

    def joins(self, between: list[str]) -> bool:
        others = [word for word in between if word not in self.joiners]
        return (
            len(others) <= LONGEST_ITEM
            and self.prepositions.isdisjoint(others)
            and (not others or not self.separators.isdisjoint(between))
        )


def headed(sentence: Sentence, anchors: list[Mention], links: list[Link]) -> list[Link]:
    """Links from a heading's sites to the strongest finding in a sentence that no other site has claimed."""
    heading = sentence.heading
    claimed = {
        anchor
        for made in links
        if made.role in ("spread", "involved")
        and made.site not in heading
        and made.site.code[:3] != heading[0].code[:3]
        for anchor in made.anchors
    }
    free = [anchor for anchor in anchors if anchor not in claimed and anchor.start > heading[-1].start]
    for kind, role in HEADING_ROLES.items():
        if found := [anchor for anchor in free if anchor.kind == kind]:
            anchor = min(found, key=lambda anchor: STRENGTH[anchor.status])
            how = "specimen" if sentence.under_specimen else "label"
            return [Link(site, role, how, [anchor], sentence, anchor.status, anchor.historical) for site in heading]
    return []
