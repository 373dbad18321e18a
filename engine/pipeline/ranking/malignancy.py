"""Does the report say that this patient has or had a cancer, leave one open, or neither?"""

from typing import Literal

from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.labels import DIAGNOSIS_KINDS, DOUBT
from engine.pipeline.document.prediction import WORD, Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.statements import SIGNS, Statements
from engine.pipeline.scoring import at_least

FIRM = ("proven", "concluded", "headed", "asserted", "known", "diagnosed", "treated", "past", "listed", "stated")
"""The certainties that put a cancer forward as the patient's, firmest first."""
MOST_FIRM, MOST_STATEMENTS = 4, 10
"""How many statements are weighed, with and without several firm ones among them."""
PLAIN_CASE = 3
Outcome = Literal["cancer", "suspected"] | None


def cancer_candidates(state: DocState, lexicon: Lexicon) -> list[Candidate[Outcome]]:
    """ "No", described by the whole report, and then each statement that could be the patient's cancer."""
    named = state.diagnoses
    affirmed = [mention for mention in named if mention.assertion == "present" and mention.kind != "suspicion"]
    describe = Statements(state, lexicon)
    report = report_features(state, named, affirmed) + subject_features(state, named)
    candidates: list[Candidate[Outcome]] = [Candidate(None, report)]
    doubted = [mention for mention in named if mention.assertion == "uncertain" and mention.kind != "suspicion"]
    tumours = [] if any(map(is_firm, affirmed)) else [m for m in state.of_kind("tumour") if m.assertion == "present"]
    for mention in firmest([*affirmed, *doubted, *tumours]):
        features = describe(mention)
        if mention.kind == "tumour" or mention.assertion != "present":
            features = marked("unnamed" if mention.kind == "tumour" else "doubted", features)
        candidates.append(Candidate("cancer", features, [mention]))
    return candidates if affirmed else [*candidates, Candidate("cancer", undiagnosed_features(state, named))]


def marked(mark: str, features: list[str]) -> list[str]:
    """The same features under other names, so that they have weights of their own."""
    return [f"{WORD}{mark} {f[len(WORD) :]}" if f.startswith(WORD) else f"{mark}, {f}" for f in features]


def is_firm(mention: Mention) -> bool:
    is_plain = mention.assertion == "present" and not mention.probable
    return is_plain and mention.kind == "cancer" and mention.certainty in FIRM[:6]


def firmest(named: list[Mention]) -> list[Mention]:
    """A long report repeats itself, so only the firmest of its statements count, and one of each sort."""
    sorts: dict[object, Mention] = {}
    for mention in sorted(
        named, key=lambda m: (m.kind not in DIAGNOSIS_KINDS, DOUBT[m.assertion], not is_firm(m), m.kind != "cancer")
    ):
        sorts.setdefault(
            (mention.rule, mention.assertion, mention.probable, mention.certainty, mention.sentence.section), mention
        )
    return list(sorts.values())[: MOST_FIRM if sum(map(is_firm, sorts.values())) > 1 else MOST_STATEMENTS]


def undiagnosed_features(state: DocState, named: list[Mention]) -> list[str]:
    """What may show a cancer that no lexicon word affirms, as when OCR has broken its name."""
    signs = {
        mention.kind
        for mention in state.mentions
        if mention.assertion == "present" and mention.kind in ("stage", "cancer_trait", "cancer_care", "tumour")
    }
    answered = any(how in ("diagnosed", "listed") for _, how in state.resolutions)
    return [
        "no diagnosis",
        f"no diagnosis in {state.report_kind}",
        f"no diagnosis, harmless diagnosis {answered}",
        *(f"no diagnosis, {sign}, in {state.report_kind}" for sign in signs),
        *at_least("no diagnosis, doubted", sum(mention.assertion != "negated" for mention in named), (2, 4)),
    ]


def subject_features(state: DocState, named: list[Mention]) -> list[str]:
    """All of a report's words, which tell a screening visit from a cancer's care. A plain case does not need them."""
    if sum(map(is_firm, named)) >= PLAIN_CASE:
        return ["none, in a plain case"]
    read = [state.words[each.start : each.end] for each in state.sentences if each.is_read] if named else ()
    return [f"{WORD}anywhere: {word}" for word in set().union(*read) if word.isalpha()]


def report_features(state: DocState, named: list[Mention], diagnoses: list[Mention]) -> list[str]:
    kind = state.report_kind
    firm = [diagnosis for diagnosis in diagnoses if diagnosis.certainty in FIRM and diagnosis.kind == "cancer"]
    features = {"none", *at_least("none, firm diagnoses", len(firm), (1, 2, 3, 5))}
    features.update(at_least("none, diagnoses", len(diagnoses), (3, 5, 8)))
    features.update(f"none, a diagnosis is {mention.assertion}" for mention in named if mention.assertion != "present")
    signs = {mention.kind for mention in state.of_kind(*SIGNS) if mention.assertion == "present"}
    features.update([f"none, {kind}" for kind in signs])
    if state.resolutions and firm:
        last = firm[-1].start
        features.update(f"none, {how} after the last firm diagnosis" for end, how in state.resolutions if end > last)
    concluded = any(diagnosis.sentence.role.is_conclusion for diagnosis in diagnoses)
    if diagnoses and not concluded and state.has_conclusion:
        features.add(f"none, no diagnosis in the conclusion of {kind}")
    if diagnoses and all(diagnosis.probable for diagnosis in diagnoses):
        features.add(f"none, only probable, in {kind}")
    return list(features)
