# What systems and people write where a patient's id or an accession number is not known. Letter case, spaces and
# punctuation do not matter, and zeros, nines or Xs may follow, as in UNK000.
placeholders: [
  anon, anonymised, anonymized, anonymous, blank, deidentified, default, doe, dummy, empty, error, external, "false", id,
  invalid, janedoe, johndoe, masked, missing, mrn, na, name, nan, nat, nd, new, nil, nk, "no", nodata, noid, nomrn, none,
  nonumber, nopatient, notapplicable, notassigned, notavailable, notfound, notgiven, notknown, notonfile, notprovided,
  notrecorded, notregistered, notset, notspecified, notstated, notsupplied, ns, nr, "null", other, outside, patient,
  patientid, pending, ref, redacted, removed, tba, tbc, tbd, temp, temporary, test, testpatient, tmp, u, uk,
  unassigned, unavailable, undefined, unidentified, unk, unkn, unknown, unknownid, unknownmrn, unknownpatient, unkown,
  unlinked, unmatched, unregistered, unspecified, value, void, withheld,
  # HL7's and FHIR's reasons for an absent value.
  asku, msk, nask, nav, ni, oth,
]
