"""Give each sentence the sites of the heading that it stands under."""

import re

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import Sentence, SiteMention
from engine.pipeline.document.icdo import REGIONS
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon

MARKER = re.compile(r"\(?([A-Za-z]|\d\d?)\s?[.):]")
FINDINGS = frozenset({"cancer", "spread", "size", "involved", "extension"})
IN_A_HEADING = frozenset({"site", "node", "labelled", "procedure"})
LONGEST_HEADING = 28
LONGEST_LABEL = 6
LONGEST_BARE_LABEL = 3


class SpecimenFinder(Component):
    """A specimen's heading holds until the next one or the section's end; a label's, until the next label."""

    factory = "tumour_specimens"
    assigns = "specimens"
    requires = frozenset({"mentions", "sizes"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.part_words = lexicon.words_for("part")
        self.labels = lexicon.words_for("specimen_label")
        self.prose = lexicon.words_for("prose")
        self.conjunctions = lexicon.words_for("and") | {"&"}

    def read(self, doc: Doc, state: DocState) -> None:
        by_marker: dict[str, tuple[SiteMention, ...]] = {}
        specimen: tuple[SiteMention, ...] = ()
        label: tuple[SiteMention, ...] = ()
        unfinished: tuple[SiteMention, ...] = ()
        style, section, words = None, None, state.words
        for sentence in state.sentences:
            if sentence.section != section:
                specimen, label, style, section = (), (), None, sentence.section
            first = words[sentence.start]
            marker = self.marker(state, sentence) if len(first) < 3 or first in self.part_words else None
            may_head = not sentence.kinds.isdisjoint(IN_A_HEADING)
            sites, is_specimen = self.heading(words, sentence, marker) if may_head else ((), False)
            if marker or sentence.colon is not None or sentence.opening == "paragraph":
                label = ()
            if is_specimen and unfinished and not marker and sites and sites[0].is_procedure:
                # OCR's full stop in "Uterus, hysterectomy and. oophorectomy" does not open a second specimen.
                sites = (*unfinished, *sites)
            unfinished = sites if sites and is_only_a_name(words, sentence) else ()
            if is_specimen:
                specimen, label = sites or by_marker.get(marker or "", ()), ()
                style = marker.isdigit() if marker else None
                if marker and sites:
                    by_marker.setdefault(marker, sites)
            elif sites:
                label = sites
            elif marker and (marker.isdigit() == style or not specimen):
                specimen = by_marker.get(marker, ())
                style = marker.isdigit() if specimen else style
            sentence.heading = label or specimen
            sentence.under_specimen = not label
        if only := self.only_specimen(state):
            for sentence in state.sentences[only[0].sentence.index :]:
                if sentence.role.is_conclusion and not sentence.heading:
                    sentence.heading, sentence.under_specimen = only, True

    def only_specimen(self, state: DocState) -> tuple[SiteMention, ...]:
        """The site of "Specimen: liver", if the report has no other. A diagnosis that names no site is of it."""
        lines = {sentence for sentence in state.sentences if sentence.section == "specimens"}
        for at in state.where(self.labels):
            line = state.sentence_at(at)
            is_label = line.colon or state.text.startswith(("\n", "\r"), state.ends[at])
            if line.start == at and is_label:
                is_alone = line.end - at <= LONGEST_BARE_LABEL and not line.sites
                lines.update(state.sentences[line.index : line.index + 1 + is_alone])
        headings = [heading for heading in state.specimens if heading[0].sentence.zone != "request"]
        sites = [site for line in lines for site in line.sites]
        if len({site.sentence for site in sites}) > 1:
            return ()
        organs = {site.code[:3] for named in (sites, *headings) for site in named}
        return (tuple(sites) or headings[0]) if len(organs) == 1 else ()

    def marker(self, state: DocState, sentence: Sentence) -> str | None:
        """The letter or number of a part, as in "A." and "Part 2"."""
        first = state.words[sentence.start]
        if first in self.part_words:
            following = [
                word for word in state.words[sentence.start + 1 : min(sentence.start + 3, sentence.end)] if word != "#"
            ]
            return following[0] if following and (len(following[0]) == 1 or following[0].isdigit()) else None
        match = MARKER.match(state.text, state.starts[sentence.start]) if "." not in first else None
        return match[1].lower() if match else None

    def heading(self, words: list[str], sentence: Sentence, marker: str | None) -> tuple[tuple[SiteMention, ...], bool]:
        """The sites of a sentence's heading, if it has one, and whether that names a specimen."""
        sites: list[SiteMention] = []
        procedure = labelled = False
        colon = sentence.colon
        if colon and marker and words[colon - 1] == marker:
            rest = words[colon + 1 : min(colon + LONGEST_HEADING, sentence.end)]
            colon = colon + 1 + rest.index(":") if ":" in rest else None
        end = sentence.end
        for mention in sentence.mentions:
            if colon and mention.start > colon and (sites or procedure) and not labelled and not mention.is_procedure:
                end = colon
                break
            if mention.kind in FINDINGS:
                end = mention.start
                break
            if isinstance(mention, SiteMention) and mention.kind != "station":
                sites.append(mention)
            labelled = labelled or mention.kind == "labelled"
            procedure = procedure or mention.is_procedure or mention.kind == "procedure"
        if not (sites or labelled or procedure):
            return (), False
        if not (labelled or procedure) and sites[0].start - sentence.start > LONGEST_LABEL:
            return (), False
        if not labelled and sentence.section != "gross" and not self.prose.isdisjoint(words[sentence.start : end]):
            return (), False
        node = next((site for site in sites if site.kind == "node"), None) if "node" in sentence.kinds else None
        if node and (node is sites[0] or self.conjunctions.isdisjoint(words[sites[0].end : node.start])):
            # In "Neck, lymph nodes, dissection" the neck only says where the nodes lay.
            removed = any(site.is_procedure and site.kind == "site" for site in sites)
            removed = removed or is_a_list_of_organs(words, sites[: sites.index(node)])
            sites = sites if removed and node is not sites[0] else [node]
        length = end - sentence.start
        whole = end == sentence.end or (colon is not None and end >= colon and not (sites and sites[0].start > colon))
        if labelled or (procedure and length <= LONGEST_HEADING and (whole or marker) and (sites or marker)):
            return tuple(sites), True
        if not sites or not whole or sites[0].start - sentence.start > LONGEST_LABEL:
            return (), False
        if marker and length <= LONGEST_HEADING // 2:
            return tuple(sites), True
        named = sum(site.end - site.start for site in sites)
        return (tuple(sites), False) if length - named <= (LONGEST_LABEL if colon else 2) else ((), False)


def is_only_a_name(words: list[str], sentence: Sentence) -> bool:
    """Whether a heading has come to neither its colon nor its finding."""
    return ":" not in words[sentence.start + 3 : sentence.end] and sentence.kinds.isdisjoint(FINDINGS)


def is_a_list_of_organs(words: list[str], sites: list[SiteMention]) -> bool:
    """Whether several organs were removed with the nodes, as in "Kidney, ureter, hilar nodes"."""
    organs = {site.code[:3] for site in sites if words[site.end] in (",", "(")}
    return len(organs - {REGIONS}) > 1
