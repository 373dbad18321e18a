# Tumours of the gut, liver, bile ducts and pancreas.
histologies:
  - id: hepatocellular-carcinoma
    code: 8170/3
    name: hepatocellular carcinoma
    site: C22.0
    terms: [(hepatocellular|hepato cellular|liver cell) (carcinoma|cancer), HCC, hepatoma, hepatocarcinoma]
    matches: ["Cirrhosis with [HCC]."]
  - id: cholangiocarcinoma
    code: 8160/3
    name: cholangiocarcinoma
    site: C22.1
    terms: [cholangio( |)carcinoma, cholangiocellular carcinoma, iCCA]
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
