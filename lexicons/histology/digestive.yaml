# Tumours of the gut, liver, bile ducts and pancreas.
histologies:
  - id: hepatocellular-carcinoma
    code: 8170/3
    name: hepatocellular carcinoma
    site: C22.0
    terms: [(hepatocellular|hepato cellular|liver cell) (carcinoma|cancer), HCC, hepatoma, hepatocarcinoma,
      (mass|lesion|tumor|nodule|observation) ( HCC )]
    matches: ["Cirrhosis with [HCC]."]
  - id: cholangiocarcinoma
    code: 8160/3
    name: cholangiocarcinoma
    site: C22.1
    terms: [cholangio( |)carcinoma, cholangiocellular carcinoma, iCCA,
      cholangioca, cholangio ca]
    matches: ["Mass-forming [cholangiocarcinoma]."]
  - id: crc
    code: 8140/3
    name: colorectal carcinoma
    usual_sites: [C18, C20, C19]
    terms: [CRC, mCRC]
    matches: ["Second-line therapy for [mCRC]."]
  - id: pdac
    code: 8500/3
    name: pancreatic ductal adenocarcinoma
    site: C25.9
    terms: [PDAC, mPDAC]
    matches: ["Resectable [PDAC]."]
  - id: ductal-adenocarcinoma
    code: 8500/3
    name: ductal adenocarcinoma
    usual_sites: [C25, C50, C61]
    terms: [(ductal|duct|duct cell) adenocarcinoma, "adenocarcinoma(,|) (of|) ductal (type|)"]
    matches: ["Whipple specimen with [ductal adenocarcinoma]."]
  - id: gist
    code: 8936/3
    name: gastrointestinal stromal tumor
    usual_sites: [C16, C17]
    terms: [gastro( |)intestinal stromal (tumor|neoplasm|sarcoma), GIST, GI stromal tumor]
    matches: ["A low-risk [GIST]."]
  - id: colon-ca
    code: 8000/3
    name: malignant neoplasm
    site: C18.9
    terms: [(colon|colonic|colorectal) ca]
    matches: ["Resected [colon CA]."]
  - id: rectal-ca
    code: 8000/3
    name: malignant neoplasm
    site: C20.9
    terms: [rectal ca]
    matches: ["Radiation for [rectal CA]."]
  - id: gastric-ca
    code: 8000/3
    name: malignant neoplasm
    site: C16.9
    terms: [(gastric|stomach) ca]
    matches: ["Advanced [gastric CA]."]
  - id: esophageal-ca
    code: 8000/3
    name: malignant neoplasm
    site: C15.9
    terms: [esophageal ca]
    matches: ["Stented [esophageal CA]."]
  - id: pancreatic-ca
    code: 8000/3
    name: malignant neoplasm
    site: C25.9
    terms: [pancreatic ca]
    matches: ["Unresectable [pancreatic CA]."]
  - id: escc
    code: 8070/3
    name: esophageal squamous cell carcinoma
    site: C15.9
    when: [esophagus, esophageal, oesophagus, oesophageal, esophagectomy, dysphagia, squamous]
    terms: [ESCC]
    matches: ["Oesophagectomy for [ESCC]."]
  - id: intestinal-type-adenocarcinoma
    code: 8144/3
    name: intestinal type adenocarcinoma
    usual_sites: [C16]
    terms: [(intestinal|enteric) type (carcinoma|adenocarcinoma),
      "(carcinoma|adenocarcinoma)(,|) (of|of the|) intestinal type", "adenocarcinoma(,|) intestinal"]
    matches: ["Antrum: [adenocarcinoma, intestinal type]."]
  - id: diffuse-type-adenocarcinoma
    code: 8145/3
    name: diffuse type adenocarcinoma
    usual_sites: [C16]
    terms: [diffuse type (carcinoma|adenocarcinoma), diffuse adenocarcinoma,
      "(carcinoma|adenocarcinoma)(,|) (of|of the|) diffuse type"]
    matches: ["Body: [diffuse type adenocarcinoma]."]
  - id: tubular-adenocarcinoma
    code: 8211/3
    name: tubular adenocarcinoma
    usual_sites: [C16, C18]
    terms: [tubular adenocarcinoma, "adenocarcinoma(,|) tubular (type|)"]
    matches: ["Well-differentiated [tubular adenocarcinoma]."]
  - id: linitis-plastica
    code: 8142/3
    name: linitis plastica
    usual_sites: [C16]
    terms: [linitis plastica]
    matches: ["The wall shows [linitis plastica]."]
  - id: adenocarcinoma-in-tubulovillous-adenoma
    code: 8263/3
    name: adenocarcinoma in tubulovillous adenoma
    usual_sites: [C18, C20]
    terms: ["adenocarcinoma(,|) (arising|) in (a|) tubulo( |)villous adenoma", tubulovillous adenocarcinoma]
    matches: ["An [adenocarcinoma arising in a tubulovillous adenoma]."]
  - id: goblet-cell-adenocarcinoma
    code: 8243/3
    name: goblet cell adenocarcinoma
    usual_sites: [C18.1]
    terms: [goblet cell (carcinoid|carcinoid tumor|adenocarcinoma|carcinoma), adenocarcinoid]
    matches: ["Appendix: [goblet cell carcinoid]."]
  - id: pseudomyxoma-peritonei
    code: 8480/3
    name: pseudomyxoma peritonei
    usual_sites: [C18.1, C56]
    terms: [pseudomyxoma (peritonei|)]
    matches: ["Debulking of [pseudomyxoma peritonei]."]
  - id: appendiceal-mucinous-neoplasm
    code: 8480/2
    name: appendiceal mucinous neoplasm
    site: C18.1
    terms: [(appendiceal|appendicular) mucinous neoplasm, LAMN, HAMN]
    matches: ["Low-grade [appendiceal mucinous neoplasm]."]
  - id: fibrolamellar-carcinoma
    code: 8171/3
    name: fibrolamellar carcinoma
    site: C22.0
    terms: [fibrolamellar (hepatocellular carcinoma|carcinoma|HCC), "hepatocellular carcinoma(,|) fibrolamellar"]
    matches: ["A young man with [fibrolamellar carcinoma]."]
  - id: clear-cell-hepatocellular-carcinoma
    code: 8174/3
    name: clear cell hepatocellular carcinoma
    site: C22.0
    terms: [clear cell hepatocellular carcinoma, "hepatocellular carcinoma(,|) clear cell (type|subtype|variant)"]
    matches: ["Segment 6: [clear cell hepatocellular carcinoma]."]
  - id: combined-hepatocellular-cholangiocarcinoma
    code: 8180/3
    name: combined hepatocellular cholangiocarcinoma
    site: C22.0
    terms: [hepatocellular (and|/|) cholangiocarcinoma,
      (combined|mixed) hepatocellular carcinoma (and|/|) cholangiocarcinoma, hepatocholangiocarcinoma]
    matches: ["Combined [hepatocellular-cholangiocarcinoma]."]
  - id: extrahepatic-cholangiocarcinoma
    code: 8160/3
    name: extrahepatic cholangiocarcinoma
    site: C24.0
    terms: [(extrahepatic|extra hepatic|distal|hilar|perihilar) cholangiocarcinoma, Klatskin('s|) tumor]
    matches: ["Stent for [hilar cholangiocarcinoma]."]
  - id: hepatoblastoma
    code: 8970/3
    name: hepatoblastoma
    site: C22.0
    terms: [hepatoblastoma]
    matches: ["Fetal-type [hepatoblastoma]."]
  - id: pancreatoblastoma
    code: 8971/3
    name: pancreatoblastoma
    site: C25.9
    terms: [pancreatoblastoma]
    matches: ["A child with [pancreatoblastoma]."]
  - id: acinar-cell-carcinoma
    code: 8550/3
    name: acinar cell carcinoma
    usual_sites: [C25]
    terms: [acinar cell (carcinoma|adenocarcinoma)]
    matches: ["Trypsin-positive [acinar cell carcinoma]."]
  - id: solid-pseudopapillary-neoplasm
    code: 8452/3
    name: solid pseudopapillary neoplasm
    site: C25.9
    terms: [solid (and|) pseudo( |)papillary (epithelial|) (tumor|neoplasm|carcinoma), Frantz('s|) tumor]
    matches: ["Tail: [solid pseudopapillary neoplasm]."]
  - id: intraductal-papillary-mucinous-neoplasm
    code: 8453/0
    name: intraductal papillary mucinous neoplasm
    usual_sites: [C25]
    terms: [intraductal papillary mucinous (tumor|neoplasm|adenoma), IPMN, IPMT]
    matches: ["Side-branch [IPMN]."]
  - id: mucinous-cystic-neoplasm
    code: 8470/0
    name: mucinous cystic neoplasm
    usual_sites: [C25, C56]
    terms: [mucinous cystic (tumor|neoplasm), mucinous (cystadenoma|cystadenofibroma)]
    matches: ["A multilocular [mucinous cystadenoma]."]
  - id: hepatocellular-adenoma
    code: 8170/0
    name: hepatocellular adenoma
    site: C22.0
    terms: [(hepatocellular|hepatic|liver cell) adenoma]
    matches: ["Inflammatory [hepatocellular adenoma]."]
  - id: adenoma
    code: 8140/0
    name: adenoma
    terms: [adenoma, adenomata, microadenoma, macroadenoma]
    matches: ["Washout is typical of an [adenoma]."]
  - id: tubular-adenoma
    code: 8211/0
    name: tubular adenoma
    usual_sites: [C18, C20]
    terms: [tubular adenoma]
    matches: ["Two [tubular adenomas]."]
  - id: tubulovillous-adenoma
    code: 8263/0
    name: tubulovillous adenoma
    usual_sites: [C18, C20]
    terms: [(tubulo villous|tubulovillous|villotubular|villoglandular) (adenoma|polyp)]
    matches: ["Sigmoid [tubulovillous adenoma]."]
  - id: villous-adenoma
    code: 8261/0
    name: villous adenoma
    usual_sites: [C18, C20]
    terms: [villous adenoma]
    matches: ["Rectal [villous adenoma]."]
  - id: serrated-adenoma
    code: 8213/0
    name: serrated adenoma
    usual_sites: [C18, C20]
    terms: [serrated (adenoma|polyp|lesion)]
    matches: ["Sessile [serrated lesion]."]
  - id: adenomatous-polyp
    code: 8210/0
    name: adenomatous polyp
    usual_sites: [C18, C20]
    terms: [adenomatous polyp]
    matches: ["One [adenomatous polyp]."]
  - id: high-grade-glandular-intraepithelial-neoplasia
    code: 8148/2
    name: high-grade glandular intraepithelial neoplasia
    reportable: false
    terms: [high grade (glandular|columnar|) dysplasia,
      high grade (pancreatic|biliary|glandular) intraepithelial neoplasia, high grade (PanIN|BilIN),
      (PanIN|BilIN) (3|III), "(pancreatic|biliary) intraepithelial neoplasia(,|) (grade|) (3|III|high grade)"]
  - id: ipmn-with-high-grade-dysplasia
    code: 8453/2
    name: intraductal papillary mucinous neoplasm with high-grade dysplasia
    reportable: false
    terms: ["(intraductal papillary mucinous neoplasm|IPMN)(,|) (with|) (high grade|severe) (dysplasia|)"]
  - id: mucinous-cystic-neoplasm-with-high-grade-dysplasia
    code: 8470/2
    name: mucinous cystic neoplasm with high-grade dysplasia
    reportable: false
    terms: ["mucinous cystic neoplasm(,|) (with|) (high grade|severe) (dysplasia|)"]
