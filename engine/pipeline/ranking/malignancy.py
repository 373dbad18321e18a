"""Does the report say that this patient has or had a cancer, leave one open, or neither?"""

from collections import Counter
from typing import Literal

from engine.pipeline.assertion.certainty import MARKS, NAME
from engine.pipeline.document.annotations import HistologyMention, Mention, start_of
from engine.pipeline.document.labels import BENIGN_KINDS, DIAGNOSIS_KINDS, DOUBT, Certainty, Kind, Resolution
from engine.pipeline.document.prediction import WORD, Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.scoring import at_least, plain_word

SIGNS: frozenset[Kind] = frozenset({*BENIGN_KINDS, "harmless_care", "cancer_care", "cancer_trait", "stage"})
COMPANY = frozenset({*SIGNS, *DIAGNOSIS_KINDS, "size", "site", "node", "procedure", "origin", "extension", "involved"})
BESIDE = {kind: f"beside {kind}" for kind in COMPANY}
FIRM = ("proven", "concluded", "headed", "asserted", "known", "diagnosed", "treated", "past", "listed", "stated")
"""The certainties that put a cancer forward as the patient's, firmest first."""
HOLDS: dict[Certainty | None, str] = {
    **dict.fromkeys(("proven", "asserted"), "found"),
    **dict.fromkeys(("concluded", "headed"), "concluded"),
    **dict.fromkeys(("past", "known"), "known"),
    "treated": "treated",
}
"""Stances that stand up alike to a harmless diagnosis that follows. The others leave the question open."""
QUOTES = ('"', "”", '?"')
MOST_FIRM, MOST_STATEMENTS = 4, 10
"""How many statements are weighed, with and without several firm ones among them."""
WINDOW = 6


def malignancy_candidates(state: DocState, lexicon: Lexicon) -> list[Candidate[Literal["cancer", "suspected"] | None]]:
    """ "Neither", described by the whole report. Then each statement as a cancer and, if it can be, as a suspicion."""
    named = state.diagnoses
    affirmed = [mention for mention in named if mention.assertion == "present" and mention.kind != "suspicion"]
    resolved = {how: position for position, how in state.resolutions}
    doubted = {mention.rule: mention.start for mention in named if mention.assertion != "present"}
    repeats = Counter(diagnosis.rule for diagnosis in affirmed)
    placed = {
        t for relation in state.site_relations if relation.role in ("tumour", "origin") for t in relation.triggers
    }
    candidates: list[Candidate[Literal["cancer", "suspected"] | None]] = [
        Candidate(None, report_features(state, named, affirmed))
    ]
    for mention in statements(state, named, affirmed):
        features = diagnosis_features(state, mention) + grammar(state, mention, lexicon) + wording(state, mention)
        features += answer_features(mention, resolved, state.report_kind)
        features += ["doubted later"] if doubted.get(mention.rule, 0) > mention.start else []
        features += ["named again"] if repeats[mention.rule] > 1 else []
        features += ["of a site"] if mention in placed else []
        if mention.kind != "suspicion":
            candidates.append(Candidate("cancer", features, [mention]))
        if mention.assertion not in ("negated", "family") and not is_firm(mention):
            own = (f"{WORD}suspected {f[len(WORD) :]}" if f.startswith(WORD) else f"suspected, {f}" for f in features)
            candidates.append(Candidate("suspected", [*features, *own], [mention]))
    return candidates if affirmed else [*candidates, Candidate("cancer", undiagnosed_features(state, named))]


def is_firm(mention: Mention) -> bool:
    is_plain = mention.assertion == "present" and not mention.probable
    return is_plain and mention.kind == "cancer" and mention.certainty in FIRM[:6]


def statements(state: DocState, named: list[Mention], affirmed: list[Mention]) -> list[Mention]:
    """A long report repeats itself, so only the firmest of its statements count, and one of each sort."""
    if not any(map(is_firm, affirmed)):
        named = named + [tumour for tumour in state.of_kind("tumour") if tumour.assertion in ("present", "uncertain")]
    sorts: dict[object, Mention] = {}
    for mention in sorted(
        named, key=lambda m: (DOUBT[m.assertion], m.kind == "tumour", not is_firm(m), m.kind != "cancer")
    ):
        sorts.setdefault(
            (mention.rule, mention.assertion, mention.probable, mention.certainty, mention.sentence.section), mention
        )
    return list(sorts.values())[: MOST_FIRM if sum(map(is_firm, sorts.values())) > 1 else MOST_STATEMENTS]


def wording(state: DocState, mention: Mention) -> list[str]:
    sentence, words = mention.sentence, state.words
    before = words[max(mention.start - WINDOW, sentence.start) : mention.start]
    after = words[mention.end : min(mention.end + WINDOW, sentence.end)]
    features = {
        f"{WORD}is: {words[mention.end - 1]}",
        f"{WORD}just after: {plain_word(before[-1:])}",
        f"{WORD}just before: {plain_word(after)}",
    }
    features.update([f"{WORD}after: {word}" for word in before if word.isalpha()])
    features.update([f"{WORD}before: {word}" for word in after if word.isalpha()])
    if cue := mention.cue:
        features.add(f"{WORD}cue: {' '.join(words[cue.start : min(cue.end, cue.start + 3)])}")
    return list(features)


