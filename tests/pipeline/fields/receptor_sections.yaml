# Model-written receptor sections, as laboratories have printed them. `gives` is ER, PR and HER2 in turn:
# + positive, - negative, ? equivocal and 0 no result.
keys and reference ranges:
- gives: "+--"
  text: |
    ESTROGEN RECEPTOR (reference range: negative <1%, positive >=1%): POSITIVE, 90%
    PROGESTERONE RECEPTOR (reference range: negative <1%, positive >=1%): NEGATIVE, 0%
    HER2 (0-1+ negative, 2+ equivocal, 3+ positive): 1+
- gives: "--+"
  text: |
    Estrogen receptor: 0% (positive if >10%)
    Progesterone receptor: 0% (positive if >10%)
    HER-2/neu: 3+ (negative = 0 or 1+)
- gives: "++-"
  text: |
    Estrogen Receptor: 85% Favorable (Unfavorable <10%)
    Progesterone Receptor: 40% Favorable (Unfavorable <10%)
    HER-2/neu: 0 Normal limit
- gives: "--0"
  text: |
    ER: Negative
    PR: Negative
    Reference ranges:
    ER positive: 1% or more of nuclei
    PR positive: 1% or more of nuclei
    HER2 positive: 3+
- gives: "000"
  text: |
    Receptor studies will follow.
    Scoring key:
    ER/PR negative: less than 1% of nuclei stain
    ER/PR positive: 1% or more of nuclei stain
    HER2 0: no staining
    HER2 1+: faint staining
    HER2 2+: moderate staining
    HER2 3+: strong staining
- gives: "--0"
  text: |
    A positive ER or PR result requires nuclear staining in at least 1% of tumor cells.
    ER negative (0%)
    PR negative (0%)
- gives: "--0"
  text: |
    ER and PR are considered positive when more than 10% of nuclei stain.
    Estrogen receptor: negative
    Progesterone receptor: negative
- gives: "++0"
  text: |
    Tumors with less than 1% staining for ER or PR are reported as negative.
    Estrogen receptor: positive
    Progesterone receptor: positive
- gives: "000"
  text: |
    Estrogen receptor positive tumors are more likely to respond to endocrine therapy.
    HER2 overexpression is associated with a poor prognosis.
    Approximately 20% of breast cancers are HER2 positive.
- gives: "--0"
  text: |
    ER: Negative
    PR: Negative
    ADDENDUM:
    The cut-off for a positive ER or PR is 1%.
- gives: "00-"
  text: |
    HER2 by FISH: ratio 1.1 (a ratio above 2.2 is amplified)
    Interpretation: not amplified
- gives: "+-0"
  text: |
    Estrogen receptor 95% Positive Negative <1% Positive >=1%
    Progesterone receptor 0% Negative Negative <1% Positive >=1%
- gives: "00+"
  text: |
    HER2 IHC: Positive (3+)
    HER2 is scored as follows: 0 and 1+ negative; 2+ equivocal, reflexed to FISH; 3+ positive.
- gives: "--0"
  text: |
    ER (1% or more is positive): 0%
    PR (1% or more is positive): 0%
scores:
- gives: "+-0"
  text: |
    Estrogen receptor (SP1)
    Proportion score: 5
    Intensity score: 3
    Allred score: 8
    Progesterone receptor (1E2)
    Proportion score: 0
    Intensity score: 0
    Allred score: 0
- {gives: "+-0", text: "ER Allred score 5+3=8\nPR Allred score 1+1=2"}
- {gives: "++0", text: "ER Allred score 2+2=4\nPR Allred score (0-8): 6"}
- {gives: "+--", text: "ER 8/8, PR 0/8, HER2 0"}
- {gives: "++0", text: "ER H-score (0-300): 240\nPR H-score (0-300): 15"}
- gives: "++0"
  text: |
    Estrogen receptor (0: 20%; 1+: 30%; 2+: 40%; 3+: 10%), H-score 140.
    Progesterone receptor (0 - 70%; 1+ 20%; 2+ 10%), H-score 40.
