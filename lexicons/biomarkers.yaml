# The biomarkers that a record can hold. rules/clinical/words has the words for a result that they share.
biomarkers:
- id: estrogen-receptor
  name: ER
  terms: [(estrogen|oestrogen|estrogene|hormone) receptor, estrogen and progesterone receptor,
    estrogen (or|nor|/) progesterone receptor, ER alpha, ER/PgR,
    (receptor|receptors) (for|of) (estrogen|estrogens), (receptor|receptors) (for|of) (estrogen|estrogens) and progesterone]
  abbreviations: [ER, HR]
  positive_terms: ["estrogen (:|is|) (focally|weakly|strongly|) positive"]
  negative_terms: [triple negative, TNBC, "estrogen (:|is|) negative"]
  scales: &receptor-scales ["%", Allred, H-score, fmol/mg]
  positive_from: &receptor-limits {"%": 1, Allred: 3, H-score: 1, fmol/mg: 20}
  # Laboratories drew the line of a ligand-binding assay in different places.
  negative_under: &binding-limits {fmol/mg: 3}
  not_before: [visit, mg, hpv, bpm, mutation]
  method: IHC
  matches: ["Breast carcinoma, [ER positive (95%]).", "Breast carcinoma. [Estrogen receptor: 0%]"]
  rejects: ["Breast carcinoma. [ER] is pending.", "Breast cancer. She came to the [ER] with a fever."]
- id: progesterone-receptor
  name: PR
  terms: [(progesterone|progestin) receptor, PgR, estrogen (and|or|nor|/) progesterone receptor, ER/PgR,
    (receptor|receptors) (for|of) progesterone, (receptor|receptors) (for|of) (estrogen|estrogens) and progesterone]
  abbreviations: [PR]
  when: [er, estrogen, oestrogen, receptor, receptors, her, progesterone, immunohistochemistry, immunostains, ihc]
  group_terms: [hormone receptor]
  positive_terms: ["progesterone (:|is|) (focally|weakly|strongly|) positive"]
  negative_terms: [triple negative, TNBC, "progesterone (:|is|) negative"]
  scales: *receptor-scales
  positive_from: *receptor-limits
  negative_under: *binding-limits
  not_before: [bleeding, interval, exam, examination, ms]
  method: IHC
  matches: ["Breast carcinoma, ER+/[PR]-."]
  rejects: ["Rectal cancer with [PR] bleeding, FIT positive."]
- id: her2
  name: HER2
  why: A score of 0 or 1+ is negative, and in situ hybridisation settles a 2+.
  terms: [HER2, HER2 (/|)neu, HER (/|)neu, (c|)erb(B| B)2, c erb(B| B)2, cerb 2, HercepTest, HercepTestTM,
    HER(Z| Z) (/|)neu, c erb 82]
  negative_terms: [triple negative, TNBC]
  positive: [amplified, overexpressed]
  negative: [low, ultralow, nonamplified, unamplified]
  equivocal: [weakly positive]
  not_before: [therapy, directed, targeted, blockade, mutation]
  # Between these ratios the guidelines have differed.
  scales: [ratio]
  positive_from: {ratio: 2.3}
  negative_under: {ratio: 1.8}
  scores: {"0": negative, 1+: negative, 2+: equivocal, 3+: positive}
  method: IHC
  settled_by: ISH
  matches: ["Breast carcinoma. [HER2: 3+]", "Breast carcinoma, HER2 2+, [FISH not amplified]."]
- id: ki-67
  name: Ki-67
  terms: [Ki67, MIB1, MIB I, (proliferation|proliferative) (index|fraction|rate)]
  has_result: false
  scales: ["%"]
  method: IHC
  matches: ["Breast carcinoma, [Ki-67 index 25%]."]
- id: mismatch-repair
  name: MMR
  why: Positive means deficient, so the loss of any one protein is a positive result.
  terms: [mismatch repair, (h|)MLH1, (h|)MSH2, (h|)MSH6, PMS2]
  abbreviations: [MMR]
  positive_terms: [dMMR, MMRd]
  negative_terms: [pMMR, MMRp]
  positive_if_lost: true
  any_positive: true
  positive: [loss, lost, lack, lacks, lacked, lacking, deficient, deficiency, abnormal, defective]
  negative: [intact, retained, retention, preserved, preservation, proficient, normal, expressed, present, maintained,
    conserved]
  not_before: [promoter, methylation, hypermethylation, gene, germline, variant, mutation, vaccine, carrier, carriers]
  method: IHC
  matches: ["Colon: adenocarcinoma with [loss of MLH1].", "Colon: adenocarcinoma. [Mismatch repair is intact]."]
