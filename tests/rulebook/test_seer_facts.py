"""The shipped tables agree with what benchmarks/seer_tables.py derives from SEER's files."""

import csv
import json
import re
import runpy
from collections import defaultdict
from pathlib import Path
from zipfile import ZipFile

import pytest
from export_checks import SHARED, needs_shared

from engine.export.tables import tables
from engine.rulebook.alternations import expand
from engine.rulebook.validation import valid_codes

ROOT = Path(__file__).parents[2]
FACTS = json.loads((ROOT / "tests/support/seer_facts.json").read_bytes())

# Each schema, its sites, and the stations that it seems to list but does not: "hepatic flexure" and "splenic hilar"
# name no hepatic or hilar node, "low cervical" is supraclavicular, and some notes tell what is no longer regional.
SCHEMAS = [
    ("tongue_anterior", "C02.0", ""),
    ("nasopharynx_v9_2025", "C11.9", ""),
    ("thyroid", "C73.9", ""),
    ("lung_v9_2025", "C34.9", "cervical"),
    ("pleural_mesothelioma_v9_2025", "C38.4", "cervical"),
    ("thymus_v9_2025", "C37.9", ""),
    ("trachea", "C33.9", ""),
    ("breast", "C50.9", "cervical intramammary"),
    ("esophagus_gejunction", "C15.9", ""),
    ("stomach", "C16.9", "hilar"),
    ("small_intestine", "C17.0 C17.2", ""),
    ("ampulla_vater", "C24.1", ""),
    ("colon_rectum", "C18.7 C20.9", "hepatic splenic"),
    ("appendix_v9_2023", "C18.1", ""),
    ("anus_v9_2023", "C21.1", ""),
    ("liver", "C22.0", ""),
    ("bile_ducts_intrahepat", "C22.1", ""),
    ("bile_ducts_distal", "C24.0", "cervical"),
    ("gallbladder", "C23.9", ""),
    ("pancreas", "C25.9", "hilar"),
    ("kidney_parenchyma", "C64.9", ""),
    ("kidney_renal_pelvis", "C65.9 C66.9", ""),
    ("adrenal_gland", "C74.9", ""),
    ("bladder", "C67.9", ""),
    ("urethra", "C68.0", ""),
    ("penis", "C60.9", ""),
    ("prostate", "C61.9", ""),
    ("testis", "C62.9", ""),
    ("vulva_v9_2024", "C51.9", ""),
    ("vagina", "C52.9", ""),
    ("cervix_9th_2021", "C53.9", ""),
    ("corpus_carcinoma", "C54.1", ""),
    ("ovary", "C56.9", "inguinal"),
    ("conjunctiva", "C69.0", ""),
]
# SEER's list gives these an older or a rarer meaning, or a code that holds only at some sites.
CODED_OTHERWISE = {
    "acute myeloblastic leukemia", "monocytic leukemia", "dendritic cell sarcoma", "round cell liposarcoma",
    "chromophobe carcinoma", "carcinoma , chromophobe", "papillary microcarcinoma", "mesonephric like adenocarcinoma",
    "non mucinous bronchiolo alveolar carcinoma", "bronchiolo alveolar carcinoma , non mucinous",
    "papillary tumor of the pineal region",
}  # fmt: skip


@pytest.mark.parametrize(("schema", "sites", "misread"), SCHEMAS)
def test_no_station_is_regional_or_distant_against_seers_lists(nlp, schema, sites, misread):
    nlp.prepare()
    extents = nlp.get_pipe("tumour_extent")
    rows = [extents.tables.get(site) or extents.tables[site[:3]] for site in sites.split()]

    def contradicted(listed, opposite):
        stations = (extents.by_id[name] for name in FACTS[schema][listed].split())
        return {
            station.id.removeprefix("nodes:")
            for station in stations
            for meant in [extents.meant(station, rows[0])]
            if all((extents.listed(meant.code, meant.name, table) or "regional") == opposite for table in rows)
        }

    assert FACTS[schema]["regional"]
    assert contradicted("regional", "distant") | contradicted("distant", "regional") <= set(misread.split())


def test_every_code_is_one_that_seer_still_uses(nlp):
    rules = (*nlp.rulebook.histologies, *nlp.rulebook.subtypes, *nlp.rulebook.mixtures)
    assert {rule.code for rule in rules} - set(FACTS["morphologies"].split()) == set()


def test_a_rule_may_have_any_of_seers_codes():
    assert {code[:4] for code in FACTS["morphologies"].split()} <= valid_codes()


