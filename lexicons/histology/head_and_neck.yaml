# Tumours of the mouth, nose, throat and salivary glands.
histologies:
  - id: hnscc
    code: 8070/3
    name: squamous cell carcinoma of head and neck
    usual_sites: [C76.0, C10, C02, C32, C06, C09, C01, C13, C04]
    terms: [HNSCC, SCCHN]
    matches: ["Cetuximab for [HNSCC]."]
  - id: oscc
    code: 8070/3
    name: oral squamous cell carcinoma
    usual_sites: [C06, C02, C04, C03]
    terms: [OSCC, oral (squamous|squamous cell) (carcinoma|cancer)]
    matches: ["Resection of [OSCC]."]
  - id: oral-cancer
    code: 8000/3
    name: oral cancer
    usual_sites: [C06, C02, C04, C03]
    terms: [oral (cancer|malignancy)]
    matches: ["Radiotherapy for [oral cancer]."]
  - id: opscc
    code: 8070/3
    name: oropharyngeal squamous cell carcinoma
    usual_sites: [C10, C09, C01]
    terms: [OPSCC]
    matches: ["p16-positive [OPSCC]."]
  - id: npc
    code: 8010/3
    name: nasopharyngeal carcinoma
    site: C11.9
    when: [nasopharynx, nasopharyngeal, ebv, radiotherapy, cisplatin, chemoradiation]
    terms: [NPC]
    matches: ["EBV-related [NPC]."]
  - id: adenoid-cystic-carcinoma
    code: 8200/3
    name: adenoid cystic carcinoma
    usual_sites: [C08, C07, C05]
    terms: [(adenoid cystic|adenocystic|cystic adenoid) (carcinoma|cancer), AdCC]
    matches: ["Cribriform [adenoid cystic carcinoma]."]
  - id: acc-in-salivary-gland
    code: 8200/3
    name: adenoid cystic carcinoma
    usual_sites: [C08, C07, C05]
    when: [adenoid, salivary, parotid, submandibular]
    terms: [ACC]
    matches: ["Salivary [ACC]."]
  - id: mucoepidermoid-carcinoma
    code: 8430/3
    name: mucoepidermoid carcinoma
    usual_sites: [C07, C08, C05]
    terms: [muco( |)epidermoid (carcinoma|cancer)]
    matches: ["Low-grade [mucoepidermoid carcinoma]."]
  - id: acinic-cell-carcinoma
    code: 8550/3
    name: acinic cell carcinoma
    usual_sites: [C07, C08]
    terms: [acinic cell (carcinoma|adenocarcinoma)]
    matches: ["Parotid [acinic cell carcinoma]."]
  - id: salivary-duct-carcinoma
    code: 8500/3
    name: salivary duct carcinoma
    usual_sites: [C07, C08]
    terms: [salivary duct carcinoma]
    matches: ["AR-positive [salivary duct carcinoma]."]
  - id: polymorphous-adenocarcinoma
    code: 8525/3
    name: polymorphous adenocarcinoma
    usual_sites: [C05]
    terms: [polymorphous (low grade|) adenocarcinoma]
    matches: ["Palatal [polymorphous adenocarcinoma]."]
  - id: basal-cell-adenocarcinoma
    code: 8147/3
    name: basal cell adenocarcinoma
    usual_sites: [C07]
    terms: [basal cell adenocarcinoma]
    matches: ["Infiltrative [basal cell adenocarcinoma]."]
  - id: epithelial-myoepithelial-carcinoma
    code: 8562/3
    name: epithelial myoepithelial carcinoma
    usual_sites: [C07]
    terms: [epithelial myoepithelial carcinoma]
    matches: ["Biphasic [epithelial-myoepithelial carcinoma]."]
  - id: myoepithelial-carcinoma
    code: 8982/3
    name: myoepithelial carcinoma
    usual_sites: [C07]
    terms: [myoepithelial carcinoma, malignant myoepithelioma]
    matches: ["Recurrent [myoepithelial carcinoma]."]
  - id: carcinoma-ex-pleomorphic-adenoma
    code: 8941/3
    name: carcinoma ex pleomorphic adenoma
    usual_sites: [C07, C08]
    terms: [carcinoma (ex|in|arising in|arising in a) pleomorphic adenoma, malignant mixed tumor]
    matches: ["Invasive [carcinoma ex pleomorphic adenoma]."]
  - id: pleomorphic-adenoma
    code: 8940/0
    name: pleomorphic adenoma
    usual_sites: [C07, C08]
    terms: [pleomorphic adenoma, benign mixed tumor]
    matches: ["Superficial lobe [pleomorphic adenoma]."]
  - id: warthin-tumor
    code: 8561/0
    name: Warthin tumor
    usual_sites: [C07]
    terms: [Warthin('s|’s|s|) tumor, (cyst|)adenolymphoma]
    matches: ["Bilateral [Warthin tumors]."]
  - id: myoepithelioma
    code: 8982/0
    name: myoepithelioma
    terms: [myoepithelioma]
    matches: ["Plasmacytoid [myoepithelioma]."]
  - id: olfactory-neuroblastoma
    code: 9522/3
    name: olfactory neuroblastoma
    site: C30.0
    terms: [olfactory neuroblastoma, esthesio( |)neuroblastoma]
    matches: ["Kadish B [esthesioneuroblastoma]."]
  - id: papilloma
    code: 8050/0
    name: papilloma
    terms: [papilloma]
    matches: ["Inverted [papilloma]."]
    rejects: ["Human [papilloma] virus."]
  - id: angiofibroma
    code: 9160/0
    name: angiofibroma
    terms: [angiofibroma]
    matches: ["Juvenile [angiofibroma]."]
  - id: ameloblastoma
    code: 9310/0
    name: ameloblastoma
    usual_sites: [C41.1, C41.0]
    terms: [ameloblastoma]
    matches: ["Unicystic [ameloblastoma]."]
  - id: ameloblastic-carcinoma
    code: 9270/3
    name: ameloblastic carcinoma
    usual_sites: [C41.1, C41.0]
    terms: [(ameloblastic|odontogenic) carcinoma, malignant ameloblastoma]
    matches: ["Jaw: [ameloblastic carcinoma]."]
  - id: odontoma
    code: 9280/0
    name: odontoma
    terms: [odontoma, cementoma, cementoblastoma]
    matches: ["Compound [odontoma]."]
