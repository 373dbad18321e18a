"""On which side is the tumour?"""

from collections import Counter, defaultdict

from engine.pipeline.document.annotations import Mention, Sentence
from engine.pipeline.document.icdo import REGIONS
from engine.pipeline.document.prediction import Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ner.sides import is_side_letter
from engine.pipeline.ranking.proximity import Proximity
from engine.pipeline.ranking.rival_sides import RivalSides
from engine.pipeline.scoring import at_least
from engine.record import Laterality

MOST_MENTIONS = 5
NEAR = 4
TOLD = ("spread", "involved", "cancer", "tumour", "lesion")
"""What a sentence of prose may be about, most telling first."""
TYING = frozenset({"tumour", "origin", "lesion"})
INVOLVED = frozenset({"tumour", "origin", "involved", "spread", "lesion", "extension"})


def laterality_candidates(state: DocState, lexicon: Lexicon, organ: str) -> list[Candidate[Laterality | None]]:
    """No side, and then each site that has a side and each side word that belongs to no site."""
    sided = [mention for mention in state.mentions if mention.laterality]
    owners = {mention: owner_of(mention, organ, state, lexicon) for mention in sided}
    proximity = Proximity(state)
    for loose in loose_sides(state, lexicon, sided, organ):
        owners[loose] = "part" if is_before_a_part(loose.start, organ, state, lexicon) else "side"
    standing = standing_of(organ, state)
    owners = {
        each: owner
        for each, owner in owners.items()
        if owner == "own" or not (is_of_a_deposit(each, owner, proximity) or is_elsewhere(each, owner, organ, standing))
    }
    rivals = RivalSides([each for each in owners if owners[each] == "own"], state, proximity)
    owners = {each: owner for each, owner in owners.items() if not rivals.yields(each)}
    totals = Counter(mention.laterality for mention in owners)
    unsided = any(site.code.startswith(organ) and not site.laterality for site in proximity.roles)
    none = ["none", f"none in {state.report_kind}", f"none for {organ}", f"none, named without a side {unsided}"]
    candidates: list[Candidate[Laterality | None]] = [Candidate(None, none)]
    taken: defaultdict[tuple[str | None, str], int] = defaultdict(int)
    first = next(iter(owners), None)
    for mention in sorted(owners, key=lambda mention: mention not in proximity.roles):
        side, owner = mention.laterality, owners[mention]
        taken[side, owner] += 1
        if taken[side, owner] > MOST_MENTIONS:
            continue
        features = [owner, *proximity.describe(mention)]
        features += at_least("share", totals[side] / len(owners), (0.5, 0.75, 1))
        tied = not TYING.isdisjoint(proximity.roles.get(mention, ())) or mention.kind == "cancer"
        if state.report_kind != "pathology":
            told = next((kind for kind in TOLD if kind in mention.sentence.kinds), "nothing")
            features += (f"{owner}, beside {told}", f"{side == 'bilateral'} for both sides, beside {told}")
        if mention.is_procedure and owner == "own" and state.report_kind != "pathology":
            features.append(f"the organ's operation, bilateral {side == 'bilateral'}")
        if not tied:
            is_idle = not mention.is_procedure and mention.sentence.kinds.isdisjoint((*TOLD, "origin", "laterality"))
            if is_idle and state.report_kind != "pathology":
                features.append(f"about something else, organ seen {standing == 'seen'}")
            features += (f"untied for {organ}", f"{owner}, organ {standing}", *company(mention, organ, owner, state))
        features += [f"{owner}, first"] if mention is first else []
        if owner != "own":
            features += closeness(mention, organ)
        if side == "bilateral":
            features += ["bilateral and untied"] if not tied and not mention.is_procedure else []
            features += (f"bilateral {owner}", f"bilateral {organ}", f"bilateral, procedure {mention.is_procedure}")
        candidates.append(Candidate(side, features, [mention]))
    candidates += both_sides([mention for mention in owners if owners[mention] == "own"], proximity, organ)
    for candidate in candidates[1:]:
        candidate.features = [*candidate.features, *rivals.describe(candidate.value, organ)]
    return candidates


def is_of_a_deposit(side: Mention, owner: str, proximity: Proximity) -> bool:
    """Whether a side is a metastasis's. A loose one is, if every site of its sentence holds one."""
    sites = side.sentence.sites if owner == "side" else [side]
    return bool(sites) and all("spread" in proximity.roles.get(site, ()) for site in sites)


def is_elsewhere(side: Mention, owner: str, organ: str, standing: str) -> bool:
    """Where the report does not see the tumour, only words beside its name or its organ can give its side."""
    named = (each for each in side.sentence.mentions if each.kind == "cancer" or each.code.startswith(organ))
    gaps = (max(each.start - side.end, side.start - each.end) for each in named)
    return standing != "seen" and not any(gap < NEAR or owner in ("part", "neighbour") for gap in gaps)


def owner_of(mention: Mention, organ: str, state: DocState, lexicon: Lexicon) -> str:
    """What has the side. For a tumour of skin, soft tissue or bone, the limb that it lies in is as good as its own."""
    if mention.kind == "station":
        return "node"
    if mention.code.startswith(organ) or organ in (lexicon.site(mention.code).includes):
        return "own"
    parts = lexicon.parts.get(organ)
    if mention.code.startswith(REGIONS) and parts and next(parts.find(state.words, mention.start, mention.end), None):
        return "own"
    return "neighbour" if mention.code.startswith(lexicon.site(organ).neighbours) else mention.kind


