# The nouns that a size can measure, beyond the sites, histologies and concepts.
words:
- id: measured-lesions
  use: measured
  means: lesion
  terms: [firmness, ulceration, ulcerated area, thickening, thickened wall, wall thickening, filling defect,
    nodular shadow, nodularity, plaque, crater, stricture, induration, excrescence, observation, abnormality,
    nodulation, tumefaction,
    protrusion, macule, papule, consolidation, asymmetry, distortion, (mass|nodular) enhancement, nodular (contrast|) uptake, stenosis,
    neoformation, formation, space occupying lesion, sol, tumor bed mass,
    soft tissue (mass|lesion|density|thickening), bump,
    nodular (image|area|structure|infiltrate|thickening), pseudonodular area, lucency, conglomerate, micronodule, microfoci,
    density, patch, shadow, hyperintensity, hypodensity, focal uptake, outgrowth, hyperdensity, hypointensity,
    (cystic|solid|anechoic|hypoechoic|echogenic|oblong|ovoid|oval|rounded) (structure|image), translucency, rarefaction, blush,
    (polypoid|pseudonodular|lacunar|round) (image|formation),
    (hypo|hyper)(dense|echoic|echogenic|intense) (area|region|zone), (expansile|expansive|tumoral|space occupying) process,
    nodus, densification, space (demand|occupation), (signal|t2) (lowering|reduction), (anechoic|cystic|solid) appearing structure]
- id: measured-areas
  use: measured
  means: area
  why: These are a tumour or not by what they are "of".
  terms: [area]
- id: measured-invasion
  use: measured
  means: component
  terms: [invasive component, (focus|size|extent) of invasion]
- id: measured-in-situ
  use: measured
  means: in_situ
  terms: [in situ (component|disease|tumor), intraductal component, lepidic component]
- id: measured-mixed-cancer
  use: measured
  means: cancer
  terms: [(invasive|infiltrating) and (in situ|intraductal) (ductal|lobular|mammary|) (carcinoma|adenocarcinoma)]
- id: measured-tissue
  use: measured
  means: tissue
  why: A "mass of fatty tissue" is a specimen.
  terms: [(soft|adipose|fibroadipose|fatty|) tissue, fat, adipose]
- id: measured-specimens
  use: measured
  means: specimen
  terms: [segment, strip, span, bit, wedge, core, chip, shaving, curetting, biopsy, excision, resection, sample,
    material, lobe, isthmus, gland, organ, stump, cuff, rim, donut, doughnut, pad, packet, block, slice, section,
    remnant, mucosa, serosa, wall, cortex, medulla, parenchyma, capsule, canal, lumen, duct, tube, vessel, vein,
    artery, nerve, muscle, os, globe, cornea, pupil, curvature, structure, graft, flap, stalk, pedicle, cord, eyeball,
    collection, container, product]
- id: measured-others
  use: measured
  means: other
  terms: [flair (abnormality|signal|hyperintensity),
    aaa, lv, diastolic, systolic, incision, thrombus, thrombi, cavity, scar, stone, calculus, calculi, gallstone, defect, trocar, port,
    clot, hematoma, hemorrhage, seroma, abscess, hernia, bulla, diverticulum, aneurysm, effusion, fluid,
    stent, catheter, clip, wire, needle, suture, staple, coil, perforation, tear, opening, wound,
    (tumor|tumoral) bed, biopsy (site|track|tract), tattoo, calcification, microcalcification, craniectomy,
    craniotomy, infarct,
    (area|focus|foci|zone) of (necrosis|fibrosis|hemorrhage|softening), (hemorrhagic|necrotic) (area|focus|foci),
    (area|focus|foci|zone) of (cystic|hemorrhagic|cystic and hemorrhagic|) (degeneration|change),
    dilatation, dilation, shift, sum, nuclei, locule,
    vegetation, edema, field, volume,
    syrinx, hydrocele, ileus, fistula, pneumothorax, bleb, extrusion, herniation, bulge, laceration, contusion, scar tissue,
    (disc|disk) (protrusion|prolapse), lithiasis, microlithiasis, (atheromatous|atherosclerotic|calcified|eccentric) plaque, foreign body, stoma, splenomegaly, hepatomegaly, sac, stripe, junctional zone, jet,
    (treatment|surgical|resection) (bed|cavity), ablation (zone|cavity|defect), treatment zone]
- id: measured-harmless-lesions
  use: measured
  means: benign_lesion
  why: These are lesions, but none is the primary tumour.
  terms: [cyst, microcyst, pseudocyst, lymphocele, polyp, fibroid, granuloma, keratosis, bone island, enostosis,
    endometrioma, fnh, focal nodular hyperplasia, keloid, spermatocele, myoma, angioma, corpus luteum, splenule, splenunculus, accessory spleen,
    (dominant|ovarian) follicle, luteal body, ganglion cyst,
    (adenomatoid|adenomatous|colloid|hyperplastic|regenerative|cirrhotic|benign|fibrous|satellite) (nodule|lesion|mass),
    whorled (white|firm|solid|rubbery|) nodule]
- id: measured-lesser-dimensions
  use: measured
  means: other
  why: A checklist gives the greatest dimension on the line above.
  terms: [(additional|other) dimension]
- id: measured-nodes
  use: measured
  means: node
  terms: [candidate, lymph node candidate, nodal (mass|conglomerate)]
- id: measured-distances
  use: measured
  means: distance
  terms: [distance, equidistant, equidistance, clearance, circumference, interval]
- id: measured-depths
  use: measured
  means: depth
  terms: [depth, depth of (tumor|stromal|myometrial|) invasion, doi, breslow, (tumor|wall|) thickness]
- id: endoscopies
  use: endoscopy
  terms: [ogd, barrett, egd, gastroscopy, endoscopy, endoscopic, scope, stricture, colonoscopy, sigmoidoscopy, eus, esophagus, esophageal, incisors]
  matches: ["[OGD]: tumour 35-40 cm."]
- id: needle-biopsies
  use: needle_biopsy
  terms: [core, cores, biopsy, biopsies, needle]
  matches: ["Adenocarcinoma in one [core], 4 mm."]
