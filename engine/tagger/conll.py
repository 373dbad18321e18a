"""CoNLL: a token and its tag on each line, a blank line between sentences and -DOCSTART- between texts."""

import re
from collections.abc import Iterator
from itertools import accumulate

from engine.errors import EngineError
from engine.tagger.corpus import LABEL, Span, Text
from engine.tagger.tokens import OUTSIDE, Tokens, runs

TEXT_START = "-DOCSTART-"
TAG = re.compile(rf"O|[BIESLU]-{LABEL.pattern}")
QUOTED = re.compile(r'"((?:[^"]|"")+)"')
TAG_HEADINGS = ("tag", "tags", "label", "labels", "ner")
Sentence = list[tuple[str, str]]


def read(content: str, name: str) -> Iterator[Text]:
    """The token is first, or follows its number, and the tag is last. With no -DOCSTART-, each sentence is a text."""
    texts: list[list[Sentence]] = [[[]]]
    rows = [(line, columns_of(line)) for line in content.splitlines()]
    tagged = [row for _, row in rows if len(row) > 1 and TAG.fullmatch(row[-1]) and row[0] != TEXT_START]
    is_numbered = all(len(row) > 2 and row[0].isdecimal() for row in tagged)
    for number, (line, columns) in enumerate(rows, 1):
        if not columns or (number == 1 and columns[-1].lower() in TAG_HEADINGS):
            texts[-1].append([])
        elif columns[0] == TEXT_START:
            texts.append([[]])
        elif len(columns) > 1 and TAG.fullmatch(columns[-1]):
            texts[-1][-1].append((columns[is_numbered], columns[-1]))
        elif not (is_blank_token(line) or line.startswith("# ")):
            raise EngineError(
                f"{name}, line {number} is not CoNLL: a token, a tab or space, and a tag such as O, B-LABEL or I-LABEL."
            )
    if len(texts) == 1:
        texts = [[sentence] for sentence in texts[0]]
    for number, sentences in enumerate(filter(any, texts), 1):
        yield joined(f"{name}:{number}", sentences)


def columns_of(line: str) -> list[str]:
    """Between tabs, a token may hold a space, or stand in the quotes that a spreadsheet gave it."""
    if "\t" not in line.strip():
        return line.split()
    cells = filter(None, map(str.strip, line.split("\t")))
    return [quoted[1].replace('""', '"') if (quoted := QUOTED.fullmatch(cell)) else cell for cell in cells]


def is_blank_token(line: str) -> bool:
    """Some tokenizers make a token of white space, which leaves only its tag."""
    return line[0].isspace() and TAG.fullmatch(line.strip()) is not None


def joined(name: str, sentences: list[Sentence]) -> Text:
    lines, spans, offset = [], [], 0
    for sentence in filter(None, sentences):
        words, tags = zip(*sentence, strict=True)
        starts = list(accumulate((len(word) + 1 for word in words), initial=offset))
        spans += [Span(starts[start], starts[end] - 1, label) for start, end, label in runs(tags)]
        lines.append(" ".join(words))
        offset = starts[-1]
    return Text(name, "\n".join(lines), tuple(spans))


def lines(text: Text) -> Iterator[str]:
    tokens = Tokens(text.text)
    yield f"{TEXT_START}\t{OUTSIDE}\n\n"
    for index, tag in enumerate(tokens.tags(text.spans)):
        if index and not tag.startswith("I") and starts_sentence(tokens, index):
            yield "\n"
        yield f"{tokens.typed[index]}\t{tag}\n"
    yield "\n"


def starts_sentence(tokens: Tokens, index: int) -> bool:
    gap = tokens.text[tokens.ends[index - 1] : tokens.starts[index]]
    return "\n" in gap or (bool(gap) and tokens.typed[index - 1] in ".?!" and tokens.typed[index][0].isupper())
