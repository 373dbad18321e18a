"""The organs in which the cancer may have arisen, and an unknown primary."""

from collections import defaultdict

from engine.pipeline.document.annotations import (
    HistologyMention,
    Mention,
    SiteMention,
)
from engine.pipeline.document.icdo import NODES, REGIONS, UNKNOWN_PRIMARY
from engine.pipeline.document.labels import PASSING
from engine.pipeline.document.prediction import Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.organ.evidence import (
    OrganEvidence,
    add_implied,
    add_mention,
    add_relation,
    is_a_risk,
    is_general,
)
from engine.pipeline.ranking.organ.histology_sites import SiteOrgans, usual_sites
from engine.pipeline.ranking.organ.narrative import narrative_features
from engine.pipeline.ranking.organ.rivals import compare, prefer_specific
from engine.pipeline.relations.site.coordination import is_fluid

MOST_EVIDENCE = 3
PLACING = frozenset({"tumour", "origin", "spread"})


def organ_candidates(state: DocState, lexicon: Lexicon) -> list[Candidate[str]]:
    cancers = state.cancers
    affirmed = [cancer for cancer in cancers if cancer.assertion == "present"]
    affirmed = [cancer for cancer in affirmed if cancer.certainty not in PASSING] or affirmed
    spread = [mention for mention in state.of_kind("spread") if mention.assertion == "present"]
    doubted = [cancer for cancer in cancers if cancer.assertion == "uncertain"]
    usual = usual_sites([cancer for cancer in affirmed if cancer.certainty != "past"] or affirmed or doubted)
    by_organ: defaultdict[str, OrganEvidence] = defaultdict(OrganEvidence)
    morphology = lexicon.main_morphology(affirmed or doubted)
    organ_of = SiteOrgans(state, lexicon).of
    organs = {site: organ_of(site, usual) for site in state.sites}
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
        elif (
            relation.role == "origin"
            and relation.assertion == "present"
            and is_general(relation.sentence, state, lexicon)
        ):
            by_organ[organ].features.add("origin, in passing")
        elif relation.names_the_cancer and state.report_kind == "note" and is_a_risk(relation, state, lexicon):
            by_organ[organ].features.add("named as a risk")
        else:
            add_relation(by_organ[organ], relation, state, lexicon.words_for("part_of"), bool(affirmed or spread))
    if (subject := subject_of(affirmed, state)) and (organ := organs[subject]) in by_organ:
        by_organ[organ].features.add(f"the lesion before an unplaced diagnosis, in {state.report_kind}")
    for site in checklist_titles(state):
        if organs[site] in by_organ:
            by_organ[organs[site]].features.add("the title of a checklist")
    for organ, feature in narrative_features(state, organs) if state.report_kind != "pathology" else ():
        if organ in by_organ:
            by_organ[organ].features.add(feature)
    has_default = bool(usual) and (usual[0] in by_organ or not morphology.arises_widely)
    if has_default and not by_organ[usual[0]].support:
        rivals = any(evidence.support for evidence in by_organ.values())
        by_organ[usual[0]].features.add(f"default for the histology, rivals {rivals}")
    if has_default and not by_organ[usual[0]].mentions and not by_organ[usual[0]].support and len(usual) > 1:
        by_organ[usual[0]].features.add(f"never named, and one of several for a {morphology.lineage}")
    if has_default and not affirmed:
        by_organ[usual[0]].features.add(f"default for a doubted {morphology.lineage}")
    compare(by_organ, usual, morphology.lineage or "unknown", state)
    prefer_specific(by_organ, lexicon)
    if any("spread" in evidence.features for organ, evidence in by_organ.items() if lexicon.site(organ).one_system):
        for organ, evidence in by_organ.items():
            evidence.features.update(["its system is spread to"] if lexicon.site(organ).one_system else ())
    candidates = [
        Candidate(
            organ,
            list(evidence.features),
            list(dict.fromkeys(evidence.support or evidence.lesions or evidence.mentions or affirmed))[:MOST_EVIDENCE],
        )
        for organ, evidence in by_organ.items()
        if organ in lexicon.general_sites
    ]
    unknown = [
        "unknown primary",
        f"unknown primary, spread {bool(spread)}",
        f"unknown primary, spread {bool(spread)}, in {state.report_kind}",
    ]
    if not any(evidence.support for evidence in by_organ.values()):
        unknown.append(f"unknown primary, no support, cancer {known_as(affirmed, state)}, usual sites {has_default}")
    if any(cancer.code and not cancer.historical for cancer in affirmed):
        unknown.append("unknown primary, though a name implies an organ")
    if UNKNOWN_PRIMARY in by_organ and by_organ[UNKNOWN_PRIMARY].mentions:
        unknown.append(f"said to be unknown, spread {bool(spread)}")
    return [
        *candidates,
        Candidate(
            UNKNOWN_PRIMARY, unknown, list(spread or affirmed or state.of_kind("malignant", "stage", "tumour"))[:1]
        ),
    ]


def checklist_titles(state: DocState) -> list[SiteMention]:
    """The organs that name a checklist, as in "Pancreas cancer protocol"."""
    starts = {heading.start for heading in state.headings if heading.rule.section == "synoptic"}
    ending = (site for site in state.sites if site.end in starts and site.kind == "site")
    return [site for site in ending if state.text[state.ends[site.end - 1] : state.starts[site.end]] == " "]


def known_as(cancers: list[HistologyMention], state: DocState) -> str:
    """A cancer that only the history names has nothing to do with the organs that the report goes on to describe."""
    if not cancers:
        return "not affirmed"
    if any(cancer.sentence.sites for cancer in cancers):
        return "beside a site"
    is_told = all(
        c.certainty == "past" or (c.sentence.zone == "request" and state.report_kind == "imaging") for c in cancers
    )
    return "only in the history" if is_told else "found"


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
