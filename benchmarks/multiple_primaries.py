"""How often merging agrees with SEER's library on whether two tumours are one primary, and its tables' source.

python benchmarks/multiple_primaries.py           scores the pairs, and fails if the tables differ from the reference
python benchmarks/multiple_primaries.py --write   derives the tables, and the tests' sample of pairs, again
"""

import csv
import json
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path
from zipfile import ZipFile

from corpora import parser

from engine.record import Histology, Site, Tumour
from engine.registry.patients import merge_patients

ROOT = Path(__file__).parent.parent
TABLES = ROOT / "engine/registry/seer/histologies.json"
SAMPLE = ROOT / "tests/registry/primary_pairs.csv"
PAIRS_A_STEP = 6
FLOOR = 0.97
CREDIT = "From SEER's library mph, (c) Information Management Services, Inc. See LICENSE."
GROUPS = {
    "BREAST_2018": "breast",
    "COLON_2018": "colon",
    "KIDNEY_2018": "kidney",
    "URINARY_2018": "urinary",
    "LUNG_2018": "lung",
    "NON_MALIGNANT_CNS_2018": "non-malignant cns",
    "MALIGNANT_CNS_2018": "malignant cns",
    "HEAD_AND_NECK_2018": "head and neck",
    "CUTANEOUS_MELANOMA_2021": "melanoma",
    "OTHER_SITES_2023": "other sites",
}
STATEMENT = re.compile(
    r"""(?P<fresh>\w+)\ =\ new\ HashMap
      | (?P<map>\w+)\.put\("(?P<code>[\d/]+)",\s*"(?P<value>[^"]+)"\)
      | (?:site\ :\ (?P<sites>\w+)\)\s*)? content\.put\((?P<site>\w+),\s*(?P<table>\w+)\)
      | (?P<name>[A-Z_\d]+)\ =\ Collections\.unmodifiableMap""",
    re.VERBOSE,
)


def derived_tables(archive: ZipFile) -> dict:
    """Each histology's row and subtype, by group of sites; and the blood cancers that are one primary."""
    source = re.sub(r"//.*", "", archive.read("main/java/com/imsweb/mph/MphConstants.java").decode())
    lists = {name: re.findall(r'"([^"]+)"', body) for name, body in re.findall(r"String>? (\w+) = ([^;]+);", source)}
    tables, maps, by_site = defaultdict(dict), {}, []
    for found in STATEMENT.finditer(source):
        if found["fresh"]:
            maps[found["fresh"]] = {}
        elif found["map"]:
            maps[found["map"]][found["code"]] = found["value"]
        elif found["table"]:
            by_site.append((lists.get(found["sites"] or found["site"], []), maps.get(found["table"])))
        else:
            if group := next((GROUPS[key] for key in GROUPS if found["name"].startswith(key)), None):
                column = "subtypes" if "SUBTYPES" in found["name"] else "rows"
                for sites, table in by_site or [([], maps["content"])]:
                    tables[group].setdefault(" ".join(f"{s[:3]}.{s[3]}" for s in sites), {})[column] = table
            by_site = []
    for group, name in (("colon", "COLON_2018_TABLE1"), ("non-malignant cns", "NON_MALIGNANT_CNS_2018_TABLE6")):
        tables[group][""]["subtypes"] = {code: code for code in lists[f"{name}_SUBTYPES"]}
    for group in ("breast", "lung"):
        rows = tables[group][""]["rows"]
        rows |= {code: "combined" for code in lists[f"{group.upper()}_2018_TABLE2"] if code not in rows}
    same = defaultdict(set)
    pairs = archive.read("main/resources/Hematopoietic2010SamePrimaryPairs.csv").decode().splitlines()
    for row in csv.DictReader(pairs):
        if not row["end year"]:
            same[row["morphology"]].add(row["same primary"])
    return {"credit": CREDIT, "tables": tables, "same_primary": {code: sorted(same[code]) for code in sorted(same)}}


def as_report(pair: dict, number: str) -> dict:
    site, side = pair[f"site_{number}"], {"1": "right", "2": "left", "4": "bilateral"}.get(pair[f"laterality_{number}"])
    tumour = Tumour(
        patient_id="1042",
        report_date=pair[f"date_{number}"],
        report_kind="pathology",
        finding="malignant",
        primary_site=Site(f"{site[:3]}.{site[3]}", "", side),
        histology=Histology(f"{pair[f'histology_{number}']}/{pair[f'behaviour_{number}']}", ""),
    )
    return {"id": number, **tumour.to_dict()}


def agrees(pair: dict) -> bool:
    """Whether two pathology reports, one of each tumour, give as many records as SEER counts primaries."""
    return len(list(merge_patients(as_report(pair, number) for number in "12"))) == int(pair["primaries"])


def write_sample(pairs: list[dict]) -> None:
    steps = defaultdict(list)
    for pair in pairs:
        steps[pair["rules"], pair["step"]].append(pair)
    with SAMPLE.open("w", newline="") as file:
        writer = csv.DictWriter(file, pairs[0], lineterminator="\n")
        writer.writeheader()
        for step in sorted(steps):
            writer.writerows(steps[step][:: len(steps[step]) // PAIRS_A_STEP + 1])


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--write", action="store_true")
    options = arguments.parse_args()
    seer = options.shared / "reference" / "seer"
    tables = json.dumps(derived_tables(ZipFile(seer / "multiple_primary_rules.zip")), sort_keys=True)
    pairs = list(csv.DictReader((seer / "primary_pairs.csv").read_text().splitlines()))
    if options.write:
        TABLES.write_text(re.sub(r"([\]}],) ", "\\1\n", tables) + "\n")
        write_sample(pairs)
    wrong = Counter((pair["rules"], pair["step"]) for pair in pairs if not agrees(pair))
    for (rules, step), count in wrong.most_common():
        print(f"{count:5} differ at {rules} {step}")
    print(f"{len(pairs) - wrong.total():,} of {len(pairs):,} pairs agree: {1 - wrong.total() / len(pairs):.3f}")
    if wrong.total() > (1 - FLOOR) * len(pairs):
        sys.exit(f"That is below {FLOOR}.")
    if json.loads(TABLES.read_text()) != json.loads(tables):
        sys.exit(f"{TABLES} differs from the reference. Derive it again with --write.")


if __name__ == "__main__":
    main()
