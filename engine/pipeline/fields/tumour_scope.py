"""Mark the sentences that are about another tumour than the primary, such as a prostate cancer in a cystectomy."""

from collections import Counter
from collections.abc import Container

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.document.annotations import HistologyMention, Mention, Sentence, TnmMention
from engine.pipeline.document.icdo import UNKNOWN_PRIMARY
from engine.pipeline.document.labels import REQUESTED
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon

SPREADING = frozenset({"spread", "extension"})
UNREAL = ("family", "hypothetical")
LINES_REMEMBERED = 12


class TumourScope(Component):
    """The subject is the tumour last named, until a section, a specimen or the primary's organ returns to it."""

    factory = "tumour_subjects"
    assigns = "elsewhere"
    requires = frozenset({"primary_site"})

    def read(self, doc: Doc, state: DocState) -> None:
        primary = state.record.primary_site
        if primary is None or (site := primary.code).startswith(UNKNOWN_PRIMARY):
            return
        own = self.lexicon.own_organs(site)
        cancers = [mention for mention in state.cancers if mention.assertion == "present"]
        side = primary.laterality
        opening = other_cancers(cancers, own, self.lexicon) | other_side(cancers, own, side)
        if not opening:
            return
        organs = set(opening.values())
        typical = {cancer.sentence for cancer in cancers if cancer.is_typical_of(own) and site[:3] not in organs}
        elsewhere, last_named, previous = False, 0, state.sentences[0]
        for sentence in state.sentences:
            sites = [mention for mention in sentence.mentions if mention.kind == "site"]
            if sentence in opening:
                elsewhere = True
            elif sentence in typical or sentence.section != previous.section:
                elsewhere = False
            elif sites and (sites[0] in sentence.heading or "stage" in sentence.kinds):
                if not sites[0].code.startswith(own):
                    elsewhere = sites[0].code[:3] in organs or (elsewhere and not sentence.under_specimen)
                elif site[:3] not in organs:
                    elsewhere = False
                elif sites[0].laterality:
                    elsewhere = sites[0].laterality not in (side, "bilateral")
            if sentence in opening or any(site.code[:3] in organs for site in sites):
                last_named = sentence.index
            if elsewhere and sentence.index - last_named <= LINES_REMEMBERED:
                state.elsewhere.add(sentence)
            previous = sentence


def is_the_primarys(
    position: int, state: DocState, elsewhere: Container[Sentence] | None = None, even_unread: bool = False
) -> bool:
    """Whether what is said at a word is not said of another tumour or a relative's, nor only supposed or printed."""
    sentence = state.sentence_at(position)
    is_read = sentence.is_read or (even_unread and sentence.zone != "legend")
    if not is_read or sentence in (state.elsewhere if elsewhere is None else elsewhere):
        return False
    if sentence.section_rule and sentence.section_rule.context in UNREAL:
        return False
    tumours = [mention for mention in sentence.mentions if mention.kind in ("cancer", "tumour", "malignant")]
    nearest = min(tumours, key=lambda tumour: abs(tumour.start - position), default=None)
    return nearest is None or nearest.assertion not in UNREAL


def is_microscopic(sentence: Sentence, state: DocState) -> bool:
    """Whether it is a pathologist's, and not a scan's, which gives a clinical T."""
    prefixes = [each.prefix for each in sentence.mentions if isinstance(each, TnmMention) and each.letter == "t"]
    return state.report_kind == "pathology" and not (prefixes and all("c" in prefix for prefix in prefixes))


def authority(sentence: Sentence, state: DocState) -> int:
    """An addendum outranks the rest of the pathologist's own words, and those the history and the small print."""
    is_quoted = state.report_kind == "pathology" and (sentence.role.weight == REQUESTED or sentence.zone == "request")
    if is_quoted or sentence.zone in ("legend", "boilerplate"):
        return 0
    return 2 if sentence.section == "addendum" else 1


def place_of(cancer: Mention) -> Mention | None:
    """The mention that says where a cancer is: its own name, the nearest site beside it, or its heading."""
    if cancer.code:
        return cancer
    if "site" in cancer.sentence.kinds:
        sites = [mention for mention in cancer.sentence.mentions if mention.kind == "site"]
        return min(sites, key=lambda site: max(site.start - cancer.end, cancer.start - site.end))
    return next((site for site in cancer.sentence.heading if site.kind == "site"), None)


def other_cancers(cancers: list[HistologyMention], own: tuple[str, ...], lexicon: Lexicon) -> dict[Sentence, str]:
    """The sentences that place in another organ a kind of cancer that the primary is not, and those organs."""
    narrower = lexicon.narrower_morphologies
    placed = [(cancer, site) for cancer in cancers if (site := place_of(cancer))]
    if all(site.code.startswith(own) for _, site in placed):
        return {}
    at_home = Counter(cancer.rule.code for cancer, site in placed if site.code.startswith(own))
    typical = {cancer.rule.code for cancer in cancers if cancer.is_typical_of(own)}
    usual = max(
        (code for code in (*at_home, *typical) if not lexicon.is_vague(code)), key=at_home.__getitem__, default=None
    )
    found = {}
    for cancer, site in placed:
        code = cancer.rule.code
        if usual is None or site.code.startswith(own) or code in typical or code == usual or lexicon.is_vague(code):
            continue
        spreads = any(mention.kind in SPREADING and mention.start < site.start for mention in cancer.sentence.mentions)
        if cancer.code or not (
            spreads or usual[:4] in narrower.get(code[:4], ()) or code[:4] in narrower.get(usual[:4], ())
        ):
            found[cancer.sentence] = site.code[:3]
    return found


def other_side(cancers: list[HistologyMention], own: tuple[str, ...], side: str | None) -> dict[Sentence, str]:
    """The same for a cancer in the opposite organ, if there is one on each side."""
    if side not in ("left", "right"):
        return {}
    sides = {}
    for cancer in cancers:
        named = (*cancer.sentence.mentions, *cancer.sentence.heading)
        if organ := next(
            (site for site in named if site.kind == "site" and site.laterality and site.code.startswith(own)), None
        ):
            sides[cancer.sentence] = organ.laterality
    if side not in sides.values():
        return {}
    return {sentence: own[0] for sentence, named in sides.items() if named not in (side, "bilateral")}
