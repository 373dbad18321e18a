"""If there is a cancer, in which organ did it arise?"""

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import mode

from engine.pipeline.claims import PASSING
from engine.pipeline.lexicon import NODES, REGIONS, UNKNOWN_PRIMARY, Lexicon
from engine.pipeline.questions.candidate import Candidate, at_least
from engine.pipeline.questions.story import story_features
from engine.pipeline.reading import Link, Mention, Reading, Sentence, start_of
from engine.pipeline.site_lists import is_fluid
from engine.rulebook.schema import HistologyRule

MOST_EVIDENCE = 3
COMPANY = frozenset({"size", "spread", "stage", "cancer_trait", "cancer_care", "benign", "procedure", "involved"})
PLACING = frozenset({"tumour", "origin", "spread"})
NAMING = frozenset({"site-cancer", "cancer-of"})
"""The links in which a site is part of the cancer's name."""
LINEAGES = ((9590, "blood"), (9540, "sarcoma"), (9380, "neural"), (9120, "sarcoma"), (9050, "other"), (8800, "sarcoma"),
            (8720, "melanoma"), (8580, "other"), (8010, "carcinoma"), (0, "unknown"))  # fmt: skip
"""Where each block of ICD-O-3 morphology codes starts."""


@dataclass(slots=True)
class Case:
    """What a report says for one organ."""

    features: set[str] = field(default_factory=set)
    mentions: list[Mention] = field(default_factory=list)
    support: list[Mention] = field(default_factory=list)
    lesions: list[Mention] = field(default_factory=list)


def site_candidates(reading: Reading, lexicon: Lexicon) -> list[Candidate]:
    cancers = reading.of_kind("cancer")
    affirmed = [cancer for cancer in cancers if cancer.status == "present"]
    affirmed = [cancer for cancer in affirmed if cancer.stance not in PASSING] or affirmed
    usual = usual_sites([cancer for cancer in affirmed if cancer.stance != "past"] or affirmed)
    cases: defaultdict[str, Case] = defaultdict(Case)
    organs = {mention: mention.code[:3] for mention in reading.of_kind("site", "node")}
    if usual and REGIONS in organs.values():
        organs |= {site: usual[0] for site in organs if is_region_of(usual[0], site, reading, lexicon)}
    for cancer in cancers:
        if cancer.code:
            add_implied(cases[cancer.code[:3]], cancer)
    for mention, organ in organs.items():
        if mention.status != "family" and (organ != NODES or NODES in usual):
            add_mention(cases[organ], mention)
    owners = {cancer: cancer.code[:3] for cancer in cancers if cancer.code}
    owners |= {
        anchor: organs[link.site]
        for link in reading.links
        if link.how in NAMING and link.site in organs
        for anchor in link.anchors
    }
    for link in reading.links:
        if (organ := organs.get(link.site, "")) not in cases:
            continue
        # Under "kidney and adrenal", an adrenal cortical carcinoma says nothing for the kidney.
        is_loose = link.role == "tumour" and link.how not in NAMING
        if is_loose and next(filter(None, map(owners.get, link.anchors)), organ) != organ:
            cases[organ].features.add("beside another organ's cancer")
        elif link.role == "tumour" and is_fluid(reading.words, link.site, lexicon.words_for("fluid")):
            cases[organ].features.add("tumour in its fluid")
        else:
            add_link(cases[organ], link, reading.kind)
    if (subject := subject_of(affirmed, reading)) and (organ := organs[subject]) in cases:
        cases[organ].features.add(f"the lesion before an unplaced diagnosis, in {reading.kind}")
    for organ, feature in story_features(reading, organs) if reading.kind != "pathology" else ():
        if organ in cases:
            cases[organ].features.add(feature)
    if usual and not cases[usual[0]].support:
        rivals = any(case.support for case in cases.values())
        cases[usual[0]].features.update((f"default for the histology, rivals {rivals}", f"default {usual[0]}"))
    compare(cases, usual, affirmed, reading)
    prefer_specific(cases, lexicon)
    candidates = [
        Candidate(
            organ,
            list(case.features),
            list(dict.fromkeys(case.support or case.lesions or case.mentions or affirmed))[:MOST_EVIDENCE],
        )
        for organ, case in cases.items()
        if organ in lexicon.general_sites
    ]
    spread = [mention for mention in reading.of_kind("spread") if mention.status == "present"]
    unknown = [
        "unknown primary",
        f"unknown primary, spread {bool(spread)}",
        f"unknown primary, spread {bool(spread)}, in {reading.kind}",
    ]
    return [
        *candidates,
        Candidate(
            UNKNOWN_PRIMARY, unknown, (spread or affirmed or reading.of_kind("malignant", "stage", "tumour"))[:1]
        ),
    ]


