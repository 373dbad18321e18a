# Words that show a site's or a cancer's name to be part of the name of a service or a person, or to mean something else.
words:
- id: services
  use: service
  terms: [clinic, clinics, center, centre, centers, centres, institute, hospital, service, services, unit, team, program,
    programme, department, registry, society, foundation, nurse, navigator, coordinator, conference, mdt, mdm, pavilion,
    specialist, specialists, associates, network, consortium]
  matches: ["Seen in the Liver [Clinic]."]
- {id: person-titles, use: person_title, terms: [dr, doctor, mrs, prof, professor], matches: ["Sent by [Dr] Colon."]}
- id: person-labels
  use: person_label
  terms: [patient, name, physician, surgeon, pathologist, radiologist, provider, consultant]
  matches: ["[Patient]: Colon, M."]
- id: ambiguous
  use: ambiguous
  why: A cancer's abbreviation and a misspelt name are judged in context too, and need not be listed.
  terms: [ca, met, mets, mts, implant, implants, deposit, deposits, secondaries, seeding, dissemination, studding]
  matches: ["She manages 10 [METs]."]
- id: size-headings
  use: size_heading
  why: A bare number under one of these has the unit that another heading of its table gives.
  terms: [size, diameter, current, today, now, present, prior, previous, baseline, nadir, last]
  matches: ["Lesion | Baseline (mm) | [Current]"]
