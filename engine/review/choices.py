"""What a reviewer can choose from, taken from the rules that read the reports."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from engine.learning.label_values import LARGEST_MM
from engine.learning.labels import LIKE_A_KEY, Example, may_have_side
from engine.pipeline.document.icdo import ANY_CANCER, UNSPECIFIED
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ner.measurements import millimetres_in
from engine.review.names import group_sites, histology_names, site_name
from engine.rulebook.alternations import expand
from engine.rulebook.validation import valid_codes


def choices_of(lexicon: Lexicon) -> dict[str, Any]:
    rules = lexicon.rulebook
    units = rules.terms_for("unit")
    factors = millimetres_in(tuple(sorted(set(units.values()))))
    return {
        "sites": {code: site_facts(code, lexicon) for code in sorted(valid_codes()) if code.startswith("C")},
        "places": places_of(lexicon),
        "sides": lexicon.sides | lexicon.side_letters,
        "groups": group_sites(lexicon),
        "unspecified": UNSPECIFIED,
        "units": {term: factors[unit] for term, unit in units.items()},
        "largest_mm": LARGEST_MM,
        "histologies": histologies_of(lexicon),
        "any_cancer": ANY_CANCER,
        "grades": [rule.model_dump(include={"system", "values", "sites"}) for rule in rules.grade_systems],
        "biomarkers": {rule.name: rule.has_result for rule in rules.biomarkers},
        "reportability": [
            rule.model_dump(include={"sites", "morphologies", "behaviours", "is_reportable"})
            for rule in rules.reportability
        ],
        "label_schema": Example.model_json_schema(),
        "like_a_key": LIKE_A_KEY,
    }


def site_facts(code: str, lexicon: Lexicon) -> dict[str, Any]:
    """`code` is the whole code that an organ's stands for."""
    general = lexicon.general_sites.get(code)
    return {
        "code": general.code if general else code,
        "name": site_name(code, lexicon),
        "paired": may_have_side(code, lexicon),
        "group": lexicon.group(code),
    }


def spellings(phrases: Iterable[str], lexicon: Lexicon) -> set[str]:
    readings = {reading.lower() for phrase in phrases for reading in expand(phrase)}
    return readings | {" ".join(map(lexicon.speller.fold, reading.split())) for reading in readings}


def places_of(lexicon: Lexicon) -> list[dict[str, Any]]:
    """Each named site, of which a code may have several: the terms that mean it, and other words that lead to it."""
    found: defaultdict[tuple[str, str], defaultdict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for rule in lexicon.rulebook.sites:
        place = found[rule.code, rule.name]
        place["names"] |= spellings([rule.name], lexicon)
        place["terms"] |= spellings(() if rule.when else rule.terms, lexicon)
        place["left"] |= spellings(rule.left, lexicon)
        place["right"] |= spellings(rule.right, lexicon)
        place["words"] |= {word for part in spellings(rule.parts, lexicon) for word in part.split()}
    return [
        {"code": code, "name": name, **{key: sorted(terms) for key, terms in place.items()}}
        for (code, name), place in sorted(found.items(), key=lambda item: item[0][0])
    ]


def histologies_of(lexicon: Lexicon) -> dict[str, dict[str, Any]]:
    terms: defaultdict[str, set[str]] = defaultdict(set)
    sites: dict[str, str | None] = {}
    for rule in lexicon.rulebook.histologies:
        terms[rule.code] |= spellings((rule.name, *rule.terms), lexicon)
        homes = lexicon.morphology(rule.code).arises_in
        sites.setdefault(rule.code, rule.site or next(iter(homes.values()), None))
    return {
        code: {"name": name, "terms": sorted(terms[code]), "site": sites.get(code)}
        for code, name in sorted(histology_names(lexicon).items())
    }
