# Tumours of the female genital tract, and germ cell and sex cord tumours.
histologies:
  - id: serous-carcinoma
    code: 8441/3
    name: serous carcinoma
    usual_sites: [C56, C54, C57, C48]
    terms: [(papillary|) serous (papillary|) (carcinoma|adenocarcinoma|cancer|cystadenocarcinoma),
      "(carcinoma|adenocarcinoma)(,|) (papillary|high grade|) serous (type|)", HGSC, LGSC]
    matches: ["High-grade [serous carcinoma]."]
  - id: endometrioid-adenocarcinoma
    code: 8380/3
    name: endometrioid adenocarcinoma
    usual_sites: [C54, C56]
    terms: [endometri(oid|od) (type|) (carcinoma|adenocarcinoma|cancer),
      "(carcinoma|adenocarcinoma)(,|) (of|) endometrioid (type|)"]
    matches: ["FIGO grade 1 [endometrioid adenocarcinoma]."]
  - id: seminoma
    code: 9061/3
    name: seminoma
    site: C62.9
    terms: [seminoma]
    matches: ["Classic [seminoma]."]
  - id: carcinosarcoma
    code: 8980/3
    name: carcinosarcoma
    usual_sites: [C54, C56]
    terms: [carcino( |)sarcoma]
    matches: ["Polypoid [carcinosarcoma]."]
