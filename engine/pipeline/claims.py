"""Say how each diagnosis is put forward: proven on tissue, held for a time, or only talked about.

ConText says whether a cancer is affirmed. "A diagnosis of lung cancer was made" is, and the next sentence may still
overturn it. So each claim gets a stance from the words around it, and the sentences that answer a claim are noted.
"""

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.phrases import Phrases
from engine.pipeline.reading import Mention, Reading, Sentence

CLAIMS = frozenset({"cancer", "spread", "malignant"})
HARMLESS = frozenset({"benign", "harmless"})
ANSWERING = HARMLESS | {"cancer", "malignant"}
CONCLUSIONS = frozenset({"diagnosis", "synoptic", "impression", "addendum"})
REQUESTS = frozenset({"history", "specimens", "technique"})
PASSING = frozenset({"requested", "provisional", "general", "aside"})
"""The stances that name a cancer without saying that the patient has it."""
BEFORE, AFTER = 20, 10
NAME = 5
"""How many words a cancer's name may have before its noun."""
MARKS = frozenset(",:;()?")
SHORTEST_DISEASE = 8


class Claims(Component):
    def prepare(self, lexicon: Lexicon) -> None:
        self.tones = lexicon.meanings_for("tone")
        self.saying = frozenset(word for word, tone in self.tones.items() if tone in ("tissue", "diagnosis", "final"))
        self.leads = lexicon.words_for("lead") | MARKS
        self.introductions: Phrases[str] = Phrases(lexicon.speller)
        for phrase, stance in lexicon.rulebook.terms_for("introduction").items():
            self.introductions.add([phrase], stance)
        self.conclusions: Phrases[str] = Phrases(lexicon.speller)
        self.conclusions.add(list(lexicon.rulebook.terms_for("conclusion")), "asserted")
        self.request_headings = lexicon.words_for("request_heading")
        self.definite = lexicon.words_for("definite")
        self.endings = tuple(lexicon.words_for("harmless_ending"))
        self.not_harmless = lexicon.words_for("not_harmless")

    def read(self, doc: Doc, reading: Reading) -> None:
        last: dict[Sentence, Mention] = {}
        concludes = any(heading.rule.section in CONCLUSIONS for heading in reading.headings)
        for mention in reading.mentions:
            if mention.kind in CLAIMS:
                mention.tones = self.tones_around(reading, mention)
                requested = is_request(mention.sentence, reading, concludes, self.request_headings)
                # A scan is asked for because of a known cancer, and a biopsy to find out whether there is one.
                stated = "known" if requested and reading.kind == "imaging" else self.introduction(reading, mention)
                mention.stance = stance_of(mention, requested, stated)
                if mention.status in ("present", "uncertain"):
                    last[mention.sentence] = mention
        for sentence in self.may_answer(reading):
            claim = last.get(sentence)
            # After a claim, only words such as "but biopsy showed" can open an answer to it.
            start = claim.end if claim else sentence.start
            if answer := self.answer_in(reading, sentence, start):
                reading.answers.append((sentence.end - 1, answer))

    def may_answer(self, reading: Reading) -> list[Sentence]:
        """The sentences in which `answer_in` could find anything."""
        likely = {*map(reading.sentence_at, reading.where(self.saying)), *reading.sentences[-2:]}
        return [
            sentence
            for sentence in reading.sentences
            if sentence in likely
            or sentence.section in CONCLUSIONS
            or not ANSWERING.isdisjoint(sentence.kinds)
            or is_headed(sentence)
        ]

    def introduction(self, reading: Reading, claim: Mention) -> str | None:
        """The stance that a phrase such as "there is", "a woman with" or "is present" gives the name beside it."""
        if claim.kind == "cancer" and claim.start and reading.words[claim.start - 1] in self.definite:
            return "known"
        start = max(claim.start - 2 * NAME, claim.sentence.start)
        for _, end, stances in reversed(list(self.introductions.find(reading.words, start, claim.start))):
            between = reading.words[end : claim.start]
            if len(between) <= NAME and self.leads.isdisjoint(between):
                return stances[0]
            break
        following = self.conclusions.find(reading.words, claim.end, min(claim.end + NAME, claim.sentence.end))
        return next((stances[0] for start, _, stances in following if start == claim.end), None)

    def tones_around(self, reading: Reading, mention: Mention) -> tuple[list[str], list[str]]:
        sentence, words = mention.sentence, reading.words
        before = words[max(mention.start - BEFORE, sentence.start) : mention.start]
        after = words[mention.end : min(mention.end + AFTER, sentence.end)]
        return list(filter(None, map(self.tones.get, before))), list(filter(None, map(self.tones.get, after)))

    def answer_in(self, reading: Reading, sentence: Sentence, start: int) -> str | None:
        """How the rest of a sentence says that there is no cancer: `diagnosed`, `denied`, `named` or `concluded`."""
        if sentence.section in REQUESTS and reading.kind != "note" and not is_headed(sentence):
            return None
        words = reading.words[start : sentence.end]
        tones = set(map(self.tones.get, words))
        found = [mention for mention in sentence.mentions if mention.start >= start]
        proven = "tissue" in tones and not tones.isdisjoint(("showing", "prose"))
        says = proven or "diagnosis" in tones or "final" in tones
        if start == sentence.start:
            says = says or (sentence.section in CONCLUSIONS and words[-1] != ":")
        elif not says and "turn" not in tones:
            return None
        harmless = any(mention.kind in HARMLESS and mention.status == "present" for mention in found)
        if not harmless and (says or is_headed(sentence) or sentence.index >= len(reading.sentences) - 2):
            diseases = (word for word in words if len(word) >= SHORTEST_DISEASE and word.endswith(self.endings))
            harmless = not any(mention.kind in CLAIMS for mention in found) and not self.not_harmless.issuperset(
                diseases
            )
        if harmless:
            return "diagnosed" if says else "named"
        if any(mention.kind in ("cancer", "malignant") and mention.status == "negated" for mention in found):
            return "denied"
        return "concluded" if says and (proven or "diagnosis" in tones or sentence.section == "diagnosis") else None


