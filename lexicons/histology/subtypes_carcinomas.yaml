# The types of carcinoma that ICD-O-3.2 and the Solid Tumor Rules tell apart.
subtypes:
- id: high-grade-serous
  is_synonym: true
  of: ["8441"]
  sites: [C48, C56, C57]
  code: 8461/3
  name: high-grade serous carcinoma
  terms: [high grade, HGSC, HGSOC]
  matches: ["Ovary: [high-grade] serous carcinoma."]
- id: low-grade-serous
  is_synonym: true
  of: ["8441"]
  sites: [C48, C56, C57]
  code: 8460/3
  name: low-grade serous carcinoma
  terms: [low grade, LGSC, LGSOC]
  matches: ["Ovary: [low-grade] serous carcinoma."]
- id: seromucinous
  of: ["8010", "8140"]
  sites: [C56]
  code: 8474/3
  name: seromucinous carcinoma
  terms: [seromucinous]
  matches: ["Ovary: [seromucinous] carcinoma."]
- id: mesonephric-like
  is_synonym: true
  of: ["9110"]
  sites: [C54, C55, C56]
  code: 9111/3
  name: mesonephric-like adenocarcinoma
  terms: [mesonephric like]
  matches: ["Ovary: [mesonephric-like] adenocarcinoma."]
- id: hpv-associated-squamous
  of: [8070-8072, "8083"]
  sites: [C01, C02.4, C05.1, C05.2, C09, C10, C11.1, C21, C31, C51, C52, C53, C60]
  code: 8085/3
  name: HPV-associated squamous cell carcinoma
  terms: [
    (HPV|human papillomavirus|human papilloma virus) (associated|related|mediated|positive|driven|+),
    papillomavirus ( HPV ) (associated|related|mediated|positive|driven|+),
    p16 (positive|+)]
  matches: ["Tonsil: [HPV-associated] squamous cell carcinoma."]
- id: hpv-independent-squamous
  of: [8070-8072, "8083"]
  sites: [C01, C02.4, C05.1, C05.2, C09, C10, C11.1, C21, C31, C51, C52, C53, C60]
  code: 8086/3
  name: HPV-independent squamous cell carcinoma
  terms: [(HPV|human papillomavirus|human papilloma virus) (independent|unrelated|negative),
    papillomavirus ( HPV ) (independent|unrelated|negative),
    p16 negative, (non|not) HPV (associated|related)]
  matches: ["Tonsil: [HPV-independent] squamous cell carcinoma."]
- id: hpv-test-positive
  anywhere: true
  of: [8070-8072, "8083"]
  sites: [C01, C02.4, C05.1, C05.2, C09, C10, C11.1]
  code: 8085/3
  name: HPV-associated squamous cell carcinoma
  terms: ["(p16|HPV) (IHC|ISH|immunostain|immunohistochemistry|status|) (:|is|) (strongly|diffusely|) positive",
    positive for (p16|HPV|high risk HPV)]
  matches: ["Tonsil, biopsy: squamous cell carcinoma. Stains were done. [p16: positive]."]
- id: hpv-test-negative
  anywhere: true
  of: [8070-8072, "8083"]
  sites: [C01, C02.4, C05.1, C05.2, C09, C10, C11.1]
  code: 8086/3
  name: HPV-independent squamous cell carcinoma
  terms: ["p16 (IHC|immunostain|immunohistochemistry|status|) (:|is|) negative", negative for p16]
  matches: ["Tonsil, biopsy: squamous cell carcinoma. Stains were done. [p16: negative]."]
- id: hpv-associated-adenocarcinoma
  of: ["8140", "8384"]
  sites: [C52, C53]
  code: 8483/3
  name: HPV-associated adenocarcinoma
  terms: [(HPV|human papillomavirus) (associated|related|positive)]
  matches: ["Cervix: invasive adenocarcinoma, [HPV-associated]."]
- id: hpv-independent-adenocarcinoma
  of: ["8140", "8384"]
  sites: [C53]
  code: 8484/3
  name: HPV-independent adenocarcinoma
  terms: [(HPV|human papillomavirus) (independent|unrelated|negative)]
  matches: ["Cervix: invasive adenocarcinoma, [HPV-independent]."]