- id: microsatellite-instability
  name: MMR
  terms: [microsatellite (instability|status), MSI, MMR deficiency, mismatch repair (protein|) deficiency]
  positive_terms: [MSI H, microsatellite unstable]
  negative_terms: [MSS, MS stable, MSI L, microsatellite (stable|stability)]
  any_positive: true
  positive: [high, unstable]
  negative: [stable, low, MSS]
  matches: ["Colon: adenocarcinoma, [MSI-high]."]
- id: pd-l1
  name: PD-L1
  terms: [PD L1, PDL1, programmed (cell|) death ligand 1, (tumor proportion|combined positive) score]
  abbreviations: [CPS, TPS]
  positive: [(high|low) expression]
  not_before: [inhibitor, inhibitors, therapy, blockade]
  scales: ["%", TPS, CPS]
  positive_from: {"%": 1, TPS: 1, CPS: 1}
  method: IHC
  matches: ["Lung: adenocarcinoma. [PD-L1 (22C3): TPS <1%]"]
- id: p16
  name: p16
  terms: [p16, p16 INK4a]
  positive: [block, diffuse, overexpressed]
  negative: [patchy, mosaic]
  method: IHC
  matches: ["Tonsil: squamous cell carcinoma, [p16 positive]."]
- id: egfr
  name: EGFR
  terms: [epidermal growth factor receptor]
  abbreviations: [EGFR]
  not_before: &drugs [inhibitor, inhibitors, TKI, therapy, antibody, antibodies, directed, targeted]
  has_variants: true
  any_positive: true
  matches: ["Lung: adenocarcinoma with an [EGFR exon 19 deletion]."]
  rejects: ["Lung cancer. The [eGFR] is not low."]
- id: alk
  name: ALK
  terms: [anaplastic lymphoma kinase]
  abbreviations: [ALK, ALK1]
  positive_terms: ["EML4 (::|/|)ALK"]
  not_before: [phos, phosphatase, inhibitor, inhibitors, TKI, therapy]
  has_variants: true
  settled_by: ISH
  matches: ["Lung: adenocarcinoma. [No ALK rearrangement]."]
- {id: ros1, name: ROS1, terms: [ROS1], not_before: *drugs, has_variants: true, settled_by: ISH,
  matches: ["Lung: adenocarcinoma. [ROS1: negative]"]}
- {id: kras, name: KRAS, terms: [KRAS, K RAS], group_terms: [RAS], not_before: *drugs, has_variants: true,
  any_positive: true, matches: ["Colon: adenocarcinoma, [KRAS G12D]."]}
- {id: nras, name: NRAS, terms: [NRAS, N RAS], group_terms: [RAS], not_before: *drugs, has_variants: true,
  any_positive: true, matches: ["Colon: adenocarcinoma, [NRAS wild type]."]}
- {id: braf, name: BRAF, terms: [BRAF, B RAF, BRAFV], not_before: *drugs, has_variants: true, any_positive: true,
  matches: ["Skin: melanoma, [BRAF V600E detected]."]}
- id: idh
  name: IDH
  terms: [IDH, IDH(1|2), IDH1 / 2, isocitrate dehydrogenase (1|2|)]
  not_before: *drugs
  has_variants: true
  any_positive: true
  matches: ["Brain: astrocytoma, [IDH-mutant]."]
- id: mgmt
  name: MGMT
  abbreviations: [MGMT]
  positive: [methylated, hypermethylated]
  negative: [unmethylated, nonmethylated]
  matches: ["Brain: glioblastoma. [MGMT promoter is methylated]."]
- id: 1p19q
  name: 1p19q
  terms: ["1p (/|and|,|) 19q", 1p36 (/|and) 19q13]
  positive: [codeleted, deleted]
  negative: [intact, retained, noncodeleted, preserved, normal]
  matches: ["Brain: oligodendroglioma, [1p/19q-codeleted]."]
