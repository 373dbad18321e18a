"""The three corpora that the tagger is measured on, with their labels under the tagger's names."""

import json
from hashlib import sha256
from pathlib import Path

from engine.tagger import Span, Text, read_corpus
from engine.tagger.corpus import DISEASE, INTERVENTION, relabel

THYROID_LABELS = Path(__file__).parent.parent / "data" / "tagger" / "thyroid_labels.jsonl"


def thyroid(shared: Path, every_disease: bool = False) -> list[Text]:
    """DISEASE is thyroid cancer alone, as in the published scheme, unless `every_disease`."""
    labels = {row["sha256"]: row["spans"] for row in rows(THYROID_LABELS)}
    texts = [
        Text(row["id"], row["text"], tuple(Span(*span) for span in labels[digest]))
        for row in rows(shared / "corpora" / "thyroid_abstracts.jsonl")
        if (digest := sha256(row["text"].encode()).hexdigest()) in labels
    ]
    names = {INTERVENTION: INTERVENTION, DISEASE: DISEASE}
    return relabel(texts, names | {"OTHER_DISEASE": DISEASE} if every_disease else names)


def maccrobat(shared: Path) -> list[Text]:
    names = {"Therapeutic_procedure": INTERVENTION, "Medication": INTERVENTION, "Disease_disorder": DISEASE}
    return read_corpus(shared / "corpora" / "maccrobat", names)


def ebm_nlp(shared: Path) -> list[Text]:
    """Its comparators, such as placebo or a rival drug, have a label of their own and count as unlabelled."""
    return read_corpus(shared / "corpora" / "ebm_nlp", {"I": INTERVENTION})


def rows(path: Path) -> list[dict]:
    with path.open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


CORPORA = {"thyroid": thyroid, "maccrobat": maccrobat, "ebm_nlp": ebm_nlp}