- {gives: "+--", text: "ER: 3+, 95%\nPR: 0\nHER2: 1+"}
- {gives: "++0", text: "ER +++, PR ++"}
- {gives: "+-?", text: "ER (+++), PR (-), C-erbB-2 (++)"}
- {gives: "00-", text: "HER2/neu (scale 0 to 3+): 1+"}
- {gives: "00+", text: "HER2/neu (0-3+): 3+"}
- {gives: "00-", text: "Her2/Neu 2: Negative"}
- {gives: "000", text: "ER: less than 10% of nuclei\nEstrogen receptors found in less than 10% of nuclei."}
ligand binding:
- gives: "+-0"
  text: |
    Estrogen receptor: 145 fmol/mg protein (positive >10 fmol/mg)
    Progesterone receptor: <3 fmol/mg protein (positive >10 fmol/mg)
- gives: "+-0"
  text: |
    ESTROGEN RECEPTOR ASSAY: 88 FMOL/MG, POSITIVE
    PROGESTERONE RECEPTOR ASSAY: 0 FMOL/MG, NEGATIVE
- {gives: "000", text: "Estrogen receptor: 6 fmol/mg (negative <3, borderline 3-10, positive >10)"}
result on a later line:
- gives: "+--"
  text: |
    ESTROGEN RECEPTOR
    Clone: SP1
    Block: A4
    Result: Positive
    PROGESTERONE RECEPTOR
    Clone: 1E2
    Block: A4
    Result: Negative
    HER2
    Clone: 4B5
    Block: A4
    Interpretation: Negative
- gives: "+-?"
  text: |
    Estrogen Receptor (ER): Performed on another specimen
    Results: Immunoreactive tumor cells present (>=1%)
    Progesterone Receptor (PgR): Performed on another specimen
    Results: No immunoreactive tumor cells present
    HER2/neu Immunoperoxidase Studies: Performed on another specimen
    Results: Equivocal (Score 2+)
- gives: "+-0"
  text: |
    Estrogen Receptor:
    Results: Immunoreactive tumor cells present
    Progesterone Receptor:
    Results: Less than 1% immunoreactive cells present
- gives: "+--"
  text: |
    Estrogen Receptor (ER) Status
    Positive (greater than 10% of cells demonstrate nuclear positivity)
    Percentage of Cells with Nuclear Positivity: 91-100%
    Progesterone Receptor (PgR) Status
    Negative (less than 1%)
    Internal control cells present and stain as expected
    HER2 by Immunohistochemistry
    Negative (Score 1+)
- gives: "+-0"
  text: |
    ESTROGEN RECEPTOR
    Percent positive nuclei: 80%
    Staining intensity: strong
    PROGESTERONE RECEPTOR
    Percent positive nuclei: 0%
    Staining intensity: none
- gives: "-+0"
  text: |
    ER
    % positive: 0
    Interpretation: negative
    PR
    % positive: 30
    Interpretation: positive
- gives: "+--"
  text: "Test\tResult\tReference range\nER\t90%\tPositive >1%\nPR\t0%\tPositive >1%\nHER2\t1+\tPositive 3+"
- gives: "+--"
  text: "Antibody\tClone\t% positive\tResult\nER\t6F11\t90\tPositive\nPR\tPgR 636\t0\tNegative\nHER2\tA0485\t0\tNegative"
- {gives: "+--", text: "ER PR HER2\nPositive Negative Negative"}
- {gives: "+-0", text: "Estrogen receptor:\nProgesterone receptor:\nPositive\nNegative"}
- {gives: "+-0", text: "ER and PR are positive and negative, respectively."}
- {gives: "+-0", text: "ER and PR stain 90% and 0% of cells, respectively."}
in situ hybridisation:
- {gives: "00+", text: "HER2 IHC 2+\nHER2/CEP17 ratio: 4.6"}
- {gives: "00-", text: "HER2 IHC 2+\nFISH: HER2/CEP17 ratio 1.1, mean 2.3 signals per cell"}
- {gives: "00?", text: "HER2 IHC 2+\nHER2/CEP17 ratio: 2.1"}
- gives: "00-"
  text: |
    HER2 IHC: Equivocal (2+)
    ADDENDUM:
    HER2 gene amplification by FISH
    Cells counted: 40
    Average HER2 signals per cell: 2.2
    Average CEP17 signals per cell: 2.0
    Ratio: 1.1
    Interpretation: NOT AMPLIFIED
