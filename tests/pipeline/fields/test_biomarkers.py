from pathlib import Path

import pytest
import yaml
from rule_folders import write_rules

import engine
from engine.batch.flat import flatten

BREAST = "Left breast: invasive ductal carcinoma.\n"
LUNG = "Lung, right upper lobe: adenocarcinoma.\n"
COLON = "FINAL DIAGNOSIS:\nSigmoid colon, resection: adenocarcinoma.\n"
BRAIN = "Brain, frontal lobe: glioblastoma.\n"
MARKER = """
biomarkers:
- id: claudin
  name: CLDN18
  terms: [claudin 18.2]
  scales: ["%"]
  positive_from: {"%": 75}
"""


SECTIONS = yaml.safe_load(Path(__file__).with_name("receptor_sections.yaml").read_bytes())
SIGNS = {"positive": "+", "negative": "-", "equivocal": "?"}


def receptors(nlp, text):
    results = {each.name: each.result for each in nlp("FINAL DIAGNOSIS:\n" + BREAST + text)._.tumour.biomarkers}
    return "".join(SIGNS.get(results.get(name), "0") for name in ("ER", "PR", "HER2"))


def in_short(tumour):
    parts = ((each.name, each.result and each.result[:3], each.value, each.method) for each in tumour.biomarkers)
    return "; ".join(" ".join(filter(None, each)) for each in parts)


