# The labels of a report's header that say whose it is, as regular expressions in lower case. `NO` stands for the ways
# to write "number". Values are compared only under labels of one kind, since one header may give several numbers.
numbers:
  record: ['mrn(?: ?NO)?', 'm\.r\.n\.?', 'mr ?NO', 'med(?:ical|\.)? ?rec(?:ord|\.)? ?NO', 'chart ?NO']
  patient: ['(?:patient|pat\.?|pt\.?)[ _]?(?:id|NO)']
  hospital: ['hosp(?:ital|\.)? ?NO', 'unit ?NO', urn, 'ur ?NO']
  national: ['(?:nhs|chi) ?NO']
name: ['(?:patient(?:\Ws)?|pt\.?)[ _]?name', name of patient, patient]
surname: ['(?:last|family)[ _]?name', surname]
# This label is a signature's where it stands alone, and one of the `signing` words is near.
bare_name: [name]
signing: [by, consultant, do, dr, frcpath, md, pathologist, physician, radiologist, signature, signed, surgeon]
birth: [dob, 'd\.o\.b\.?', date of birth, 'birth ?date']

# Before a label, these words make it another person's, or the same patient's at another time or place.
others: [
  alt, alternate, baby, brother, client, doctor, donor, external, father, former, guardian, infant, maternal, merged,
  mother, old, original, other, outside, partner, physician, previous, prior, proband, provider, recipient, referring,
  relative, sister, spouse, under,
]

# These end a name, as the next label on its line, or are no part of it.
after_name: [acc, accession, account, age, case, date, gender, location, page, printed, sex, specimen, visit]
titles: [dr, jr, miss, mr, mrs, ms, name, patient, sr]
