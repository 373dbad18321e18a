# Words that show a site's or a cancer's name to be part of the name of a service or a person, or to mean something else.
words:
- id: services
  use: service
  terms: [clinic, clinics, center, centre, centers, centres, institute, hospital, service, services, unit, team, program,
    programme, department, registry, society, foundation, nurse, navigator, coordinator, conference, mdt, mdm, pavilion,
    specialist, specialists, associates, network, consortium, division, practice, partners, laboratory]
  matches: ["Seen in the Liver [Clinic]."]
- {id: person-titles, use: person_title, terms: [dr, doctor, mrs, prof, professor], matches: ["Sent by [Dr] Colon."]}
- {id: short-titles, use: short_title, terms: [mr, ms, miss, mx], matches: ["Seen with [Mr] Colon."]}
- id: service-subjects
  use: service_subject
  terms: [oncology, transplant, surgery, surgical, health, care, disease, diseases, disorders, medicine, imaging,
    pathology, screening, multidisciplinary, specialty]
  matches: ["The Liver [Transplant] Service."]
- id: person-labels
  use: person_label
  terms: [patient, name, physician, surgeon, pathologist, radiologist, provider, consultant]
  matches: ["[Patient]: Colon, M."]
- id: ambiguous
  use: ambiguous
  why: A misspelt name is judged in context too, and need not be listed.
  terms: [ca, met, mets, mts, implant, implants, deposit, deposits, secondaries, seeding, dissemination, studding,
    hcc, aml, scc, rcc, acc, ptc, gbm, npc, mbc, tcc, ssm, mtc, ftc, crc, cis, stic, pca, net]
  matches: ["She manages 10 [METs]."]
- id: size-headings
  use: size_heading
  why: A bare number under one of these has the unit that another heading of its table gives.
  terms: [size, diameter, dimensions, measurement, axis, length]
  matches: ["Lesion | Baseline (mm) | [Size]"]
- id: investigations
  use: investigation
  why: A line with such a label tells of the present illness, so it ends the past history.
  terms: [histo, histology, histopathology, pathology, cytology, ogd, egd, endoscopy, gastroscopy, imaging, ct, mri, pet,
    ultrasound, uss, investigations, results, staging]
  matches: ["PMH: Gout.\n[Histology]: adenocarcinoma."]
- id: other-columns
  use: not_size_heading
  terms: [suv, suvmax, hu, volume, vol, image, series, change, score, adc]
  matches: ["Lesion | Size (mm) | Prior [SUV]"]
- id: current-columns
  use: time_heading
  means: current
  terms: [current, today, now, present, this, after, post, latest]
  matches: ["Lesion | Baseline | [Current]"]
- id: prior-columns
  use: time_heading
  means: prior
  terms: [prior, previous, previously, last, then, before, pre, pretreatment, earlier, comparison, was]
  matches: ["Lesion | [Prior] | Current"]
- id: baseline-columns
  use: time_heading
  means: baseline
  terms: [baseline, screening, nadir, initial, bl]
  matches: ["Lesion | [Baseline] | Current"]
- id: numbered-columns
  use: time_heading
  means: numbered
  terms: [week, wk, cycle, month, day, visit, timepoint, tp, fu, follow, scan, january, february, march, april, may, june,
    july, august, september, october, november, december, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct,
    nov, dec]
  matches: ["Lesion | Baseline | [Week] 9 | Week 18"]
- id: needs-capitals
  use: needs_capitals
  terms: [all, mm, cap, cup]
  matches: ["Induction for [ALL]."]
