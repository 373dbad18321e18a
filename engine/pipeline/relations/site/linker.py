"""Tie sites to the tumour words around them.

A frame in the sentence comes first. A finding that no frame has placed belongs to the heading above it, or to a site
that its own name implies. For a bare "metastasis" that is the unspecified site.
"""

from itertools import zip_longest

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import Mention, Sentence, SiteMention, SiteRelation, TnmMention
from engine.pipeline.document.icdo import REGIONS, UNKNOWN_PRIMARY
from engine.pipeline.document.labels import DOUBT, Assertion, Kind, RelationForm
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.frames import Frames
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.relations.site.coordination import SiteLists
from engine.pipeline.relations.site.lists import announcer_of, items, role_in
from engine.rulebook.schema import ConceptRule, SiteRole

TRIGGERS = frozenset(
    {"cancer", "benign", "tumour", "lesion", "spread", "travel", "involved", "malignant", "extension", "origin"}
)
MAY_TRIGGER = TRIGGERS | {"stage"}
HEADING_ROLES: dict[Kind, SiteRole] = {
    "spread": "spread",
    "cancer": "tumour",
    "involved": "involved",
    "malignant": "tumour",
    "tumour": "lesion",
}
"""What a finding makes of the heading above it, strongest first."""
HEADING_ORDER = {kind: order for order, kind in enumerate(HEADING_ROLES)}
LOOSE_ORDER = 40
"""A frame of this order or later only guesses, so it takes no trigger from another site."""
LONGEST_ADJECTIVES = 6


def is_m1(mention: Mention) -> bool:
    return isinstance(mention, TnmMention) and mention.letter == "m" and mention.level == "1"


def relate(
    site: SiteMention, role: SiteRole, form: RelationForm, triggers: list[Mention], sentence: Sentence
) -> SiteRelation:
    is_beside = site.sentence is sentence
    assertion: Assertion = site.assertion if is_beside else "present"
    historical = is_beside and site.historical
    for trigger in triggers:
        # "Metastasis without extranodal extension" and "not a cyst but a metastasis" deny no metastasis.
        is_rival = trigger.kind in ("cancer", "origin") and triggers[-1].kind == "spread" and site.start < trigger.start
        if (
            role == "origin"
            and trigger.kind == "spread"
            and trigger.assertion == "uncertain"
            and assertion == "present"
        ):
            continue  # "Suspected metastasis from prostate cancer" leaves the cancer in no doubt.
        if not (is_beside and role == "spread" and (is_rival or trigger.kind in ("extension", "benign"))):
            historical = historical or trigger.historical
            if DOUBT[trigger.assertion] > DOUBT[assertion]:
                assertion = trigger.assertion
    if assertion == "uncertain" and site.probable and site.assertion == "present":
        assertion = "present"  # "Probable liver and possible lung metastases."
    return SiteRelation(site, role, form, triggers, sentence, assertion, historical)


