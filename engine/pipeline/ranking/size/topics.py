"""The organs that a report is about, for a size whose own lines may name none or only the lesion's neighbours."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property

from engine.pipeline.document.annotations import Mention, Sentence, SiteMention, SizeMention
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon

MOST_SUBJECTS = 3
TITLE_LINES = 2
ARTICLE_REACH = 3
Hint = tuple[Mention, str]


class Topics:
    """`places` gives a sentence's sites and landmarks."""

    def __init__(self, state: DocState, lexicon: Lexicon, places: Callable[[Sentence], list[Mention]]) -> None:
        self.state, self.places, self.definite = state, places, lexicon.words_for("same_lesion")
        self.named: defaultdict[str, list[SiteMention]] = defaultdict(list)
        for site in state.sites:
            self.named[site.code[:3]].append(site)

    @cached_property
    def of_any_size(self) -> list[Hint]:
        subjects = sorted(self.named.values(), key=len, reverse=True)[:MOST_SUBJECTS]
        hints: list[Hint] = [(sites[0], f"most named but {place}") for place, sites in enumerate(subjects)]
        hints += [(site, "named first") for site in self.state.sites[:1]]
        asked = (s for s in self.state.sites if s.sentence.zone == "request" or s.sentence.index < TITLE_LINES)
        examined = list({site.code[:3]: site for site in asked}.values())[:MOST_SUBJECTS]
        return hints + [(site, f"in the title or request, alone {len(examined) == 1}") for site in examined]

    def of(self, size: SizeMention, is_bare: bool) -> Iterator[Hint]:
        """A lesion that is known, as in "the mass", is one that the report has already placed."""
        noun, sentence = size.noun, size.sentence
        is_known = noun is not None and (
            noun.sentence is not sentence
            or bool(self.state.where(self.definite, max(noun.start - ARTICLE_REACH, sentence.start), noun.start))
        )
        for site in self.lesion_sites[:1]:
            if site.start < sentence.start:
                yield site, f"the first lesion's place, known {is_known}, bare {is_bare}"
        for site in self.concluded:
            yield site, f"a concluded lesion's place, alone {len(self.concluded) == 1}, bare {is_bare}"
        if self.most_hinted:
            yield self.most_hinted, f"most named or hinted at, bare {is_bare}"

    @cached_property
    def lesion_sites(self) -> list[SiteMention]:
        return [
            site
            for site in self.state.sites
            if site.role in ("lesion", "tumour") and site.assertion in ("present", "uncertain")
            if site.sentence.zone != "request" and not site.historical
        ]

    @cached_property
    def concluded(self) -> list[SiteMention]:
        sites = {site.code[:3]: site for site in self.lesion_sites if site.sentence.role.is_conclusion}
        return list(sites.values())[:MOST_SUBJECTS]

    @cached_property
    def most_hinted(self) -> Mention | None:
        found: defaultdict[str, list[Mention]] = defaultdict(list)
        for sentence in self.state.sentences:
            for place in self.places(sentence):
                if place.code:
                    found[place.code[:3]].append(place)
        return max(found.values(), key=len)[0] if found else None
