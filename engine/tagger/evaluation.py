"""Measure a tagger on held-out texts: by cross-validation, and by leaving one intervention out."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.errors import EngineError
from engine.pipeline.matching.phrases import Phrases
from engine.tagger.corpus import INTERVENTION, Span, Text, check_label, labels_of
from engine.tagger.features import Features
from engine.tagger.gazetteer import Gazetteer
from engine.tagger.model import THRESHOLD, Tagger, features_for
from engine.tagger.names import Names
from engine.tagger.scores import Scores
from engine.tagger.tokens import Tokens
from engine.tagger.training import FEWEST_TEXTS, check, fit

FOLDS = 10
Rules = str | Path | None
Finder = Callable[[str], Sequence[Span]]
Learner = Callable[[Sequence[Text]], Finder]


def evaluate(tagger: Tagger, texts: Sequence[Text], threshold: float = THRESHOLD) -> Scores:
    """A trained model on texts that it has not seen, for the labels that both have."""
    labels = [label for label in labels_of(texts) if label in tagger.labels]
    if not labels:
        raise EngineError(
            f"The texts have none of the model's labels ({', '.join(tagger.labels)}). Rename with --label OLD=NEW."
        )
    return Scores.of(texts, (tagger(text.text, threshold) for text in texts), labels)


def fold_numbers(count: int, folds: int, seed: int) -> list[int]:
    if not 2 <= folds <= count:
        raise EngineError(f"Cannot split {count} texts into {folds} folds. Give --folds from 2 to {count}.")
    numbers = [index % folds for index in range(count)]
    random.Random(seed).shuffle(numbers)
    return numbers


def held_out_spans(texts: Sequence[Text], learn: Learner, folds: int, seed: int) -> list[Sequence[Span]]:
    """Each text's spans, from a model that was trained on the other folds."""
    numbers = fold_numbers(len(texts), folds, seed)
    found: list[Sequence[Span]] = [()] * len(texts)
    for fold in range(folds):
        find = learn([text for text, number in zip(texts, numbers, strict=True) if number != fold])
        for index, number in enumerate(numbers):
            if number == fold:
                found[index] = find(texts[index].text)
    return found


def crf(features: Features, threshold: float = THRESHOLD) -> Learner:
    def learn(texts: Sequence[Text]) -> Finder:
        if not labels_of(texts):
            return lambda text: ()
        tagger = fit(texts, features)
        return lambda text: tagger(text, threshold)

    return learn


def dictionary(gazetteer: Gazetteer) -> Learner:
    """The baseline: the longest match among the phrases that the training texts label at least half of the time."""

    def learn(texts: Sequence[Text]) -> Finder:
        labelled: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        for text in texts:
            for span in text.spans:
                labelled[spelt(text.quote(span))[1]][span.label] += 1
        labelled.pop((), None)
        everything = phrases_of(list(labelled))
        seen = Counter(words for text in texts for *_, (words,) in everything.find(spelt(text.text)[1]))
        phrases = phrases_of([words for words, labels in labelled.items() if 2 * labels.total() >= seen[words]])

        def find(text: str) -> list[Span]:
            places, words = spelt(text)
            return [
                Span(places[start][0], places[end - 1][1], labelled[phrase].most_common(1)[0][0])
                for start, end, (phrase,) in phrases.find(words)
            ]

        return find

    def spelt(text: str) -> tuple[list[tuple[int, int]], tuple[str, ...]]:
        tokens = Tokens(text)
        words = list(map(gazetteer.spell, tokens.typed))
        places = [(start, end) for start, end, word in zip(tokens.starts, tokens.ends, words, strict=True) if word]
        return places, tuple(filter(None, words))

    def phrases_of(entries: list[tuple[str, ...]]) -> Phrases[tuple[str, ...]]:
        phrases: Phrases[tuple[str, ...]] = Phrases(gazetteer.lexicon.speller)
        for words in entries:
            phrases.insert(words, [words], plurals=False)
        return phrases

    return learn


def cross_validate(
    texts: Sequence[Text], folds: int = FOLDS, seed: int = 0, rules: Rules = None, threshold: float = THRESHOLD
) -> dict[str, Scores]:
    """The scores of the CRF and of the dictionary baseline, on the same folds of whole texts."""
    check(texts)
    features = features_for(rules)
    learners = {"crf": crf(features, threshold), "dictionary": dictionary(features.gazetteer)}
    return {
        name: Scores.of(texts, held_out_spans(texts, learn, folds, seed), labels_of(texts))
        for name, learn in learners.items()
    }


@dataclass(frozen=True)
class Discovery:
    """How a model that never saw a name did on its mentions. A mention is found if a span covers part of the name."""

    name: str
    texts: int
    mentions: int
    found: int
    exact: int


def leave_one_out(
    texts: Sequence[Text],
    label: str = INTERVENTION,
    sample: int | None = None,
    seed: int = 0,
    rules: Rules = None,
    threshold: float = THRESHOLD,
) -> Iterator[Discovery]:
    """For each name, or a random `sample`, train without the texts that hold it and without its lexicon entries."""
    check(texts)
    check_label(label, labels_of(texts))
    gazetteer = features_for(rules).gazetteer
    names = Names(texts, label, gazetteer)
    testable = [name for name in sorted(names.mentions) if len(texts) - len(names.texts_with(name)) >= FEWEST_TEXTS]
    if not testable:
        raise EngineError(f"No {label} can be left out: each is in nearly every text. Label more varied texts.")
    if sample is not None and sample < len(testable):
        testable = sorted(random.Random(seed).sample(testable, sample))
    for name in testable:
        holding = names.texts_with(name)
        learn = crf(Features(Gazetteer(gazetteer.lexicon, hidden=name)), threshold)
        find = learn([text for number, text in enumerate(texts) if number not in holding])
        mentions = names.mentions[name]
        found = {number: find(texts[number].text) for number in {number for number, _ in mentions}}
        touched = sum(
            any(gazetteer.name(shared_text(texts[number], span, other)) for other in found[number])
            for number, span in mentions
        )
        exact = sum(span in found[number] for number, span in mentions)
        typed = min((" ".join(texts[number].quote(span).split()) for number, span in mentions), key=len)
        yield Discovery(typed, len(found), len(mentions), touched, exact)


def shared_text(text: Text, first: Span, second: Span) -> str:
    return text.text[max(first.start, second.start) : min(first.end, second.end)] if first.label == second.label else ""
