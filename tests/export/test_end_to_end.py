import json
from pathlib import Path
from xml.etree import ElementTree

from export_checks import NAACCR, SHARED, check_mcode, check_naaccr, items_of, needs_shared, profile

from engine.cli import main

EXAMPLE = Path(__file__).parents[2] / "examples/patients.csv"


def exported(records, name):
    output = records.with_name(name)
    assert main(["export", str(records), "-o", str(output), "--include-flagged", "--include-unreportable"]) == 0
    return output.read_text(encoding="utf-8")


def test_the_example_goes_from_reports_to_abstracts(tmp_path):
    records = tmp_path / "tumours.jsonl"
    assert main(["extract", str(EXAMPLE), "--by-patient", "--workers", "1", "-o", str(records)]) == 0
    check_mcode(exported(records, "bundle.json"))
    tumours = map(items_of, ElementTree.fromstring(exported(records, "abstracts.xml")).iter(f"{NAACCR}Tumor"))
    names = ["primarySite", "histologicTypeIcdO3", "tumorSizeSummary", "regionalNodesPositive", "metsAtDxLiver"]
    assert [[tumour[name] for name in names] for tumour in tumours] == [
        ["C504", "8500", "035", "01", "9"],
        ["C187", "8140", "045", "03", "1"],
        ["C619", "8140", "999", "99", "9"],
    ]


@needs_shared
def test_real_reports_give_valid_exports(nlp, tmp_path):
    records = tmp_path / "records.jsonl"
    with records.open("w", encoding="utf-8") as output:
        for corpus in ("pathology", "narratives"):
            with (SHARED / f"corpora/{corpus}.jsonl").open(encoding="utf-8") as lines:
                rows = [row for row in map(json.loads, lines) if row["split"] == "train"]
            for row in rows[:: len(rows) // 60]:
                print(json.dumps({"id": row["id"], **nlp(row["text"])._.tumour.to_dict()}), file=output)
    conditions = [profile(each) for each in check_mcode(exported(records, "bundle.json"))]
    tumours = check_naaccr(exported(records, "abstracts.xml")).findall(f"*/{NAACCR}Tumor")
    assert len(tumours) == conditions.count("primary-cancer-condition") > 60
