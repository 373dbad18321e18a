"""Find cancers of other organs: a second primary, or a past one."""

from collections import defaultdict

from engine.pipeline.claims import PASSING
from engine.pipeline.lexicon import NODES, REGIONS, UNKNOWN_PRIMARY, Lexicon
from engine.pipeline.questions.candidate import Candidate
from engine.pipeline.questions.site import MOST_EVIDENCE, NAMING
from engine.pipeline.ranker import Verdict
from engine.pipeline.reading import Mention, Reading

PASSING_SECTIONS = frozenset({"gross", "blocks", "frozen", "specimens", "comment", "microscopic"})
"""Where a pathologist names a cancer without diagnosing it."""
TISSUES = ("C40", "C41", "C42", "C47", "C48", "C49")
"""No carcinoma starts in bone, marrow, nerve or connective tissue, so one named there has come from elsewhere."""
CARCINOMAS = ("8000", "8579")
COMMON_HISTOLOGIES = ("800", "801", "807", "814")
"""Cancer, carcinoma, squamous carcinoma and adenocarcinoma: two tumours may share these names by chance."""
CONFIDENCE = 0.7
"""Rules, not the ranker, decide on these, so they have no probability of their own."""


def other_organs(verdict: Verdict, reading: Reading, lexicon: Lexicon) -> list[Candidate]:
    """Organs that the report gives a cancer of their own, which the main one cannot account for."""
    main = verdict.sites[0].value
    claims = claims_by_organ(reading, main)
    claims.pop(main, None)
    if not claims:
        return []
    elsewhere = {cancer for named in claims.values() for _, cancer in named}
    own = {histology_of(m) for m in reading.of_kind("cancer") if is_diagnosed(m) and m not in elsewhere}
    reached = {main, NODES, REGIONS, UNKNOWN_PRIMARY, *(code[:3] for code in lexicon.fact("includes", main) or ())}
    reached.update(link.site.code[:3] for link in reading.links if link.status == "present" and link.role == "spread")
    spread = {group for group, ranked in verdict.spread.items() if ranked[0].value} - {"other"}
    neighbours = {code[:3] for code in lexicon.fact("neighbours", main) or ()}
    others = []
    for organ, named in claims.items():
        loose = not {main, *claims}.isdisjoint(code[:3] for code in lexicon.fact("includes", named[0][0].code) or ())
        known = (
            organ in lexicon.general_sites and organ not in reached and lexicon.group(named[0][0].code) not in spread
        )
        apart = [pair for pair in named if is_apart(pair[1], own, organ in neighbours, reading)]
        if known and not loose and apart:
            evidence = list(dict.fromkeys(mention for pair in apart for mention in pair))
            others.append(Candidate(organ, [], evidence[:MOST_EVIDENCE], pooled=CONFIDENCE))
    return others


def is_apart(cancer: Mention, own: set[str], is_neighbour: bool, reading: Reading) -> bool:
    """Whether a cancer is told apart from the main one. One tumour is often named at each organ that it reaches."""
    histology = histology_of(cancer)
    if cancer.stance == "past":
        return True
    if is_neighbour:
        return bool(own) and histology not in own and not histology.startswith(COMMON_HISTOLOGIES[:2])
    if histology in own and not histology.startswith(COMMON_HISTOLOGIES):
        return bool(cancer.code)
    return reading.kind != "pathology" or histology not in own or cancer.sentence.section == "history"


def histology_of(cancer: Mention) -> str:
    code: str = getattr(cancer.rule, "code", "")
    return code[:3]


def claims_by_organ(reading: Reading, main: str) -> defaultdict[str, list[tuple[Mention, Mention]]]:
    """(site, cancer) wherever a cancer is named together with its organ, or its name implies one."""
    claims = defaultdict(list)
    for link in reading.links:
        site = link.site
        if link.status == "present" and link.role in ("tumour", "origin"):
            for cancer in filter(is_diagnosed, link.anchors):
                if site.code.startswith(main) or (not cancer.code and arose_in(site, cancer, link.how)):
                    claims[site.code[:3]].append((site, cancer))
    for cancer in reading.of_kind("cancer"):
        if cancer.code and is_diagnosed(cancer):
            claims[cancer.code[:3]].append((cancer, cancer))
    return claims


def arose_in(site: Mention, cancer: Mention, how: str) -> bool:
    if site.code.startswith(TISSUES) and CARCINOMAS[0] <= getattr(cancer.rule, "code", "")[:4] <= CARCINOMAS[1]:
        return False
    if cancer.start < site.start and any(
        m.kind == "spread" and m.end == cancer.start for m in cancer.sentence.mentions
    ):
        return False
    return how in NAMING or site.code.startswith(getattr(cancer.rule, "usual_sites", ())[:1])


def is_diagnosed(mention: Mention) -> bool:
    firm = mention.status == "present" and not mention.probable and mention.stance not in PASSING
    return mention.kind == "cancer" and firm and mention.sentence.section not in PASSING_SECTIONS
