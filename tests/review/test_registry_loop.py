"""From a day's feed to the registry's file, as docs/registry-guide.md goes."""

import json
import shutil
from pathlib import Path

import pytest
from review_pages import make_page, read_table, same_columns

from engine.batch.reports import Report
from engine.cli import main

pytestmark = pytest.mark.browser
EXAMPLES = Path(__file__).parents[2] / "examples"
SURGERY = "SURGICAL PATHOLOGY\nDIAGNOSIS:\nLeft breast, mastectomy: invasive ductal carcinoma, {} mm. pT2"
SCAN = "CT OF THE ABDOMEN\nHISTORY: Left breast cancer.\nFINDINGS: A metastasis in the liver measures {} mm."


def run(command):
    assert main(command.split()) == 0


def test_a_days_feed_is_reviewed_and_reaches_the_table_and_the_registry_file(reviewer, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(EXAMPLES / "patients.csv", "feed.csv")
    run("review feed.csv --workers 1 -o review.html")
    reviewer.visit(tmp_path / "review.html").open("surgery-2")
    reviewer.pick("d", "5.2 cm x 3 cm")
    reviewer.pick("n", "4/17")
    reviewer.pick("t", "n2a")
    reviewer.pick("h", "mucinous adenocarcinoma")
    reviewer.open("scan-2")
    reviewer.press("Enter")
    table, labels = reviewer.table(), reviewer.download()
    row = json.loads(labels.read_text().splitlines()[0])
    assert (row["patient_id"], row["report_date"][:7]) == ("1002", "2024-03")

    run("extract feed.csv --corrections labels.jsonl --workers 1 -o corrected.csv")
    assert same_columns(read_table(Path("corrected.csv")), table) == table
    assert [row["id"] for row in table if row["reviewed"] == "True"] == ["surgery-2", "scan-2"]

    run("extract feed.csv --corrections labels.jsonl --by-patient --workers 1 -o tumours.jsonl")
    run("export tumours.jsonl -o abstracts.xml")
    abstracts = Path("abstracts.xml").read_text()
    for item, value in {
        "tumorSizeSummary": "052",
        "regionalNodesPositive": "04",
        "histologicTypeIcdO3": "8480",
    }.items():
        assert f'"{item}">{value}<' in abstracts


def test_every_field_can_be_corrected_and_the_page_and_the_command_agree(user, cohort, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    user.open("lung")
    for field, typed in [
        *[("finding", "past"), ("size", "<1 mm"), ("histology", "8070/3"), ("grade", "2"), ("tnm", "ypt1mi pN2 cM0")],
        *[("nodes", "3 of 9"), ("stage", "3a"), ("biomarkers", "alk pos"), ("biomarkers", "pdl1 positive 60%")],
        *[("biomarkers", "ki67 20%"), ("margins", "negative 2 mm"), ("lymphov", "pos"), ("perineural", "neg")],
        *[("breslow", "1.2 mm"), ("procedure", "resection"), ("response", "partial"), ("other", "left kidney")],
        *[("metastases", "femur"), ("lesions", "liver 23 mm, was 1.8 cm, malignant"), ("reportable", "no")],
        *[("size", "after treatment"), ("metastases", "mark femur past"), ("metastases", "mark hilar distant")],
    ]:
        user.change(field, typed)
    user.open("benign")
    for typed in ("meningioma", "left cerebral meninges", "2 cm"):
        user.change("non", typed)
    user.open("breast")
    user.change("finding", "suspected")
    table = [row for row in user.table() if not row["error"]]
    saved = user.download().read_bytes()
    lung, breast, benign, _ = table
    wanted = {
        **{
            "finding": "history",
            "size_comparator": "<",
            "size_after_treatment": "True",
            "histology_code": "8070/3",
            "grade": "2",
            "tnm_t": "ypT1mi",
        },
        **{"tnm_n": "pN2", "tnm_m": "cM0", "nodes_positive": "3", "stage_group": "IIIA", "closest_margin_mm": "2"},
        **{"biomarkers": "ALK positive; PD-L1 positive (60%); Ki-67 (20%)", "lymphovascular_invasion": "positive"},
        **{"perineural_invasion": "negative", "breslow_mm": "1.2", "procedure": "resection", "response": "partial"},
        **{"other_primaries": "C64.9 kidney", "metastasis_groups": "lymph_node; bone", "reportable": "False"},
    }
    assert same_columns([lung], [wanted]) == [wanted]
    assert [breast[name] for name in ("finding", "suspected_site_code", "primary_site_code")] == [
        "suspected",
        "C50.9",
        "",
    ]
    names = ("site_code", "laterality", "histology_code", "size_mm")
    assert [benign[f"non_malignant_{name}"] for name in names] == ["C70.0", "left", "9530/0", "20"]
    lesion = user.labels()["lung"].lesions[-1]
    assert (lesion.site, lesion.size_mm, lesion.prior_mm, lesion.nature) == ("C22.0", 23, 18, "malignant")

    run("extract labels.jsonl --workers 1 -o corrected.csv")
    assert same_columns(read_table(Path("corrected.csv")), table) == table[:3]
    run("extract labels.jsonl --workers 1 -o corrected.jsonl")
    spread = json.loads(Path("corrected.jsonl").read_text().splitlines()[0])["metastases"]
    assert [(each["extent"], each["historical"]) for each in spread] == [("distant", False), ("distant", True)]
    user.press("r")
    assert user.load(saved) == "Loaded 3 labels."
    assert user.download().read_bytes() == saved


def test_a_patient_has_one_tumour_a_plot_and_a_conflict_to_settle(nlp, reviewer, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    dated = {
        "scan-2": (SCAN.format(31), "2024-06-01"),
        "first": (SURGERY.format(22), "2024-01-10"),
        "second": (SURGERY.format(30), "2024-01-12"),
        "scan-1": (SCAN.format(18), "2024-03-01"),
    }
    reports = {name: Report(name, text, patient_id="1042", report_date=day) for name, (text, day) in dated.items()}
    reviewer.visit(make_page(nlp, tmp_path / "a.html", reports))
    assert reviewer.texts(".chart.site .bar") == ["C50 breast1100%"]
    reviewer.page.click(".tile:has-text('to check')")
    reviewer.open("scan-2")
    reviewer.pick("i", "35 mm")
    reviewer.press("p")
    assert reviewer.texts("#timeline .link") == ["first", "second", "scan-1", "scan-2"]
    assert "2Liver 18 → 35 mm" in reviewer.texts(".series li")
    heights = reviewer.page.evaluate(
        "[...document.querySelectorAll('#plot circle')].map((dot) => dot.cy.baseVal.value)"
    )
    assert sorted(range(4), key=heights.__getitem__) == [3, 1, 0, 2]
    size = ".tumour .values tr:has-text('Size') td >> nth=0"
    assert reviewer.text(size) == "30 mm"
    reviewer.page.click(".conflict.disputed tr:has-text('22 mm') button:has-text('use this')")
    assert (reviewer.text(size), reviewer.texts(".conflict.disputed"), reviewer.texts(".row")) == ("22 mm", [], [])

    rows = [{"id": name, "text": text, "patient_id": "1042", "date": day} for name, (text, day) in dated.items()]
    Path("feed.jsonl").write_text("\n".join(map(json.dumps, rows)))
    run(f"extract feed.jsonl --corrections {reviewer.download().name} --by-patient --workers 1 -o tumours.jsonl")
    tumour = json.loads(Path("tumours.jsonl").read_text())
    assert tumour["primary_size"]["mm"] == 22
    assert [each["mm"] for each in tumour["lesion_tracks"][0]["measurements"]] == [18, 35]

    reviewer.page.click("#timeline .link:text('second')")
    reviewer.pick("l", "right")
    reviewer.press("p")
    assert reviewer.texts(".tumour h2") == ["C50.9 breast, left", "C50.9 breast, right"]
