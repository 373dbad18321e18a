# Words that tell a pathology report, an imaging report and a clinical note apart.
words:
- id: pathology-words
  use: report_kind
  means: pathology
  terms: [formalin, cassette, cassettes, submitted, specimen, specimens, received, inked, sectioned, sectioning, gross,
    macroscopic, microscopic, macroscopy, microscopy, margins, margin, pathologist, frozen, labeled, labelled,
    accession, histologic, synoptic, slides, sections, block, blocks, fragments,
    lymphovascular, perineural, angiolymphatic, pt, pn,
    ypt, excision, resection, lumpectomy, polypectomy, dysplasia, atypia, checklist, differentiated, uninvolved, cores,
    histopathological, pathology, cytology, smears, sample, tissue, invasive, invasion, infiltration, cells, epithelium,
    epithelial, mucosa, stroma, mitoses, nuclei, stain, stains, staining, immunostains, breslow, focality, histiocytes,
    mesothelial, dermis, epidermis, blasts, assay, atypical, hyperplasia, metaplasia, cytoplasm, levels, infiltrating]
- id: imaging-words
  use: report_kind
  means: imaging
  terms: [comparison, technique, contrast, axial, coronal, sagittal, weighted, enhancement, enhancing, attenuation,
    suv, suvmax, fdg, avid, uptake, images, image, series, views, radiologist, recist, birads, rads, echogenic,
    hypoechoic, hypodense, signal, opacity, spiculated, sequences, interval, unchanged, impression, mbq, mci, ct, mri,
    scan, stable, ultrasound, mammogram, hyperintense, hypointense, hyperdense, lucent, lucency, echotexture, doppler,
    gadolinium, flair, diffusion, radiograph, radiographs, periosteal, hu, tracer, visualized, restaging, transverse,
    perifissural, osseous, hypodensity, anechoic, hyperechoic, hypoechogenic, isointense, isodense, atelectasis, hypermetabolic,
    tirads, adenopathy, adenopathies, echogenicity, sulci, nadir, baseline, lytic, diameters]
- id: note-words
  use: report_kind
  means: note
  terms: [he, she, his, her, we, our, presented, presents, underwent, complained, complains, denies, admitted, referred,
    discharged, old, woman, man, boy, girl, plan, medications, allergies, discussed, started, treated, months,
    years, died, anesthesia, tolerated, cycles, visit, today, had, performed, revealed, showed, diagnosed, after]
- id: pathology-titles
  use: report_title
  means: pathology
  why: The first of these among a text's opening words names its kind.
  terms: [pathology, histology, histopathology, cytology, cytopathology, cytometry, fna, aspirate, trephine, autopsy,
    shave, punch, curettings, brushing, brushings, washing, washings, smear, specimen, slides, slide, lletz, leep, pcr,
    molecular, germline, genotyping, fluid, urine, sputum, biopsy, biopsies, core, cores]
- id: imaging-titles
  use: report_title
  means: imaging
  terms: [ct, cta, mri, mr, mra, mrcp, pet, us, xr, cxr, ray, ultrasound, ultrasonography, sonogram, mammogram,
    mammography, radiograph, radiographs, radiography, radiology, scintigraphy, scan, barium, echocardiogram, doppler,
    angiogram, imaging, tomography, fluoroscopy, ultrasonogram, duplex, densitometry, absorptiometry,
    spect, myelogram]
- id: note-titles
  use: report_title
  means: note
  terms: [note, letter, discharge, visit, complaint, preoperative, operative, colonoscopy, endoscopy, subjective,
    gastroscopy, multidisciplinary, mdt, conference, presented, we, woman, man, he, she, was]
- id: pathology-letterheads
  use: letterhead_title
  means: pathology
  why: The last of these in a letterhead names the kind, as a report's title follows its department's name.
  terms: [pathology, histopathology, cytopathology, dermatopathology, hematopathology, neuropathology, cytology,
    histology, genetics]
- id: imaging-letterheads
  use: letterhead_title
  means: imaging
  terms: [radiology, imaging, radiodiagnosis, nuclear, scans, ultrasound, echocardiogram, duplex, densitometry, mri, ct,
    mammography]
- id: note-letterheads
  use: letterhead_title
  means: note
  terms: [note, letter, operation, operative, theatre, summary, mdt, multidisciplinary, interdisciplinary, conference,
    meeting, emergency, gastroscopy, colonoscopy, endoscopy, mohs, discharge]
- {id: pathology-sections, use: section_kind, means: pathology, terms: [gross, microscopic, synoptic, diagnosis, frozen]}
- {id: imaging-sections, use: section_kind, means: imaging, terms: [technique, findings]}
- {id: note-sections, use: section_kind, means: note, terms: [examination, plan, social, past_history, operation]}