class SiteLinker(Component):
    factory = "tumour_site_relations"
    assigns = "site_relations"
    requires = frozenset({"cues", "specimens", "size_roles"})
    uses = frozenset({"tnm_categories", "node_counts"})

    def prepare(self, lexicon: Lexicon) -> None:
        self.frames = Frames(lexicon)
        self.rules = self.frames.compile(lexicon.rulebook.links)
        self.lists = SiteLists(lexicon)
        self.stain_leads = lexicon.words_for("positive_for")
        self.affirmations = lexicon.words_for("affirmation")
        self.sites = lexicon.general_sites

    def read(self, doc: Doc, state: DocState) -> None:
        triggered = {
            sentence: triggers
            for sentence in state.sentences
            if not sentence.kinds.isdisjoint(MAY_TRIGGER) and (triggers := self.triggers(state.words, sentence))
        }
        framed = {sentence for sentence in triggered if has_site(sentence)}
        codes = self.frames.encode(state, framed)
        announcer: list[Mention] = []
        for sentence in state.sentences:
            if sentence not in triggered and not announcer:
                continue
            triggers = triggered.get(sentence, [])
            relations = self.framed(state, codes, sentence, triggers) if sentence in framed else []
            listed = items(sentence, announcer, state, self.affirmations) if announcer else None
            relations += (relate(site, role_in(announcer), "listed", announcer, sentence) for site in listed or ())
            if listed is None or "spread" in sentence.kinds:
                announcer = announcer_of(sentence, triggers, state.words) or (announcer if listed else [])
            if "spread" in sentence.kinds or "stage" in sentence.kinds:
                relations += self.unframed(state.words, sentence, triggers, relations)
            if triggers and sentence.heading:
                relations += headed(sentence, triggers, relations)
            state.site_relations += relations

    def triggers(self, words: list[str], sentence: Sentence) -> list[Mention]:
        found = [m for m in sentence.mentions if m.kind in TRIGGERS or is_m1(m)]
        if "involved" not in sentence.kinds:
            return found
        return [
            trigger
            for trigger, following in zip_longest(found, found[1:])
            if trigger.kind != "involved"
            or self.stain_leads.isdisjoint(words[trigger.end : trigger.end + 1])
            or (following and following.start - trigger.end <= LONGEST_ADJECTIVES)
        ]

    def framed(
        self, state: DocState, codes: list[str], sentence: Sentence, triggers: list[Mention]
    ) -> list[SiteRelation]:
        for stage in triggers:
            if stage.kind == "stage":  # "pM1 (liver)" reads as "metastasis (liver)".
                codes[stage.start] = self.frames.kinds["spread"] + codes[stage.start][-1:]
        relations = []
        for sites in self.lists(state, sentence):
            if match := self.rules.match(codes, sentence, sites[0].start, sites[-1].end):
                rule, start, end = match
                covered = [trigger for trigger in triggers if start <= trigger.start < end]
                qualifiers = self.lists.qualifiers(state.words, sites) if len(sites) > 1 else ()
                for site in sites:
                    site.role, site.frame = rule.role, rule
                    relation = relate(site, rule.role, rule.form, covered, sentence)
                    if site in qualifiers:
                        relation.traits.append("qualifier")
                    relations.append(relation)
        return relations

    def unframed(
        self, words: list[str], sentence: Sentence, triggers: list[Mention], relations: list[SiteRelation]
    ) -> list[SiteRelation]:
        spread = [trigger for trigger in triggers if trigger.kind in ("spread", "stage")]
        if not spread:
            return []
        named = [trigger for trigger in spread if names_its_site(trigger)]
        taken = {*named, *(trigger for relation in relations if is_tight(relation) for trigger in relation.triggers)}
        owners = {
            relation.triggers[0]: relation.site
            for relation in relations
            if is_tight(relation) and is_before_its_anchor(relation)
        }
        for relation in relations:
            relation.traits += ["taken"] if self.is_taken(relation, taken, owners) else []
        found = [self.implied(trigger, trigger) for trigger in named]
        free = [trigger for trigger in spread if trigger not in taken]
        lenders = [m for m in sentence.mentions if m.kind != "spread" and implied_code(m)]
        # In "nodal and L3 metastases" the word for spread serves both.
        found += [
            self.implied(m, a)
            for m in lenders
            for a in spread
            if a in taken and m.end == a.start and words[m.start - 1] in self.lists.separators
        ]
        for trigger in free:
            source = lenders[0] if lenders else trigger
            if trigger.kind == "stage" or implied_code(trigger):
                found.append(self.implied(source, trigger))
        return found

    def is_taken(self, relation: SiteRelation, taken: set[Mention], owners: dict[Mention, SiteMention]) -> bool:
        """Whether another site has a better right to a relation's word for spread."""
        if is_before_its_anchor(relation):
            if names_nodes(relation) or (relation.site.kind == "node" and relation.triggers[-1].sense == "distant"):
                return True
            return not is_tight(relation) and any(
                trigger in taken and trigger.kind == "spread" for trigger in relation.triggers
            )
        # In "lymph node metastases in the mediastinum" the first site is the tissue, and the second only a place.
        group = self.lexicon.group
        for trigger in relation.triggers[:1]:
            if owner := owners.get(trigger):
                return group(owner.code) != group(relation.site.code)
            return trigger in taken and (relation.role != "spread" or names_its_site(trigger))
        return False

    def implied(self, source: Mention, trigger: Mention) -> SiteRelation:
        rule = self.sites[implied_code(source) or UNKNOWN_PRIMARY]
        site = SiteMention(source.start, source.end, "site", rule, source.sentence, rule.code)
        return relate(site, "spread", "implied" if source is trigger else "lent", [trigger], trigger.sentence)


