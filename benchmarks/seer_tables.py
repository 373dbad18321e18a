"""Derive the engine's copies of SEER's facts from SEER's own files. A test holds that they are up to date.

python benchmarks/seer_tables.py
"""

import csv
import json
import re
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from corpora import parser

import engine
from engine.export.schemas import family_of
from engine.export.tables import tables

ROOT = Path(__file__).parent.parent
SCHEMAS = ROOT / "engine/export/seer_schemas.json"
FACTS = ROOT / "tests/support/seer_facts.json"
CODED = ("gradePathological", "regionalNodesPositive", "tumorSizeSummary", "summaryStage2018")
RETIRED = re.compile(r"PRE-\d{4} ONLY|USE FOR PRE-|2010 - 2020 ONLY")
BLANK_BEFORE = re.compile(r"(?:before|prior to) (\d{4})")
Json = dict[str, Any]


def staging_files(shared: Path) -> tuple[dict[str, Json], dict[str, Json]]:
    with ZipFile(shared / "reference/seer/eod_public-3.3.zip") as archive:
        names = sorted(name for name in archive.namelist() if name.endswith(".json"))
        schemas, lookups = (
            {Path(name).stem: json.loads(archive.read(name)) for name in names if name.startswith(folder)}
            for folder in ("schemas/", "tables/")
        )
    return schemas, lookups


def staging_schemas(schemas: dict[str, Json], lookups: dict[str, Json]) -> Json:
    """For each schema, the tumours that it is for, and the codes that it allows in the items that the export fills."""
    wanted = {*CODED, *tables("naaccr")["site_specific"]}
    derived = {}
    for name, schema in schemas.items():
        selection = lookups[schema["schema_selection_table"]]
        keys = [column["key"] for column in selection["definition"]][:-1]
        rows = [dict(zip(keys, row, strict=False)) for row in selection["rows"]]
        derived[name] = {
            "for": [{key: cell.replace(" ", "") for key, cell in row.items() if cell != "*"} for row in rows],
            "codes": {
                each["naaccr_xml_id"]: " ".join(row[0] for row in lookups[each["table"]]["rows"] if row[0])
                for each in schema["inputs"]
                if each.get("naaccr_xml_id") in wanted
            },
        }
        if since := first_years(schema, lookups):
            derived[name]["since"] = since
        if listed := tables("naaccr")["summary_stage"]["by_category"].get(family_of(name)):
            inputs = {each["key"]: lookups.get(each.get("table"), {}) for each in schema["inputs"]}
            derived[name]["counts_as"] = {
                key: {code: counts_as(code, inputs[table], lookups) for code in sorted(set(listed[key].values()))}
                for key, table in (("t", "eod_primary_tumor"), ("n", "eod_regional_nodes"))
            }
    return derived


def first_years(schema: Json, lookups: dict[str, Json]) -> dict[str, str]:
    """The items that have a row which says that they are blank before some year."""
    return {
        each["naaccr_xml_id"]: blank[1]
        for each in schema["inputs"]
        if each.get("naaccr_xml_id") in tables("naaccr")["site_specific"]
        for row in lookups[each["table"]]["rows"]
        if not row[0] and (blank := BLANK_BEFORE.search(row[1]))
    }


def counts_as(code: str, table: Json, lookups: dict[str, Json]) -> str:
    """Where the answer rests on a further item, such as peritoneal cytology, that item is taken as unknown."""
    (outcome,) = (row[-1] for row in table["rows"] if row[0] == code)
    kind, _, value = outcome.partition(":")
    if kind == "JUMP":
        (outcome,) = (row[-1] for row in lookups[value]["rows"] if code in row[0].split(",") and row[1].endswith("9"))
    return str(outcome.removeprefix("VALUE:"))


def node_stations(schemas: dict[str, Json], lookups: dict[str, Json]) -> Json:
    """The stations that each schema names as regional, and those that it names only as distant."""
    lexicon = engine.load().lexicon

    def named(texts: list[str]) -> set[str]:
        lines = (lexicon.speller.words(line) for text in texts for line in text.splitlines())
        return {rules[0].id for words in lines for *_, rules in lexicon.parts["C77"].find(words)}

    derived = {}
    for name, schema in schemas.items():
        inputs = {each["key"]: lookups.get(each.get("table"), {}) for each in schema["inputs"]}
        nodes, spread = inputs.get("eod_regional_nodes", {}), inputs.get("eod_mets", {})
        regional = named([row[1] for row in nodes.get("rows", ())]) or named([nodes.get("notes", "")])
        distant = named([row[1] for row in spread.get("rows", ()) if "distant lymph" in row[1].lower()]) - regional
        derived[name] = {"regional": " ".join(sorted(regional)), "distant": " ".join(sorted(distant))}
    return derived


def morphologies(shared: Path) -> str:
    """The codes with a term that is still in use."""
    with (shared / "reference/seer/morphology_terms.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file))
    return " ".join(sorted({f"{code}/{behaviour}" for code, behaviour, term, _ in rows if not RETIRED.search(term)}))


def derived_files(shared: Path) -> dict[Path, str]:
    schemas, lookups = staging_files(shared)
    facts = {"morphologies": morphologies(shared), **node_stations(schemas, lookups)}
    return {SCHEMAS: by_line(staging_schemas(schemas, lookups)), FACTS: by_line(facts)}


def by_line(table: Json) -> str:
    return "{\n" + ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in table.items()) + "\n}\n"


if __name__ == "__main__":
    for path, content in derived_files(parser(__doc__).parse_args().shared).items():
        path.write_text(content, encoding="utf-8")
