"""Gather what a report says for one organ."""

from dataclasses import dataclass, field

from engine.pipeline.document.annotations import (
    Mention,
    Sentence,
    SiteRelation,
)
from engine.pipeline.document.labels import DIAGNOSIS_KINDS
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon


@dataclass(slots=True)
class OrganEvidence:
    """What a report says for one organ."""

    features: set[str] = field(default_factory=set)
    mentions: list[Mention] = field(default_factory=list)
    support: list[Mention] = field(default_factory=list)
    lesions: list[Mention] = field(default_factory=list)


def add_implied(evidence: OrganEvidence, cancer: Mention) -> None:
    if cancer.assertion != "present":
        evidence.features.add(f"implied, {cancer.assertion}")
        evidence.mentions += [cancer] if cancer.assertion != "negated" else []
        return
    evidence.support.append(cancer)
    evidence.features.update(("implied", f"support, past {cancer.historical}"))
    evidence.features.add(f"support {cancer.certainty}")


def add_mention(evidence: OrganEvidence, site: Mention) -> None:
    sentence = site.sentence
    if site.assertion != "negated":
        evidence.mentions.append(site)

    evidence.features.add(f"named in zone {sentence.zone}")
    for other in sentence.mentions:
        if other.assertion == "uncertain" and other.kind in ("suspicion", "cancer", "malignant"):
            evidence.features.add("beside a doubted cancer")
    if site.is_procedure:
        evidence.features.add(f"procedure, past {site.historical}")
    if sentence.section in ("diagnosis", "synoptic", "impression", "history"):
        evidence.features.add(f"named in {sentence.section}")


def add_relation(
    evidence: OrganEvidence, relation: SiteRelation, state: DocState, part_of: frozenset[str], is_affirmed: bool
) -> None:
    role, kind = relation.role, state.report_kind
    if relation.assertion != "present":
        evidence.features.add(f"{role}, {relation.assertion}")
        if role in ("origin", "tumour") and relation.assertion != "negated":
            evidence.features.add(f"doubted {role}, in a conclusion {relation.sentence.role.is_conclusion}")
            evidence.features.add(f"doubted {role}, with a cancer affirmed {is_affirmed}")
            is_one_of_many = (
                role == "origin" and len({site.code[:3] for site in relation.sentence.sites if site.role == role}) > 2
            )
            evidence.features.update(["one of several origins"] if is_one_of_many else ())
        # Where nothing is affirmed, the organ of the suspicion is sought.
        if is_affirmed or relation.assertion != "uncertain" or role not in ("origin", "tumour", "lesion"):
            return
    evidence.features.update((role, f"link {relation.form} {role}"))
    if role == "tumour" and relation.site in relation.sentence.heading:
        organs = len({site.code[:3] for site in relation.sentence.heading})
        evidence.features.add(
            f"heads a cancer, alone {organs == 1}, first {relation.site is relation.sentence.heading[0]}"
        )
    if role in ("origin", "tumour"):
        evidence.support.insert(0 if role == "origin" else len(evidence.support), relation.site)
        evidence.features.update((f"{role} in {relation.sentence.section}", f"support, past {is_past(relation)}"))
        evidence.features.add(f"{role} in zone {relation.sentence.zone} of {kind}")

        for trigger in relation.triggers:
            if trigger.certainty:
                evidence.features.add(f"support {trigger.certainty}")
            if trigger.kind == "origin":
                evidence.features.add(f"origin by {trigger.sense or trigger.kind}, in {kind}")
        if is_called_primary(relation):
            evidence.features.update(
                ("called a primary cancer", f"called a primary cancer of {relation.site.code[:3]}")
            )
        spread = [m for m in relation.sentence.mentions if m.kind == "spread" and m.assertion == "present"]
        if (role, relation.form) == ("tumour", "preposition") and any(m.end <= relation.site.start for m in spread):
            evidence.features.update(("holds a metastatic cancer", f"holds a metastatic cancer in {kind}"))
        is_named = relation.form in ("compound", "modifier") or not part_of.isdisjoint(
            state.words[relation.site.start - 2 : relation.site.start]
        )
        if role == "tumour" and is_named and spread and kind != "pathology":
            evidence.features.add("its cancer is named with spread")
    elif role == "lesion":
        evidence.lesions.append(relation.site)
        if not is_affirmed:
            is_doubted = not relation.sentence.kinds.isdisjoint(DIAGNOSIS_KINDS)
            evidence.features.add(
                f"suspect lesion, concluded {relation.sentence.role.is_conclusion}, judged {is_doubted}"
            )


def is_called_primary(relation: SiteRelation) -> bool:
    """As in "primary peritoneal carcinoma", which rules out the organ that such a cancer usually starts in."""
    site = relation.site
    is_led = any(each.kind == "origin" and each.end == site.start for each in relation.triggers)
    is_named = any(each.kind in ("cancer", "tumour") and each.start >= site.end for each in site.sentence.mentions)
    return is_led and is_named and site.sentence.section not in ("history", "past_history")


def is_past(relation: SiteRelation) -> bool:
    return relation.historical or relation.sentence.section == "past_history"


def is_general(sentence: Sentence, state: DocState, lexicon: Lexicon) -> bool:
    """Whether a sentence is about such cancers at large."""
    if sentence.kinds.isdisjoint(DIAGNOSIS_KINDS):
        return bool(state.where(lexicon.words_for("at_large"), sentence.start, sentence.end))
    return any(mention.certainty == "general" for mention in sentence.mentions)


def is_a_risk(relation: SiteRelation, state: DocState, lexicon: Lexicon) -> bool:
    """Whether a cancer is one of several that a sentence lists as likely, as in "risks of breast and lung cancer"."""
    sentence = relation.sentence
    is_likely = state.where(lexicon.words_for("at_large"), sentence.start, relation.site.start)
    return bool(is_likely) and sum(site.role == "tumour" for site in sentence.sites) > 1