def undiagnosed_features(state: DocState, named: list[Mention]) -> list[str]:
    """What may show a cancer that no lexicon word affirms, as when OCR has broken its name."""
    signs = {
        mention.kind
        for mention in state.mentions
        if mention.assertion == "present" and mention.kind in ("stage", "cancer_trait", "cancer_care", "tumour")
    }
    answered = any(how == "diagnosed" for _, how in state.resolutions)
    return [
        "no diagnosis",
        f"no diagnosis in {state.report_kind}",
        f"no diagnosis, harmless diagnosis {answered}",
        f"no diagnosis, answered {bool(state.resolutions)}, with a tumour {'tumour' in signs}",
        *(f"no diagnosis, {sign}, in {state.report_kind}" for sign in signs),
        *at_least("no diagnosis, doubted", sum(mention.assertion != "negated" for mention in named), (2, 4)),
    ]


def diagnosis_features(state: DocState, diagnosis: Mention) -> list[str]:
    sentence, words, certainty = diagnosis.sentence, state.words, diagnosis.certainty
    general = isinstance(diagnosis, HistologyMention) and diagnosis.rule.code.startswith("8000")
    features: set[str] = {
        f"{diagnosis.kind}, general {general}",
        f"diagnosis in {sentence.section}",
        f"{diagnosis.assertion} {diagnosis.kind}",
        f"{diagnosis.assertion} in {sentence.zone}",
        f"{diagnosis.assertion} in {sentence.zone} of {state.report_kind}",
        f"{diagnosis.assertion}, in a conclusion {sentence.role.is_conclusion}",
        f"probable {diagnosis.probable}, in {state.report_kind}",
        str(certainty),
        f"{certainty} in {state.report_kind}",
        f"{certainty}, in prose {'prose' in diagnosis.certainty_cues[0] or 'prose' in diagnosis.certainty_cues[1]}",
    }
    for cue in diagnosis.certainty_cues[0]:
        features.add(f"{cue} before")
    for cue in diagnosis.certainty_cues[1]:
        features.add(f"{cue} after")
    for other in sentence.mentions:
        if other is not diagnosis and other.kind in COMPANY:
            features.add(BESIDE[other.kind] if other.assertion == "present" else "beside something not affirmed")
            if other.kind == "cancer" and other.rule is not diagnosis.rule:
                features.add(f"beside another cancer, in {state.report_kind}")
    if diagnosis.kind != "cancer":
        features.add(f"only {diagnosis.sense or diagnosis.kind}{', of an organ' * bool(diagnosis.code)}")
    elif words[diagnosis.end - 1].endswith("s"):
        features.add("plural")
    if state.text.startswith(QUOTES, state.ends[diagnosis.end - 1]):
        features.add("quoted")
    if sentence.heading:
        features.add("under a heading")
    return list(features)


def grammar(state: DocState, diagnosis: Mention, lexicon: Lexicon) -> list[str]:
    """A diagnosis is a bare name, or follows a verb. A cancer that is the subject of a verb is being described."""
    sentence, leads = diagnosis.sentence, lexicon.words_for("lead")
    before = state.words[max(diagnosis.start - NAME, sentence.start) : diagnosis.start][::-1]
    after = state.words[diagnosis.end : min(diagnosis.end + NAME, sentence.end)]
    lead = next((word for word in before if word in leads or word in MARKS), "" if len(before) < NAME else "words")
    named = diagnosis.end in map(start_of, sentence.mentions)
    if not after or named or not after[0].isalpha():
        follower = "a name" if named else after[0] if after and after[0] in MARKS else "the end"
    else:
        follower = after[0] if after[0] in leads else "a verb" if after[0].endswith("s") else "a word"
    opens = lead in ("", ":", ";")
    features = [f"after {lead or 'the start'}", f"before {follower}", f"opens {opens}, before {follower}"]
    return features + at_least(f"words in {state.report_kind}", sentence.end - sentence.start, (6, 14))


def answer_features(diagnosis: Mention, answered: dict[Resolution, int], kind: str) -> list[str]:
    """A harmless diagnosis overturns a suspicion before it, and leaves a past or a proven cancer as it was."""
    holds = HOLDS.get(diagnosis.certainty, "open")
    if not answered:
        return [f"open, with no answer, in {kind}"] if holds == "open" else []
    later = [how for how, position in answered.items() if position >= diagnosis.end]
    features = [f"{holds}, then {how}" for how in later]
    features += [f"probable, then {how}" for how in later] if diagnosis.probable else []
    if holds == "open":
        features += [f"open, then {how}, in {kind}" for how in later]
        features += [f"open, after {how}" for how in answered if how not in later]
    return features


def report_features(state: DocState, named: list[Mention], diagnoses: list[Mention]) -> list[str]:
    kind = state.report_kind
    firm = [diagnosis for diagnosis in diagnoses if diagnosis.certainty in FIRM and diagnosis.kind == "cancer"]
    features = {"none", f"none in {kind}", *at_least("none, firm diagnoses", len(firm), (1, 2, 3, 5))}
    features.update(at_least("none, diagnoses", len(diagnoses), (3, 5, 8)))
    measured = any(size.role == "tumour" for size in state.sizes)
    features.add(f"none, measured {measured}, answered {bool(state.resolutions)}")
    features.update(f"none, a diagnosis is {mention.assertion}" for mention in named if mention.assertion != "present")
    if named and named[-1].assertion != "present":
        features.add(f"none, the last diagnosis is {named[-1].assertion}")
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
