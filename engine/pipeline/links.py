"""Tie sites to the tumour words around them.

A frame in the sentence comes first. A finding that no frame has placed belongs to the heading above it, or to a site
that its own name implies. For a bare "metastasis" that is the unspecified site.
"""

from itertools import zip_longest

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.frames import Frames
from engine.pipeline.lexicon import REGIONS, UNKNOWN_PRIMARY, Lexicon
from engine.pipeline.reading import STRENGTH, Link, Mention, Reading, Sentence, Status
from engine.pipeline.site_lists import SiteLists
from engine.pipeline.stages import category
from engine.rulebook.schema import ConceptRule

ANCHORS = frozenset(
    {"cancer", "benign", "tumour", "lesion", "spread", "travel", "involved", "malignant", "extension", "origin"}
)
MAY_ANCHOR = ANCHORS | {"stage"}
HEADING_ROLES = {
    "spread": "spread",
    "cancer": "tumour",
    "involved": "involved",
    "malignant": "tumour",
    "tumour": "lesion",
}
"""What a finding makes of the heading above it, strongest first."""
HEADING_ORDER = {kind: order for order, kind in enumerate(HEADING_ROLES)}
LOOSE_ORDER = 40
"""A frame of this order or later only guesses, so it takes no anchor from another site."""
LONGEST_LISTED = 12
LONGEST_ADJECTIVES = 6
DISTANT = "distant-metastasis"


def is_m1(stage: Mention) -> bool:
    return stage.role == "m" and category(stage) == "1"


def link(site: Mention, role: str, how: str, anchors: list[Mention], sentence: Sentence) -> Link:
    is_beside = site.sentence is sentence
    status: Status = site.status if is_beside else "present"
    historical = is_beside and site.historical
    for anchor in anchors:
        # "Metastasis without extranodal extension" and "not a cyst but a metastasis" deny no metastasis.
        is_rival = anchor.kind in ("cancer", "origin") and anchors[-1].kind == "spread" and site.start < anchor.start
        if not (is_beside and role == "spread" and (is_rival or anchor.kind in ("extension", "benign"))):
            historical = historical or anchor.historical
            if STRENGTH[anchor.status] > STRENGTH[status]:
                status = anchor.status
    if status == "uncertain" and site.probable and site.status == "present":
        status = "present"  # "Probable liver and possible lung metastases."
    return Link(site, role, how, anchors, sentence, status, historical)


class Links(Component):
    def prepare(self, lexicon: Lexicon) -> None:
        self.frames = Frames(lexicon)
        self.rules = self.frames.compile(lexicon.rulebook.links)
        self.lists = SiteLists(lexicon)
        self.stain_leads = lexicon.words_for("positive_for")
        self.sites = lexicon.general_sites

    def read(self, doc: Doc, reading: Reading) -> None:
        anchored = {
            sentence: anchors
            for sentence in reading.sentences
            if not sentence.kinds.isdisjoint(MAY_ANCHOR) and (anchors := self.anchors(reading.words, sentence))
        }
        framed = {sentence for sentence in anchored if has_site(sentence)}
        codes = self.frames.encode(reading, framed)
        announcer = None
        for sentence in reading.sentences:
            if sentence not in anchored and not announcer:
                continue
            anchors = anchored.get(sentence, [])
            links = self.framed(reading, codes, sentence, anchors) if sentence in framed else []
            if announcer and (items := listed(sentence, announcer, reading.words)):
                links += items
            else:
                announcer = announcer_of(sentence, anchors, reading.words)
            if "spread" in sentence.kinds or "stage" in sentence.kinds:
                links += self.unframed(sentence, anchors, links)
            if anchors and sentence.heading:
                links += headed(sentence, anchors, links)
            reading.links += links

    def anchors(self, words: list[str], sentence: Sentence) -> list[Mention]:
        found = [m for m in sentence.mentions if m.kind in ANCHORS or (m.kind == "stage" and is_m1(m))]
        if "involved" not in sentence.kinds:
            return found
        return [
            anchor
            for anchor, following in zip_longest(found, found[1:])
            if anchor.kind != "involved"
            or self.stain_leads.isdisjoint(words[anchor.end : anchor.end + 1])
            or (following and following.start - anchor.end <= LONGEST_ADJECTIVES)
        ]

    def framed(self, reading: Reading, codes: list[str], sentence: Sentence, anchors: list[Mention]) -> list[Link]:
        for stage in anchors:
            if stage.kind == "stage":  # "pM1 (liver)" reads as "metastasis (liver)".
                codes[stage.start] = self.frames.kinds["spread"] + codes[stage.start][-1:]
        links = []
        for sites in self.lists(reading, sentence):
            if match := self.rules.match(codes, sentence, sites[0].start, sites[-1].end):
                rule, start, end = match
                covered = [anchor for anchor in anchors if start <= anchor.start < end]
                qualifiers = self.lists.qualifiers(reading.words, sites) if len(sites) > 1 else ()
                for site in sites:
                    site.role, site.frame = rule.role, rule
                    made = link(site, rule.role, rule.id, covered, sentence)
                    if site in qualifiers:
                        made.traits.append("qualifier")
                    links.append(made)
        return links

    def unframed(self, sentence: Sentence, anchors: list[Mention], links: list[Link]) -> list[Link]:
        spread = [anchor for anchor in anchors if anchor.kind in ("spread", "stage")]
        if not spread:
            return []
        named = [anchor for anchor in spread if names_its_site(anchor)]
        taken = {*named, *(anchor for made in links if is_tight(made) for anchor in made.anchors)}
        owners = {made.anchors[0]: made.site for made in links if is_tight(made) and is_before_its_anchor(made)}
        for made in links:
            made.traits += ["taken"] if self.is_taken(made, taken, owners) else []
        found = [self.implied(anchor, anchor) for anchor in named]
        free = [anchor for anchor in spread if anchor not in taken]
        lender = next((m for m in sentence.mentions if m.kind != "spread" and implied_code(m)), None) if free else None
        for anchor in free:
            source = lender or anchor
            if anchor.kind == "stage" or implied_code(anchor):
                found.append(self.implied(source, anchor))
        return found

    def is_taken(self, made: Link, taken: set[Mention], owners: dict[Mention, Mention]) -> bool:
        """Whether another site has a better claim to a link's word for spread."""
        if is_before_its_anchor(made):
            if names_nodes(made) or (made.site.kind == "node" and made.anchors[-1].rule.id == DISTANT):
                return True
            return not is_tight(made) and any(anchor in taken and anchor.kind == "spread" for anchor in made.anchors)
        # In "lymph node metastases in the mediastinum" the first site is the tissue, and the second only a place.
        group = self.nlp.lexicon.group
        for anchor in made.anchors[:1]:
            if owner := owners.get(anchor):
                return group(owner.code) != group(made.site.code)
            return anchor in taken and (made.role != "spread" or names_its_site(anchor))
        return False

    def implied(self, source: Mention, anchor: Mention) -> Link:
        rule = self.sites[implied_code(source) or UNKNOWN_PRIMARY]
        site = Mention(source.start, source.end, "site", rule, source.sentence, rule.code)
        return link(site, "spread", "implied" if source is anchor else "lent", [anchor], anchor.sentence)


