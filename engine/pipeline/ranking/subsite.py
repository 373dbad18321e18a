"""Where in the organ is the tumour?"""

from collections import defaultdict

from engine.pipeline.document.annotations import Mention, Sentence, SiteMention, role_of, start_of
from engine.pipeline.document.icdo import NODES
from engine.pipeline.document.prediction import WORD, Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.proximity import Proximity
from engine.pipeline.scoring import at_least

MOST_MENTIONS = 6
NEAR = 4
NODAL = ("node", "station")


def subsite_mentions(state: DocState, lexicon: Lexicon, organ: str, side: str | None = None) -> list[Mention]:
    """The organ's own mentions and the words for its parts, of which some depend on the side."""
    found = [m for m in state.mentions if m.code and m.code.startswith(organ) and m.kind != "station"]
    vocabularies = filter(None, (lexicon.parts.get(organ), lexicon.parts.get(f"{organ} {side}")))
    if matches := [match for parts in vocabularies for match in parts.find_in(state)]:
        named = {position for mention in (*found, *state.decoys) for position in range(mention.start, mention.end)}
        for start, end, rules in matches:
            if start not in named or end - 1 not in named:
                found += [SiteMention(start, end, "part", rule, state.sentence_at(start), rule.code) for rule in rules]
    return sorted(found, key=start_of)


def subsite_candidates(state: DocState, lexicon: Lexicon, organ: str, side: str | None) -> list[Candidate[str]]:
    """The organ with no subsite, and then each mention of a subsite."""
    general = lexicon.general_sites[organ].code
    candidates = [Candidate(general, ["general", f"general {organ}", f"general in {state.report_kind}"])]
    by_code: defaultdict[str, list[Mention]] = defaultdict(list)
    for mention in subsite_mentions(state, lexicon, organ, side):
        if mention.code[-1] != "9":
            by_code[mention.code].append(mention)
    if not by_code:
        return candidates
    proximity = Proximity(state)
    codes_in: defaultdict[Sentence, set[str]] = defaultdict(set)
    for code, mentions in by_code.items():
        for mention in mentions:
            codes_in[mention.sentence].add(code)
    overlapping = f"{organ}.8"
    usual = {site for cancer in state.cancers for site in cancer.rule.usual_sites[:1]}
    for order, (code, mentions) in enumerate(by_code.items()):
        of_code = [
            f"code {code}",
            f"order {min(order, 2)}",
            f"alone {len(by_code) == 1} in {organ}",
            f"rivals {min(len(by_code) - 1, 3)}",
            *at_least("named", len(mentions), (2, 4)),
        ]
        of_code += ["usual for the histology"] if code in usual else []
        for mention in sorted(mentions, key=lambda mention: mention not in proximity.roles)[:MOST_MENTIONS]:
            features = [*proximity.describe(mention), *wording(mention, organ, state)]
            if len(codes_in[mention.sentence]) > 1:
                features.append("shares its sentence")
                if overlapping in lexicon.general_sites:
                    candidates.append(
                        Candidate(overlapping, [*features, "overlapping", f"overlapping {organ}"], [mention])
                    )
            candidates.append(Candidate(code, features + of_code, [mention]))
    return candidates


def wording(mention: Mention, organ: str, state: DocState) -> list[str]:
    sentence = mention.sentence
    features = ["a procedure" if mention.is_procedure else f"a {mention.kind}"]
    if any(
        other is not mention and other.code.startswith(organ) and abs(other.start - mention.start) <= NEAR
        for other in sentence.mentions
    ):
        features.append(f"a {mention.kind} beside its organ")
    if mention.assertion != "present":
        features.append("not affirmed")
    if sentence.colon and mention.end == sentence.colon and mention.kind == "cancer":
        features.append("a checklist's label")
    if not sentence.kinds.isdisjoint(NODAL) and any(
        other.kind in NODAL and abs(other.start - mention.start) <= 2 for other in sentence.mentions
    ):
        features.append(f"says where a node is, for a lymphoma {organ == NODES}")
    if mention.kind == "part" and any(
        other.start <= mention.start < other.end
        for other in sentence.mentions
        if role_of(other) in ("tumour", "origin")
    ):
        features.append("the region of the cancer")
    before = state.words[max(mention.start - NEAR, sentence.start) : mention.start]
    return features + [f"{WORD}after: {word}" for word in set(before) if word.isalpha()]
