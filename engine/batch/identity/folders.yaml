# Words in the names of folders. Letter case does not matter.

# Before a number or a letter, these make a patient's folder: p7, Patient A, MRN-0042.
patient: [p, pt, pat, patient, mrn, id, pid, sub, subj, subject, participant, person, nhs]

# In a file's name only these do, as "p" and "pt" may number its pages or parts.
patient_in_file: [patient, mrn, pid, subj, subject, participant, nhs]

# A folder of this name holds a folder for each patient, so even a short number in it is an id.
patients: [patients, by_patient, by-patient, subjects, mrns]

# Before a number, these make a bundle of many patients' reports: batch_000123, box 204.
bundle: [
  archive, backup, batch, bin, box, cd, chunk, clinic, cohort, data, day, delivery, dept, dir, disc, disk, doc, download,
  drop, dump, export, extract, facility, fax, fold, folder, fy, group, hospital, icd, irb, job, lab, list, load, lot,
  month, nct, out, page, part, project, protocol, query, req, request, room, run, set, shard, site, split, study, temp,
  test, ticket, tmp, trial, unit, upload, ver, vol, ward, week, wk, year, yr, zip,
]

# A folder named only with these words and dates sorts reports by kind or by time, and says nothing of whose they are.
sorting: [
  all, biopsies, biopsy, clinic, clinical, consult, consults, ct, cytology, discharge, docs, documents, docx, final,
  histology, histopathology, imaging, lab, labs, letters, mr, mri, new, note, notes, old, oncology, op, operative, other,
  path, pathology, pdf, pdfs, pet, progress, rad, radiology, report, reports, results, rtf, scan, scans, surgery, surgical,
  text, txt, ultrasound, us, visit, visits,
  jan, january, feb, february, mar, march, apr, april, may, jun, june, jul, july, aug, august, sep, sept, september, oct,
  october, nov, november, dec, december, q, h,
]