- gives: "00+"
  text: |
    HER2 gene amplification by FISH
    Number of observers: 2
    Result: AMPLIFIED
- {gives: "00?", text: "HER2 2+. FISH for HER2 amplification has been ordered."}
- {gives: "00?", text: "HER2 2+. The block is sent for HER2 gene amplification."}
- {gives: "00-", text: "HER2 2+.\nAmplification of the HER2 gene is not detected by FISH."}
- {gives: "00-", text: "HER2 2+.\nThe tumor does not show amplification of the HER-2/neu gene."}
- {gives: "00-", text: "HER2 2+.\nRESULT OF HER2 GENE AMPLIFICATION by the FISH method: HER2 GENE AMPLIFICATION NOT FOUND."}
- {gives: "000", text: "The probe kit is designed to detect amplification of the HER2 gene."}
- {gives: "00?", text: "HER2 by IHC: weakly positive"}
- {gives: "00?", text: "HER2 2+. FISH shows borderline amplification of the HER2 gene."}
- {gives: "00+", text: "HER2 FISH: Not amplified\nAMENDED REPORT:\nHER2 FISH: Amplified"}
controls and other cells:
- {gives: "--0", text: "ER: 0%, internal control positive\nPR: 0%, internal control positive"}
- {gives: "--0", text: "ER: positive internal control present; tumor cells negative.\nPR: normal ducts positive, tumor negative."}
- {gives: "--0", text: "Benign ducts are positive for ER and PR. The tumor cells are negative for ER and PR."}
- {gives: "--0", text: "The DCIS is positive for ER and PR. The invasive carcinoma is negative for ER and PR."}
- {gives: "000", text: "ER and PR: positive and negative controls stained appropriately."}
- {gives: "000", text: "Stains for ER, PR and HER2 were run with appropriate positive and negative tissue controls."}
- {gives: "000", text: "Tissue is submitted for ER/PR. No other lesions are found."}
- {gives: "000", text: "Lymph node: negative\nER/PR: see addendum\nMargins: negative"}
- {gives: "000", text: "ER/PR/HER2: previously performed\nLymphovascular invasion: Present"}
- {gives: "000", text: "Block for ER/PR: A3\nMargins negative"}
- {gives: "+--", text: "DCIS not present\nER/PR/HER2 Results\nER: Positive\nPR: Negative\nHER2: Negative"}
- {gives: "+-0", text: "Lymph nodes are negative for tumor\nER positive\nPR negative"}
- {gives: "++0", text: "No lymphovascular invasion\nER 90%\nPR 40%"}
- {gives: "++0", text: "Negative for lymphovascular invasion\nEstrogen receptor strongly positive\nProgesterone receptor weakly positive"}
- {gives: "++-", text: "ER positive, PR positive, HER2 negative.\nADDENDUM:\nOncotype DX recurrence score 18.\nER Score: 9.1 Positive\nPR Score: 5.1 Negative\nHER2 Score: 11.0 Equivocal"}
an earlier biopsy:
- {gives: "++-", text: "The prior core biopsy was ER positive, PR positive and HER2 negative."}
- {gives: "-0+", text: "The previous biopsy was ER positive and HER2 negative. Repeated on this specimen, ER is negative and HER2 is positive."}
- {gives: "++-", text: "ER, PR and HER2 (see prior biopsy): positive, positive, negative"}
- {gives: "+--", text: "ER (not repeated; prior core): positive\nPR (not repeated; prior core): negative\nHER2 (not repeated; prior core): negative"}
prose:
- {gives: "++-", text: "Both estrogen and progesterone receptors are positive, and HER2 is negative."}
- {gives: "++-", text: "The tumor is positive for ER and PR, ano negative for HER-2/neu."}
- {gives: "+--", text: "The tumor cells are positive for estrogen receptor\nnegative for progesterone receptor and HER2."}
- {gives: "+-0", text: "Estrogen: focally positive, 5%\nProgesterone: negative, 0%"}
- {gives: "+-0", text: "Nuclear staining is identified for estrogen receptor (90%) but not for progesterone receptor."}
- {gives: "++0", text: "90% of tumor cells are positive for ER and 40% are positive for PR."}
- {gives: "-+0", text: "0% of tumor cells are positive for ER and 40% are positive for PR."}
- {gives: "+-0", text: "95% of the nuclei stain for ER. Less than 1% of the nuclei stain for PR."}
- {gives: "--0", text: "Neither estrogen nor progesterone receptors are expressed."}
- {gives: "--0", text: "The tumor lacks estrogen and progesterone receptors."}
- {gives: "++0", text: "The tumor shows strong nuclear staining for ER and PR."}
- {gives: "++-", text: "Estrogen receptor protein: positive\nProgesterone receptor protein: positive\nHER-2/neu oncoprotein: not overexpressed"}
- {gives: "+--", text: "Er: positive\nPr: negative\nHer2: negative"}
- {gives: "++-", text: "er/pr positive, her2 negative"}
- {gives: "++-", text: "ER-PR positive, HER2 negative"}
- {gives: "+-0", text: "ER: rare cells positive (2%)\nPR: rare cells positive (<1%)"}
- {gives: "000", text: "She took estrogen and progesterone for ten years, with a negative mammogram."}
slips of OCR:
- {gives: "+--", text: "ESTROGKN RECEPTOR: POSITIVE\nPROGESTERONF RECEPTORS: NEGATIVE\nHERZ/NEU: NEGATIVE"}
- {gives: "+--", text: "Estrogen Receplor: Posiive\nProgesterone Recepter: Negatlve\nHer-Z/neu: Negative"}
- {gives: "++-", text: "ESTROGEN/PROGESTERONT RECEPTORS: POSITIVE\nHER-2/NBU: NEGATIVE"}
- {gives: "+--", text: "ER: 9O%\nPR: O%\nHER2: O"}
- {gives: "++0", text: "ER: 1OO%\nPR: l0%"}
other layouts:
- {gives: "++-", text: "BREAST PROGNOSTIC PANEL\nEstrogen Receptor: 97% Strong Positive\nProgesterone Receptor: 12% Moderate Positive\nKi-67: 30% Unfavorable\nHer2/neu: 1+ Negative"}
- {gives: "--+", text: "Test Name Result Reference Range\nEstrogen Receptor NEGATIVE 0%\nProgesterone Receptor NEGATIVE 0%\nHER2 (IHC) POSITIVE 3+"}
- {gives: "+--", text: "Immunohistochemistry for estrogen receptor (clone SP1) shows strong staining in 95% of the tumor nuclei. Progesterone receptor (clone 1E2) shows no staining. HER2 (4B5) shows incomplete faint membranous staining (1+)."}
- {gives: "++-", text: "Estrogen receptors: (+) in 80% of cells\nProgesterone receptors: (+) in 20% of cells\nHER2: (-)"}
- {gives: "+--", text: "Estrogen receptor: [X] Positive [ ] Negative\nProgesterone receptor: [ ] Positive [X] Negative\nHER2: [ ] Positive [X] Negative [ ] Equivocal"}
- {gives: "000", text: "Estrogen receptor: Positive / Negative\nProgesterone receptor: Positive / Negative"}
- {gives: "++-", text: "ER (SP1): 100% nuclear staining, strong intensity; positive.\nPR (1E2): 60% nuclear staining, moderate intensity; positive.\nHER2 (4B5): negative for overexpression (score 0)."}
- {gives: "+-?", text: "The invasive tumor is immunoreactive for estrogen receptor (90%, 3+) and nonreactive for progesterone receptor. Her-2/neu shows 2+ staining; FISH is pending."}
- {gives: "00-", text: "HER-2/neu gene status by FISH: NEGATIVE (Her-2/CEP 17 = 1.12)\nA ratio of >2.2 is positive for amplification, <1.8 negative, and 1.8-2.2 equivocal."}
- {gives: "00-", text: "Specimens with a HER2:CEP17 ratio >= 2.0 are considered amplified.\nThis tumor is NOT AMPLIFIED for HER2."}
- {gives: "00-", text: "HER2 IHC: 1+\nHER2 positivity is defined as 3+ staining in over 30% of cells.\nPatients with HER2 positive tumors may benefit from trastuzumab."}
- {gives: "++0", text: "Results for ER and PR are as follows:\nER 95% positive\nPR 5% positive"}
- {gives: "--0", text: "ER 0% positive\nPR 0% positive"}
- {gives: "--0", text: "Estrogen receptor: <1% of cells positive\nProgesterone receptor: no cells positive"}
- {gives: "++-", text: "Invasive carcinoma is ER-positive (>90%, strong), PR-positive (50%, moderate) and HER2-negative (IHC 1+); Ki-67 10%."}
- {gives: "--0", text: "Estrogen receptor: Negative. Positive internal controls are present.\nProgesterone receptor: Negative. Positive internal controls are present."}
- {gives: "--0", text: "External positive controls for ER and PR are adequate.\nER - negative\nPR - negative"}
- {gives: "++-", text: "ER: POS\nPR: POS\nHER2: NEG"}
- {gives: "+-0", text: "Estrogen Receptor.......Positive (90%)\nProgesterone Receptor.......Negative"}
- {gives: "000", text: "If the tumor is ER negative, PR should be repeated.\nER, PR, HER2: To be reported separately."}
- {gives: "+--", text: "ER: Positive, Allred score 8 (proportion 5, intensity 3)\nPR: Negative, Allred score 2 (proportion 1, intensity 1)\nHER2: Negative\nAllred score 0-2 = negative, 3-8 = positive for ER and PR."}
- {gives: "--0", text: "Tumor cells: ER negative, PR negative.\nAdjacent normal breast epithelium is ER positive and PR positive."}
- {gives: "--0", text: "Normal breast epithelium shows positive staining for ER and PR; the carcinoma is negative for ER and PR."}
- {gives: "++0", text: "Estrogen and progesterone receptor immunostains are strongly and diffusely positive."}
- {gives: "+-0", text: "Estrogen receptor assay result\nPOSITIVE\nProgesterone receptor assay result\nNEGATIVE"}
- {gives: "00+", text: "HER2 protein overexpression by IHC: 3+ (uniform intense membrane staining in >30% of cells)\nNegative control: appropriate"}
- {gives: "00-", text: "HER2/neu overexpression: Not identified"}
- {gives: "00-", text: "HER2 Gene Amplification\nNegative"}
- {gives: "000", text: "HER2/neu overexpression assay (HercepTest)\nSee separate report."}
- {gives: "000", text: "The HercepTest determines HER2 protein overexpression in breast cancer tissue."}
- {gives: "000", text: "Tissue has been forwarded for HER2 amplification and for ER/PR expression."}
- {gives: "000", text: "Please evaluate ER/PR. Positive family history."}
- {gives: "++-", text: "ER/PR: +/+\nHER2: 0"}
- {gives: "++0", text: "Estrogen Receptor Status: Positive (a negative result is under 1%)\nProgesterone Receptor Status: Low positive (1-10%)"}
- {gives: "+-0", text: "ER: 10% of cells, weak\nPR: none"}
further wordings:
- {gives: "++-", text: "HORMONE RECEPTOR STUDIES (performed at a reference laboratory)\nEstrogen Receptors: Positive, 3+ intensity, 98% of nuclei\nProgesterone Receptors: Positive, 2+ intensity, 45% of nuclei\nHER-2/neu Oncoprotein: Negative for overexpression, 1+"}
- {gives: "--+", text: "Comment: The tumor was previously shown to be negative for estrogen and progesterone receptors and positive for Her-2/neu (3+)."}
- {gives: "+--", text: "Immunohistochemical profile: ER 100%, PgR neg, c-erbB-2 neg, MIB-1 15%."}
- {gives: "++-", text: "Estrogen receptor (Ventana SP1): Strong nuclear positivity in more than 90% of cells.\nProgesterone receptor (Ventana 1E2): Moderate nuclear positivity in 30% of cells.\nHER2 (4B5): Score 0."}
- {gives: "---", text: "The tumor is ER (0%), PR (0%) and HER2 (1+) negative."}
- {gives: "++-", text: "Prognostic markers:\nER 87% (favorable)\nPR 65% (favorable)\nHer2 0.8 (not overexpressed)\nKi-67 22% (unfavorable)"}
- {gives: "--0", text: "Estrogen receptor assay: less than 3 fmol/mg cytosol protein\nProgesterone receptor assay: less than 3 fmol/mg cytosol protein"}
- {gives: "00-", text: "FISH analysis did not reveal amplification of the HER2 gene (HER2:D17Z1 ratio 1.2)."}
- {gives: "00+", text: "HER2 by IHC is equivocal (2+). By dual ISH the gene is amplified (ratio 2.9)."}
- {gives: "+-0", text: "ER status - positive\nPR status - negative\nHER2 status - insufficient invasive tumour"}
- {gives: "--0", text: "Estrogen receptor: Negative (0% staining; positive is 1% or greater)\nProgesterone receptor: Negative (0% staining; positive is 1% or greater)"}
- {gives: "++0", text: "ER is expressed in nearly all tumor cells. PR is expressed in about half."}
- {gives: "--0", text: "ER and PR immunostains show no nuclear staining in the tumor, with positive staining of the adjacent normal ducts."}
- {gives: "+--", text: "Invasive carcinoma: ER positive, PR negative, HER2 negative\nDCIS: ER positive, PR positive, HER2 positive"}
- {gives: "--+", text: "DCIS: ER positive, PR positive\nInvasive carcinoma: ER negative, PR negative, HER2 3+"}
- {gives: "000", text: "ER/PR and HER2 were done on the prior biopsy and are not repeated. Sentinel node is negative."}
- {gives: "000", text: "The specimen was fixed for 12 hours, as required for ER, PR and HER2 testing; negative results should be interpreted with caution."}
- {gives: "++-", text: "ER: Positive\nPR: Positive\nHER2: Negative\nADDENDUM:\nThese assays are not validated on decalcified tissue, and false negative ER and PR results may occur."}
- {gives: "00-", text: "HER2 Result: NEGATIVE\nInterpretation guide: 0 = negative, 1+ = negative, 2+ = equivocal, 3+ = positive"}
- {gives: "++0", text: "Estrogen receptor 1D5 positive 3+ 90%\nProgesterone receptor PgR636 positive 2+ 10%"}
- {gives: "--0", text: "ER: 0 % positive nuclei. PR: 0 % positive nuclei."}
- {gives: "+-?", text: "ER=Positive; PR=Negative; HER2=Equivocal"}
- {gives: "++0", text: "Estrogen receptor positivity: 80%\nProgesterone receptor positivity: 25%"}
- {gives: "--0", text: "Estrogen receptor positivity: 0%\nProgesterone receptor positivity: none"}
- {gives: "--0", text: "Estrogen receptor expression: No\nProgesterone receptor expression: No"}
- {gives: "00-", text: "Is HER2 amplified? No"}
- {gives: "--0", text: "ER positive: No\nPR positive: No"}
- {gives: "++-", text: "Luminal A type (ER+/PgR+/HER2-)."}