@pytest.mark.parametrize(
    ("text", "markers"),
    [
        (BREAST + "ER/PR/HER2: positive/positive/negative", "ER pos IHC; PR pos IHC; HER2 neg"),
        (BREAST + "ER/PR+, HER2-", "ER pos IHC; PR pos IHC; HER2 neg"),
        (BREAST + "ER+ PR- HER2-", "ER pos IHC; PR neg IHC; HER2 neg"),
        (BREAST + "ER(+), PR(-), HER2(2+)", "ER pos IHC; PR neg IHC; HER2 equ 2+ IHC"),
        (
            BREAST + "ER - 90%, PR - 0%, HER2 - 1+, Ki-67 - 20-30%",
            "ER pos 90% IHC; PR neg 0% IHC; HER2 neg 1+ IHC; Ki-67 20-30% IHC",
        ),
        (BREAST + "The tumor is positive for ER and PR and negative for HER2.", "ER pos IHC; PR pos IHC; HER2 neg"),
        (BREAST + "The tumor is positive for ER, HER2 negative.", "ER pos IHC; HER2 neg"),
        (BREAST + "Tumor cells do not express ER or PR.", "ER neg IHC; PR neg IHC"),
        (BREAST + "The cells express estrogen receptor but not progesterone receptor.", "ER pos IHC; PR neg IHC"),
        (BREAST + "There is no staining for ER, PR or HER2.", "ER neg IHC; PR neg IHC; HER2 neg"),
        (
            BREAST + "ER: Low positive (5%, weak)\nPR: Negative (internal controls positive)",
            "ER pos 5% IHC; PR neg IHC",
        ),
        (BREAST + "HER2 IHC: 2+\nHER2 ISH: pending", "HER2 equ 2+ IHC"),
        (BREAST + "HER2 IHC: Equivocal (2+)\nADDENDUM: HER2 FISH shows amplification (ratio 3.2).", "HER2 pos 2+ ISH"),
        (BREAST + "HER2 IHC 2+.\nADDENDUM:\nFISH: no evidence of HER2 gene amplification.", "HER2 neg 2+ ISH"),
        (BREAST + "HER2 equivocal by IHC, non-amplified by FISH.", "HER2 neg ISH"),
        (BREAST + "HER2 2+ (FISH -)", "HER2 neg 2+ ISH"),
        (BREAST + "HER2 is not overexpressed.", "HER2 neg"),
        (BREAST + "Her-2/neu overexpression: absent", "HER2 neg"),
        (BREAST + "ER negative.\nADDENDUM: Repeat staining shows that ER is positive (20%).", "ER pos 20% IHC"),
        (BREAST + "CORRECTED REPORT: ER was previously reported as negative; it is positive (80%).", "ER pos 80% IHC"),
        (BREAST + "ER, PR and HER2 will be reported in an addendum.", ""),
        (BREAST + "Triple-negative.", "ER neg IHC; PR neg IHC; HER2 neg"),
        (BREAST + "This is not triple negative.", ""),
        (BREAST + "Hormone receptor-positive, HER2-negative.", "ER pos IHC; HER2 neg"),
        (BREAST + "HR+/HER2-", "ER pos IHC; HER2 neg"),
        (
            BREAST + "ER Allred 8/8, PR Allred 2/8, HER2 score 3+",
            "ER pos Allred 8 IHC; PR neg Allred 2 IHC; HER2 pos 3+ IHC",
        ),
        (BREAST + "ER H-score 280; PR H-score 0", "ER pos H-score 280 IHC; PR neg H-score 0 IHC"),
        (BREAST + "ER strongly positive in >95% of cells; PR weakly positive in 2%.", "ER pos >95% IHC; PR pos 2% IHC"),
        (BREAST + "ER: <1%\nPgR: 1-10%", "ER neg <1% IHC; PR pos 1-10% IHC"),
        (BREAST + "Ki-67 proliferation index is approximately 15%.", "Ki-67 15% IHC"),
        (BREAST + "Ki67: high (40%)", "Ki-67 40% IHC"),
        (
            BREAST + "Estrogen receptor\n  Result: Positive\n  Percent of cells: 95%\nProgesterone receptor\n  "
            "Result: Negative",
            "ER pos 95% IHC; PR neg IHC",
        ),
        (
            BREAST + "Marker\tResult\tPercent\nER\tPositive\t90%\nPR\tNegative\t0%\nHER2\tNegative\t1+",
            "ER pos 90% IHC; PR neg 0% IHC; HER2 neg 1+ IHC",
        ),
        (BREAST + "ER\tPR\tHER2\nPositive\tNegative\tNegative", "ER pos IHC; PR neg IHC; HER2 neg"),
        (BREAST + "Her mother had ER-positive breast cancer.", ""),
        (BREAST + "Positive ER and PR. Negative HER2.", "ER pos IHC; PR pos IHC; HER2 neg"),
        (BREAST + "ER positive PR negative HER2 negative", "ER pos IHC; PR neg IHC; HER2 neg"),
        (
            BREAST + "Oestrogen receptor status: positive. Progesterone receptor status: not performed. HER2 "
            "status: borderline, FISH awaited.",
            "ER pos IHC; HER2 equ",
        ),
        (BREAST + "ER- and PR-positive, HER2-negative.", "ER pos IHC; PR pos IHC; HER2 neg"),
        (BREAST + "ER and PR are both negative, and HER2 is positive.", "ER neg IHC; PR neg IHC; HER2 pos"),
        (BREAST + "ER positive (90%) and HER2 pending.", "ER pos 90% IHC"),
        (LUNG + "EGFR mutation analysis: no mutation detected.", "EGFR neg"),
        (LUNG + "EGFR mutation testing was requested.", ""),
        (LUNG + "EGFR: L858R mutation detected. T790M not detected.", "EGFR pos L858R"),
        (LUNG + "Negative for EGFR, ALK and ROS1 alterations.", "EGFR neg; ALK neg; ROS1 neg"),
        (LUNG + "No mutations were identified in EGFR, KRAS or BRAF.", "EGFR neg; KRAS neg; BRAF neg"),
        (
            LUNG + "Mutations detected: KRAS G12C\nNot detected: EGFR, BRAF, ALK",
            "KRAS pos G12C; EGFR neg; BRAF neg; ALK neg",
        ),
        (LUNG + "A KRAS c.34G>T (p.Gly12Cys) mutation was identified.", "KRAS pos c.34G>T"),
        (LUNG + "KRAS p.G12C detected by NGS.", "KRAS pos G12C sequencing"),
        (LUNG + "ALK IHC equivocal; ALK FISH negative for rearrangement.", "ALK neg ISH"),
        (LUNG + "EGFR/ALK/ROS1 negative, PD-L1 80%.", "EGFR neg; ALK neg; ROS1 neg; PD-L1 pos 80% IHC"),
        (LUNG + "EGFR wild-type, KRAS-mutant.", "EGFR neg; KRAS pos"),
        (LUNG + "PD-L1 (22C3): 0%", "PD-L1 neg 0% IHC"),
        (LUNG + "PD-L1 expression: high (TPS ≥50%)", "PD-L1 pos TPS ≥50% IHC"),
        (LUNG + "PD-L1: No expression", "PD-L1 neg IHC"),
        (LUNG + "PD-L1 TPS 1-49%", "PD-L1 pos TPS 1-49% IHC"),
        (LUNG + "Genes tested: EGFR, KRAS, BRAF, ALK, ROS1.", ""),
        (LUNG + "This panel detects mutations in EGFR, KRAS and BRAF.", ""),
        (LUNG + "She takes an EGFR inhibitor and has a positive outlook.", ""),
        (LUNG + "TTF-1 positive, p40 negative, ALK pending.", ""),
        (LUNG + "BRAF V600E: negative", "BRAF neg"),
        (LUNG + "Insufficient tissue for EGFR mutation.", ""),
        (COLON + "MLH1 and PMS2: loss of nuclear expression. MSH2 and MSH6: intact.", "MMR pos IHC"),
        (COLON + "Intact nuclear expression of MLH1, MSH2, MSH6 and PMS2.", "MMR neg IHC"),
        (COLON + "No loss of nuclear expression of MMR proteins: low probability of MSI-H.", "MMR neg IHC"),
        (COLON + "MLH1 positive, MSH2 positive, MSH6 positive, PMS2 positive.", "MMR neg IHC"),
        (COLON + "MLH1 (-), PMS2 (-), MSH2 (+), MSH6 (+)", "MMR pos IHC"),
        (
            COLON + "MLH1: Intact nuclear expression\nMSH2: Intact nuclear expression\nBackground "
            "nonneoplastic tissue/internal control with intact nuclear expression",
            "MMR neg IHC",
        ),
        (COLON + "No evidence of microsatellite instability.", "MMR neg"),
        (COLON + "MSI: not detected", "MMR neg"),
        (COLON + "There is no evidence of mismatch repair deficiency.", "MMR neg"),
        (COLON + "The tumor cells are negative for MLH1 and PMS2.", "MMR pos IHC"),
        (COLON + "MSH6 expression is absent.", "MMR pos IHC"),
        (COLON + "MMR: no abnormality", "MMR neg IHC"),
        (COLON + "All four mismatch repair proteins are expressed.", "MMR neg IHC"),
        (COLON + "RAS wild type. BRAF mutated.", "KRAS neg; NRAS neg; BRAF pos"),
        (COLON + "RAS mutant.", ""),
        (COLON + "MSI-High", "MMR pos"),
        (BRAIN + "IDH-wildtype. MGMT promoter unmethylated.", "IDH neg; MGMT neg"),
        (BRAIN + "MGMT promoter methylation: not detected. IDH1 (R132H): negative.", "MGMT neg; IDH neg"),
        (BRAIN + "Negative for 1p/19q codeletion. Positive for MGMT promoter methylation.", "1p19q neg; MGMT pos"),
        (BRAIN + "1p/19q: intact", "1p19q neg"),
        (BRAIN + "No IDH1 or IDH2 mutation; no co-deletion of 1p and 19q.", "IDH neg; 1p19q neg"),
        (BRAIN + "Loss of 1p and 19q is present.", "1p19q pos"),
        (BREAST + "BP 120/80, HR 86, SpO2 96%.", ""),
        (BREAST + "ER: Positive\nComment: ER is defined as negative under 1%.", "ER pos IHC"),
        (BREAST + "HER2 is read as negative (0 or 1+), equivocal (2+) or positive (3+).", ""),
        (COLON + "Negative for MLH1 promoter methylation.", ""),
        (LUNG + "ALK (+, by FISH), ROS1 (-)", "ALK pos; ROS1 neg"),
        (BREAST + "\nPositive: CK7, ER (70%).\nNegative: CK20, PR.", "ER pos 70% IHC; PR neg IHC"),
        (LUNG + "No EGFR or BRAF variant detected.", "EGFR neg; BRAF neg"),
        (COLON + "BRAF V600E and MLH1 promoter methylation studies have been ordered.", ""),
        (COLON + "BRAF - V600E mutation is demonstrated", "BRAF pos V600E"),
        (COLON + "NRAS Q61R mutated.\n1/2025   PET negative.", "NRAS pos Q61R"),
        (LUNG + "KRAS and BRAF are wild type. No ALK fusion.", "KRAS neg; BRAF neg; ALK neg"),
        (BRAIN + "Analysis of 1p and 19q and MGMT promoter methylation will be reported below.", ""),
        (BREAST + "ER Allred 5+3=8. HER2/CEP17 ratio 4.6", "ER pos Allred 8 IHC; HER2 pos ratio 4.6 ISH"),
        ("Brain: meningioma, positive for progesterone receptor.", ""),
    ],
)
def test_each_marker_has_one_result(nlp, text, markers):
    assert in_short(nlp(text)._.tumour) == markers


