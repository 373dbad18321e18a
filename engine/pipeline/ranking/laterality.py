"""On which side is the tumour?"""

from collections import Counter, defaultdict

from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.icdo import REGIONS
from engine.pipeline.document.prediction import Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.proximity import Proximity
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
    owners.update(dict.fromkeys(loose_sides(state, lexicon, sided), "side"))
    owners.update(dict.fromkeys(lettered_parts(state, lexicon, organ), "side"))
    own = Counter(mention.laterality for mention in sided if owners[mention] == "own")
    totals = Counter(mention.laterality for mention in owners)
    proximity = Proximity(state)
    unsided = any(site.code.startswith(organ) and not site.laterality for site in proximity.roles)
    none = ["none", f"none in {state.report_kind}", f"none for {organ}", f"none, named without a side {unsided}"]
    candidates: list[Candidate[Laterality | None]] = [Candidate(None, none)]
    taken: defaultdict[tuple[str | None, str], int] = defaultdict(int)
    first, owned = next(iter(owners), None), max(own.total(), 1)
    for mention in sorted(owners, key=lambda mention: mention not in proximity.roles):
        side, owner = mention.laterality, owners[mention]
        taken[side, owner] += 1
        if taken[side, owner] > MOST_MENTIONS:
            continue
        features = [
            owner,
            f"{owner} in {state.report_kind}",
            f"procedure {mention.is_procedure}",
            *proximity.describe(mention),
        ]
        features += at_least("share", totals[side] / len(owners), (0.5, 0.75, 1))
        features += at_least("own share", own[side] / owned, (0.5, 1))
        tied = not TYING.isdisjoint(proximity.roles.get(mention, ())) or mention.kind == "cancer"
        features.append(f"{owner}, tied {tied}, in {state.report_kind}")
        if state.report_kind != "pathology":
            told = next((kind for kind in TOLD if kind in mention.sentence.kinds), "nothing")
            features += (f"{owner}, beside {told}", f"{side == 'bilateral'} for both sides, beside {told}")
        features += [f"untied for {organ}"] if not tied else []
        features += [f"{owner}, first"] if mention is first else []
        if owner != "own":
            features.append(f"{owner} for {organ}")
            features += closeness(mention, organ)
        if side == "bilateral":
            features += (f"bilateral {owner}", f"bilateral {organ}", f"bilateral, procedure {mention.is_procedure}")
        candidates.append(Candidate(side, features, [mention]))
    return candidates + both_sides([mention for mention in sided if owners[mention] == "own"], proximity, organ)


def owner_of(mention: Mention, organ: str, state: DocState, lexicon: Lexicon) -> str:
    """What has the side. For a tumour of skin, soft tissue or bone, the limb that it lies in is as good as its own."""
    if mention.code.startswith(organ) or organ in (lexicon.site(mention.code).includes):
        return "own"
    parts = lexicon.parts.get(organ)
    if mention.code.startswith(REGIONS) and parts and next(parts.find(state.words, mention.start, mention.end), None):
        return "own"
    return "neighbour" if mention.code.startswith(lexicon.site(organ).neighbours) else mention.kind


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


def loose_sides(state: DocState, lexicon: Lexicon, sided: list[Mention]) -> list[Mention]:
    taken = {(mention.sentence, mention.laterality) for mention in sided}
    words, found = state.words, []
    for position in state.where(lexicon.side_words):
        sentence, rule = state.sentence_at(position), lexicon.side_rules[words[position]]
        if (
            (sentence, rule.means) not in taken
            and words[position] not in lexicon.words_for("side_of_plural")
            and lexicon.words_for("not_a_place").isdisjoint(words[position + 1 : position + NEAR])
        ):
            found.append(
                Mention(position, position + 1, "side", rule, sentence, laterality=lexicon.sides[words[position]])
            )
    for label in state.of_kind("laterality"):
        value = words[label.end : min(label.end + 2, label.sentence.end)]
        if value[:1] == [":"] and (side := lexicon.side_letters.get(value[-1])):
            found.append(Mention(label.end + 1, label.end + 2, "side", label.rule, label.sentence, laterality=side))
    return found


def lettered_parts(state: DocState, lexicon: Lexicon, organ: str) -> list[Mention]:
    """The letter of "R frontal", where a part of the organ is named but the organ is not."""
    parts, letters, found = lexicon.parts.get(organ), lexicon.side_letters, []
    if not parts:
        return []
    for position in state.where(lexicon.words_for("side_letter")):
        sentence, side = state.sentence_at(position), letters[state.words[position]]
        part = next(parts.find(state.words, position + 1, min(position + NEAR, sentence.end)), None)
        is_letter = state.may_be_capitals(position) and state.text.startswith(" ", state.ends[position])
        if part and part[0] == position + 1 and is_letter:
            rule = next(rule for rule in lexicon.side_rules.values() if rule.means == side)
            found.append(Mention(position, position + 1, "side", rule, sentence, laterality=side))
    return found
