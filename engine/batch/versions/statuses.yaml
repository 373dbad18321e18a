# What the status of a report means. Any other counts as final.

# In FHIR and in a table's status column. Letter case, spaces and hyphens do not matter.
words:
  preliminary: [
    draft, incomplete, inprocess, inprogress, interim, modified, partial, pending, prelim, preliminary, preliminaryreport,
    preliminaryresult, provisional, registered, unsigned, unverified,
  ]
  corrected: [
    amended, amendedfinal, amendedreport, amendment, corrected, correctedfinal, correctedreport, correctedresult,
    correction, edited, editedresult, editedresultfinal, revised,
  ]
  appended: [addended, addendum, appended, supplemental, supplementary]
  withdrawn: [
    canceled, cancelled, deleted, deprecated, enteredinerror, inerror, obsolete, retracted, superseded, void, voided,
    withdrawn, wrongpatient,
  ]

# HL7 table 0123, of OBR-25. Its A means that some results are in, but many laboratories send an addendum with it.
# W and D are no part of the table, and are sent all the same.
order:
  preliminary: [I, "N", O, P, R, S]
  partial: [A, M]
  corrected: [C]
  withdrawn: [D, W, X]

# HL7 table 0085, of OBX-11.
observation:
  preliminary: [I, P, R, S]
  corrected: [C]
  appended: [A, B]
  withdrawn: [D, W, X]

# HL7 table 0119, of ORC-1: an order that was cancelled or discontinued.
order_control:
  withdrawn: [CA, CR, DC, DR, OC, OD]

# HL7 tables 0271 and 0273, of TXA-17 and TXA-19: a document that is not yet signed, or is cancelled or obsolete.
completion:
  preliminary: [DI, DO, IN, IP, PA]
availability:
  withdrawn: [CA, DE, OB]

# The events of an MDM message: an addendum, an edit, a replacement and a cancellation.
event:
  appended: [T05, T06]
  corrected: [T07, T08, T09, T10]
  withdrawn: [T11]

# The statusCode of a CDA document's header, or of the service that it documents.
cda:
  preliminary: [active, held, new, suspended]
  withdrawn: [cancelled, nullified, obsolete]
