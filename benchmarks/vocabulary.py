"""Rebuild engine/models/vocabulary.txt, the words that a model may hold. It needs `pip install names`.

That package has the first names and surnames of the 1990 United States census. After a rebuild, retrain the shipped
models.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import names
from corpora import parser
from spacy.lang.en.stop_words import STOP_WORDS
from tagger_corpora import CORPORA

import engine
from engine.pipeline.matching.tokenizer import TOKEN
from engine.storage.vocabulary import LIST, OWN_WORDS

FEWEST_SOURCES = 3
"""Hospitals or sample notes. One published article is enough."""
LONGEST_ABBREVIATION = 6
COMMONEST_SURNAMES = 500
COMMON_SURNAMES = 2_000
PLAIN_USES = 5


def reports(shared: Path) -> Iterator[tuple[str, str]]:
    for corpus in ("pathology", "narratives", "feed"):
        for row in map(json.loads, (shared / "corpora" / f"{corpus}.jsonl").read_bytes().splitlines()):
            if row["split"] == "train" and row.get("source", "mtsamples") == "mtsamples":
                yield row.get("hospital", row["id"]), row["text"]


def lexicon_terms(rulebook) -> Iterator[str]:
    for rule in (*rulebook.sites, *rulebook.histologies, *rulebook.subtypes):
        yield from (*rule.terms, *getattr(rule, "procedures", ()))
    for use in ("tagger_word", "tagger_phrase", OWN_WORDS):
        yield from rulebook.terms_for(use)


def census(kind: str) -> list[str]:
    """Commonest first."""
    return [line.split()[0].lower() for line in Path(names.FILES[kind]).read_text().splitlines()]


def vocabulary(shared: Path, articles: list[str]) -> list[str]:
    lexicon = engine.load().lexicon
    small, titled, sources = Counter(), Counter(), defaultdict(set)
    for source, text in [*reports(shared), *((None, text) for text in articles)]:
        for token in set(TOKEN.findall(text)):
            word = lexicon.speller(token)
            small[word] += token.islower()
            titled[word] += token.istitle()
            if token.islower() or (not token.istitle() and len(token) <= LONGEST_ABBREVIATION):
                sources[word].add(source)
    terms = {word for term in lexicon_terms(lexicon.rulebook) for word in lexicon.speller.words(term)}
    used = {
        word for word, found in sources.items() if word.isalpha() and (None in found or len(found) >= FEWEST_SOURCES)
    }
    surnames = census("last")
    common = {*surnames[:COMMON_SURNAMES], *census("first:male"), *census("first:female")}
    # "Colon" and "head" are surnames, and the models cannot do without them.
    plain = {word for word, count in small.items() if count >= max(PLAIN_USES, titled[word])} - (common - terms)
    left_out = {*common, *surnames} - plain | {*surnames[:COMMONEST_SURNAMES]}
    grammar = {word for word in STOP_WORDS if word.isalpha()} | set("abcdefghijklmnopqrstuvwxyz")
    return sorted(word for word in (used | terms) - left_out | grammar if word.isalnum() and word.isascii())


if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.add_argument("--no-articles", action="store_true", help="leave out the tagger's corpora, to test on them")
    options = arguments.parse_args()
    corpora = [] if options.no_articles else CORPORA.values()
    words = vocabulary(options.shared, [text.text for read in corpora for text in read(options.shared)])
    LIST.write_text("\n".join(words) + "\n", encoding="utf-8")
    print(f"{len(words):,} words")
