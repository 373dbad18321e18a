"""What a report implies and does not state. The record cannot assert it, so a person is asked."""

from collections.abc import Iterator

from engine.pipeline.document.annotations import PLURAL, Sentence, SiteRelation
from engine.pipeline.document.icdo import ANY_TUMOUR, NODE_GROUP
from engine.pipeline.document.labels import BENIGN_KINDS
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.record import Evidence

UNTYPED_TUMOUR = "a tumour at this site is reportable even if benign, but its type is not stated"
TREATED = "the patient has had a treatment for cancer, but no cancer is named"
REACH = 5
SHOWING = frozenset({"size", "imaging", "pathology", "procedure"})


def unstated(state: DocState, lexicon: Lexicon) -> Iterator[tuple[str, list[Evidence]]]:
    record = state.record
    if record.finding == "none" and not record.non_malignant_tumour:
        tumours = [each for each in seen(state) if is_reportable_tumour(each, state, lexicon)]
        if places := [state.evidence_of(each.site) for each in unexplained(tumours, state, lexicon)]:
            yield UNTYPED_TUMOUR, places
        if state.report_kind == "note" and not state.cancers and (places := list(treatments(state, lexicon))):
            yield TREATED, places
    if record.primary_site and state.report_kind == "imaging":
        primary = record.primary_site.code
        many = {each: words for each in seen(state) if (words := like_spread(each, primary, state, lexicon))}
        for each in unexplained(list(many), state, lexicon):
            name = lexicon.general_sites[each.site.code[:3]].name
            yield f"many or new lesions in the {name} may be spread, though the report does not say so", many[each]


def seen(state: DocState) -> Iterator[SiteRelation]:
    """The lesions and tumours that the report itself finds."""
    for relation in state.site_relations:
        is_found = relation.assertion == "present" and relation.sentence.zone == "finding" and not relation.historical
        if is_found and relation.role in ("tumour", "lesion"):
            yield relation


def explained_organs(state: DocState, lexicon: Lexicon) -> set[str]:
    """Those on which some sentence gives a benign cause."""
    benign = [each.sentence for each in state.of_kind(*BENIGN_KINDS) if each.assertion != "negated"]
    signs = lexicon.phrases_for("nature_sign").find(state.words)
    benign += [state.sentence_at(start) for start, _, rules in signs if "benign" in rules[-1].means.split()]
    return {site.code[:3] for each in benign for site in each.sites or each.heading}


def unexplained(relations: list[SiteRelation], state: DocState, lexicon: Lexicon) -> list[SiteRelation]:
    organs = explained_organs(state, lexicon) if relations else set()
    return [each for each in relations if each.site.code[:3] not in organs]


def is_reportable_tumour(relation: SiteRelation, state: DocState, lexicon: Lexicon) -> bool:
    code, sentence = relation.site.code, relation.sentence
    is_a_tumour = any(each.kind == "tumour" for each in relation.triggers)
    # In a note's prose a brain tumour is more often a fear than a finding.
    is_shown = state.report_kind != "note" or sentence.colon or not sentence.kinds.isdisjoint(SHOWING)
    return is_a_tumour and bool(is_shown) and lexicon.is_reportable(code, ANY_TUMOUR)


def treatments(state: DocState, lexicon: Lexicon) -> Iterator[Evidence]:
    drugs, given = lexicon.words_for("cancer_treatment"), lexicon.words_for("treatment_given")
    for at in state.where(drugs):
        sentence = state.sentence_at(at)
        near = state.words[max(at - REACH, sentence.start) : min(at + REACH, sentence.end)]
        if not given.isdisjoint(near) and is_plainly_the_patients(sentence, state, lexicon):
            yield state.evidence(at, at + 1, "words/treatments-only-for-cancer")


def is_plainly_the_patients(sentence: Sentence, state: DocState, lexicon: Lexicon) -> bool:
    if sentence.zone not in ("finding", "request") or sentence.section in ("family", "social"):
        return False
    words = state.words[sentence.start : sentence.end]
    is_hedged = any(not lexicon.words_for(use).isdisjoint(words) for use in ("treatment_not_given", "relative"))
    return not is_hedged and sentence.kinds.isdisjoint(BENIGN_KINDS)


def like_spread(relation: SiteRelation, primary: str, state: DocState, lexicon: Lexicon) -> list[Evidence]:
    site, sentence = relation.site, relation.sentence
    group, signs = lexicon.group(site.code), lexicon.words_for("many_lesions")
    if group in ("other", NODE_GROUP) or site.code.startswith(lexicon.own_organs(primary)):
        return []
    if any(each.group == group for each in state.record.metastases):
        return []
    for trigger in relation.triggers:
        low = max(min(trigger.start, site.start) - REACH, sentence.start)
        said = state.where(signs, max(low, trigger.start - 2 * REACH), min(trigger.end + REACH, sentence.end))
        if said and PLURAL.search(state.words[trigger.end - 1]):
            return [state.evidence(min(said[0], site.start), max(trigger.end, site.end), "words/many-lesions")]
    return []