def subject_of(cancers: list[Mention], reading: Reading) -> Mention | None:
    """In "a mass in the colon ... histology showed sarcoma", the last lesion before a diagnosis that names no site."""
    bare = next((cancer for cancer in cancers if not cancer.historical), None)
    if bare is None or any(bare in link.anchors and link.role in PLACING for link in reading.links):
        return None
    lesions = [
        link.site
        for link in reading.links
        if link.role == "lesion"
        and link.status == "present"
        and link.site.start < bare.start
        and link.site.kind == "site"
    ]
    organs = [site for site in lesions if not site.code.startswith(REGIONS)] or lesions
    return organs[-1] if organs else None


def is_region_of(tissue: str, site: Mention, reading: Reading, lexicon: Lexicon) -> bool:
    """A region takes the tissue of the histology: a melanoma of the thigh is in its skin."""
    parts = lexicon.parts.get(tissue) if site.code.startswith(REGIONS) else None
    return bool(parts and next(parts.find(reading.words, site.start, site.end), None))


def usual_sites(cancers: list[Mention]) -> list[str]:
    """Where the histology that the report names most often arises, commonest first."""
    rules = [cancer.rule for cancer in cancers if isinstance(cancer.rule, HistologyRule)]
    named = [(rule.site,) if rule.site else rule.usual_sites for rule in rules if rule.site or rule.usual_sites]
    return [code[:3] for code in mode(named)] if named else []


def lineage_of(cancers: list[Mention]) -> str:
    codes = [int(cancer.rule.code[:4]) for cancer in cancers if isinstance(cancer.rule, HistologyRule)]
    code = mode([code for code in codes if code >= LINEAGES[-2][0]] or [0])
    return next(name for start, name in LINEAGES if code >= start)


def add_implied(case: Case, cancer: Mention) -> None:
    if cancer.status != "present":
        case.features.add(f"implied, {cancer.status}")
        return
    case.support.append(cancer)
    case.features.update(("implied", f"implied in {cancer.sentence.section}", f"support, past {cancer.historical}"))
    case.features.update((f"implied and {cancer.stance}", f"support {cancer.stance}"))


def add_mention(case: Case, site: Mention) -> None:
    sentence = site.sentence
    if site.status != "negated":
        case.mentions.append(site)
    if sentence.heading and sentence.heading[0] is site and sentence.under_specimen:
        case.features.add("first in a specimen's heading")
    if sentence.section == "past_history":
        case.features.add("named in the past history")
    if site.is_procedure:
        case.features.add(f"procedure, past {site.historical}")
    if sentence.section in ("diagnosis", "synoptic", "impression", "history"):
        case.features.add(f"named in {sentence.section}")


