"""What a reviewer can choose from, taken from the rules that read the reports."""

from collections import defaultdict
from typing import Any, get_args

from engine.learning.labels import groups_of
from engine.pipeline.document.icdo import UNSPECIFIED
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ner.measurements import millimetres_in
from engine.record import Laterality
from engine.rulebook.alternations import expand


def choices_of(lexicon: Lexicon) -> dict[str, Any]:
    words: defaultdict[str, set[str]] = defaultdict(set)
    for rule in lexicon.rulebook.sites:
        for phrase in (rule.name, *rule.terms):
            written = {word for reading in expand(phrase) for word in reading.lower().split()}
            words[rule.code].update(written, map(lexicon.speller.fold, written))
    sites = {
        code: {
            "name": rule.name,
            "respelt": " ".join(map(lexicon.speller.fold, rule.name.split())),
            "paired": lexicon.site(code).paired,
            "group": lexicon.group(code),
            "words": " ".join(sorted(words[code])),
        }
        for code, rule in sorted(lexicon.general_sites.items())
    }
    units = lexicon.rulebook.terms_for("unit")
    factors = millimetres_in(tuple(sorted(set(units.values()))))
    return {
        "sites": sites,
        "sides": get_args(Laterality),
        "groups": groups_of(lexicon),
        "unspecified": UNSPECIFIED,
        "units": {term: factors[unit] for term, unit in units.items()},
    }
