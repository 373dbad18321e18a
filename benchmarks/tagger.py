"""The tagger's figures, one experiment and one corpus a run. `neural` takes a few minutes, the others up to two."""

import random
import re
import time
from collections.abc import Iterator
from itertools import islice, pairwise
from statistics import mean, stdev

import spacy
from corpora import parser
from spacy.training import Example
from spacy.util import filter_spans, fix_random_seed, minibatch
from tagger_corpora import CORPORA

from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.matching.tokenizer import make_tokenizer
from engine.rulebook.schema import Rulebook
from engine.tagger import Span, Text, cross_validate, leave_one_out, propose
from engine.tagger.corpus import INTERVENTION, labels_of
from engine.tagger.evaluation import FOLDS, Finder, crf, dictionary, evaluate, fold_numbers, held_out_spans
from engine.tagger.features import Features
from engine.tagger.gazetteer import Gazetteer
from engine.tagger.model import shipped_features
from engine.tagger.names import Names
from engine.tagger.scores import Scores
from engine.tagger.summaries import Summary, of_discoveries, of_scores
from engine.tagger.training import fit

SMALL_CORPUS = 200_000
EPOCHS = 12
LEFT_OUT = 50
REPLAYS = 5
SEED_TEXTS = ROUND_TEXTS = 10
ROUNDS = 4
SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[A-Z])")


def folds(texts: list[Text]) -> Summary:
    return of_scores(cross_validate(texts))


def no_lexicons(texts: list[Text]) -> Summary:
    found = held_out_spans(texts, crf(Features(Gazetteer(Lexicon(Rulebook())))), FOLDS, 0)
    return of_scores({"crf": Scores.of(texts, found, labels_of(texts))})


def unseen(texts: list[Text]) -> Summary:
    return of_discoveries(list(leave_one_out(texts, sample=LEFT_OUT)))


def sentences(text: str) -> Iterator[tuple[int, int]]:
    return pairwise([0, *(match.end() for match in SENTENCE_END.finditer(text)), len(text)])


def spacy_ner(texts: list[Text]) -> Finder:
    """spaCy's default network, from scratch: it has no pretrained vectors and no lexicons."""
    fix_random_seed(0)
    nlp = spacy.blank("en")
    nlp.tokenizer = make_tokenizer(nlp.vocab)
    nlp.add_pipe("ner")
    examples = []
    for text in texts:
        for start, end in sentences(text.text):
            doc = nlp.make_doc(text.text[start:end])
            inside = [span for span in text.spans if start <= span.start and span.end <= end]
            doc.ents = filter_spans(
                [doc.char_span(s.start - start, s.end - start, s.label, alignment_mode="expand") for s in inside]
            )
            examples.append(Example(nlp.make_doc(doc.text), doc))
    optimizer = nlp.initialize(lambda: examples)
    for _ in range(EPOCHS):
        random.shuffle(examples)
        for batch in minibatch(examples, 16):
            nlp.update(batch, sgd=optimizer, drop=0.1)

    def find(text: str) -> list[Span]:
        docs = nlp.pipe(((text[start:end], start) for start, end in sentences(text)), as_tuples=True)
        return [Span(start + e.start_char, start + e.end_char, e.label_) for doc, start in docs for e in doc.ents]

    return find


def neural(texts: list[Text]) -> Summary:
    """All three methods on the first three of the ten folds, or two for a larger corpus, to save time."""
    used = 3 if sum(len(text.text) for text in texts) < SMALL_CORPUS else 2
    numbers, features = fold_numbers(len(texts), FOLDS, 0), shipped_features()
    scores = {}
    for name, learn in (("crf", crf(features)), ("dictionary", dictionary(features.gazetteer)), ("spacy", spacy_ner)):
        tested, found, started = [], [], time.process_time()
        for fold in range(used):
            find = learn([text for text, number in zip(texts, numbers, strict=True) if number != fold])
            held_out = [text for text, number in zip(texts, numbers, strict=True) if number == fold]
            tested += held_out
            found += [find(text.text) for text in held_out]
        print(f"{name}: {(time.process_time() - started) / used:.1f} CPU seconds a fold", flush=True)
        scores[name] = Scores.of(tested, found, labels_of(texts))
    return of_scores(scores)


def grow(texts: list[Text], seed: int, proposing: bool) -> Iterator[tuple[int, int, float, int]]:
    """(texts, characters, F1, distinct names) after each round. The human labels stand in for the corrections."""
    pool = random.Random(seed).sample(texts, len(texts))
    test, pool = pool[: len(pool) // 3], pool[len(pool) // 3 :]
    corpus, features = pool[:SEED_TEXTS], shipped_features()
    for _ in range(ROUNDS + 1):
        tagger = fit(corpus, features)
        names = Names(corpus, INTERVENTION, features.gazetteer).mentions
        size = sum(len(text.text) for text in corpus)
        yield len(corpus), size, evaluate(tagger, test).score(INTERVENTION).f1, len(names)
        rest = {text.id: text for text in pool if text not in corpus}
        tagged = (Text(text.id, text.text, tagger(text.text)) for text in rest.values())
        chosen = propose(tagger, corpus, tagged) if proposing else rest.values()
        corpus = corpus + [rest[text.id] for text in islice(chosen, ROUND_TEXTS)]


def replay(texts: list[Text]) -> Summary:
    """Means over the replays. Each pair shares its seed texts and its test texts."""
    runs = [[list(grow(texts, seed, proposing)) for seed in range(REPLAYS)] for proposing in (True, False)]
    rows = []
    for number in range(ROUNDS + 1):
        proposed, randomly = ([run[number] for run in strategy] for strategy in runs)
        row: dict[str, float] = {"round": number}
        for strategy, points in (("proposed", proposed), ("random", randomly)):
            means = [mean(values) for values in zip(*points, strict=True)]
            row |= {
                f"{strategy}_{key}": value for key, value in zip(("texts", "chars", "f1", "names"), means, strict=True)
            }
        gains = [ours[2] - theirs[2] for ours, theirs in zip(proposed, randomly, strict=True)]
        rows.append(row | {"gain": mean(gains), "standard_error": stdev(gains) / REPLAYS**0.5})
    return Summary(rows)


EXPERIMENTS = {run.__name__.replace("_", "-"): run for run in (folds, no_lexicons, unseen, neural, replay)}


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("experiment", choices=EXPERIMENTS)
    arguments.add_argument("corpus", choices=CORPORA)
    options = arguments.parse_args()
    texts = CORPORA[options.corpus](options.shared)
    print(EXPERIMENTS[options.experiment](texts))
    print(f"{len(texts)} texts, {time.process_time():.0f} CPU seconds.")


if __name__ == "__main__":
    main()