def has_site(sentence: Sentence) -> bool:
    return "site" in sentence.kinds or "node" in sentence.kinds


def implied_code(mention: Mention) -> str | None:
    return mention.rule.site if isinstance(mention.rule, ConceptRule) else None


def names_its_site(trigger: Mention) -> bool:
    """ "Malignant ascites" does. A single word such as "carcinomatosis" yields to a site beside it."""
    return trigger.end - trigger.start > 1 and not (implied_code(trigger) or UNKNOWN_PRIMARY).startswith(
        UNKNOWN_PRIMARY
    )


def is_tight(relation: SiteRelation) -> bool:
    frame = relation.site.frame
    return (
        relation.role == "spread"
        and frame is not None
        and frame.order < LOOSE_ORDER
        and not relation.site.code.startswith(REGIONS)
    )


def names_nodes(relation: SiteRelation) -> bool:
    """Whether a site only says which nodes a heading means, as in "Lymph node, common hepatic, biopsy"."""
    heading = relation.sentence.heading
    return (
        relation.site.kind == "site"
        and relation.sentence.under_specimen
        and bool(heading)
        and heading[0].kind == "node"
    )


def is_before_its_anchor(relation: SiteRelation) -> bool:
    return bool(relation.triggers) and relation.site.start < relation.triggers[0].start


def headed(sentence: Sentence, triggers: list[Mention], relations: list[SiteRelation]) -> list[SiteRelation]:
    """Relations from a heading's sites to the strongest finding in a sentence that no other site has taken."""
    heading = sentence.heading
    free = [trigger for trigger in triggers if trigger.kind in HEADING_ROLES and trigger.start > heading[-1].start]
    # "Status post nephrectomy" and "Omentum: not submitted" name no specimen of today's.
    is_absent = (heading[0].historical and heading[0].is_procedure) or heading[0].assertion == "hypothetical"
    if not free or (is_absent and heading[0].sentence is not sentence):
        return []
    nodes = [site for site in heading if site.kind == "node"]
    for relation in relations:
        if relation.role in ("spread", "involved") and is_apart_from(relation, heading):
            free = [trigger for trigger in free if trigger not in relation.triggers]
    if "spread" in sentence.kinds:
        free = [a for a in free if a.kind != "spread" or not (a.sense == "distant" or names_its_site(a))]
        if not nodes and ("node" in sentence.kinds or "count" in sentence.kinds):
            # A metastasis in a line about nodes is in the nodes, and so is the cancer that follows the word.
            first = next(trigger.start for trigger in triggers if trigger.kind == "spread")
            free = [trigger for trigger in free if trigger.start < first]
    if "margin" in sentence.kinds:
        free = [trigger for trigger in free if trigger.kind != "involved"]
    if not free:
        return []
    trigger = min(free, key=lambda trigger: (HEADING_ORDER[trigger.kind], DOUBT[trigger.assertion]))
    if nodes:  # Under "colon and lymph nodes", a metastasis is in the nodes and any other finding is in the organ.
        heading = (
            tuple(nodes if trigger.kind == "spread" else (site for site in heading if site not in nodes)) or heading
        )
    role = HEADING_ROLES[trigger.kind]
    form: RelationForm = "specimen" if sentence.under_specimen else "label"
    return [
        SiteRelation(site, role, form, [trigger], sentence, trigger.assertion, trigger.historical) for site in heading
    ]


def is_apart_from(relation: SiteRelation, heading: tuple[SiteMention, ...]) -> bool:
    """Whether a relation is to another organ, named after the heading."""
    return (
        relation.form not in ("implied", "lent")
        and relation.site.start > heading[-1].start
        and all(site.code[:3] != relation.site.code[:3] for site in heading)
    )
