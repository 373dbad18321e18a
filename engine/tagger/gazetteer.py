"""What the lexicons say of each word."""

from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache

from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.phrases import Phrases, plural
from engine.pipeline.matching.tokenizer import TOKEN
from engine.storage.vocabulary import OWN_WORDS, permitted_words

CACHED_WORDS = 100_000
SHORTEST_ROOT = 2
ANATOMY = ("site", "node")
TUMOURS = ("cancer", "benign")
INCIDENTAL = ("extent", "circumstance", "generic")


class Gazetteer:
    def __init__(self, lexicon: Lexicon, hidden: Collection[str] = ()) -> None:
        """The lexicons are read as if they lacked the `hidden` words, so that a test can make a treatment unknown."""
        self.lexicon = lexicon
        self.hidden = {form for word in hidden for form in (word, plural(word))}
        listed = lexicon.meanings_for("tagger_word")
        self.listed = {plural(word): kind for word, kind in listed.items()} | listed
        endings = lexicon.meanings_for("tagger_ending")
        self.endings = {plural(ending): kind for ending, kind in endings.items()} | endings
        self.ending_lengths = sorted(set(map(len, self.endings)), reverse=True)
        self.treatments: Phrases[str] = Phrases(lexicon.speller)
        for rule in lexicon.rulebook.words:
            if rule.use == "tagger_phrase":
                self.treatments.add(rule.terms, rule.means, plurals=True)
        self.spell = lru_cache(CACHED_WORDS)(lexicon.speller)

    def __reduce__(self) -> tuple[type["Gazetteer"], tuple[Lexicon, set[str]]]:
        """A cache cannot be pickled, as a worker process needs."""
        return Gazetteer, (self.lexicon, self.hidden)

    @cached_property
    def permitted(self) -> frozenset[str]:
        """The words whose spelling a model may learn."""
        return permitted_words(self.lexicon.rulebook.terms_for(OWN_WORDS), self.spell)

    def kind(self, word: str) -> str:
        """What a word is, by the lists or else by its ending: drug, procedure, disease and so on, or nothing."""
        if word in self.listed and word not in self.hidden:
            return self.listed[word]
        for length in self.ending_lengths:
            if len(word) >= length + SHORTEST_ROOT and word[-length:] in self.endings:
                return self.endings[word[-length:]]
        return ""

    def phrases(self, typed: Sequence[str]) -> tuple[list[str], list[str]]:
        """For each token, the kind of site, tumour or treatment term that holds it, and the organ of a tumour."""
        spelt = list(map(self.spell, typed))
        tokens = [index for index, word in enumerate(spelt) if word]
        words = ["?" if spelt[index] in self.hidden else spelt[index] for index in tokens]
        vocabulary = set(words)
        kinds, organs = [""] * len(typed), [""] * len(typed)
        for start, end, terms in self.lexicon.terms.find(words):
            fitting = [
                term for term in terms if term.kind in ANATOMY + TUMOURS and (not term.when or term.when & vocabulary)
            ]
            if fitting:
                term = max(fitting, key=lambda term: bool(term.when))
                sites: Sequence[str] = (term.code,) if term.code else getattr(term.rule, "usual_sites", ())
                for index in range(tokens[start], tokens[end - 1] + 1):
                    kinds[index] = "operation" if term.is_procedure else term.kind
                    organs[index] = sites[0][:3] if len(sites) == 1 else ""
        for start, end, meanings in self.treatments.find(words):
            for index in range(tokens[start], tokens[end - 1] + 1):
                kinds[index], organs[index] = meanings[-1], ""
        return kinds, organs

    def name(self, phrase: str) -> tuple[str, ...]:
        """The words that tell one intervention from another: "Total thyroidectomies" gives "thyroidectomy"."""
        words = (self.spell(token) for token in TOKEN.findall(phrase))
        return tuple(singular(word) for word in words if word.isalnum() and self.listed.get(word) not in INCIDENTAL)


def singular(word: str) -> str:
    if len(word) < 4 or word.endswith(("ss", "sis", "us")):
        return word
    return word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")
