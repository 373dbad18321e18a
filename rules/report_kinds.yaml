words:
- id: pathology-words
  use: report_kind
  means: pathology
  terms: [formalin, cassette, cassettes, submitted, specimen, specimens, received, inked, sectioned, sectioning, gross,
    macroscopic, microscopic, macroscopy, microscopy, margins, margin, pathologist, frozen, labeled, labelled, histologic,
    synoptic, slides, sections, block, blocks, fragments, lymphovascular, perineural, angiolymphatic, pt, pn, ypt,
    excision, resection, lumpectomy, polypectomy, dysplasia, atypia, checklist, differentiated, uninvolved, cores,
    histopathological, pathology, cytology, smears, sample, tissue, invasive, invasion, infiltration]
- id: imaging-words
  use: report_kind
  means: imaging
  terms: [comparison, technique, contrast, axial, coronal, sagittal, weighted, enhancement, enhancing, attenuation,
    suv, suvmax, fdg, avid, uptake, images, image, series, views, radiologist, recist, birads, rads, echogenic,
    hypoechoic, hypodense, signal, opacity, spiculated, sequences, interval, unchanged, impression, mbq, mci, ct, mri,
    scan, stable, ultrasound, mammogram]
- id: note-words
  use: report_kind
  means: note
  terms: [he, she, his, her, we, our, presented, presents, underwent, complained, complains, denies, admitted, referred,
    discharged, old, woman, man, boy, girl, plan, medications, allergies, discussed, clinic, started, treated, months,
    years, died, anesthesia, tolerated, cycles, visit, today, had, performed, revealed, showed, diagnosed, after]
- {id: pathology-sections, use: section_kind, means: pathology, terms: [gross, microscopic, synoptic, diagnosis, frozen]}
- {id: imaging-sections, use: section_kind, means: imaging, terms: [technique, findings]}
- {id: note-sections, use: section_kind, means: note, terms: [examination, plan, social, past_history, operation]}
