# Words that say where a report was filed and not what it found. None of them becomes a feature.

# An archive's stamps and quality-control forms. A short sentence that has one of these words is passed over whole,
# and so is any piece of one, or any word that holds one, as OCR breaks them up and runs them together.
stamps: [biorepository, cqcf, discrepancy, disqualified, hipaa, icd, initials, openclinica, redacted, reviewer, tcga, uuid]

# The rest of those forms, letterheads and signatures. Pieces of these words are passed over too.
forms: [
  accession, account, acknowledge, address, admitting, ambulatory, attending, attest, avenue, aware, billing, boulevard,
  center, chairman, circle, clia, clinic, consent, controlled, coordinator, correct, criteria, department, describing,
  director, dob, doctor, documented, dual, electronically, element, email, entry, fax, financial, form, hospital,
  identifier, inconsistent, informed, institute, instructions, interviewer, investigator, laboratories, laboratory, lcd,
  malignancy, medical, mrn, ordering, page, phd, phone, physician, primary, principal, prior, provide, quid, reviewed,
  reviewing, signature, signed, signout, snomed, street, synchronous, tcd, telephone, title, toga, tss, unique,
  university, yyyy,
]
