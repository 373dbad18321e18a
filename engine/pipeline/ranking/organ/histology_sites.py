"""What a histology says of the organ."""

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


def organ_of(site: SiteMention, usual: list[str], state: DocState, lexicon: Lexicon) -> str:
    """The histology narrows a loose name: a thigh's melanoma is in skin, a kidney's urothelial cancer in its pelvis."""
    organ = site.code[:3]
    if organ == REGIONS:
        is_named = site.role == "tumour" and site.frame is not None and site.frame.form != "predicate"
        tissue = usual[0] if usual else lexicon.carcinoma_tissues.get(site.rule.name, "") if is_named else ""
        return tissue if is_region_of(tissue, site, state, lexicon) else organ
    if organ in usual or not (included := lexicon.site(site.code).includes):
        return organ
    parts = [part[:3] for part in included]
    if len(parts) > FEW_PARTS or not (part := next((each for each in usual if each in parts), None)):
        return organ
    is_its_own = any(other.role in ("tumour", "origin") and other.code.startswith(organ) for other in state.sites)
    return part if is_its_own and not any(cancer.code.startswith(organ) for cancer in state.cancers) else organ


def is_region_of(tissue: str, site: Mention, state: DocState, lexicon: Lexicon) -> bool:
    parts = lexicon.parts.get(tissue)
    return bool(parts and next(parts.find(state.words, site.start, site.end), None))
