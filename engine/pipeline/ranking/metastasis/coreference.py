"""Guess the site of spread that its own sentence does not place.

Prose says "a nodule was removed from the scalp", and two sentences later "histology showed metastatic carcinoma".
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from engine.pipeline.document.annotations import Mention, Sentence, SiteMention, SiteRelation, role_of, start_of
from engine.pipeline.document.icdo import REGIONS, UNKNOWN_PRIMARY
from engine.pipeline.document.state import DocState
from engine.pipeline.ranking.metastasis.form_labels import counted
from engine.pipeline.scoring import at_least

LESION_ROLES = frozenset({"lesion", "tumour", "involved"})
ON_TISSUE = frozenset({"pathology", "procedure"})
MOST_GUESSES = 6
SAMPLE_REACH = 5
SIGN_REACH = 10


class Unplaced(NamedTuple):
    """A statement of spread, or of the cancer's return, that names no site."""

    trigger: Mention
    historical: bool


def unplaced(state: DocState) -> list[SiteRelation]:
    """The affirmed statements of spread that no frame or heading ties to an organ."""
    placed = {
        trigger
        for relation in state.site_relations
        if relation.role == "spread" and not relation.site.code.startswith((UNKNOWN_PRIMARY, REGIONS))
        for trigger in relation.triggers
        if relation.form != "remote"
    }
    return [
        relation
        for relation in state.site_relations
        if relation.form == "implied"
        and relation.site.code.startswith(UNKNOWN_PRIMARY)
        and relation.assertion == "present"
        and relation.triggers[0] not in placed
    ]


def later_diagnoses(state: DocState) -> Iterator[Unplaced]:
    """Sentences such as "the biopsy showed adenocarcinoma", which name no site, in a patient known to have a cancer."""
    cancers = [cancer for cancer in state.cancers if cancer.assertion == "present"]
    for earlier, cancer in pairwise(cancers):
        sentence = cancer.sentence
        placed = sentence.heading or not sentence.kinds.isdisjoint(("site", "node", "spread"))
        if sentence is not earlier.sentence and on_tissue(sentence) and not placed:
            yield Unplaced(cancer, cancer.historical)


def matches(state: DocState) -> Iterator[Unplaced]:
    """Sentences that find a lesion to be the known cancer again, by its likeness or as a recurrence on biopsy."""
    for mention in state.of_kind("sameness", "involved"):
        sentence = mention.sentence
        # On a scan, "the same" compares with an earlier scan.
        is_like = mention.kind == "sameness" and state.report_kind != "imaging"
        is_match = is_like or (mention.sense == "recurrence" and is_shown(sentence))
        if is_match and all(other.assertion == "present" for other in sentence.mentions):
            yield Unplaced(mention, False)


def is_shown(sentence: Sentence) -> bool:
    return on_tissue(sentence) or {"site", "lesion"} <= sentence.kinds


def on_tissue(sentence: Sentence) -> bool:
    return not sentence.kinds.isdisjoint(ON_TISSUE)


def is_subject(site: SiteMention) -> bool:
    """Whether the text speaks of a lesion in a site, or of taking tissue from it."""
    if site.assertion != "present" or site.historical or site.role == "origin" or names_a_cancer(site):
        return False
    if any(other.kind == "benign" and other.assertion == "present" for other in site.sentence.mentions):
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


def antecedent_relations(state: DocState, groups: dict[SiteMention, str]) -> Iterator[SiteRelation]:
    """For each unplaced statement, the site last spoken of and the one most spoken of.

    `groups` gives the group of each site that spread could have reached.
    """
    denied = {each.site for each in state.site_relations if each.assertion == "negated"}
    sites = [site for site in groups if is_subject(site) and site not in denied]
    spoken_of = Counter(groups[site] for site in sites)
    sampled = {groups[site] for site in sites if is_sampled(site)}
    if not sites:
        yield from in_the_organ_scanned(state, groups)
        return
    most = spoken_of.most_common(1)[0][0]
    main = next(site for site in sites if groups[site] == most)
    statements = [
        Unplaced(relation.triggers[0], relation.historical)
        for relation in unplaced(state)
        if relation.triggers[0].kind == "spread" and not relation.sentence.heading
    ]
    guesses = (statements, later_diagnoses(state), matches(state))
    for bare in chain.from_iterable(islice(found, MOST_GUESSES) for found in guesses):
        sentence = bare.trigger.sentence
        index = bisect_left(sites, sentence.end, key=start_of)
        last = sites[index - 1].sentence if index else None
        latest = [site for site in sites[max(index - MOST_GUESSES, 0) : index] if site.sentence is last]
        for site in latest if any(groups[site] == most for site in latest) else (*latest, main):
            group = groups[site]
            traits = [f"antecedent sampled {group in sampled}", *wording(bare)]
            traits += ["antecedent on a scan"] if state.report_kind == "imaging" else []
            traits += ["antecedent most spoken of"] if group == most else []
            traits += ["antecedent only a region"] if site.code.startswith(REGIONS) and len(latest) > 1 else []
            traits += ["antecedent removed in this sentence"] if site.is_procedure and site.sentence is sentence else []
            if site in latest:
                traits += [
                    "antecedent last",
                    *at_least("antecedent back", sentence.index - site.sentence.index, (1, 2, 5)),
                ]
            yield SiteRelation(
                site, "spread", "antecedent", [bare.trigger], sentence, "present", bare.historical, traits
            )


def in_the_organ_scanned(state: DocState, groups: dict[SiteMention, str]) -> Iterator[SiteRelation]:
    """An MRI of the liver that concludes "two metastases" has found them there."""
    titles = [scan.sentence for scan in state.of_kind("imaging")[:1] if state.report_kind == "imaging"]
    organs = [site for title in titles for site in title.sites]
    if len(organs) == 1 and organs[0] in groups and not organs[0].code.startswith(REGIONS):
        for relation in unplaced(state):
            trigger, sentence = relation.triggers[0], relation.sentence
            if sentence.role.is_conclusion and trigger.kind == "spread" and not (trigger.sense or sentence.sites):
                yield SiteRelation(
                    organs[0], "spread", "antecedent", [trigger], sentence, "present", False, ["antecedent scanned"]
                )


def wording(bare: Unplaced) -> list[str]:
    """A diagnosis made on tissue, or one that names its source, is about a lesion. "Metastatic cancer" may not be."""
    trigger, mentions = bare.trigger, bare.trigger.sentence.mentions
    traits = ["antecedent on tissue"] if on_tissue(bare.trigger.sentence) else []
    traits += ["antecedent of a cancer"] if trigger.kind == "cancer" else []
    traits += [f"antecedent by {trigger.kind}"] if trigger.kind in ("sameness", "involved") else []
    traits += ["antecedent with its source"] if any(role_of(mention) == "origin" for mention in mentions) else []
    traits += ["antecedent of a probable finding"] if trigger.probable else []
    traits += ["antecedent in the first sentence"] if bare.trigger.sentence.index == 0 or trigger.historical else []
    return traits
