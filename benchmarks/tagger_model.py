"""Train the shipped tagger, or with --held-out measure its recipe by five folds, which takes a few minutes."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from corpora import parser
from tagger_corpora import ebm_nlp, maccrobat, thyroid

from engine.storage import SHIPPED_MODELS
from engine.tagger import Span, Tagger, Text, read_corpus, train
from engine.tagger.corpus import DISEASE, INTERVENTION, labels_of
from engine.tagger.scores import Scores
from engine.tagger.summaries import of_scores

SEED = Path(__file__).parent.parent / "examples" / "tagger" / "seed.jsonl"
FOLDS = 5
SURE = 0.8


def train_on_all(corpora: dict[str, list[Text]]) -> Tagger:
    """The shipped model tags every mention, but two corpora do not, which would teach it to skip them.

    MACCROBAT puts a past treatment or disease under History, and EBM-NLP marks no disease and only the treatment on
    trial. So each corpus is first completed by a model of the ones before it.
    """
    texts = corpora["thyroid"] + read_corpus(SEED)
    for name, least in (
        ("maccrobat", {INTERVENTION: SURE, DISEASE: SURE}),
        ("ebm_nlp", {INTERVENTION: SURE, DISEASE: 0}),
    ):
        tagger = train(texts)
        texts += [completed(text, tagger, least) for text in corpora[name]]
    return train(texts)


def completed(text: Text, tagger: Tagger, least: dict[str, float]) -> Text:
    missing = [
        span
        for span in tagger(text.text)
        if span.confidence >= least[span.label]
        and all(span.end <= own.start or own.end <= span.start for own in text.spans)
    ]
    return replace(text, spans=(*text.spans, *missing))


def by_folds(corpora: dict[str, list[Text]]) -> dict[str, Scores]:
    found: dict[str, list[Sequence[Span]]] = {name: [()] * len(texts) for name, texts in corpora.items()}
    for fold in range(FOLDS):
        kept = {name: [text for n, text in enumerate(texts) if n % FOLDS != fold] for name, texts in corpora.items()}
        tagger = train_on_all(kept)
        for name, texts in corpora.items():
            found[name][fold::FOLDS] = [tagger(text.text) for text in texts[fold::FOLDS]]
    return {name: Scores.of(texts, found[name], labels_of(texts)) for name, texts in corpora.items()}


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--held-out", action="store_true")
    options = arguments.parse_args()
    shared = options.shared
    corpora = {
        "thyroid": thyroid(shared, every_disease=True),
        "maccrobat": maccrobat(shared),
        "ebm_nlp": ebm_nlp(shared),
    }
    if options.held_out:
        print(of_scores(by_folds(corpora)))
    else:
        train_on_all(corpora).save(SHIPPED_MODELS, overwrite=True)


if __name__ == "__main__":
    main()
