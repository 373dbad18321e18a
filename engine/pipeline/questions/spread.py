"""Has the tumour spread to this group of sites? It is asked once for each group that the report raises."""

from collections import defaultdict

from engine.pipeline.lexicon import NODES, Lexicon
from engine.pipeline.questions.candidate import WORD, Candidate
from engine.pipeline.reading import Link, Mention, Reading

ROLES = frozenset({"spread", "involved", "tumour", "lesion", "extension", "nearby"})
NEAR = 3


def spread_candidates(reading: Reading, lexicon: Lexicon, organ: str) -> dict[str, list[Candidate]]:
    """For each group, "no" and then each statement that could mean yes."""
    groups: defaultdict[str, list[Candidate]] = defaultdict(lambda: [Candidate(None, ["none"])])
    neighbours = lexicon.fact("neighbours", organ) or ()
    spread_named = any(mention.kind == "spread" and mention.status == "present" for mention in reading.mentions)
    for link in reading.links:
        code = link.site.code
        if link.role not in ROLES or link.status not in ("present", "uncertain"):
            continue
        if code.startswith(organ) and (link.role != "spread" or organ == NODES):
            continue
        place = (
            "node"
            if link.site.kind == "node"
            else "same"
            if code.startswith(organ)
            else "neighbour"
            if code.startswith(neighbours)
            else "far"
        )
        group = lexicon.group(code)
        features = link_features(reading, link, place, group)
        features += (f"{link.role}, spread named {spread_named}", f"{group} from {organ}")
        groups[group].append(Candidate(True, features, [link.site, *link.anchors], link))
    if organ != NODES:
        for mention in reading.mentions:
            if features := node_features(reading, mention):
                groups[lexicon.group(NODES)].append(Candidate(True, features, [mention]))
    return dict(groups)


def link_features(reading: Reading, link: Link, place: str, group: str) -> list[str]:
    role, sentence, words = link.role, link.sentence, reading.words
    features = {f"role {role}", f"link {link.how} {role}", f"{role} to {place}", f"{role} to {group}"}
    features.update((f"in {sentence.section}", f"{role} to {place} in {reading.kind}", f"past {link.historical}"))
    features.update(f"{place}, beside {mention.kind} {mention.status}" for mention in sentence.mentions)
    for anchor in link.anchors:
        features.add(f"anchor {anchor.rule.id}")
        features.update(
            f"{WORD}before: {word}"
            for word in words[max(anchor.start - NEAR, sentence.start) : anchor.start]
            if word.isalpha()
        )
        features.update(
            f"{WORD}after: {word}"
            for word in words[anchor.end : min(anchor.end + NEAR, sentence.end)]
            if word.isalpha()
        )
        if sentence.colon and anchor.start < sentence.colon:
            features.add("anchor in a label")
    if place == "node":
        counts = [mention.value.positive for mention in sentence.mentions if mention.kind == "count"]
        features.update(f"count above zero {bool(count)}" for count in counts if count is not None)
        features.update(f"stage N{category(stage)}" for stage in reading.mentions if stage.role == "n")
    return list(features)


def category(stage: Mention) -> str:
    """The character after a stage's letter."""
    typed: str = stage.value.lower()
    return typed[typed.index(stage.role) + 1 :][:1].replace("o", "0")


def node_features(reading: Reading, mention: Mention) -> list[str]:
    """The features of a count or an N category that says that nodes are positive; otherwise none."""
    if mention.kind == "count" and mention.value.positive:
        features = ["count", f"count {mention.rule.id}", f"count in {mention.sentence.section}"]
        features += {f"count beside {other.kind} {other.status}" for other in mention.sentence.mentions}
    elif mention.kind == "stage" and mention.role == "n" and category(mention) not in "0x":
        prefix = mention.value.lower().partition("n")[0]
        features = ["stage", f"stage {mention.rule.id}", f"stage with prefix {prefix}", f"stage in {reading.kind}"]
    else:
        return []
    return features + list(
        {f"{mention.kind} with stage N{category(stage)}" for stage in reading.mentions if stage.role == "n"}
    )
