"""What a histology says of the organ."""

from functools import cached_property
from statistics import mode

from engine.pipeline.document.annotations import (
    HistologyMention,
    Mention,
    SiteMention,
)
from engine.pipeline.document.icdo import REGIONS
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon

FEW_PARTS = 2


def usual_sites(cancers: list[HistologyMention]) -> list[str]:
    """Where the histology that the report names most often arises, commonest first."""
    rules = [cancer.rule for cancer in cancers]
    named = [(rule.site,) if rule.site else rule.usual_sites for rule in rules if rule.site or rule.usual_sites]
    return [code[:3] for code in mode(named)] if named else []


class SiteOrgans:
    """The histology narrows a loose name: a thigh's melanoma is in skin, a kidney's urothelial cancer in its pelvis."""

    def __init__(self, state: DocState, lexicon: Lexicon) -> None:
        self.state, self.lexicon = state, lexicon

    @cached_property
    def loosely_named(self) -> set[str]:
        """The organs that hold a tumour, though no cancer's name implies them."""
        holding = {site.code[:3] for site in self.state.sites if site.role in ("tumour", "origin")}
        return holding - {cancer.code[:3] for cancer in self.state.cancers}

    def of(self, site: SiteMention, usual: list[str]) -> str:
        organ, lexicon = site.code[:3], self.lexicon
        if organ == REGIONS:
            is_named = site.role == "tumour" and site.frame is not None and site.frame.form != "predicate"
            tissue = usual[0] if usual else lexicon.carcinoma_tissues.get(site.rule.name, "") if is_named else ""
            return tissue if is_region_of(tissue, site, self.state, lexicon) else organ
        if site.role in ("tumour", "origin", "nearby") and not usual and site.rule.name in lexicon.carcinoma_tissues:
            return lexicon.carcinoma_tissues[site.rule.name]
        if organ in usual or not 0 < len(included := lexicon.site(site.code).includes) <= FEW_PARTS:
            return organ
        parts = [part[:3] for part in included]
        part = next((each for each in usual if each in parts), None)
        return part if part and organ in self.loosely_named else organ


def is_region_of(tissue: str, site: Mention, state: DocState, lexicon: Lexicon) -> bool:
    parts = lexicon.parts.get(tissue)
    return bool(parts and next(parts.find(state.words, site.start, site.end), None))
