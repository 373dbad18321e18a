"""A tokenizer with one rule: a token is a run of letters, a number, or any other single character."""

import re
from collections.abc import Callable
from operator import itemgetter

from spacy import attrs
from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.util import registry
from spacy.vocab import Vocab

LETTER = r"[^\W\d_]"
# OCR's 0 or 1 inside a word stays in it, but not the digit of a stage or a size, as in "T1N0" and "2x1cm".
MISREAD = rf"[01](?:(?<![tnmxTNMX].)|(?<={LETTER}{{7}}.)|(?=[dD][eE])){LETTER}+"
TOKEN = re.compile(rf"{LETTER}+(?:{MISREAD})*|\d+(?:\.\d+)?|\S")
MOST_STRINGS_REMEMBERED = 250_000
STRING_METHODS = {
    attrs.LOWER: str.lower,
    attrs.PREFIX: itemgetter(0),
    attrs.SUFFIX: itemgetter(slice(-3, None)),
    attrs.IS_ALPHA: str.isalpha,
    attrs.IS_DIGIT: str.isdigit,
    attrs.IS_LOWER: str.islower,
    attrs.IS_SPACE: str.isspace,
    attrs.IS_TITLE: str.istitle,
    attrs.IS_UPPER: str.isupper,
    attrs.IS_ASCII: str.isascii,
}


def make_tokenizer(vocab: Vocab) -> Tokenizer:
    tokenizer = Tokenizer(vocab, infix_finditer=TOKEN.finditer)
    if hasattr(tokenizer, "max_cache_size"):  # spaCy 3.8 stops remembering after the first 10,000 strings.
        tokenizer.max_cache_size = MOST_STRINGS_REMEMBERED
    return tokenizer


def trim_vocabulary(vocab: Vocab) -> None:
    """Make new words cheaper, with the same attributes. No token here can be an address, so those flags stay false."""
    getters = vocab.lex_attr_getters  # type: ignore[attr-defined]
    del getters[attrs.LIKE_URL], getters[attrs.LIKE_EMAIL]
    getters.update(STRING_METHODS)


def tokenizer_factory() -> Callable[[Language], Tokenizer]:
    return lambda nlp: make_tokenizer(nlp.vocab)


registry.tokenizers.register("tumour.Tokenizer.v1", func=tokenizer_factory)