def standing_of(organ: str, state: DocState) -> str:
    """How the report knows of the cancer. If it does not see the tumour, its sides are of other things."""
    ties = [m.sentence for m in state.cancers if m.code.startswith(organ) or m.is_typical_of((organ,))]
    ties += (each.sentence for each in state.site_relations if each.role in TYING and each.site.code.startswith(organ))
    seen = [each for each in ties if not is_recalled(each, state)]
    if ties and not seen:
        return "only in the history"
    if seen and all("spread" in each.kinds for each in seen):
        return "only as a source"
    is_described = any(each.role == "lesion" for each in state.site_relations)
    return "seen" if is_described or state.report_kind == "pathology" or not ties else "only named"


def is_recalled(sentence: Sentence, state: DocState) -> bool:
    cancers = [each for each in sentence.mentions if each.kind == "cancer"]
    is_past = sentence.section == "past_history" or (bool(cancers) and all(each.historical for each in cancers))
    return is_past or (sentence.zone == "request" and state.report_kind != "note")


def company(side: Mention, organ: str, owner: str, state: DocState) -> list[str]:
    """What the sentence of a side that is not tied to the tumour is about."""
    mentions = side.sentence.mentions
    named = any(each.kind == "cancer" for each in mentions)
    other = any(each.code and not each.code.startswith(organ) for each in (*mentions, *side.sentence.heading))
    features = [f"{owner}, with a cancer {named}, and another organ {other}, in {state.report_kind}"]
    if owner != "own" and "spread" in side.sentence.kinds:
        features.append(f"{owner}, untied beside spread")
    return features


def closeness(mention: Mention, organ: str) -> list[str]:
    own = [other.start - mention.start for other in mention.sentence.mentions if other.code.startswith(organ)]
    return ["in the organ's sentence", f"just before the organ {any(0 < gap <= NEAR for gap in own)}"] if own else []


def both_sides(own: list[Mention], proximity: Proximity, organ: str) -> list[Candidate[Laterality | None]]:
    """Bilateral, from a mention of each side. The side with less to show for it decides."""
    best: dict[str | None, tuple[int, Mention]] = {}
    for mention in own:
        roles = proximity.roles.get(mention, set())
        tie = 3 if "tumour" in roles else 2 if mention.sentence in proximity.cancer_headings else bool(roles & INVOLVED)
        if mention.laterality not in best or tie > best[mention.laterality][0]:
            best[mention.laterality] = (tie, mention)
    if "left" not in best or "right" not in best:
        return []
    shown = ("a name", "a finding", "a heading", "tumour")[min(best["left"][0], best["right"][0])]
    features = [f"{shown} on both sides", f"{shown} on both sides of {organ}"]
    return [Candidate("bilateral", features, [best["left"][1], best["right"][1]])]


def loose_sides(state: DocState, lexicon: Lexicon, sided: list[Mention], organ: str) -> list[Mention]:
    taken = {(mention.sentence, mention.laterality) for mention in sided}
    words, found = state.words, []
    for position in state.where(lexicon.side_words):
        sentence, rule = state.sentence_at(position), lexicon.side_rules[words[position]]
        if (
            (sentence, rule.means) not in taken
            and words[position] not in lexicon.words_for("side_of_plural")
            and lexicon.words_for("not_a_place").isdisjoint(words[position + 1 : position + NEAR])
            and not is_homonym(position, organ, state, lexicon)
        ):
            found.append(
                Mention(position, position + 1, "side", rule, sentence, laterality=lexicon.sides[words[position]])
            )
    for label in state.of_kind("laterality"):
        value = words[label.end : min(label.end + 2, label.sentence.end)]
        if value[:1] == [":"] and (side := lexicon.side_letters.get(value[-1])):
            found.append(Mention(label.end + 1, label.end + 2, "side", label.rule, label.sentence, laterality=side))
    for position in state.where(lexicon.words_for("side_letter")):
        if is_side_letter(state, position, lexicon.side_letters) and is_before_a_part(position, organ, state, lexicon):
            side, sentence = lexicon.side_letters[words[position]], state.sentence_at(position)
            rule = next(rule for rule in lexicon.side_rules.values() if rule.means == side)
            found += (
                []
                if (sentence, side) in taken
                else [Mention(position, position + 1, "side", rule, sentence, laterality=side)]
            )
    return found


def is_homonym(position: int, organ: str, state: DocState, lexicon: Lexicon) -> bool:
    """Whether a short form may mean something else: "RT" is radiotherapy, unless a part follows or a label leads."""
    return (
        state.typed(position).lower() in lexicon.side_homonyms
        and state.words[position - 1] != ":"
        and not is_before_a_part(position, organ, state, lexicon)
    )


def is_before_a_part(position: int, organ: str, state: DocState, lexicon: Lexicon) -> bool:
    """As in "right frontal", where a part of the organ is named but the organ is not."""
    parts, end = lexicon.parts.get(organ), min(position + NEAR, state.sentence_at(position).end)
    part = next(parts.find(state.words, position, end), None) if parts else None
    return part is not None and part[0] <= position + 1 and all(decoy.start != part[0] for decoy in state.decoys)
