"""Describe one statement about a cancer: its words, its grammar, its place, and what the report says after it."""

from bisect import bisect_right
from collections import Counter

from engine.pipeline.assertion.certainty import MARKS, NAME
from engine.pipeline.document.annotations import HistologyMention, Mention, start_of
from engine.pipeline.document.labels import BENIGN_KINDS, DIAGNOSIS_KINDS, Certainty, Kind, Resolution
from engine.pipeline.document.prediction import WORD
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.scoring import at_least, plain_word

SIGNS: frozenset[Kind] = frozenset({*BENIGN_KINDS, "harmless_care", "cancer_care", "cancer_trait", "stage"})
COMPANY = frozenset({*SIGNS, *DIAGNOSIS_KINDS, "size", "site", "node", "procedure", "origin", "extension", "involved"})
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


class Statements:
    """Gives each statement of one report its features."""

    def __init__(self, state: DocState, lexicon: Lexicon) -> None:
        self.state, self.lexicon = state, lexicon
        named = state.diagnoses
        self.resolved = {how: position for position, how in state.resolutions}
        self.doubted = {mention.rule: mention.start for mention in named if mention.assertion != "present"}
        self.repeats = Counter(mention.rule for mention in named if mention.assertion == "present")
        self.placed = {t for r in state.site_relations if r.role in ("tumour", "origin") for t in r.triggers}
        self.harmless = [state.sentence_at(end) for end, how in state.resolutions if how in ("diagnosed", "named")]
        raised = {bool(mention.code) for mention in state.of_kind("suspicion") if mention.assertion == "present"}
        self.suspicions = [f"probable, with {'a suspicious category' if rated else 'atypia'}" for rated in raised]

    def __call__(self, mention: Mention) -> list[str]:
        state = self.state
        features = diagnosis_features(state, mention) + grammar(state, mention, self.lexicon) + wording(state, mention)
        features += setting(state, mention) + answer_features(mention, self.resolved, state.report_kind)
        features += ["doubted later"] if self.doubted.get(mention.rule, 0) > mention.start else []
        features += ["named again"] if self.repeats[mention.rule] > 1 else []
        features += ["of a site"] if mention in self.placed else []
        features += self.suspicions if mention.probable else []
        return features + self.overturning(mention)

    def overturning(self, mention: Mention) -> list[str]:
        """A harmless finding counts most as the report's last word, or in the very organ that was in question."""
        holds, features = HOLDS.get(mention.certainty, "open"), []
        if self.harmless and self.harmless[-1].index > max(mention.sentence.index, len(self.state.sentences) - 3):
            features.append(f"{holds}, then a harmless last word")
        if self.harmless and mention.sentence.zone == "request":
            organs = {each.code[:3] for each in (mention, *mention.sentence.sites) if each.code}
            examined = {site.code[:3] for site in self.state.sites if site.sentence.zone == "finding"}
            which = "the" if organs <= examined else "another"
            features.append(f"{mention.certainty}, of {which} organ that is found harmless")
        return features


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
    is_adjective = diagnosis.kind == "malignant" and not diagnosis.code
    if is_adjective and sentence.kinds.isdisjoint(MASSES) and sentence.end - sentence.start > NAME:
        features.add("malignant, of no mass")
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
    # A request came before the diagnosis, wherever the report prints it.
    is_request = diagnosis.sentence.zone == "request"
    later = [how for how, position in answered.items() if position >= diagnosis.end or is_request]
    features = [f"{holds}, then {how}" for how in later]
    features += [f"probable, then {how}" for how in later] if diagnosis.probable else []
    if holds == "open":
        features += [f"open, then {how}, in {kind}" for how in later]
        features += [f"open, after {how}" for how in answered if how not in later]
    return features