- id: gastric-type
  of: ["8140", "8480", "8484"]
  sites: [C53]
  code: 8482/3
  name: gastric-type adenocarcinoma
  terms: [gastric type]
  matches: ["Cervix: invasive adenocarcinoma, [gastric type]."]
- id: warty-penile
  is_synonym: true
  of: ["8051"]
  sites: [C60]
  code: 8054/3
  name: warty carcinoma
  terms: [warty]
  matches: ["Penis: [warty] carcinoma."]
- id: lung-mucinous
  is_synonym: true
  of: ["8480"]
  sites: [C34]
  code: 8253/3
  name: invasive mucinous adenocarcinoma
  terms: [mucinous]
  matches: ["Lung: invasive [mucinous] adenocarcinoma."]
- id: lung-mixed-mucinous
  is_synonym: true
  of: ["8140", "8253", "8480"]
  sites: [C34]
  code: 8254/3
  name: mixed mucinous and nonmucinous adenocarcinoma
  terms: [mucinous and non( |)mucinous]
  matches: ["Lung: mixed invasive [mucinous and nonmucinous] adenocarcinoma."]
- id: minimally-invasive
  is_synonym: true
  of: ["8140", "8250"]
  sites: [C34]
  code: 8256/3
  name: minimally invasive nonmucinous adenocarcinoma
  terms: [minimally invasive, MIA]
  matches: ["Lung: [minimally invasive] adenocarcinoma."]
- id: minimally-invasive-mucinous
  is_synonym: true
  of: ["8253"]
  sites: [C34]
  code: 8257/3
  name: minimally invasive mucinous adenocarcinoma
  terms: [minimally invasive, MIA]
  matches: ["Lung: [minimally invasive] adenocarcinoma, mucinous."]
- id: lung-in-situ
  is_synonym: true
  of: ["8140"]
  sites: [C34]
  code: 8250/2
  name: nonmucinous adenocarcinoma in situ
  terms: [in situ]
  matches: ["Lung: adenocarcinoma [in situ]."]
- id: lung-in-situ-mucinous
  is_synonym: true
  of: ["8250", "8480"]
  sites: [C34]
  code: 8253/2
  name: mucinous adenocarcinoma in situ
  terms: [mucinous]
  matches: ["Lung: adenocarcinoma in situ, [mucinous]."]
- id: fetal
  of: ["8140"]
  sites: [C34]
  code: 8333/3
  name: fetal adenocarcinoma
  terms: [fetal]
  matches: ["Lung: [fetal] adenocarcinoma."]
- id: enteric-lung
  of: ["8140"]
  sites: [C34]
  code: 8144/3
  name: enteric-type adenocarcinoma
  terms: [enteric]
  matches: ["Lung: primary [enteric] adenocarcinoma."]
- id: glandular-non-small-cell
  of: ["8000", "8010", "8046"]
  sites: [C34]
  code: 8140/3
  terms: [adeno]
  matches: ["Stage IV NSCLC ([adeno])."]
- id: serrated
  of: ["8140"]
  sites: [C18, C19, C20]
  code: 8213/3
  name: serrated adenocarcinoma
  terms: [serrated adenocarcinoma]
  matches: ["Colon: [serrated adenocarcinoma]."]
- id: pancreatobiliary
  of: ["8010", "8140"]
  sites: [C24.1]
  code: 8163/3
  name: pancreatobiliary-type adenocarcinoma
  terms: [pancrea(to|tico)( |)biliary]
  matches: ["Ampulla of Vater: adenocarcinoma, [pancreatobiliary] type."]
- id: intestinal-ampullary
  of: ["8010", "8140"]
  sites: [C24.1, C30, C31]
  code: 8144/3
  terms: [intestinal (type|subtype), "type: intestinal"]
  matches: ["Ampulla of Vater: adenocarcinoma, grade 2, [intestinal type]."]
- id: klatskin
  of: ["8160"]
  sites: [C22, C24]
  code: 8162/3
  name: Klatskin tumor
  terms: ["Klatskin('s|)"]
  matches: ["A [Klatskin] tumor."]