def add_link(case: Case, link: Link, kind: str) -> None:
    role = link.role
    if link.status != "present":
        case.features.add(f"{role}, {link.status}")
        return
    if role == "origin" and is_general(link.sentence):
        case.features.add("origin, in passing")
        return
    case.features.update((role, f"link {link.how} {role}", f"{role} in {kind}"))
    if role == "tumour" and link.site in link.sentence.heading:
        organs = len({site.code[:3] for site in link.sentence.heading})
        case.features.add(f"heads a cancer, alone {organs == 1}, first {link.site is link.sentence.heading[0]}")
    if role in ("origin", "tumour"):
        case.support.insert(0 if role == "origin" else len(case.support), link.site)
        case.features.update((f"{role} in {link.sentence.section}", f"support, past {is_past(link)}"))
        for beside in link.sentence.kinds & COMPANY:
            case.features.add(f"support beside {beside}")
        for anchor in link.anchors:
            if anchor.stance:
                case.features.add(f"support {anchor.stance}")
            if anchor.kind == "origin":
                case.features.add(f"origin by {anchor.rule.id}, in {kind}")
        if link.how == "cancer-of" and any(
            m.kind == "spread" and m.end <= link.site.start for m in link.sentence.mentions
        ):
            case.features.add("holds a metastatic cancer")
    elif role == "lesion":
        case.lesions.append(link.site)


def is_past(link: Link) -> bool:
    return link.historical or link.sentence.section == "past_history"


def is_general(sentence: Sentence) -> bool:
    return any(mention.stance == "general" for mention in sentence.mentions)


def prefer_specific(cases: dict[str, Case], lexicon: Lexicon) -> None:
    """What is said of the uterus or the mouth is also said of the part of it that holds a tumour."""
    for organ, case in cases.items():
        codes = {site.code for site in case.mentions}
        parts = {part[:3] for code in codes for part in lexicon.fact("includes", code) or ()}
        for part in filter(None, map(cases.get, parts)):
            tied = "support" if part.support else "a lesion" if part.lesions else "a name"
            case.features.add(f"a part of it has {tied}")
            if case.support:
                part.features.update((f"has {tied} inside a supported organ", f"has {tied} inside {organ}"))


def add_shares(name: str, found: list[tuple[Case, list[Mention]]], kind: str) -> None:
    """How many of some sort of mention each organ has, and which has the first and the last."""
    if not found:
        return
    most, share = max([len(mentions) for _, mentions in found]), f"share of {name}"
    firsts, lasts = [], []
    for case, mentions in found:
        case.features.update(
            at_least(name, len(mentions), (1, 2, 4, 8)), at_least(share, len(mentions) / most, (0.34, 0.67, 1))
        )
        starts = sorted(map(start_of, mentions))
        firsts.append(starts[0])
        lasts.append(starts[-1])
    found[firsts.index(min(firsts))][0].features.add(f"first of {name}, in {kind}")
    found[lasts.index(max(lasts))][0].features.add(f"last of {name}, in {kind}")


def compare(cases: dict[str, Case], usual: list[str], affirmed: list[Mention], reading: Reading) -> None:
    """Add the features that set an organ beside its rivals."""
    add_shares("mentions", [(case, case.mentions) for case in cases.values() if case.mentions], reading.kind)
    add_shares("support", [(case, case.support) for case in cases.values() if case.support], reading.kind)
    add_shares("lesions", [(case, case.lesions) for case in cases.values() if case.lesions], reading.kind)
    supported = [organ for organ, case in cases.items() if case.support]
    sized = {
        site.code[:3]
        for size in reading.of_kind("size")
        if size.role == "tumour"
        for site in (*size.sentence.mentions, *size.sentence.heading)
    }
    lineage = lineage_of(affirmed)
    has_spread = any(mention.status == "present" for mention in reading.of_kind("spread"))
    for organ, case in cases.items():
        features = case.features
        features.update((f"organ {organ}", f"{lineage} of {organ}"))
        if case.support:
            features.update(f"{organ} against {rival}" for rival in supported if rival != organ)
            if "spread" in features:
                features.add("both supported and spread to")
        elif not supported:
            features.update(
                [f"{role}, with no organ supported" for role in ("lesion", "spread", "nearby") if role in features]
            )
        if not (case.support or case.lesions or any(site.is_procedure for site in case.mentions)):
            features.add(f"only named, with spread {has_spread}")
        if organ in sized:
            features.add("beside a tumour size")
        if usual:
            fit = "usual" if organ == usual[0] else "known" if organ in usual else "unusual"
            features.update(
                (f"{fit} for the histology", f"{fit} for a {lineage}", f"{organ} for a histology of {usual[0]}")
            )
