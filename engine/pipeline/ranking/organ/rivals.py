"""Set each organ beside its rivals."""

from engine.pipeline.document.annotations import (
    Mention,
    start_of,
)
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.organ.evidence import OrganEvidence
from engine.pipeline.scoring import at_least


def compare(by_organ: dict[str, OrganEvidence], usual: list[str], lineage: str, state: DocState) -> None:
    """Add the features that set an organ beside its rivals."""
    add_shares(
        "mentions",
        [(evidence, evidence.mentions) for evidence in by_organ.values() if evidence.mentions],
        state.report_kind,
    )
    add_shares(
        "support",
        [(evidence, evidence.support) for evidence in by_organ.values() if evidence.support],
        state.report_kind,
    )
    add_shares(
        "lesions",
        [(evidence, evidence.lesions) for evidence in by_organ.values() if evidence.lesions],
        state.report_kind,
    )
    supported = [organ for organ, evidence in by_organ.items() if evidence.support]
    sized = {
        site.code[:3]
        for size in state.sizes
        if size.role == "tumour"
        for site in (*size.sentence.mentions, *size.sentence.heading)
    }

    has_spread = any(mention.assertion == "present" for mention in state.of_kind("spread"))
    for organ, evidence in by_organ.items():
        features = evidence.features
        features.update((f"organ {organ}", f"{lineage} of {organ}"))
        if evidence.support:
            features.update([f"{organ} against another, in {state.report_kind}"] if len(supported) > 1 else ())

        elif not supported:
            features.update(
                [f"{role}, with no organ supported" for role in ("lesion", "spread", "nearby") if role in features]
            )
        if not (evidence.support or evidence.lesions or any(site.is_procedure for site in evidence.mentions)):
            features.add(f"only named, with spread {has_spread}")
        if organ in sized:
            features.add("beside a tumour size")
        if usual:
            fit = "usual" if organ == usual[0] else "known" if organ in usual else "unusual"
            features.update((f"{fit} for the histology", f"{organ} for a histology of {usual[0]}"))


def add_shares(name: str, found: list[tuple[OrganEvidence, list[Mention]]], kind: str) -> None:
    """How many of some sort of mention each organ has, and which has the first and the last."""
    if not found:
        return
    most, share = max([len(mentions) for _, mentions in found]), f"share of {name}"
    firsts, lasts = [], []
    for evidence, mentions in found:
        evidence.features.update(
            at_least(name, len(mentions), (1, 2, 4, 8)), at_least(share, len(mentions) / most, (0.34, 0.67, 1))
        )
        starts = sorted(map(start_of, mentions))
        firsts.append(starts[0])
        lasts.append(starts[-1])
    found[firsts.index(min(firsts))][0].features.add(f"first of {name}, in {kind}")
    found[lasts.index(max(lasts))][0].features.add(f"last of {name}, in {kind}")


def prefer_specific(by_organ: dict[str, OrganEvidence], lexicon: Lexicon) -> None:
    """What is said of the uterus or the mouth is also said of the part of it that holds a tumour."""
    for organ, evidence in by_organ.items():
        codes = {site.code for site in evidence.mentions if site.code.startswith(organ)}
        parts = {part[:3] for code in codes for part in lexicon.site(code).includes} - {organ}
        for part in filter(None, map(by_organ.get, parts)):
            tied = "support" if part.support else "a lesion" if part.lesions else "a name"
            evidence.features.add(f"a part of it has {tied}")
            if evidence.support:
                part.features.update((f"has {tied} inside a supported organ", f"has {tied} inside {organ}"))
