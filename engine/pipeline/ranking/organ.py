"""If there is a cancer, in which organ did it arise?"""

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import mode

from engine.pipeline.document.annotations import (
    HistologyMention,
    Mention,
    Sentence,
    SiteMention,
    SiteRelation,
    start_of,
)
from engine.pipeline.document.icdo import NODES, REGIONS, UNKNOWN_PRIMARY
from engine.pipeline.document.labels import PASSING
from engine.pipeline.document.prediction import Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.narrative import narrative_features
from engine.pipeline.relations.site.coordination import is_fluid
from engine.pipeline.scoring import at_least

MOST_EVIDENCE = 3
COMPANY = frozenset({"size", "spread", "stage", "cancer_trait", "cancer_care", "benign", "procedure", "involved"})
PLACING = frozenset({"tumour", "origin", "spread"})


@dataclass(slots=True)
class OrganEvidence:
    """What a report says for one organ."""

    features: set[str] = field(default_factory=set)
    mentions: list[Mention] = field(default_factory=list)
    support: list[Mention] = field(default_factory=list)
    lesions: list[Mention] = field(default_factory=list)


def organ_candidates(state: DocState, lexicon: Lexicon) -> list[Candidate[str]]:
    cancers = state.cancers
    affirmed = [cancer for cancer in cancers if cancer.assertion == "present"]
    affirmed = [cancer for cancer in affirmed if cancer.certainty not in PASSING] or affirmed
    usual = usual_sites([cancer for cancer in affirmed if cancer.certainty != "past"] or affirmed)
    by_organ: defaultdict[str, OrganEvidence] = defaultdict(OrganEvidence)
    organs = {mention: mention.code[:3] for mention in state.sites}
    if usual and REGIONS in organs.values():
        organs |= {site: usual[0] for site in organs if is_region_of(usual[0], site, state, lexicon)}
    for cancer in state.diagnoses:
        if cancer.code:
            add_implied(by_organ[cancer.code[:3]], cancer)
    for mention, organ in organs.items():
        if mention.assertion != "family" and (organ != NODES or NODES in usual):
            add_mention(by_organ[organ], mention)
    owners: dict[Mention, str] = {cancer: cancer.code[:3] for cancer in cancers if cancer.code}
    owners |= {
        trigger: organs[relation.site]
        for relation in state.site_relations
        if relation.names_the_cancer and relation.site in organs
        for trigger in relation.triggers
    }
    for relation in state.site_relations:
        if (organ := organs.get(relation.site, "")) not in by_organ:
            continue
        # Under "kidney and adrenal", an adrenal cortical carcinoma says nothing for the kidney.
        is_loose = relation.role == "tumour" and not relation.names_the_cancer
        if is_loose and next(filter(None, map(owners.get, relation.triggers)), organ) != organ:
            by_organ[organ].features.add("beside another organ's cancer")
        elif relation.role == "tumour" and is_fluid(state.words, relation.site, lexicon.words_for("fluid")):
            by_organ[organ].features.add("tumour in its fluid")
        else:
            add_relation(by_organ[organ], relation, state.report_kind)
    if (subject := subject_of(affirmed, state)) and (organ := organs[subject]) in by_organ:
        by_organ[organ].features.add(f"the lesion before an unplaced diagnosis, in {state.report_kind}")
    for organ, feature in narrative_features(state, organs) if state.report_kind != "pathology" else ():
        if organ in by_organ:
            by_organ[organ].features.add(feature)
    if usual and not by_organ[usual[0]].support:
        rivals = any(evidence.support for evidence in by_organ.values())
        by_organ[usual[0]].features.update((f"default for the histology, rivals {rivals}", f"default {usual[0]}"))
    if usual and not by_organ[usual[0]].mentions and not by_organ[usual[0]].support and len(usual) > 1:
        by_organ[usual[0]].features.add(
            f"never named, and one of several for a {lexicon.main_morphology(affirmed).lineage}"
        )
    compare(by_organ, usual, lexicon.main_morphology(affirmed).lineage or "unknown", state)
    prefer_specific(by_organ, lexicon)
    candidates = [
        Candidate(
            organ,
            list(evidence.features),
            list(dict.fromkeys(evidence.support or evidence.lesions or evidence.mentions or affirmed))[:MOST_EVIDENCE],
        )
        for organ, evidence in by_organ.items()
        if organ in lexicon.general_sites
    ]
    spread = [mention for mention in state.of_kind("spread") if mention.assertion == "present"]
    unknown = [
        "unknown primary",
        f"unknown primary, spread {bool(spread)}",
        f"unknown primary, spread {bool(spread)}, in {state.report_kind}",
    ]
    return [
        *candidates,
        Candidate(
            UNKNOWN_PRIMARY, unknown, list(spread or affirmed or state.of_kind("malignant", "stage", "tumour"))[:1]
        ),
    ]


def subject_of(cancers: list[HistologyMention], state: DocState) -> SiteMention | None:
    """In "a mass in the colon ... histology showed sarcoma", the last lesion before a diagnosis that names no site."""
    bare = next((cancer for cancer in cancers if not cancer.historical), None)
    if bare is None or any(bare in relation.triggers and relation.role in PLACING for relation in state.site_relations):
        return None
    lesions = [
        relation.site
        for relation in state.site_relations
        if relation.role == "lesion"
        and relation.assertion == "present"
        and relation.site.start < bare.start
        and relation.site.kind == "site"
    ]
    organs = [site for site in lesions if not site.code.startswith(REGIONS)] or lesions
    return organs[-1] if organs else None


