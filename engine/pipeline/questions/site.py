"""In which organ did the tumour arise, if there is one?"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from engine.pipeline.lexicon import NODES, UNKNOWN_PRIMARY, Lexicon
from engine.pipeline.questions.candidate import Candidate, at_least
from engine.pipeline.reading import Link, Mention, Reading
from engine.rulebook.schema import HistologyRule

PRIMARY_ROLES = ("origin", "tumour")
MOST_EVIDENCE = 3


@dataclass(slots=True)
class Case:
    """What a report says for one organ."""

    features: set[str] = field(default_factory=set)
    mentions: list[Mention] = field(default_factory=list)
    support: list[Mention] = field(default_factory=list)


def site_candidates(reading: Reading, lexicon: Lexicon) -> list[Candidate]:
    cases: defaultdict[str, Case] = defaultdict(Case)
    cancers = []
    for mention in reading.mentions:
        if mention.kind == "cancer":
            cancers.append(mention)
            if mention.code:
                add_implied(cases[mention.code[:3]], mention)
        elif mention.kind == "site" and mention.status != "family":
            case = cases[mention.code[:3]]
            case.mentions.append(mention)
            if mention.is_procedure:
                case.features.add("procedure")
    affirmed = [cancer for cancer in cancers if cancer.status == "present"]
    usual = usual_sites(affirmed)
    for link in reading.links:
        if link.site.kind == "site" or NODES in usual:
            add_link(cases[link.site.code[:3]], link)
    if usual and not any(organ in cases and cases[organ].support for organ in usual):
        cases[usual[0]].features.add("default for the histology")
    compare(cases, usual, reading)
    candidates = [
        Candidate(
            organ, [*case.features, f"organ {organ}"], (case.support or case.mentions or affirmed)[:MOST_EVIDENCE]
        )
        for organ, case in cases.items()
        if organ in lexicon.general_sites and (case.mentions or case.support or affirmed)
    ]
    spread = [mention for mention in reading.mentions if mention.kind == "spread" and mention.status == "present"]
    if affirmed or spread:
        unknown = ["unknown primary", f"unknown primary, spread {bool(spread)}", f"unknown primary, in {reading.kind}"]
        candidates.append(Candidate(UNKNOWN_PRIMARY, unknown, (spread or affirmed)[:1]))
    return [*candidates, Candidate(None, no_tumour_features(reading, cancers, spread))]


def add_implied(case: Case, cancer: Mention) -> None:
    if cancer.status != "present":
        case.features.add(f"implied, {cancer.status}")
        return
    case.support.append(cancer)
    case.features.update(("implied", f"implied in {cancer.sentence.section}", f"implied, past {cancer.historical}"))


def add_link(case: Case, link: Link) -> None:
    role = link.role
    if link.status != "present":
        case.features.add(f"{role}, {link.status}")
        return
    named = any(anchor.kind in ("cancer", "malignant") for anchor in link.anchors)
    case.features.update(
        (
            role,
            f"link {link.how} {role}",
            f"{role} in {link.sentence.section}",
            f"{role}, cancer {named}, past {link.historical}",
        )
    )
    if role == "origin":
        case.support.insert(0, link.site)
    elif role == "tumour":
        case.support.append(link.site)


def usual_sites(cancers: list[Mention]) -> list[str]:
    """Where the histology that the report names most often arises, commonest first."""
    rules = [cancer.rule for cancer in cancers if isinstance(cancer.rule, HistologyRule)]
    named = Counter((rule.site,) if rule.site else rule.usual_sites for rule in rules if rule.site or rule.usual_sites)
    return [code[:3] for code in named.most_common(1)[0][0]] if named else []


def compare(cases: dict[str, Case], usual: list[str], reading: Reading) -> None:
    """Add the features that set an organ beside its rivals."""
    if not cases:
        return
    most_named = max(len(case.mentions) for case in cases.values())
    most_support = max(len(case.support) for case in cases.values())
    first_named = min((case.mentions[0].start for case in cases.values() if case.mentions), default=0)
    first_support = min((mention.start for case in cases.values() for mention in case.support), default=0)
    supported = [organ for organ, case in cases.items() if case.support]
    sized = {
        site.code[:3]
        for size in reading.mentions
        if size.kind == "size" and size.role == "tumour"
        for site in (*size.sentence.mentions, *size.sentence.heading)
    }
    for organ, case in cases.items():
        features = case.features
        features.update(at_least("named", len(case.mentions), (1, 2, 4, 8, 16)))
        if case.mentions:
            features.update(at_least("share of names", len(case.mentions) / most_named, (0.25, 0.5, 1)))
            if case.mentions[0].start == first_named:
                features.add(f"named first, in {reading.kind}")
        if case.support:
            features.update(at_least("support", len(case.support), (1, 2, 3, 5)))
            features.update(at_least("share of support", len(case.support) / most_support, (0.5, 1)))
            features.update(f"{organ} against {rival}" for rival in supported if rival != organ)
            if any(mention.start == first_support for mention in case.support):
                features.add(f"supported first, in {reading.kind}")
            if "spread" in features:
                features.add("both supported and spread to")
        elif not supported:
            features.add("no organ is supported")
            features.update(
                [f"{role}, with no organ supported" for role in ("lesion", "spread", "procedure") if role in features]
            )
        if organ in sized:
            features.add("beside a tumour size")
        if usual:
            fit = "usual" if organ == usual[0] else "known" if organ in usual else "unusual"
            features.update((f"{fit} for the histology", f"{fit} for a histology of {usual[0]}"))


def no_tumour_features(reading: Reading, cancers: list[Mention], spread: list[Mention]) -> list[str]:
    features = {"none", f"none, in {reading.kind}"}
    affirmed = [cancer for cancer in cancers if cancer.status == "present"]
    features.update(at_least("none, cancers", len(affirmed), (1, 2, 3, 5)))
    for cancer in cancers:
        features.add(f"none, cancer {cancer.status} in {cancer.sentence.section}")
    if not affirmed:
        features.update(("none, no cancer affirmed", f"none, no cancer affirmed in {reading.kind}"))
    elif not all(getattr(cancer.rule, "code", "").startswith("8000") for cancer in affirmed):
        features.add("none, a histology is named")
    if cancers:
        features.add(f"none, last cancer {cancers[-1].status}")
    if affirmed and all(cancer.probable for cancer in affirmed):
        features.add(f"none, only probable, in {reading.kind}")
    if spread:
        features.add("none, spread")
    for mention in reading.mentions:
        if mention.kind in ("benign", "malignant", "stage") and mention.status == "present":
            features.add(f"none, {mention.kind}")
            if mention.kind == "benign" and (not affirmed or mention.start > affirmed[-1].start):
                features.add("none, benign has the last word")
    return list(features)
