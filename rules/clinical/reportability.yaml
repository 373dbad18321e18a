# Which tumours a cancer registry must report, by the United States' federal rules (SEER and NPCR).
# The last row that fits a tumour decides, so a row in your own folder overrides these. One that none fits is not reported.
reportability:
- id: malignant-or-in-situ
  behaviours: [2, 3, 6, 9]
  is_reportable: true
  matches: ["Colon: [adenocarcinoma]."]
- id: nervous-system
  why: Benign and borderline tumours inside the skull and the spinal canal have been reportable since 2004.
  sites: [C70, C71, C72, C75.1, C75.2, C75.3]
  behaviours: [0, 1]
  is_reportable: true
  matches: ["Dura, resection: [meningioma]."]
- id: skin-carcinoma
  why: The skin of the vulva, penis and scrotum has other site codes, so its carcinomas are reported.
  sites: [C44]
  morphologies: [8000-8005, 8010-8046, 8050-8084, 8090-8110]
  is_reportable: false
  matches: ["Skin: [basal cell carcinoma]."]
- id: cervix-in-situ
  sites: [C53]
  behaviours: [2]
  is_reportable: false
  matches: ["Cervix: [adenocarcinoma in situ]."]
- id: glandular-dysplasia
  why: This leaves out high-grade dysplasia of the colon and rectum, and prostatic intraepithelial neoplasia.
  morphologies: ["8148"]
  is_reportable: false
  matches: ["Colon, biopsy: [high-grade dysplasia]."]
- id: upper-digestive-dysplasia
  sites: [C15, C16, C17, C22, C23, C24, C25]
  morphologies: ["8148"]
  is_reportable: true
  matches: ["Stomach, biopsy: [high-grade dysplasia]."]