def is_region_of(tissue: str, site: Mention, state: DocState, lexicon: Lexicon) -> bool:
    """A region takes the tissue of the histology: a melanoma of the thigh is in its skin."""
    parts = lexicon.parts.get(tissue) if site.code.startswith(REGIONS) else None
    return bool(parts and next(parts.find(state.words, site.start, site.end), None))


def usual_sites(cancers: list[HistologyMention]) -> list[str]:
    """Where the histology that the report names most often arises, commonest first."""
    rules = [cancer.rule for cancer in cancers]
    named = [(rule.site,) if rule.site else rule.usual_sites for rule in rules if rule.site or rule.usual_sites]
    return [code[:3] for code in mode(named)] if named else []


def add_implied(evidence: OrganEvidence, cancer: Mention) -> None:
    if cancer.assertion != "present":
        evidence.features.add(f"implied, {cancer.assertion}")
        evidence.mentions += [cancer] if cancer.assertion != "negated" else []
        return
    evidence.support.append(cancer)
    evidence.features.add(f"implied by {cancer.kind}")
    evidence.features.update(("implied", f"implied in {cancer.sentence.section}", f"support, past {cancer.historical}"))
    evidence.features.update((f"implied and {cancer.certainty}", f"support {cancer.certainty}"))


def add_mention(evidence: OrganEvidence, site: Mention) -> None:
    sentence = site.sentence
    if site.assertion != "negated":
        evidence.mentions.append(site)
    if sentence.heading and sentence.heading[0] is site and sentence.under_specimen:
        evidence.features.add("first in a specimen's heading")
    if sentence.section == "past_history":
        evidence.features.add("named in the past history")
    evidence.features.add(f"named in zone {sentence.zone}")
    if any(
        other.kind in ("suspicion", "cancer", "malignant") and other.assertion == "uncertain"
        for other in sentence.mentions
    ):
        evidence.features.add("beside a doubted cancer")
    if site.is_procedure:
        evidence.features.add(f"procedure, past {site.historical}")
    if sentence.section in ("diagnosis", "synoptic", "impression", "history"):
        evidence.features.add(f"named in {sentence.section}")


def add_relation(evidence: OrganEvidence, relation: SiteRelation, kind: str) -> None:
    role = relation.role
    if relation.assertion != "present":
        evidence.features.add(f"{role}, {relation.assertion}")
        return
    if role == "origin" and is_general(relation.sentence):
        evidence.features.add("origin, in passing")
        return
    evidence.features.update((role, f"link {relation.form} {role}", f"{role} in {kind}"))
    if role == "tumour" and relation.site in relation.sentence.heading:
        organs = len({site.code[:3] for site in relation.sentence.heading})
        evidence.features.add(
            f"heads a cancer, alone {organs == 1}, first {relation.site is relation.sentence.heading[0]}"
        )
    if role in ("origin", "tumour"):
        evidence.support.insert(0 if role == "origin" else len(evidence.support), relation.site)
        evidence.features.update((f"{role} in {relation.sentence.section}", f"support, past {is_past(relation)}"))
        evidence.features.add(f"{role} in zone {relation.sentence.zone} of {kind}")
        for beside in relation.sentence.kinds & COMPANY:
            evidence.features.add(f"support beside {beside}")
        for trigger in relation.triggers:
            if trigger.certainty:
                evidence.features.add(f"support {trigger.certainty}")
            if trigger.kind == "origin":
                evidence.features.add(f"origin by {trigger.sense or trigger.kind}, in {kind}")
        if (role, relation.form) == ("tumour", "preposition") and any(
            m.kind == "spread" and m.end <= relation.site.start for m in relation.sentence.mentions
        ):
            evidence.features.add("holds a metastatic cancer")
    elif role == "lesion":
        evidence.lesions.append(relation.site)


def is_past(relation: SiteRelation) -> bool:
    return relation.historical or relation.sentence.section == "past_history"


def is_general(sentence: Sentence) -> bool:
    return any(mention.certainty == "general" for mention in sentence.mentions)


def prefer_specific(by_organ: dict[str, OrganEvidence], lexicon: Lexicon) -> None:
    """What is said of the uterus or the mouth is also said of the part of it that holds a tumour."""
    for organ, evidence in by_organ.items():
        codes = {site.code for site in evidence.mentions}
        parts = {part[:3] for code in codes for part in lexicon.site(code).includes}
        for part in filter(None, map(by_organ.get, parts)):
            tied = "support" if part.support else "a lesion" if part.lesions else "a name"
            evidence.features.add(f"a part of it has {tied}")
            if evidence.support:
                part.features.update((f"has {tied} inside a supported organ", f"has {tied} inside {organ}"))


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
            features.update(f"{organ} against {rival}" for rival in supported if rival != organ)
            if "spread" in features:
                features.add("both supported and spread to")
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
            features.update(
                (f"{fit} for the histology", f"{fit} for a {lineage}", f"{organ} for a histology of {usual[0]}")
            )
