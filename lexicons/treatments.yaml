# Hints for `engine tagger`; the core pipeline does not read them. A listed word is evidence that the model weighs,
# never a match by itself. Terms are in the singular.
words:
  - id: tagger-cytotoxic-drugs
    use: tagger_word
    means: drug
    terms: [abraxane, actinomycin, adriamycin, alimta, altretamine, amsacrine, asparaginase, azacitidine, bendamustine,
      bleomycin, busulfan, cabazitaxel, capecitabine, carboplatin, carmustine, chlorambucil, cisplatin, cisplatinum,
      cladribine, clofarabine, cyclophosphamide, cytarabine, cytoxan, dacarbazine, dactinomycin, daunorubicin,
      decitabine, docetaxel, doxil, doxorubicin, epirubicin, eribulin, estramustine, etoposide, fludarabine,
      fluorouracil, folinic, gemcitabine, gemzar, hydroxycarbamide, hydroxyurea, idarubicin, ifosfamide, irinotecan,
      ixabepilone, leucovorin, lomustine, lurbinectedin, mechlorethamine, melphalan, mercaptopurine, mesna,
      methotrexate, mitomycin, mitotane, mitoxantrone, navelbine, nelarabine, oxaliplatin, paclitaxel, pegaspargase,
      pemetrexed, pentostatin, procarbazine, raltitrexed, streptozocin, taxol, taxotere, tegafur, temodar, temozolomide,
      thioguanine, thiotepa, tipiracil, topotecan, trabectedin, tretinoin, trifluridine, vinblastine, vincristine,
      vindesine, vinorelbine, xeloda]

  - id: tagger-regimens
    use: tagger_word
    means: drug
    terms: [abvd, beacopp, capox, chop, cmf, dhap, epoch, flot, folfiri, folfirinox, folfox, folfoxiri, gemox, mfolfox,
      mopp, mvac, xelox]

  - id: tagger-targeted-and-hormonal-drugs
    why: Most targeted drugs are known by their endings, below; these are the rest, and the common brand names.
    use: tagger_word
    means: drug
    terms: [abiraterone, aflibercept, aldesleukin, anastrozole, apalutamide, arimidex, aromasin, avastin, bcg,
      belzutifan, bicalutamide, casodex, darolutamide, degarelix, enzalutamide, erbitux, everolimus, exemestane,
      faslodex, femara, flutamide, fulvestrant, gleevec, goserelin, herceptin, ibrance, imiquimod, interferon, iressa,
      keytruda, lanreotide, lenalidomide, letrozole, leuprolide, leuprorelin, lupron, megace, megestrol, neulasta,
      neupogen, nexavar, octreotide, opdivo, perjeta, pomalidomide, raloxifene, revlimid, rituxan, sandostatin,
      sotorasib, sutent, tagrisso, tamoxifen, tarceva, thalidomide, toremifene, velcade, venetoclax, vorinostat, xgeva,
      yervoy, zoladex, zoledronic, zometa]

  - id: tagger-general-drugs
    use: tagger_word
    means: drug
    terms: [acarbose, acetaminophen, acetazolamide, acetylcysteine, acetylsalicylic, adenosine, adrenaline, albuterol,
      alfacalcidol, allopurinol, amantadine, amikacin, amiloride, aminophylline, amiodarone, amphotericin, aripiprazole,
      artesunate, aspirin, ativan, atropine, augmentin, azathioprine, aztreonam, baclofen, bactrim, benadryl, botulinum,
      bromocriptine, buprenorphine, bupropion, cabergoline, calcitriol, carbamazepine, carbidopa, carbimazole,
      carvedilol, celecoxib, cetirizine, chlorhexidine, chloramphenicol, chloroquine, chlorpromazine, cholecalciferol,
      cholestyramine, ciclosporin, cilastatin, cinacalcet, citalopram, clavulanate, clavulanic, clomiphene, clonidine,
      clopidogrel, clozapine, codeine, colchicine, colistin, compazine, cotrimoxazole, coumadin, cyclosporin,
      cyclosporine, dabigatran, dapsone, decadron, desmopressin, dexmedetomidine, digoxin, dilaudid, diltiazem,
      diphenhydramine, dipyridamole, dobutamine, domperidone, donepezil, dopamine, ephedrine, epinephrine,
      erythropoietin, escitalopram, ethambutol, ezetimibe, famotidine, fentanyl, finasteride, flecainide, flucytosine,
      furosemide, gabapentin, glibenclamide, glyburide, haloperidol, heparin, hydralazine, hydrocodone, hydromorphone,
      hydroxychloroquine, indomethacin, insulin, ipratropium, isoniazid, isosorbide, isotretinoin, ivermectin, ivig,
      ketamine, ketorolac, labetalol, lactulose, lamivudine, lamotrigine, lasix, leflunomide, levetiracetam, levodopa,
      levothyroxine, linezolid, liothyronine, lipitor, lithium, loperamide, lovenox, mannitol, melatonin, memantine,
      meperidine, mesalamine, mesalazine, metformin, methadone, methimazole, metoclopramide, midazolam, milrinone,
      mirtazapine, misoprostol, mofetil, montelukast, morphine, mycophenolate, naloxone, naltrexone, naproxen,
      neostigmine, nitrofurantoin, nitroglycerin, nitroprusside, noradrenaline, norepinephrine, nystatin, olanzapine,
      oxycodone, oxytocin, paracetamol, pentoxifylline, percocet, phenobarbital, phenoxybenzamine, phenylephrine,
      phenytoin, plavix, praziquantel, pregabalin, prochlorperazine, promethazine, propofol, propylthiouracil,
      pyrazinamide, pyridostigmine, quetiapine, quinine, ranitidine, remifentanil, ribavirin, rifampicin, rifampin,
      risperidone, rocuronium, salbutamol, sertraline, sevoflurane, sildenafil, spironolactone, streptokinase,
      sucralfate, sufentanil, sulfamethoxazole, sulfasalazine, synthroid, tamsulosin, teicoplanin, terbinafine,
      theophylline, ticagrelor, topiramate, tramadol, tranexamic, trimethoprim, tylenol, urokinase, ursodeoxycholic,
      valproate, valproic, vasopressin, venlafaxine, verapamil, vicodin, warfarin, zidovudine, zofran, zolpidem]

  - id: tagger-drug-classes
    use: tagger_word
    means: drug
    terms: [aminoglycoside, analgesic, anthracycline, antiandrogen, antiarrhythmic, antibiotic, anticoagulant,
      anticoagulation, anticonvulsant, antidepressant, antiemetic, antiepileptic, antifungal, antihistamine,
      antihypertensive, antimicrobial, antiplatelet, antipsychotic, antipyretic, antiretroviral, antiviral,
      benzodiazepine, bisphosphonate, bronchodilator, chemo, corticosteroid, diuretic, fluoropyrimidine, glucocorticoid,
      immunosuppressant, immunosuppressive, inotrope, laxative, macrolide, narcotic, nsaid, opiate, opioid, platinum,
      quinolone, sedative, statin, steroid, taxane, tki, vaccine, vasodilator, vasopressor]

  - id: tagger-drug-heads
    why: The last word of a drug's or a class's longer name.
    use: tagger_word
    means: drug_head
    terms: [acetate, agent, agonist, analog, analogue, antagonist, besylate, blockade, blocker, carbonate, citrate,
      fumarate, gluconate, hydrochloride, inhibitor, maleate, mesylate, succinate, sulfate, sulphate, tartrate]

  - id: tagger-substances
    why: Each is given as a treatment, and as often measured or used for imaging.
    use: tagger_word
    means: substance
    terms: [albumin, calcium, estradiol, estrogen, folate, folic, hormone, immunoglobulin, iodide, iodine, iron,
      lutetium, magnesium, oxygen, potassium, progesterone, radioactive, radioiodine, radium, rai, saline, testosterone,
      thiamine, thyroxine, triiodothyronine, vitamin, yttrium, zinc]

  - id: tagger-procedures
    use: tagger_word
    means: procedure
    terms: [ablation, acupuncture, amputation, anaesthesia, anastomosis, anesthesia, bypass, cabg, cardioversion,
      castration, catheterization, cautery, clipping, closure, coiling, conization, cpr, curettage, debridement,
      debulking, decompression, decortication, defibrillation, dialysis, dissection, drainage, ecmo, embolisation,
      embolization, enucleation, evacuation, excision, exenteration, exploration, extubation, fixation, flap,
      fulguration, fundoplication, graft, grafting, hipec, implantation, incision, intubation, irrigation, leep,
      ligation, marsupialization, operation, pacemaker, pacing, pci, reconstruction, rehabilitation, removal,
      reoperation, repair, replacement, resection, resuscitation, revascularization, sedation, shunt, stent, stenting,
      supplementation, surgery, suture, tace, thrombolysis, transfusion, transplant, transplantation, turbt, turp,
      vaccination, ventilation, whipple]

  - id: tagger-radiation
    use: tagger_word
    means: procedure
    terms: [chemoradiation, cyberknife, ebrt, imrt, irradiation, radiation, radiosurgery, sbrt, wbrt, xrt]

  - id: tagger-methods
    why: Words that say how a treatment is given, and belong to its name.
    use: tagger_word
    means: method
    terms: [ablative, beam, conformal, cytoreductive, external, fractionated, hormonal, hyperthermic, intraperitoneal,
      laser, mechanical, photodynamic, proton, radiofrequency, suppression, suppressive, targeted, transarterial,
      transcatheter, transoral, transurethral]

  - id: tagger-care
    use: tagger_word
    means: procedure
    terms: [counseling, counselling, diet, education, exercise, massage, nutrition, program, programme, supplement,
      training]

  - id: tagger-treatment-phrases
    why: Treatments whose words say little one by one.
    use: tagger_phrase
    means: treatment
    terms: [radioactive iodine, radio iodine, iodine 131, 131 I, I 131, lutetium 177, 177 Lu, radium 223, yttrium 90,
      gamma knife, tyrosine kinase inhibitor, multi kinase inhibitor, kinase inhibitor, immune checkpoint inhibitor,
      checkpoint inhibitor, beta blocker, alpha blocker, calcium channel blocker, aromatase inhibitor,
      proteasome inhibitor, PARP inhibitor, mTOR inhibitor, BRAF inhibitor, MEK inhibitor, EGFR inhibitor,
      ALK inhibitor, ACE inhibitor, proton pump inhibitor, angiogenesis inhibitor, somatostatin analog,
      somatostatin analogue, somatostatin agonist, somatostatin antagonist, GnRH analog, GnRH analogue, GnRH agonist,
      GnRH antagonist, LHRH analog, LHRH analogue, LHRH agonist, LHRH antagonist, alkylating agent, cytotoxic agent,
      demethylating agent, androgen deprivation therapy, endocrine therapy, gene therapy, cell therapy,
      physical therapy, occupational therapy, cognitive behavioral therapy, TSH suppression, thyrotropin suppression,
      ovarian suppression, thyroid hormone replacement, thyroid hormone withdrawal, hormone replacement,
      hormone withdrawal, CAR T, 5 FU, stem cell transplant, stem cell transplantation, bone marrow transplant,
      bone marrow transplantation, supportive care, palliative care, nerve block, free flap, cesarean section,
      cesarean delivery, caesarian section, caesarian delivery, cesarian section, cesarian delivery, intravenous fluid,
      IV fluid, fresh frozen plasma, plasma exchange, packed red blood cell, packed red cell, parenteral nutrition,
      enteral nutrition, chest tube, chest drain, positive airway pressure, positive pressure,
      extracorporeal membrane oxygenation, Whipple procedure, Whipple operation, Whipple surgery, Hartmann procedure,
      Hartmann operation, Hartmann surgery, Sistrunk procedure, Sistrunk operation, Sistrunk surgery, Mohs procedure,
      Mohs operation, Mohs surgery]

  - id: tagger-tests
    why: They look like operations, and treat nothing.
    use: tagger_word
    means: test
    terms: [aspiration, assay, biopsy, examination, imaging, level, puncture, scan, scanning, staining, test, uptake]

  - id: tagger-diseases
    use: tagger_word
    means: disease
    terms: [abscess, aids, anaemia, anemia, aneurysm, angina, arrhythmia, asthma, cirrhosis, copd, cyst, defect,
      deficiency, dementia, depression, diabetes, disease, disorder, dysfunction, effusion, embolism, emphysema,
      epilepsy, failure, fibrillation, fistula, fracture, goiter, goitre, gout, haemorrhage, hemorrhage, hernia, hiv,
      hypertension, infarction, infection, injury, insufficiency, ischemia, lupus, malaria, malformation, migraine,
      obesity, obstruction, palsy, perforation, pneumonia, pneumothorax, psoriasis, regurgitation, schizophrenia,
      sepsis, shock, stroke, syndrome, tamponade, thrombus, tuberculosis, ulcer]

  - id: tagger-disease-abbreviations
    use: tagger_word
    means: disease
    terms: [ards, cad, chf, ckd, dic, dvt, esrd, gerd, sle, uti]

  - id: tagger-cancers
    use: tagger_word
    means: cancer
    terms: [aml, atc, cancer, carcinoma, cll, cml, crc, crpc, dlbcl, dtc, ftc, gbm, hcc, hnscc, malignancy, mds, nhl,
      nsclc, pdac, pdtc, sclc, tnbc]

  - id: tagger-growths
    use: tagger_word
    means: growth
    terms: [lesion, mass, neoplasia, neoplasm, nodule, tumor]

  - id: tagger-subtypes
    use: tagger_word
    means: subtype
    terms: [acinar, alveolar, anaplastic, basal, cell, clear, columnar, differentiated, ductal, embryonal, endometrioid,
      epithelioid, familial, follicular, giant, hereditary, hurthle, insular, lobular, malignant, medullary, mucinous,
      neuroendocrine, oncocytic, papillary, mixed, moderately, poorly, sclerosing, serous, spindle, squamous,
      transitional, tubular, undifferentiated, urothelial, variant, well]

  - id: tagger-extents
    why: A total thyroidectomy is not a new intervention to a corpus that has a partial one.
    use: tagger_word
    means: extent
    terms: [complete, completion, endoscopic, extended, hemi, laparoscopic, modified, near, open, partial, percutaneous,
      radical, robotic, segmental, selective, simple, stereotactic, subtotal, surgical, total, wedge, wide]

  - id: tagger-circumstances
    use: tagger_word
    means: circumstance
    terms: [adjuvant, bilateral, concurrent, dose, elective, emergency, high, intravenous, left, low, neoadjuvant, oral,
      palliative, postoperative, preoperative, prophylactic, right, subcutaneous, systemic, topical, unilateral]

  - id: tagger-generic-words
    why: Sorafenib therapy is the same intervention as sorafenib.
    use: tagger_word
    means: generic
    terms: [administration, infusion, injection, intervention, management, medication, procedure, regimen, therapy,
      treatment]

  - id: tagger-drug-endings
    why: Non-proprietary names share a stem within a class, so a drug that no list holds is still recognisable.
    use: tagger_ending
    means: drug
    terms: [afil, curium, entan, asone, azepam, azolam, azole, azosin, bactam, caine, cillin, citabine, ciclib, coxib,
      cycline, degib, denib, dipine, dronate, fenac, oxacin, fungin, gliflozin, gliptin, glitazone, glutide, grastim,
      isolone, isone, leucel, limus, lisib, lutamide, mab, micin, mustine, mycin, nib, olol, onide, oxetine, parib,
      parin, penem, platin, poetin, pril, profen, relin, rubicin, sartan, semide, setron, taxel, tecan, teplase, terol,
      thiazide, triptan, triptyline, vastatin, vir, xaban, zomib]

  - id: tagger-procedure-endings
    use: tagger_ending
    means: procedure
    terms: [ablation, centesis, desis, dialysis, ectomy, embolisation, embolization, ofiltration, ostomy, otherapy,
      otomy, pexy, pheresis, plantation, plasty, rrhaphy, surgery, tripsy]

  - id: tagger-test-endings
    use: tagger_ending
    means: test
    terms: [ogram, graphy, metry, oscopy]

  - id: tagger-disease-endings
    use: tagger_ending
    means: disease
    terms: [aemia, emia, iasis, idism, itis, oma, opathy, openia, plasia, plegia, lerosis, mycosis, idosis, tosis]