@pytest.mark.parametrize(
    "section", [each for kind in SECTIONS.values() for each in kind], ids=lambda each: each["text"]
)
def test_a_receptor_section_gives_its_results_and_ocr_turns_none_into_another(nlp, section):
    assert receptors(nlp, section["text"]) == section["gives"]
    scanned = section["text"].replace(".\n", "\n").replace(":\n", ": ").replace("\n", ". ").replace("\t", ". ")
    for text in (scanned, scanned.upper()):
        assert all(got in (wanted, "0") for got, wanted in zip(receptors(nlp, text), section["gives"], strict=True))


def test_the_pathologists_result_outranks_the_historys(nlp):
    text = "CLINICAL HISTORY: ER-positive breast cancer.\nFINAL DIAGNOSIS: Liver, biopsy: Metastatic breast carcinoma."
    assert in_short(nlp(text + " ER: 0%")._.tumour) == "ER neg 0% IHC"
    assert in_short(nlp(text)._.tumour) == "ER pos IHC"


def test_the_other_breast_lends_no_result(nlp):
    text = (
        "FINAL DIAGNOSIS:\nA. Left breast, mastectomy: Invasive lobular carcinoma, 4.5 cm.\nER is positive.\n"
        "B. Right breast, excision: Invasive ductal carcinoma, 0.4 cm.\nER is negative. HER2 is positive."
    )
    tumour = nlp(text)._.tumour
    assert (tumour.primary_site.laterality, in_short(tumour)) == ("left", "ER pos IHC")