def has_site(sentence: Sentence) -> bool:
    return "site" in sentence.kinds or "node" in sentence.kinds


def implied_code(mention: Mention) -> str | None:
    return mention.rule.site if isinstance(mention.rule, ConceptRule) else None


def names_its_site(anchor: Mention) -> bool:
    """ "Malignant ascites" does. A single word such as "carcinomatosis" yields to a site beside it."""
    return anchor.end - anchor.start > 1 and not (implied_code(anchor) or UNKNOWN_PRIMARY).startswith(UNKNOWN_PRIMARY)


def is_tight(made: Link) -> bool:
    frame = made.site.frame
    return (
        made.role == "spread"
        and frame is not None
        and frame.order < LOOSE_ORDER
        and not made.site.code.startswith(REGIONS)
    )


def names_nodes(made: Link) -> bool:
    """Whether a site only says which nodes a heading means, as in "Lymph node, common hepatic, biopsy"."""
    heading = made.sentence.heading
    return made.site.kind == "site" and made.sentence.under_specimen and bool(heading) and heading[0].kind == "node"


def is_before_its_anchor(made: Link) -> bool:
    return bool(made.anchors) and made.site.start < made.anchors[0].start


def announcer_of(sentence: Sentence, anchors: list[Mention], words: list[str]) -> list[Mention] | None:
    """The anchors of a line such as "Metastatic carcinoma involving:", which opens a list of sites."""
    if not anchors or words[sentence.end - 1] != ":" or has_site(sentence):
        return None
    return anchors if any(anchor.kind in ("spread", "involved") for anchor in anchors) else None


def listed(sentence: Sentence, announcer: list[Mention], words: list[str]) -> list[Link]:
    if sentence.colon or sentence.end - sentence.start > LONGEST_LISTED:
        return []
    if not sentence.kinds.isdisjoint(("cancer", "procedure", "benign", "harmless")):
        return []
    role = "spread" if any(anchor.kind == "spread" for anchor in announcer) else "involved"
    sites = [mention for mention in sentence.mentions if mention.kind in ("site", "node") and not mention.is_procedure]
    return [link(site, role, "listed", announcer, sentence) for site in sites]


def headed(sentence: Sentence, anchors: list[Mention], links: list[Link]) -> list[Link]:
    """Links from a heading's sites to the strongest finding in a sentence that no other site has claimed."""
    heading = sentence.heading
    free = [anchor for anchor in anchors if anchor.kind in HEADING_ROLES and anchor.start > heading[-1].start]
    if not free:
        return []
    nodes = [site for site in heading if site.kind == "node"]
    for made in links:
        if made.role in ("spread", "involved") and is_apart_from(made, heading):
            free = [anchor for anchor in free if anchor not in made.anchors]
    if "spread" in sentence.kinds:
        free = [a for a in free if a.kind != "spread" or not (a.rule.id == DISTANT or names_its_site(a))]
        if not nodes and ("node" in sentence.kinds or "count" in sentence.kinds):
            # A metastasis in a line about nodes is in the nodes, and so is the cancer that follows the word.
            first = next(anchor.start for anchor in anchors if anchor.kind == "spread")
            free = [anchor for anchor in free if anchor.start < first]
    if "margin" in sentence.kinds:
        free = [anchor for anchor in free if anchor.kind != "involved"]
    if not free:
        return []
    anchor = min(free, key=lambda anchor: (HEADING_ORDER[anchor.kind], STRENGTH[anchor.status]))
    if nodes:  # Under "colon and lymph nodes", a metastasis is in the nodes and any other finding is in the organ.
        heading = (
            tuple(nodes if anchor.kind == "spread" else (site for site in heading if site not in nodes)) or heading
        )
    role, how = HEADING_ROLES[anchor.kind], "specimen" if sentence.under_specimen else "label"
    return [Link(site, role, how, [anchor], sentence, anchor.status, anchor.historical) for site in heading]


def is_apart_from(made: Link, heading: tuple[Mention, ...]) -> bool:
    """Whether a link is to another organ, named after the heading."""
    return (
        made.how not in ("implied", "lent")
        and made.site.start > heading[-1].start
        and all(site.code[:3] != made.site.code[:3] for site in heading)
    )
