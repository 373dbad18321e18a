# Words that say whether a histology is invasive, and whether it is the whole tumour or a lesser part.
words:
- id: invasive
  use: invasive
  terms: [invasive, infiltrating, infiltrative, microinvasive, metastatic, invasivum]
- id: in-situ
  use: in_situ
  terms: [situ, insitu, noninvasive]
- id: type-labels
  use: type_label
  why: A line that opens with one of these can give the subtype of the cancer above it.
  terms: [type, subtype, variant, classification, histology, histotype, who, subtypes, variants, grade, grading,
    Lauren, predominant]
- id: lesser-part-before
  use: lesser_before
  why: A subtype that is only focal, or is denied, does not change the code.
  terms: [focal, focally, minor, "no", not, non, without, areas, foci, part, partly, partim, partially, versus, vs,
    rare, rarely, occasional, scattered, incidental]
- id: lesser-part-after
  use: lesser_after
  terms: [features, feature, differentiation, component, areas, change, changes, like, metaplasia, hyperplasia,
    cytology, inflammation, inflammatory, infiltrate]
- {id: under-share, use: under_share, terms: ["<", "≤", less, under]}
- {id: over-share, use: over_share, terms: [">", "≥", more, over, greater]}
- {id: subtype-denied, use: subtype_denied, terms: ["no", not, absent, none, negative]}
- id: tumours-in-general
  use: tumours_in_general
  terms: [gliomas, astrocytomas, oligodendrogliomas, oligoastrocytomas, glioblastomas, sarcomas, lymphomas, thymomas,
    mesotheliomas, melanomas]
- id: invasion
  use: invasion
  terms: [invasion, invasive, invades, invading, invade, invaded, infiltration, infiltrating, infiltrates, microinvasion,
    microinvasive, noninvasive, metastatic]
- id: invasion-denied
  use: invasion_denied
  terms: ["no", not, non, without, negative, absent, none, noninvasive, free, nor]
- id: deep-invasion
  use: deep_invasion
  why: A tumour that spares the muscle or the vessels may still invade the lamina propria.
  terms: [muscle, muscular, muscularis, detrusor, vascular, lymphovascular, lymphatic, angiolymphatic, perineural, venous,
    vessel]
- {id: shallow-invasion, use: shallow_invasion, terms: [lamina, stromal, stroma, subepithelial, submucosa, submucosal]}
- id: tumour-endings
  use: tumour_ending
  why: The second reader looks at a word that it does not know if its last four letters are one of these.
  terms: [noma, coma, homa, loma, toma, ioma, moma, emia, asis, ases, lasm]
