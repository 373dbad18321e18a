"""Find cancers of other organs: a second primary, or a past one."""

from collections import defaultdict

from engine.pipeline.document.annotations import HistologyMention, Mention, SiteRelation
from engine.pipeline.document.icdo import NODES, REGIONS, UNKNOWN_PRIMARY
from engine.pipeline.document.labels import PASSING
from engine.pipeline.document.prediction import Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.organ.candidates import MOST_EVIDENCE
from engine.pipeline.ranking.organ.histology_sites import SiteOrgans, usual_sites

CONFIDENCE = 0.7
"""Rules, not the ranker, decide on these, so they have no probability of their own."""


def other_organs(state: DocState, lexicon: Lexicon) -> list[Candidate[str]]:
    """Organs that the report gives a cancer of their own, which the main one cannot account for."""
    prediction = state.prediction
    main = prediction.organs[0].value
    diagnoses = diagnoses_by_organ(state, main, lexicon)
    diagnoses.pop(main, None)
    if not diagnoses:
        return []
    elsewhere = {cancer for named in diagnoses.values() for _, cancer in named}
    own = {m.rule.code[:3] for m in state.cancers if is_diagnosed(m) and m not in elsewhere}
    reached = {main, NODES, REGIONS, UNKNOWN_PRIMARY, *(code[:3] for code in lexicon.site(main).includes)}
    reached.update(
        relation.site.code[:3]
        for relation in state.site_relations
        if relation.assertion == "present" and relation.role == "spread"
    )
    spread = {group for group, ranked in prediction.metastases.items() if ranked[0].value} - {"other"}
    neighbours = {code[:3] for code in lexicon.site(main).neighbours}
    others = []
    for organ, named in diagnoses.items():
        code = named[0][0].code if named[0][0].code.startswith(organ) else organ
        loose = not {main, *diagnoses}.isdisjoint({part[:3] for part in lexicon.site(code).includes} - {organ})
        known = organ in lexicon.general_sites and organ not in reached and lexicon.group(code) not in spread
        apart = [pair for pair in named if is_apart(pair[1], own, organ in neighbours, state, lexicon)]
        if known and not loose and apart:
            evidence = list(dict.fromkeys(mention for pair in apart for mention in pair))
            others.append(Candidate(organ, [], evidence[:MOST_EVIDENCE], pooled=CONFIDENCE))
    return others


def is_apart(cancer: HistologyMention, own: set[str], is_neighbour: bool, state: DocState, lexicon: Lexicon) -> bool:
    """Whether a cancer is told apart from the main one. One tumour is often named at each organ that it reaches."""
    histology = cancer.rule.code[:3]
    if cancer.certainty == "past":
        return True
    if state.where(lexicon.words_for("at_large"), cancer.sentence.start, cancer.sentence.end):
        return False
    if is_neighbour:
        return bool(own) and histology not in own and not lexicon.is_vague(histology + "0")
    if histology in own and lexicon.morphology(cancer.rule.code).specificity == "specific":
        return bool(cancer.code)
    return state.report_kind != "pathology" or histology not in own or cancer.sentence.section == "history"


def diagnoses_by_organ(
    state: DocState, main: str, lexicon: Lexicon
) -> dict[str, list[tuple[Mention, HistologyMention]]]:
    """(site, cancer) wherever a cancer is named together with its organ, or its name implies one."""
    diagnoses: defaultdict[str, list[tuple[Mention, HistologyMention]]] = defaultdict(list)
    organ_of = SiteOrgans(state, lexicon).of
    for relation in state.site_relations:
        site = relation.site
        if relation.assertion == "present" and relation.role in ("tumour", "origin"):
            for cancer in (m for m in relation.triggers if isinstance(m, HistologyMention) and is_diagnosed(m)):
                if site.code.startswith(main) or (not cancer.code and arose_in(relation, cancer, lexicon)):
                    diagnoses[organ_of(site, usual_sites([cancer]))].append((site, cancer))
    for cancer in state.cancers:
        if cancer.code and is_diagnosed(cancer):
            diagnoses[cancer.code[:3]].append((cancer, cancer))
    return diagnoses


def arose_in(relation: SiteRelation, cancer: HistologyMention, lexicon: Lexicon) -> bool:
    site = relation.site
    if site.code.startswith(lexicon.morphology(cancer.rule.code).never_arises_in):
        return False
    if cancer.start < site.start and any(
        m.kind == "spread" and m.end == cancer.start for m in cancer.sentence.mentions
    ):
        return False
    if len({each.code[:3] for each in site.sentence.heading}) > 1 and site in site.sentence.heading:
        return False  # A specimen of several organs does not say which holds the cancer.
    return relation.names_the_cancer or site.code.startswith(cancer.rule.usual_sites[:1])


def is_diagnosed(mention: Mention) -> bool:
    firm = mention.assertion == "present" and not mention.probable and mention.certainty not in PASSING
    return mention.kind == "cancer" and firm and mention.sentence.role.diagnoses