@needs_shared
def test_the_derived_files_are_up_to_date(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    derived = runpy.run_path(str(ROOT / "benchmarks/seer_tables.py"))["derived_files"](SHARED)
    assert [path.name for path, content in derived.items() if path.read_text(encoding="utf-8") != content] == []


@pytest.fixture
def conversions():
    with (SHARED / "reference/seer/icd-10-cm-to-icd-o-3.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file))[1:]
    return [(f"{row[1][:3]}.{row[1][3]}", f"{row[2]}/{row[3]}", row[5], row[6]) for row in rows]


@needs_shared
def test_what_seer_looks_for_is_reportable(nlp, conversions):
    """Its list for finding cases also has every skin cancer and lymphoproliferative disorder, to be sifted later."""
    missed = {
        (site[:3], code)
        for site, code, _, wanted in conversions
        if wanted == "Y" and site[:3] != "C44" and not nlp.lexicon.is_reportable(site, code)
    }
    assert missed == {("C77", "9970/1"), ("C77", "9971/1")}


@needs_shared
def test_the_sites_that_seer_gives_a_side_are_paired(nlp, conversions):
    """But for limb bones of no one name and the uterine ligaments, which only ICD-10-CM sides."""
    sided = {site for site, _, side, _ in conversions if side in ("1", "2")} - {"C40.8", "C40.9", "C57.1", "C57.2"}
    assert {site for site in sided if not site.startswith(tuple(tables("naaccr")["paired"]))} == set()
    facts = map(nlp.lexicon.site, sided)
    assert all(each.paired or each.paired_for_registries for each in facts)


def tnm_7(schema, key):
    """The definition of each pathological category, by its value."""
    with ZipFile(SHARED / "reference/seer/tnm-2.1.zip") as archive:
        (table,) = (
            each["table"] for each in json.loads(archive.read(f"schemas/{schema}.json"))["inputs"] if each["key"] == key
        )
        rows = json.loads(archive.read(f"tables/{table}.json"))["rows"]
    return {row[1][2:]: row[2] for row in rows if row[1].startswith("p")}


@needs_shared
@pytest.mark.parametrize(
    ("rule", "schema"),
    [
        ("breast", "breast"),
        ("lung", "lung"),
        ("kidney", "kidney_parenchyma"),
        ("thyroid", "thyroid"),
        ("mouth-and-oropharynx", "tongue_anterior"),
        ("pancreas", "pancreas_head"),
        ("adrenal-cortex", "adrenal_gland"),
        ("cervix", "cervix"),
        ("anus", "anus"),
        ("soft-tissue", "soft_tissue"),
        ("gist", "gist_stomach"),
    ],
)
def test_no_size_limit_is_tighter_than_the_seventh_editions(nlp, rule, schema):
    (limits,) = (each for each in nlp.rulebook.size_limits if each.id == rule)
    defined, compared = tnm_7(schema, "path_t"), []
    for value in defined.keys() & {*limits.over_mm, *limits.up_to_mm}:
        most = re.search(r"not (?:more|greater) than ([\d.]+) ?cm|([\d.]+) ?cm or less", defined[value], re.IGNORECASE)
        least = re.search(r"(?<!not )(?:more|greater) than ([\d.]+) ?cm", defined[value], re.IGNORECASE)
        if value in limits.up_to_mm:
            compared.append((value, bool(most) and limits.up_to_mm[value] >= float(most[1] or most[2]) * 10))
        if value in limits.over_mm:
            compared.append((value, bool(least) and limits.over_mm[value] <= float(least[1]) * 10))
    assert compared
    assert [value for value, holds in compared if not holds] == []


@needs_shared
@pytest.mark.parametrize(("schema", "site"), [("colon", "C18.7"), ("rectum", "C20.9"), ("breast", "C50.9")])
def test_n1c_is_without_nodes_where_it_is_deposits(nlp, schema, site):
    assert nlp.lexicon.means_no_nodes("1c", site) == ("deposit" in tnm_7(schema, "path_n")["1c"])


@needs_shared
def test_a_cancers_name_takes_the_code_that_seer_gives_it(nlp):
    """Of the names that the lexicon has whole."""
    words = nlp.lexicon.speller.words
    known = {words(term) for rule in nlp.rulebook.histologies for terms in rule.terms for term in expand(terms)}
    codes, texts = defaultdict(set), {}
    with (SHARED / "reference/seer/morphology_terms.csv").open(encoding="utf-8", newline="") as file:
        for code, behaviour, term, _ in csv.reader(file):
            name = words(re.sub(r"\(.*?\)|\[.*?\]|,? NOS\b", "", term))
            codes[name].add(f"{code}/{behaviour}")
            if name in known and behaviour in "23" and not re.search(r"\[(obs|.*PRE-|.*ONLY)", term):
                texts[name] = "FINAL DIAGNOSIS:\n" + " ".join(name)
    found = {name: doc._.tumour.histology for name, doc in zip(texts, nlp.pipe(texts.values()), strict=True)}
    assert sum(map(bool, found.values())) > 450
    assert {" ".join(name) for name, each in found.items() if each and each.code not in codes[name]} <= CODED_OTHERWISE
