# Words that a trained model may hold, beside those of engine/models/vocabulary.txt. Never list a person's name.
words:
  - id: model-genes
    use: model_word
    why: Reports name these genes, and a model of gene labels or of a tumour's type has to learn them.
    terms: [akt, alk, apc, atm, atrx, bap, bcl, braf, brca, cdkn, ctnnb, egfr, erbb, esr, ewsr, fgfr, flt, gnaq, hras,
      idh, jak, kras, mdm, mgmt, mlh, msh, myc, nras, ntrk, palb, pdgfra, pms, pten, ros, sdhb, smad, stk, tert, vhl]
