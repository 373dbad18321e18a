"""Describe one statement about a cancer: its words, its grammar, its place, and what the report says after it."""

from bisect import bisect_right
from typing import get_args

from engine.pipeline.assertion.certainty import MARKS, NAME
from engine.pipeline.document.annotations import HistologyMention, Mention, start_of
from engine.pipeline.document.icdo import ANY_CANCER
from engine.pipeline.document.labels import BENIGN_KINDS, DIAGNOSIS_KINDS, Certainty, Kind, Resolution
from engine.pipeline.document.prediction import WORD
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.scoring import at_least, plain_word

SIGNS: frozenset[Kind] = frozenset({*BENIGN_KINDS, "harmless_care", "cancer_care", "cancer_trait", "stage"})
CONTEXT: set[Kind] = {"size", "site", "node", "procedure", "origin", "extension", "involved", "invasive", "treated"}
COMPANY = SIGNS | DIAGNOSIS_KINDS | CONTEXT
BESIDE = {kind: f"beside {kind}" for kind in COMPANY}
HOLDS: dict[Certainty | None, str] = {
    **dict.fromkeys(("proven", "asserted"), "found"),
    **dict.fromkeys(("concluded", "headed"), "concluded"),
    **dict.fromkeys(("past", "known"), "known"),
    "treated": "treated",
}
"""Certainties that stand up alike to a harmless diagnosis that follows. The others leave the question open."""
MASSES: frozenset[Kind] = frozenset({"cancer", "tumour", "lesion", "node", "pathology"})
QUOTES = ('"', "”", '?"')
WINDOW, SENTENCE = 6, 25
LONG_REPORT = 150
HARMLESS: frozenset[Resolution] = frozenset({"diagnosed", "listed", "named"})
ANSWERS: tuple[Resolution, ...] = get_args(Resolution)


class Statements:
    """Gives each statement of one report its features."""

    def __init__(self, state: DocState, lexicon: Lexicon) -> None:
        self.state, self.lexicon = state, lexicon
        self.resolved = {how: position for position, how in state.resolutions}
        self.is_harmless = not HARMLESS.isdisjoint(self.resolved)
        raised = {bool(mention.code) for mention in state.of_kind("suspicion") if mention.assertion == "present"}
        self.suspicions = [f"probable, with {'a suspicious category' if rated else 'atypia'}" for rated in raised]

    def __call__(self, mention: Mention) -> list[str]:
        state, answer = self.state, self.answer_to(mention)
        features = diagnosis_features(state, mention) + grammar(state, mention, self.lexicon) + wording(state, mention)
        features += setting(state, mention)
        features += (f"{raised_as(mention)}, then {answer}", f"{HOLDS.get(mention.certainty, 'open')}, then {answer}")
        features += self.suspicions if mention.probable else []
        if self.is_harmless and mention.sentence.zone == "request":
            organs = {each.code[:3] for each in (mention, *mention.sentence.sites) if each.code}
            examined = {site.code[:3] for site in state.sites if site.sentence.zone == "finding"}
            which = "the" if organs <= examined else "another"
            features.append(f"{mention.certainty}, of {which} organ that is found harmless")
        return features

    def answer_to(self, mention: Mention) -> Resolution | None:
        """The strongest answer after a statement. The other items of its own conclusion are about other things."""
        sentence = mention.sentence
        # A request came before the diagnosis, wherever the report prints it.
        start = 0 if sentence.zone == "request" else mention.end
        later = (how for how in ANSWERS if self.resolved.get(how, -1) >= start)
        return next((how for how in later if not sentence.role.is_conclusion or how in ("diagnosed", "denied")), None)


def raised_as(mention: Mention) -> str:
    if mention.assertion != "present":
        return mention.assertion
    if mention.kind == "suspicion":
        return "rated" if mention.code else "atypia"
    return "provisional" if mention.certainty == "provisional" else "probable" if mention.probable else "plain"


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
    around = words[max(mention.start - SENTENCE, sentence.start) : min(mention.end + SENTENCE, sentence.end)]
    features.update([f"{WORD}with: {word}" for word in around if not word[0].isdigit()])
    if cue := mention.cue:
        features.add(f"{WORD}cue: {' '.join(words[cue.start : min(cue.end, cue.start + 3)])}")
    return list(features)


def setting(state: DocState, mention: Mention) -> list[str]:
    """Keys and small print that pass for findings stand late in a report, and long after the conclusion's heading."""
    sentence = mention.sentence
    features = at_least("impersonal", sentence.impersonal, (0.02, 0.05, 0.1, 0.2, 0.4, 0.6))
    features.append(f"in quarter {4 * mention.start // len(state.words)}, long {len(state.words) > LONG_REPORT}")
    if sentence.role.is_conclusion:
        heading = state.headings[bisect_right(state.headings, mention.start, key=start_of) - 1]
        features += at_least("lines below", sentence.index - state.sentence_at(heading.start).index, (2, 4, 8, 16))
    if sentence.colon and sentence.colon < mention.start and is_a_score(state.words[sentence.start : sentence.colon]):
        features.append("after a score")
    elif "=" in state.words[sentence.start : mention.start] and is_a_score(state.words[sentence.start : mention.start]):
        features.append("after an equals sign")
    return features


def is_a_score(label: list[str]) -> bool:
    return any(word[0].isdigit() for word in label)


def diagnosis_features(state: DocState, diagnosis: Mention) -> list[str]:
    sentence, words, certainty = diagnosis.sentence, state.words, diagnosis.certainty
    general = isinstance(diagnosis, HistologyMention) and diagnosis.rule.code.startswith(ANY_CANCER[:4])
    features: set[str] = {
        f"{diagnosis.kind}, general {general}",
        f"{diagnosis.assertion} {diagnosis.kind}",
        f"{diagnosis.assertion} in {sentence.zone}",
        str(certainty),
        f"{certainty} in {state.report_kind}",
    }
    for cue in diagnosis.certainty_cues[0]:
        features.add(f"{cue} before")
    for cue in diagnosis.certainty_cues[1]:
        features.add(f"{cue} after")
    for other in sentence.mentions:
        if other is not diagnosis and other.kind in COMPANY:
            features.update([BESIDE[other.kind]] if other.assertion == "present" else ())
            if other.kind == "cancer" and other.rule is not diagnosis.rule:
                features.add(f"beside another cancer, in {state.report_kind}")
    if diagnosis.kind != "cancer":
        features.add(f"only {diagnosis.sense or diagnosis.kind}{', of an organ' * bool(diagnosis.code)}")
    elif words[diagnosis.end - 1].endswith("s"):
        features.add("plural")
    is_adjective = diagnosis.kind == "malignant" and not diagnosis.code
    if is_adjective and sentence.kinds.isdisjoint(MASSES) and sentence.end - sentence.start > NAME:
        features.add("malignant, of no mass")
    if is_adjective and any(m.kind == "tumour" and 0 <= m.start - diagnosis.end < NAME for m in sentence.mentions):
        features.add("malignant, of a tumour")
    if state.text.startswith(QUOTES, state.ends[diagnosis.end - 1]):
        features.add("quoted")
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
    features = [f"before {follower}", f"opens {opens}, before {follower}"]
    return features + at_least(f"words in {state.report_kind}", sentence.end - sentence.start, (6, 14))