- id: scirrhous-hepatocellular
  of: ["8170"]
  code: 8172/3
  name: scirrhous hepatocellular carcinoma
  terms: [scirrhous]
  matches: ["Liver: hepatocellular carcinoma, [scirrhous] type."]
- id: neuroendocrine-grade-2
  of: ["8240"]
  code: 8249/3
  name: "neuroendocrine tumor, grade 2 or 3"
  terms: ["(grade|WHO) (:|) (2|II|3|III)", G2, G3]
  matches: ["Ileum: neuroendocrine tumor, well differentiated ([G2])."]
- id: translocation-renal
  of: ["8312"]
  sites: [C64]
  code: 8311/3
  name: molecularly defined renal cell carcinoma
  terms: [(MiT family|Xp11|TFE3|TFEB) (translocation|rearranged|altered), translocation (associated|renal),
    (fumarate hydratase|FH|succinate dehydrogenase|SDH) deficient, ALK rearranged, HLRCC]
  matches: ["Kidney: [TFE3-rearranged] renal cell carcinoma."]
- id: cystic-disease-renal
  of: ["8312"]
  sites: [C64]
  code: 8316/3
  name: cyst-associated renal cell carcinoma
  terms: [acquired cystic (kidney|) disease associated, tubulocystic]
  matches: ["Kidney: [tubulocystic] renal cell carcinoma."]
- id: sarcomatoid-urothelial
  of: ["8120"]
  code: 8122/3
  name: sarcomatoid or plasmacytoid urothelial carcinoma
  terms: [(sarcomatoid|plasmacytoid) (urothelial|type|subtype|variant)]
  matches: ["Bladder: urothelial carcinoma, [plasmacytoid subtype]."]
- id: minimally-invasive-follicular
  of: ["8330"]
  sites: [C73]
  code: 8335/3
  name: minimally invasive follicular carcinoma
  terms: [minimally invasive]
  matches: ["Thyroid: follicular carcinoma, [minimally invasive]."]
- id: angioinvasive-follicular
  of: ["8330"]
  sites: [C73]
  code: 8339/3
  name: encapsulated angioinvasive follicular carcinoma
  terms: ["encapsulated(,|) angioinvasive"]
  matches: ["Thyroid: follicular carcinoma, [encapsulated angioinvasive]."]
- id: oncocytic-papillary
  of: ["8260"]
  sites: [C73]
  code: 8342/3
  name: oncocytic papillary thyroid carcinoma
  terms: [(oncocytic|oxyphilic) (variant|subtype)]
  matches: ["Thyroid: papillary carcinoma, [oncocytic variant]."]
- id: micropapillary-breast
  is_synonym: true
  of: ["8265"]
  sites: [C50]
  code: 8507/3
  name: invasive micropapillary carcinoma
  terms: [micropapillary]
  matches: ["Breast: invasive [micropapillary] adenocarcinoma."]
- id: pleomorphic-lobular-in-situ
  is_synonym: true
  of: ["8520"]
  sites: [C50]
  code: 8519/2
  name: pleomorphic lobular carcinoma in situ
  terms: [pleomorphic]
  matches: ["Breast: [pleomorphic] lobular carcinoma in situ."]
- id: nodular-basal-cell
  of: ["8090"]
  code: 8097/3
  name: nodular basal cell carcinoma
  terms: [(micro|)nodular]
  matches: ["Skin: basal cell carcinoma, [nodular]."]
- id: superficial-basal-cell
  of: ["8090"]
  code: 8091/3
  name: superficial basal cell carcinoma
  terms: [superficial (type|subtype|basal|multifocal|BCC), "(carcinoma|BCC), superficial"]
  matches: ["Skin: basal cell carcinoma ([superficial type])."]
- id: infiltrating-basal-cell
  of: ["8090"]
  code: 8092/3
  name: infiltrating basal cell carcinoma
  terms: [infiltrative, morph(eaform|oeic|eic), sclerosing]
  matches: ["Skin: basal cell carcinoma, [infiltrative]."]
