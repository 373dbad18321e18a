"""New labelled reports from old ones: the key facts replaced throughout, then OCR and layout noise added."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from engine.learning.label_values import LabelledSpread
from engine.learning.labels import Example, Label
from engine.pipeline.document.annotations import Mention, role_of
from engine.pipeline.document.icdo import NODES, UNKNOWN_PRIMARY
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon

Edits = dict[tuple[int, int], str]
"""New text for ranges of words."""
SCALES = (0.5, 0.7, 0.8, 1.2, 1.5, 2.0)
OPPOSITE = {"left": "right", "right": "left"}
OCR_SLIPS = {"m": "rn", "c": "e", "e": "c", "l": "I", "i": "l", "n": "u", "h": "b"}
SLIP_RATE = 0.003


class PseudoData:
    """Replacement words come from the mentions in the other labelled reports, so they are words that reports use."""

    def __init__(self, sources: Sequence[tuple[Example, DocState]], lexicon: Lexicon, seed: int) -> None:
        self.sources = [(example, state) for example, state in sources if example.label.gives("size_mm")]
        self.lexicon = lexicon
        self.random = Random(seed)
        self.plain_cancer = next((rule.name for rule in lexicon.rulebook.histologies if rule.code == "8010/3"), "")
        self.names: defaultdict[str, defaultdict[tuple[str, bool], list[str]]] = defaultdict(lambda: defaultdict(list))
        self.spread_sites: list[Mention] = []
        for example, state in self.sources:
            for mention in state.mentions:
                if (
                    mention.code[:3] == example.label.organ
                    and mention.kind in ("site", "cancer")
                    and not getattr(mention.rule, "left", ())
                ):
                    typed = " ".join(state.words[mention.start : mention.end])
                    self.names[mention.code[:3]][mention.kind, mention.is_procedure].append(typed)
                elif mention.kind == "site" and role_of(mention) == "spread":
                    self.spread_sites.append(mention)

    def make(self, copies: int) -> Iterator[Example]:
        """That many new reports for each source. They keep its group, so that no fold sees a held-out report's twin."""
        for copy in range(copies):
            for example, state in self.sources:
                edits: Edits = {}
                # The edits would make its lesions and its abstract untrue.
                label = Label.model_validate(
                    example.label.model_dump(exclude_unset=True, exclude={"lesions", "abstract"})
                )
                for change in (self.change_site, self.change_spread, self.change_side, self.change_sizes):
                    if self.random.random() < 0.5:
                        change(state, label, edits)
                text = self.add_noise(edited(state, edits))
                yield example.model_copy(
                    update={
                        "id": f"{example.id}#{copy}",
                        "copy_of": example.id,
                        "text": text,
                        "zones": [],
                        "label": label,
                    }
                )

    def change_site(self, state: DocState, label: Label, edits: Edits) -> None:
        old, named = label.organ, {mention.code[:3] for mention in state.mentions}
        donors = sorted(organ for organ, names in self.names.items() if organ not in named and names["site", False])
        if old in (None, NODES, UNKNOWN_PRIMARY) or old not in named or label.also_sites or not donors:
            return
        new = self.random.choice(donors)
        general = self.lexicon.general_sites[new]
        if self.lexicon.group(general.code) in label.groups:
            return
        for mention in state.mentions:
            usual = getattr(mention.rule, "usual_sites", ())
            if mention.kind in ("site", "cancer") and (mention.code[:3] == old or usual):
                names = self.names[new][mention.kind, mention.is_procedure]
                plain = self.plain_cancer if mention.kind == "cancer" else general.name
                edits[mention.start, mention.end] = self.random.choice(names) if names else plain
        # The donor's words may name any subsite, and the side may no longer apply, so neither is labelled.
        label.primary_site = new
        label.model_fields_set.discard("laterality")

    def change_spread(self, state: DocState, label: Label, edits: Edits) -> None:
        groups = sorted(
            label.groups - {self.lexicon.group(NODES), self.lexicon.group(label.primary_site or ""), "other"}
        )
        if not groups or not self.spread_sites:
            return
        old, donor = self.random.choice(groups), self.random.choice(self.spread_sites)
        new = self.lexicon.group(donor.code)
        sites = state.of_kind("site")
        if donor.code[:3] == label.organ or new in {*label.groups, *(self.lexicon.group(site.code) for site in sites)}:
            return
        replaced = [
            site for site in sites if self.lexicon.group(site.code) == old and (site.start, site.end) not in edits
        ]
        if replaced:
            edits.update({(site.start, site.end): self.lexicon.general_sites[donor.code].name for site in replaced})
            label.metastases = [LabelledSpread(site=new) if m.site == old else m for m in label.metastases]

    def change_side(self, state: DocState, label: Label, edits: Edits) -> None:
        """Mirror a report on a paired organ, unless a term of its own, such as an abbreviation, carries the side."""
        sides = self.lexicon.sides
        words = [(position, sides[word]) for position, word in enumerate(state.words) if sides.get(word) in OPPOSITE]
        inside = {position for mention in state.mentions for position in range(mention.start, mention.end)}
        built_in = any(getattr(mention.rule, "left", ()) for mention in state.mentions if mention.laterality)
        if label.laterality in OPPOSITE and not built_in and inside.isdisjoint(position for position, _ in words):
            edits.update({(position, position + 1): OPPOSITE[side] for position, side in words})
            label.laterality = "left" if label.laterality == "right" else "right"

    def change_sizes(self, state: DocState, label: Label, edits: Edits) -> None:
        """Scale every measurement alike, so that the tumour still fits inside its specimen."""
        sizes = state.sizes
        if label.size_mm and not any(label.accepts_size(size.mm) for size in sizes):
            return
        scale, in_mm = self.random.choice(SCALES), self.random.random() < 0.3
        for size in sizes:
            numbers = [f"{mm * scale / (1 if in_mm else 10):.4g}" for mm in size.dimensions_mm]
            joined = ("-" if size.is_range else " x ").join(numbers)
            edits[size.start, size.end] = f"{size.comparator or ''}{joined} {'mm' if in_mm else 'cm'}"
        label.size_mm = label.size_mm and label.size_mm * scale
        label.also_sizes_mm = [mm and mm * scale for mm in label.also_sizes_mm]

    def add_noise(self, text: str) -> str:
        chance = self.random.random
        if chance() < 0.3:
            width = self.random.randrange(50, 110)
            text = "\n".join(textwrap.fill(line, width, break_long_words=False) for line in text.splitlines())
        if chance() < 0.2:
            text = re.sub(r"(?<![.:\s])\s*\n\s*", ". ", text)
        if chance() < 0.3:
            text = "".join(OCR_SLIPS.get(letter, letter) if chance() < SLIP_RATE else letter for letter in text)
        return text.upper() if chance() < 0.15 else text


def edited(state: DocState, edits: Edits) -> str:
    pieces: list[str] = []
    done = 0
    for (start, end), new in sorted(edits.items()):
        if state.starts[start] >= done:
            typed = state.typed(start)
            cased = new.upper() if typed.isupper() else new.capitalize() if typed.istitle() else new
            pieces += (state.text[done : state.starts[start]], cased)
            done = state.ends[end - 1]
    return "".join(pieces) + state.text[done:]