def test_evidence_shows_both_tests(nlp):
    (marker,) = nlp(BREAST + "HER2 2+.\nADDENDUM: HER2 FISH is amplified.")._.tumour.biomarkers
    assert [each.text for each in marker.evidence] == ["HER2 FISH is amplified", "HER2 2+"]


def test_a_rule_author_adds_a_marker(tmp_path):
    own = engine.load(rules=write_rules(tmp_path, MARKER))
    assert in_short(own("Stomach: adenocarcinoma. Claudin 18.2: 40%")._.tumour) == "CLDN18 neg 40%"
    assert in_short(own("Stomach: adenocarcinoma, positive for claudin 18.2.")._.tumour) == "CLDN18 pos"


def test_flat_columns(nlp):
    row = flatten(nlp(BREAST + "ER 95%, Ki-67 20%. Margins are clear by 2 mm.")._.tumour.to_dict())
    assert (row["biomarkers"], row["er"], row["pr"]) == ("ER positive (95%); Ki-67 (20%)", "positive", None)
    assert (row["margins"], row["closest_margin_mm"]) == ("negative", 2)


@pytest.mark.parametrize("gap", [" ", "\xa0"])
def test_the_evidence_covers_a_value_that_comes_before_its_name(nlp, gap):
    (marker,) = nlp(f"Glioblastoma.{gap}About 20% of cells are positive for Ki-67.")._.tumour.biomarkers
    assert marker.evidence[0].text == "20% of cells are positive for Ki-67"
