"""The share of answers that stay the same when a report is only set out differently."""

import json

from corpora import labelled_files, parser

import engine

CHANGES = {
    "upper case": str.upper,
    "lower case": str.lower,
    "two spaces for a line break": lambda text: text.replace("\n", "  "),
    "<br> for a line break": lambda text: text.replace("\n", "<br>"),
    "\\n for a line break": lambda text: text.replace("\n", "\\n"),
    "non-breaking spaces": lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
    "a letterhead": lambda text: f"Breast Cancer Clinic\n{text}",
}


def answer(doc):
    """The finding, the organ and its side, the size, and the groups of metastases."""
    tumour = doc._.tumour
    site, size = tumour.primary_site, tumour.primary_size
    groups = sorted({each.group for each in tumour.metastases if each.status == "present"})
    return tumour.finding, site and (site.code[:3], site.laterality), size and size.mm, groups


def main(options):
    nlp, files = engine.load(), labelled_files(options.shared)
    print(f"{'':30}" + "".join(f"{name:>12}" for name in options.corpora))
    texts = {}
    for name in options.corpora:
        rows = map(json.loads, files[name].read_bytes().splitlines())
        texts[name] = [row["text"] for row in rows if row["split"] == options.split and row["label"]]
    answers = {name: list(map(answer, nlp.pipe(texts[name]))) for name in texts}
    for title, change in CHANGES.items():
        changed = {name: map(answer, nlp.pipe(map(change, texts[name]))) for name in texts}
        shares = (
            sum(a == b for a, b in zip(answers[name], changed[name], strict=True)) / len(texts[name]) for name in texts
        )
        print(f"{title:30}" + "".join(f"{share:12.3f}" for share in shares), flush=True)


if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.add_argument("--split", default="test")
    arguments.add_argument("corpora", nargs="*", default=["pathology", "narratives", "feed", "modern"])
    main(arguments.parse_args())
