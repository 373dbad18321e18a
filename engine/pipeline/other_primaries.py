"""Find cancers of other organs: a second primary, or a past one."""

from collections import defaultdict

from engine.pipeline.lexicon import NODES, UNKNOWN_PRIMARY, Lexicon
from engine.pipeline.questions.candidate import Candidate
from engine.pipeline.questions.site import REGIONS
from engine.pipeline.ranker import Verdict
from engine.pipeline.reading import Mention, Reading
from engine.rulebook.schema import Rule

PASSING_SECTIONS = frozenset({"gross", "blocks", "frozen", "specimens", "comment", "microscopic"})
"""Where a pathologist names a cancer without diagnosing it."""
DIRECT = 3
CONFIDENCE = 0.7
"""Rules, not the ranker, decide on these, so they have no probability of their own."""


def other_organs(verdict: Verdict, reading: Reading, lexicon: Lexicon) -> list[Candidate]:
    """Organs that the report gives a cancer of their own, which the main one cannot account for."""
    main = verdict.sites[0].value
    claims = claims_by_organ(reading, main)
    own = claims.pop(main, [])
    if not claims:
        return []
    elsewhere = {cancer for named in claims.values() for _, cancer in named}
    own_histologies = {cancer.rule for _, cancer in own if cancer not in elsewhere}
    reached = {main, NODES, REGIONS, UNKNOWN_PRIMARY, *(lexicon.fact("includes", main) or ())}
    reached.update(link.site.code[:3] for link in reading.links if link.status == "present" and link.role == "spread")
    spread = {group for group, ranked in verdict.spread.items() if ranked[0].value} - {"other"}
    neighbours = {code[:3] for code in lexicon.fact("neighbours", main) or ()}
    others = []
    for organ, named in claims.items():
        site = named[0][0]
        loose = not {main, *claims}.isdisjoint(lexicon.fact("includes", organ) or ())
        # One tumour across a border is given both names, so a neighbour needs a named histology of its own, or a past.
        distinct = any(cancer.historical or is_other_histology(cancer, own_histologies) for _, cancer in named)
        known = organ in lexicon.general_sites and organ not in reached and lexicon.group(site.code) not in spread
        if known and not loose and (distinct or organ not in neighbours):
            others.append(Candidate(organ, [], list(dict.fromkeys(named[0])), pooled=CONFIDENCE))
    return others


def claims_by_organ(reading: Reading, main: str) -> defaultdict[str, list[tuple[Mention, Mention]]]:
    """(site, cancer) wherever a cancer is named together with its organ, or its name implies one."""
    claims = defaultdict(list)
    for link in reading.links:
        site = link.site
        if link.status == "present" and link.role in ("tumour", "origin"):
            for cancer in filter(is_diagnosed, link.anchors):
                direct = (
                    max(cancer.start - site.end, site.start - cancer.end) <= DIRECT and site.sentence is cancer.sentence
                )
                usual = getattr(cancer.rule, "usual_sites", ())[:1]
                heads = site in site.sentence.heading or site.is_procedure
                if site.code.startswith(main) or (
                    not cancer.code and (site.code.startswith(usual) or (direct and not heads))
                ):
                    claims[site.code[:3]].append((site, cancer))
    for cancer in filter(is_diagnosed, reading.mentions):
        if cancer.code:
            claims[cancer.code[:3]].append((cancer, cancer))
    return claims


def is_diagnosed(mention: Mention) -> bool:
    firm = mention.status == "present" and not mention.probable
    return mention.kind == "cancer" and firm and mention.sentence.section not in PASSING_SECTIONS


def is_other_histology(cancer: Mention, own: set[Rule]) -> bool:
    code = getattr(cancer.rule, "code", "")
    return (
        bool(own)
        and not code.startswith(("800", "801"))
        and all(getattr(rule, "code", "")[:3] != code[:3] for rule in own)
    )