def is_headed(sentence: Sentence) -> bool:
    return bool(sentence.heading) and sentence.index - sentence.heading[0].sentence.index <= 1


def is_request(sentence: Sentence, reading: Reading, concludes: bool, headings: frozenset[str]) -> bool:
    """A request with no conclusion after it is taken to end with its first sentences, and at a specimen's line."""
    if sentence.section not in REQUESTS:
        return False
    if reading.kind == "note":
        heading = reading.sentences[sentence.index - 1]
        return reading.words[heading.start] in headings and not heading.mentions
    opens = sentence.index < 2 or reading.sentences[sentence.index - 2].section != sentence.section
    return concludes or (opens and not (sentence.heading and sentence.colon))


def stance_of(claim: Mention, requested: bool, introduced: str | None) -> str:
    before, after = claim.tones
    doubted = max((index for index, tone in enumerate(before) if tone == "provisional"), default=-1)
    since = set(before[doubted + 1 :])
    tones = {*before, *after}
    if claim.historical or claim.sentence.section == "past_history":
        return "past"
    if introduced == "known" and doubted < 0 and "general" not in before:
        return introduced
    if requested and not (introduced and "tissue" in since):
        operated = any(other.is_procedure and other.end < claim.start for other in claim.sentence.mentions)
        return "treated" if "care" in tones or (operated and claim.sentence.section == "history") else "requested"
    if "showing" in since and not since.isdisjoint(("tissue", "final")):
        return "proven"
    if (doubted >= 0 and "final" not in since) or "provisional" in after[:3]:
        return "provisional"
    if introduced and "general" not in before and claim.sentence.section not in CONCLUSIONS:
        return introduced
    if "general" in tones and since.isdisjoint(("diagnosis", "care", "showing")):
        return "general"
    if not tones.isdisjoint(("likeness", "talk", "test")) and since.isdisjoint(("diagnosis", "care")):
        return "aside"
    sentence = claim.sentence
    if sentence.section in CONCLUSIONS:
        return "concluded"
    if is_headed(sentence) and tones <= {"tissue"}:
        return "headed"
    if "diagnosis" in tones or "tissue" in tones or "final" in tones:
        return "diagnosed"
    return "treated" if "care" in tones else "stated" if tones else "listed"
