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
- id: left-untranslated
  use: spelling
  means: left
  terms: [sinister, sinistra, sinistre, sinistri, sinistro, sinistrum, izquierda, izquierdo, esquerda, esquerdo, gauche]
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
    chromophobe, myxofibrosarcoma, carcinosarcoma]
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
    nephrotomy, adenectomy, proctectomy, thyroidotomy, dementia, positively, negatively, squamos, reception]
- id: never-last
  use: never_last
  why: A sentence does not end with one of these, so a full stop after it is OCR's, or an abbreviation's.
  terms: [a, an, the, of, in, on, at, to, for, from, with, without, by, and, or, nor, into, within, than, as, is, are,
    was, were, be, has, have, that, which, not, x, its, his, her, both, between, approx, approximately, about, dr, vs,
    max, measuring, measures, measure, forming, involving, involves, invading, invades, greatest, maximum, maximal,
    metastatic, invasive, infiltrating, poorly, moderately, out, up, including, shows, showing, contains]
- id: closing-pairs
  use: may_be_last
  why: These two words can end a sentence, though the second alone does not.
  terms: [(is|are|was|were|be|not|likely|probably|presumably|possibly|considered|clearly|non) (metastatic|invasive),
    or not, (ruled|carried) out, (follow|followed|work|worked|check) up, (in|of|for|to) both, (to|for|with) her]
- id: never-first
  use: never_first
  terms: [of, and, or, with, x, cm, mm, is, are, was, were, than, into, by, to, for, from, measuring, measures,
    involving]
- id: open-labels
  use: open_label
  why: A label that ends with one of these takes its value from the next line, even if that has a label of its own.
  terms: [size, sizes, dimension, dimensions]
- id: often-last
  use: often_last
  why: In capitals, a full line that ends with one of these is taken as finished, not wrapped.
  terms: [identified, present, absent, seen, noted, applicable, specified, assessed]
- id: answers
  use: answer
  why: Alone after a stop, one of these is the value of the label before it.
  terms: [no, yes, absent, present, negative, positive, none, unknown, indeterminate, uninvolved]
- {id: answer-openers, use: answer_opener, terms: [not]}
- id: fillers
  use: filler
  why: Frames pass over these, in reports and rules alike.
  terms: [the, a, an, his, her, their, its, left, right, l, r, bilateral, both, multiple, several, numerous, also,
    approximately, approx, about, single, solitary, additional, regional, local, ipsilateral, sentinel, s, gland,
    glands,
    widespread, diffuse, extensive, innumerable]
- {id: and, use: and, terms: [and, plus]}
- {id: or, use: or, terms: [or, nor]}
- {id: part-of, use: part_of, terms: [of]}
- id: never-stations
  use: never_station
  why: Groups of sites. In "hepatic and mediastinal node metastases" the first word is the organ, not a second station.
  terms: [liver, lung, bone]
- {id: part-words, use: part, terms: [part, specimen, container, vial, jar, pot, sample]}
- {id: station-leads, use: station_lead, why: '"Nodes of the stomach" do not name the stomach.', terms: [of, around, along]}
- {id: left, use: side, means: left, terms: [left]}
- {id: right, use: side, means: right, terms: [right]}
- {id: left-letter, use: side_letter, means: left, terms: [L]}
- {id: right-letter, use: side_letter, means: right, terms: [R]}
- {id: side-ends, use: side_end, why: A side does not reach past these., terms: [from, to, with, in, for, or]}
- {id: bilateral, use: side, means: bilateral, terms: [bilateral, bilaterally, both]}
