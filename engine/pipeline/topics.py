"""Guess the site of spread that its own sentence does not place.

Prose says "a nodule was removed from the scalp", and two sentences later "histology showed metastatic carcinoma".
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from engine.pipeline.lexicon import REGIONS, UNKNOWN_PRIMARY
from engine.pipeline.questions.candidate import at_least
from engine.pipeline.reading import Link, Mention, Reading, Sentence, start_of
from engine.pipeline.statements import counted

LESION_ROLES = frozenset({"lesion", "tumour", "involved"})
ON_TISSUE = frozenset({"pathology", "procedure"})
MOST_GUESSES = 6
SAMPLE_REACH = 5
SIGN_REACH = 10


def unplaced(reading: Reading) -> list[Link]:
    """The affirmed statements of spread that no frame or heading ties to an organ."""
    placed = {
        anchor
        for link in reading.links
        if link.role == "spread" and not link.site.code.startswith((UNKNOWN_PRIMARY, REGIONS))
        for anchor in link.anchors
        if link.how != "site-then-metastasis"
    }
    return [
        link
        for link in reading.links
        if link.how == "implied"
        and link.site.code.startswith(UNKNOWN_PRIMARY)
        and link.status == "present"
        and link.anchors[0] not in placed
    ]


def later_diagnoses(reading: Reading) -> Iterator[Link]:
    """Sentences such as "the biopsy showed adenocarcinoma", which name no site, in a patient known to have a cancer."""
    cancers = [cancer for cancer in reading.of_kind("cancer") if cancer.status == "present"]
    for earlier, cancer in pairwise(cancers):
        sentence = cancer.sentence
        placed = sentence.heading or not sentence.kinds.isdisjoint(("site", "node", "spread"))
        if sentence is not earlier.sentence and on_tissue(sentence) and not placed:
            yield Link(cancer, "spread", "implied", [cancer], sentence, "present", cancer.historical)


def matches(reading: Reading) -> Iterator[Link]:
    """Sentences that find a lesion to be the known cancer again, by its likeness or as a recurrence on biopsy."""
    for mention in reading.of_kind("sameness", "involved"):
        sentence = mention.sentence
        is_match = mention.kind == "sameness" or (mention.rule.id == "recurrence" and is_shown(sentence))
        if is_match and all(other.status == "present" for other in sentence.mentions):
            yield Link(mention, "spread", "implied", [mention], sentence, "present", False)


def is_shown(sentence: Sentence) -> bool:
    return on_tissue(sentence) or {"site", "lesion"} <= sentence.kinds


def on_tissue(sentence: Sentence) -> bool:
    return not sentence.kinds.isdisjoint(ON_TISSUE)


def is_subject(site: Mention) -> bool:
    """Whether the text speaks of a lesion in a site, or of taking tissue from it."""
    if site.status != "present" or site.historical or site.role == "origin" or names_a_cancer(site):
        return False
    if site.kind == "node" and counted(site.sentence.mentions) == {0}:
        return False
    signs = (other for other in site.sentence.mentions if other.kind == "sign")
    shows = site.kind == "node" or any(abs(sign.start - site.start) <= SIGN_REACH for sign in signs)
    return site.role in LESION_ROLES or is_sampled(site) or (shows and not site.role)


def names_a_cancer(site: Mention) -> bool:
    return any(other.kind == "cancer" and other.start == site.end for other in site.sentence.mentions)


def is_sampled(site: Mention) -> bool:
    return site.is_procedure or any(
        other.kind in ON_TISSUE and abs(other.start - site.start) <= SAMPLE_REACH for other in site.sentence.mentions
    )


def topic_links(reading: Reading, groups: dict[Mention, str]) -> Iterator[Link]:
    """For each unplaced statement, the site last spoken of and the one most spoken of.

    `groups` gives the group of each site that spread could have reached.
    """
    sites = [site for site in groups if is_subject(site)]
    spoken_of = Counter(groups[site] for site in sites)
    sampled = {groups[site] for site in sites if is_sampled(site)}
    if not sites:
        return
    most = spoken_of.most_common(1)[0][0]
    main = next(site for site in sites if groups[site] == most)
    statements = [link for link in unplaced(reading) if link.anchors[0].kind == "spread" and not link.sentence.heading]
    guesses = (statements, later_diagnoses(reading), matches(reading))
    for bare in chain.from_iterable(islice(found, MOST_GUESSES) for found in guesses):
        sentence = bare.sentence
        index = bisect_left(sites, sentence.end, key=start_of)
        last = sites[index - 1].sentence if index else None
        latest = [site for site in sites[max(index - MOST_GUESSES, 0) : index] if site.sentence is last]
        for site in latest if any(groups[site] == most for site in latest) else (*latest, main):
            group = groups[site]
            traits = at_least("topic spoken of", spoken_of[group], (2, 4))
            traits += [f"topic sampled {group in sampled}", f"topic alone {len(spoken_of) == 1}", *wording(bare)]
            traits += ["topic on a scan"] if reading.kind == "imaging" else []
            traits += ["topic most spoken of"] if group == most else []
            traits += ["topic only a region"] if site.code.startswith(REGIONS) and len(latest) > 1 else []
            traits += ["topic removed in this sentence"] if site.is_procedure and site.sentence is sentence else []
            if site in latest:
                traits += ["topic last", *at_least("topic back", sentence.index - site.sentence.index, (1, 2, 5))]
            yield Link(site, "spread", "topic", bare.anchors, sentence, "present", bare.historical, traits)


def wording(bare: Link) -> list[str]:
    """A diagnosis made on tissue, or one that names its source, is about a lesion. "Metastatic cancer" may not be."""
    anchor, mentions = bare.anchors[0], bare.sentence.mentions
    traits = ["topic on tissue"] if on_tissue(bare.sentence) else []
    traits += ["topic of a cancer"] if anchor.kind == "cancer" else []
    traits += [f"topic by {anchor.kind}"] if anchor.kind in ("sameness", "involved") else []
    traits += ["topic with its source"] if any(mention.role == "origin" for mention in mentions) else []
    traits += ["topic of a probable finding"] if anchor.probable else []
    traits += ["topic in the first sentence"] if bare.sentence.index == 0 or anchor.historical else []
    return traits
