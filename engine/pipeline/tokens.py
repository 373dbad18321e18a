"""A tokenizer with one rule: a token is a run of letters, a number, or any other single character."""

import re
from collections.abc import Callable

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.util import registry
from spacy.vocab import Vocab

LETTER = r"[^\W\d_]"
# OCR's 0 or 1 inside a word stays in it, but not the digit of a stage or a size, as in "T1N0" and "2x1cm".
MISREAD = rf"[01](?:(?<![tnmxTNMX].)|(?<={LETTER}{{7}}.)|(?=[dD][eE])){LETTER}+"
TOKEN = re.compile(rf"{LETTER}+(?:{MISREAD})*|\d+(?:\.\d+)?|\S")


def make_tokenizer(vocab: Vocab) -> Tokenizer:
    return Tokenizer(vocab, infix_finditer=TOKEN.finditer)


def tokenizer_factory() -> Callable[[Language], Tokenizer]:
    return lambda nlp: make_tokenizer(nlp.vocab)


registry.tokenizers.register("tumour.Tokenizer.v1", func=tokenizer_factory)
