"""One spelling for each word, applied to reports and rules alike."""

import unicodedata
from functools import cached_property

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from engine.pipeline.matching.tokenizer import TOKEN
from engine.rulebook.alternations import expand
from engine.rulebook.kinds import NAMING, PARTS
from engine.rulebook.schema import Rulebook

# Other marks are layout, or OCR's noise: they can end a sentence, but are not words.
KEPT_MARKS = frozenset(",:;()/<>+?%=&#×≤≥")
MISREAD_LETTERS = str.maketrans("01", "oi")
SHORTEST_REPAIR = 5
SHORTEST_FREE_REPAIR = 7
LENGTH_FOR_MOST_SLIPS = 12
MOST_SLIPS = 2


def slips_in(length: int) -> int:
    return MOST_SLIPS if length >= LENGTH_FOR_MOST_SLIPS else 1


def is_near(short: str, meant: str) -> bool:
    """Too many short words are one slip apart, so a short one must start right, and may not have lost its end."""
    return short[0] == meant[0] and (len(short) == len(meant) or (len(short) < len(meant) and short[-1] == meant[-1]))


def skeleton(word: str) -> str:
    """What is left of a word when a typist has mixed up its inner letters, as in "carcimona"."""
    return word[:2] + "".join(sorted(word[2:-1])) + word[-1]


class Speller:
    """Folds case, accents and British spellings, and mends the slips that OCR makes in the words that matter."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.respellings = rulebook.terms_for("spelling")
        self.letters = rulebook.terms_for("letters")
        repairable = [self.fold(term) for term in rulebook.terms_for("repair")]
        self.repairs: dict[int, list[str]] = {}
        """The words that one of each length may be mended to."""
        for word in repairable:
            for length in range(len(word) - MOST_SLIPS, len(word) + MOST_SLIPS + 1):
                if abs(length - len(word)) <= slips_in(length):
                    self.repairs.setdefault(length, []).append(word)
        self.sound = {self.fold(term) for term in rulebook.terms_for("no_repair")} | set(repairable)
        self.scrambled = {skeleton(word): word for word in repairable if len(word) > SHORTEST_FREE_REPAIR}
        self.halves = {(word[:cut], word[cut:]) for word in repairable for cut in range(2, len(word) - 1)}
        self.endings = tuple(map(self.fold, rulebook.terms_for("cancer_ending")))
        self.prefixes = rulebook.terms_for("negating_prefix")
        self.rule_words: dict[str, tuple[str, ...]] = {}
        """The words of each stretch of a rule's phrase between two spaces."""
        self.rulebook = rulebook

    def fold(self, token: str) -> str:
        word = token.lower()
        if not word.isascii():
            word = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))
        if word[:1].isalpha() and not word.isalpha():
            word = word.translate(MISREAD_LETTERS)
        if not word.isalpha():
            return word if word in KEPT_MARKS or word[:1].isdigit() else ""
        if len(word) > 4:
            for letters, plain in self.letters.items():
                word = word.replace(letters, plain)
        return self.respellings.get(word, word)

    def __call__(self, token: str) -> str:
        """The word that a token stands for, or nothing if it is only layout."""

        word = self.fold(token)
        if len(word) < SHORTEST_REPAIR or not word.isalpha() or word in self.sound or word[:-1] in self.sound:
            return word
        repairs = self.repairs.get(len(word), [])
        if len(word) < SHORTEST_FREE_REPAIR:
            repairs = [each for each in repairs if is_near(word, each)]
        nearest = extractOne(word, repairs, scorer=OSA.distance, score_cutoff=slips_in(len(word)))
        meant = nearest[0] if nearest else self.scrambled.get(skeleton(word)) or self.ending_of(word)
        # "Noevidence" has lost a space, and to mend it to "evidence" would lose the denial.
        is_joined = meant and token.lower().removesuffix(meant) in self.prefixes
        return meant if meant and not is_joined and not self.is_known(word) else word

    def ending_of(self, word: str) -> str | None:
        """The cancer's noun that ends a compound. A short start may be a word that matters, as in "forcarcinoma"."""
        if not word.endswith(self.endings):
            return None
        ending = next(filter(word.endswith, self.endings))
        return ending if len(word) - len(ending) >= SHORTEST_REPAIR else None

    def is_known(self, word: str) -> bool:
        return word in self.vocabulary or word[:-1] in self.vocabulary

    def word(self, token: str) -> str:
        """A word of a rule, which is right as it stands."""
        return self.fold(token)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """Every word of the rules' phrases. None is a slip, however near it lies to a word that is mended."""
        phrases = {
            phrase
            for rule in self.rulebook.rules
            for key in (*NAMING, *PARTS, "when", "names")
            for phrase in getattr(rule, key, ())
        }
        texts = [text for phrase in phrases for text in expand(phrase)]
        texts += (frame for rule in (*self.rulebook.links, *self.rulebook.size_roles) for frame in rule.frames)
        return frozenset().union(*map(self.words, set(" ".join(texts).split())))

    def words(self, phrase: str) -> tuple[str, ...]:
        """The words of a rule's phrase."""
        words: tuple[str, ...] = ()
        for stretch in phrase.split():
            if stretch not in self.rule_words:
                self.rule_words[stretch] = tuple(filter(None, map(self.word, TOKEN.findall(stretch))))
            words += self.rule_words[stretch]
        return words
