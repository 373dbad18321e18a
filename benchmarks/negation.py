"""Negation, temporality and experiencer on the NegEx and ConText test kit, through the whole pipeline.

python benchmarks/negation.py

Each sentence's concept is put in `doc.ents`, as a user's own component would. The cues were tuned on the odd lines
only, so the even lines are the fair figure.
"""

import re

from corpora import parser
from sklearn.metrics import precision_recall_fscore_support

import engine

QUESTIONS = {
    "negation": (4, {"Negated"}, "is_negated"),
    "historical": (5, {"Historical"}, "is_historical"),
    "hypothetical": (5, {"Not particular"}, "is_hypothetical"),
    "experiencer": (6, {"Family member", "Other"}, "is_family"),
}
"""Each one's column, the values that mean yes, and medspaCy's flag."""


def flags_of(nlp, concept: str, sentence: str) -> set[str]:
    """A concept that is not in its sentence has no flags, and is still scored."""
    pattern = r"\s*".join(map(re.escape, concept.split()))
    # The kit writes the annotated occurrence in capitals.
    match = re.search(pattern.upper().replace(r"\S*", r"\s*"), sentence) or re.search(pattern, sentence, re.IGNORECASE)
    if not match:
        return set()
    doc = nlp.make_doc(sentence)
    doc.ents = [doc.char_span(*match.span(), label="CONCEPT", alignment_mode="expand")]
    entity = nlp(doc).ents[0]
    return {flag for _, _, flag in QUESTIONS.values() if entity._.get(flag)}


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument(
        "--errors", action="store_true", help="list the errors on the odd lines, and score only those"
    )
    options = arguments.parse_args()
    lines = (options.shared / "corpora" / "context_sentences.tsv").read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines]
    nlp = engine.load()
    flags = [flags_of(nlp, row[2], row[3]) for row in rows]
    parts = {"odd": slice(0, None, 2)} | ({} if options.errors else {"even": slice(1, None, 2), "all": slice(None)})
    for question, (column, yes, flag) in QUESTIONS.items():
        wanted, found = [row[column].strip() in yes for row in rows], [flag in each for each in flags]
        for name, part in parts.items():
            precision, recall, f1, _ = precision_recall_fscore_support(
                wanted[part], found[part], average="binary", zero_division=0
            )
            print(f"{question:13}{name:5}{sum(wanted[part]):4} cases  P {precision:.3f}  R {recall:.3f}  F1 {f1:.3f}")
        for index in range(0, len(rows), 2) if options.errors else ():
            if wanted[index] != found[index]:
                print("   ", "missed" if wanted[index] else "extra ", " ".join(rows[index][3].split()))


if __name__ == "__main__":
    main()
