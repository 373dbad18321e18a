# Other spellings of a word, and the words that OCR's slips are mended to.
words:
- id: british-letters
  use: letters
  means: e
  why: Applied inside words of five letters or more, to reports and rules alike.
  terms: [ae, oe]
- {id: misread-m, use: letters, means: m, terms: [rn]}
- {id: british-our, use: letters, means: umor, terms: [umour]}
- {id: british-tre, use: letters, means: meter, terms: [metre]}
- {id: spelt-node, use: spelling, means: node, terms: [nodc, nooe]}
- {id: spelt-nodes, use: spelling, means: nodes, terms: [nooes, nodcs, nodea, lns, lymphnodes]}
- {id: spelt-lymph, use: spelling, means: lymph, terms: [tymph, iymph, lympt, lynph, lyrnph, lvmph, lyaph, lyph]}
- {id: spelt-tumor, use: spelling, means: tumor, terms: [tumer, turnor, tunor, tumot, tumoux, tumar, tomor, tumo, fumor]}
- {id: spelt-size, use: spelling, means: size, terms: [sire, slze, sixe, siza]}
- {id: spelt-left, use: spelling, means: left, terms: [lt, leet, lett, ieft, lft, lhs]}
- {id: spelt-right, use: spelling, means: right, terms: [rt, richt, rignt, rlght, rght, rigth, rhs]}
- {id: spelt-bilateral, use: spelling, means: bilateral, terms: [bilat, bil, bl, billateral]}
- {id: short-bilateral, use: shorthand, means: bilateral, terms: [B/L]}
- {id: short-negative, use: shorthand, means: negative, terms: [-ve]}
- {id: short-positive, use: shorthand, means: positive, terms: [+ve]}
- {id: tag-in-square-brackets, use: shorthand, means: "(HCC)", terms: ["[HCC]"]}
- id: left-untranslated
  use: spelling
  means: left
  terms: [sinistra, sinistre, sinistri, sinistro, sinistrum, izquierda, izquierdo, esquerda, esquerdo, gauche]
- id: right-untranslated
  use: spelling
  means: right
  terms: [dexter, dextra, dextre, dextri, dextrum, destra, destro, derecha, derecho, direita, direito, droit, droite]
- {id: spelt-favor, use: spelling, means: favor, terms: [favour]}
- {id: spelt-favored, use: spelling, means: favored, terms: [favoured]}
- {id: spelt-favoring, use: spelling, means: favoring, terms: [favouring]}
- id: worth-repairing
  use: repair
  why: A word one slip from these (two, if it is long) is read as the word meant.
  terms: [metastatic, metastasis, metastases, carcinoma, adenocarcinoma, cholangiocarcinoma, hepatocellular,
    glioblastoma, astrocytoma, oligodendroglioma, mesothelioma, melanoma, lymphoma, seminoma, pheochromocytoma,
    paraganglioma, liposarcoma, leiomyosarcoma, malignancy, malignant, negative, positive, identified, evidence,
    involved, involvement, involving, uninvolved, dimension, diameter, greatest, maximum, measuring, measures, specimen,
    received, aggregate, omentum, peritoneum, prostate, prostatic, pancreas, pancreatic, thyroid, adrenal, esophagus,
    stomach, bladder, endometrium, endometrial, sigmoid, temporal, frontal, parietal, occipital, papillary, squamous,
    urothelial, invasive, resection, excision, nephrectomy, mastectomy, hysterectomy, prostatectomy, hepatectomy,
    gastrectomy, thyroidectomy, adrenalectomy, diagnosis, carcinomatosis, adrenocortical, oligoastrocytoma,
    chromophobe, myxofibrosarcoma, carcinosarcoma, cancer, leukemia, sarcoma, myeloma, glioma, osteosarcoma,
    neuroblastoma, medulloblastoma, rhabdomyosarcoma, chondrosarcoma, ependymoma, thymoma, neuroendocrine,
    plasmacytoma, hepatoblastoma, nephroblastoma, retinoblastoma, angiosarcoma, fibrosarcoma, germinoma,
    dysgerminoma, choriocarcinoma, xanthoastrocytoma, myelodysplastic, hodgkin, neoplasm, cystadenocarcinoma,
    carcinoid, lymphoblastic, estrogen, progesterone, receptor, immunoreactive, amplified, amplification, equivocal]
- id: sound-words
  use: no_repair
  why: Real words that lie a slip from one above.
  terms: [prostrate, prostatitis, resolving, revolving, evolving, evolved, involves, receives, receiver, receive,
    measured, measure, identifies, identifier, identify, unidentified, evidenced, retention, reaction, rejection,
    refection, diagnoses, diagnose, thyroids, myeloid, frontally, capillary, pupillary, oligodendroglial,
    oligodendroglia, mesothelial, mesothelium, peritoneal, perineum, endometrioid, endometrioma, endometritis,
    momentum, adenoma, melanosis, lymphoid, sigmoidal, esophagitis, evasive, parental, malignancies, aggregated,
    cystectomy, hepatocellularity, pancreatitis, metastasize, metastasise, metastasized, nonmetastatic, uninvolving,
    hypothyroid, astrocytic, astrocytes, noninvasive, lipomas, metastatics, urothelium, involuted, carcinomatous,
    leiomyomas, temporary, vasectomy, mastoidectomy, neurectomy, hysterotomy, gastrostomy, gastrotomy, nephrostomy,
    nephrotomy, adenectomy, proctectomy, thyroidotomy, dementia, positively, negatively, squamos, reception,
    blander, thyroma, neoplasia, neoplastic, plasmacytoid, plasmacytic, plasmacytosis, plasmacytes,
    lymphoplasmacytic, lymphoblasts, germinal, myelodysplasia, xanthoastrocytic, nephroblastic, sarcomere,
    seminomatous, preceptor, amplifies, amplifier,
    cancel, canker, canter,
    adenolymphoma, cystadenolymphoma, cystosarcoma]
- id: sound-terms
  use: no_repair
  why: Each of these lexicon words lies a slip or two from another, such as lipoblastoma from glioblastoma.
  terms: [adenocarcinoid, lipoblastoma, paraganglion, maximus]
- {id: latin-adjectives, use: no_repair, terms: [carcinomatosa, carcinomatosae, carcinomatosum, carcinomatosus]}
- id: negating-prefixes
  use: negating_prefix
  why: A word that is one of these and then a word above is no slip, and means the opposite.
  terms: ["no", un, in, non, pseudo, anti, without, negativefor]
- id: cancer-endings
  use: cancer_ending
  why: No list holds every compound, and a typist may lose the space before the noun.
  terms: [adenocarcinoma, carcinoma, sarcoma, melanoma, lymphoma, leukemia]
