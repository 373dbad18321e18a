# Phrases that hold a word for a site, and say nothing of where a tumour is.
concepts:
- id: not-lung
  kind: decoy
  why: Each decoy holds a word for a site, and says nothing of where a tumour is.
  terms: [pulmonary (embolism|embolus|emboli|thromboembolism|function|artery|arterial|vein|venous|valve|hypertension),
    pulmonary ligament, pulmonary (oedema|fibrosis|trunk|vasculature|vessel|vascular|congestion|medicine|toilet|rehabilitation|tuberculosis),
    (obstructive|restrictive|interstitial|chronic|fibrotic|granulomatous|bullous) (pulmonary|lung) disease,
    (chronic|fatty|alcoholic|cirrhotic|end stage|polycystic) liver disease, degenerative (spinal|spine|bone) disease,
    lung (function|sound|volume|window|transplant|capacity), bronchial (asthma|artery|breathing)]
  matches: ["Acute [pulmonary embolism]."]
- id: not-breast
  kind: decoy
  terms: [breast (feeding|fed|milk|feed|self examination|imaging reporting), mammary (artery|vein|vessel)]
  matches: ["She stopped [breast feeding]."]
- id: not-oesophagus
  kind: decoy
  terms: [oesophageal (varices|varix|reflux|hiatus|dysmotility|spasm|atresia), gastro (oesophageal|esophageal) reflux]
  matches: ["Small [oesophageal varices]."]
- id: not-stomach
  kind: decoy
  terms: [gastric (artery|vein|emptying|bypass|band|tube|varices|lavage|acid|reflux|content|pull up|conduit|metaplasia|heterotopia),
    gastric (foveolar|) (type|phenotype), stomach (ache|pain|upset), (empty|upset) stomach, pyloric (gland|metaplasia)]
  matches: ["Delayed [gastric emptying]."]
- id: not-bowel
  kind: decoy
  terms: [bowel (sound|movement|habit|function|prep|preparation|gas|rest|regimen|incontinence),
    (irritable|inflammatory) bowel, (small|large|) bowel obstruction, bowel (and|or) bladder, bladder (and|or) bowel,
    ileal (conduit|neobladder|pouch), (colonic|colorectal) (type|phenotype), colorectal (surgeon|surgery|clinic),
    sigmoid (sinus|notch|artery), duodenal ulcer, appendix (testis|epididymis),
    (testicular|atrial) (appendix|appendage)]
  matches: ["Normal [bowel sounds]."]
- id: not-rectum
  kind: decoy
  terms: [rectal (exam|examination|bleeding|tone|temperature|contrast|artery|vein|tube|touch|prolapse|swab),
    per (rectum|anum), anal (verge|tone|fissure|wink)]
  matches: ["It lies 8 cm from the [anal verge]."]
- id: not-liver
  kind: decoy
  terms: [liver (function|enzyme|test|panel|profile|failure|transaminase|chemistry|span|edge),
    hep (a|b|c|lock), hepatic (artery|arterial|vein|venous|function|enzyme|failure|insufficiency|encephalopathy|panel|profile|steatosis),
    fatty liver, pancreatic (enzyme|insufficiency|polypeptide|juice), splenic (artery|vein|vessel),
    (biliary|abdominal|intestinal) colic, gastro hepatic ligament, colic (artery|vein|vessel)]
  matches: ["Normal [liver function]."]
- id: not-kidney
  kind: decoy
  terms: [renal (failure|function|insufficiency|impairment|disease|dysfunction|injury|colic|transplant|dialysis),
    renal (vein|artery|arterial|vessel|vascular|stone|calculus|calculi|clearance|profile|panel|replacement),
    kidney (failure|function|disease|injury|stone|transplant|shaped|basin|dish),
    (adrenal|suprarenal) (vein|artery|insufficiency|crisis), extra (adrenal|renal)]
  matches: ["Chronic [renal failure]."]
- id: not-urinary
  kind: decoy
  terms: [urinary tract (infection|symptom),
    bladder (catheter|catheterization|function|control|incontinence|spasm|irrigation|scan),
    (ureteral|ureteric) (stent|catheter|jet), urethral (catheter|discharge),
    prostat(e|ic) specific (membrane|) antigen, prostat(e|ic) (specific|) acid phosphatase, testicular (artery|vein),
    penile prosthesis]
  matches: ["[Prostate specific antigen] is 4."]
- id: not-female-genital
  kind: decoy
  terms: [vaginal (bleeding|discharge|delivery|birth|spotting|examination|exam|dryness|ultrasound), per vagina(m|),
    (uterine|ovarian) (artery|vein|vessel|bleeding), tubal (ligation|metaplasia|pregnancy|sterilization),
    ovarian (type|like) stroma, ovarian (suppression|ablation|function), placental (like|) alkaline phosphatase,
    (anterior|posterior) lip, skin adnexa, (skin|cutaneous|dermal) adnexal, adnexal structure]
  matches: ["No [vaginal bleeding]."]
- id: not-brain
  kind: decoy
  terms: [cerebral (artery|vein|palsy|infarct|infarction|aneurysm|vascular|perfusion|angiography|ischaemia|atrophy),
    cerebellar (artery|sign|function|ataxia|testing), intracranial (pressure|hypertension),
    brain (natriuretic|injury|death), blood brain barrier, tonsillar (herniation|ectopia),
    epidural (anaesthesia|catheter|analgesia|injection|steroid),
    spinal cord compromise, spinal (anaesthesia|needle|tap|stenosis|accessory nerve), dural (sinus|venous sinus), meningeal (sign|artery)]
  matches: ["An old [cerebral infarct]."]
- id: not-node
  kind: decoy
  terms: [(sinus|sinoatrial|atrioventricular|AV|SA) (node|nodal), (Heberden|Bouchard|Osler|Schmorl)('s|) node]
  matches: ["A [Schmorl's node] is seen."]
- id: not-bone
  kind: decoy
  terms: [bone (density|densitometry|mineral|pain|window|graft|cement|wax|age|survey|health),
    (bone|) marrow (transplant|transplantation|suppression|donor),
    vertebral (artery|vein), femoral (artery|vein|vessel|pulse|hernia|line|catheter|canal), tibial (artery|vein|pulse),
    sternal (notch|wire), costal margin, costovertebral angle, carpal tunnel, (cm|mm) radius, bone forming, fibula(r|) (free|) flap,
    patellar (reflex|tendon)]
  matches: ["Low [bone density]."]
- id: not-skin
  kind: decoy
  terms: [skin (incision|closure|staple|suture|prep|graft|flap|turgor|rash|test|sparing|crease|colour|tag),
    cutaneous nerve, subcutaneous (heparin|injection|emphysema|insulin|suture|port|administration),
    epidermal growth factor]
  matches: ["The [skin incision] was closed."]
- id: not-muscle
  kind: decoy
  terms: [smooth muscle (actin|myosin|), muscle (specific|) actin, (non|) muscle (invasive|invasion),
    detrusor (muscle|), muscle (strength|weakness|tone|spasm|cramp|pain|ache|relaxant|bulk|wasting|flap|layer|coat),
    muscularis (propria|mucosae|mucosa|), intramuscular injection, soft tissue (window|density|attenuation),
    peripheral nerve sheath]
  matches: ["[Smooth muscle actin] is positive."]
- id: not-peritoneum
  kind: decoy
  terms: [peritoneal (dialysis|sign|irritation|reflection), mesenteric (artery|vein|vessel|ischaemia),
    intraperitoneal (chemotherapy|port|catheter)]
  matches: ["She is on [peritoneal dialysis]."]
- id: not-heart
  kind: decoy
  terms: [heart (failure|rate|sound|disease|attack|murmur|block|size|rhythm|valve|surgery|transplant|tone|association),
    cardiac (arrest|failure|disease|catheterization|enzyme|output|silhouette|function|monitor|rhythm|murmur),
    cardiac (history|arrhythmia|surgery|stent|size|exam|examination|risk|clearance|type|mucosa),
    pleural (rub|drain|catheter), tracheal (intubation|tube|deviation)]
  matches: ["Congestive [heart failure]."]
- id: not-thyroid
  kind: decoy
  terms: [thyroid (transcription factor|function|stimulating|hormone|peroxidase|artery|vein|replacement|panel|profile),
    parathyroid hormone]
  matches: ["[Thyroid transcription factor] 1 is positive."]
- id: not-mouth
  kind: decoy
  terms: [oral (intake|contrast|contraceptive|medication|antibiotic|administration|route|dose|diet|feeding|hygiene),
    oral (chemotherapy|steroid|therapy|treatment|thrush|surgeon|surgery), by mouth, dry mouth, mouth opening,
    cleft (lip|palate), lingual (nerve|artery), tongue (shaped|like), sore throat, "(ear|ears) (,|) nose (,|) and throat",
    laryngeal (nerve|mask), vocal (cord|fold) (paralysis|palsy|paresis), lip and oral cavity,
    nasal (cannula|congestion|discharge|spray|prong), nasopharyngeal swab, maxillary (artery|nerve), mandibular nerve]
  matches: ["Take one tablet [by mouth]."]
- id: not-eye
  kind: decoy
  terms: [naked eye, eye (movement|drop|contact|opening), (ocular|extraocular) (movement|motility),
    intraocular (pressure|lens), retinal detachment, corneal reflex, Orphan Annie eye, (bull|owl|bird)('s|) eye,
    eye view]
  matches: ["Visible to the [naked eye]."]
- id: not-region
  kind: decoy
  terms: [(chest|abdominal|back|neck|pelvic|leg|arm|shoulder|hip|knee|flank|foot|groin) (pain|discomfort),
    chest (tube|drain|x ray|xray|radiograph|radiography|film|tightness|port),
    abdominal (aorta|aortic|distension|distention|bloating|cramping|tenderness|girth|incision),
    thoracic (aorta|aortic|duct|surgery|surgeon), axillary (artery|vein|line|vessel),
    (inguinal|umbilical) (hernia|ligament), umbilical (cord|vein|artery),
    pelvic (exam|examination|inflammatory|floor exercise), (hip|knee|shoulder) (replacement|arthroplasty|prosthesis),
    (coeliac|brachiocephalic|nerve|venous|artery|pulmonary) trunk,
    neck (stiffness|vein|supple), (diaphragmatic|hiatal) hernia]
  matches: ["She has [chest pain]."]
- id: not-region:idiom
  kind: decoy
  terms: [(other|one) hand, (left|right) hand(ed| side| dominant), hand (assisted|sewn|delivered|written|foot),
    back to back, (came|come|comes|coming|go|going|went|brought|sent|referred|called|read|reported|dating|dates) back,
    back (to|table), face to face, en face, (treatment|control|study|placebo|vaccine) arm,
    (pyrexia|fever|anaemia|pain) of unknown origin, chromosom(e|al) arm, repeated back, straight leg, leg raising,
    shoulder roll, back ache, (internal|external|other|cut) face]
  matches: ["On the [other hand], it is small."]
- id: soft-tissue-on-a-scan
  kind: decoy
  why: These say how dense a lesion is, and not where it lies.
  terms: [soft tissue (component|density|attenuation|nodularity|window|stranding)]
  matches: ["The rib metastasis has a [soft tissue component]."]
- id: origins-of-arteries
  kind: decoy
  terms: [(mesenteric|renal|vertebral|coeliac|carotid|artery|arterial|vessel|branch) origins]
  matches: ["The [mesenteric origins] are patent."]
- id: sides-of-the-diaphragm
  kind: decoy
  why: A lymphoma is staged by these words, which do not put it in the diaphragm.
  terms: [(both sides|either side|one side|each side) of the diaphragm]
  matches: ["Lymphoma on [both sides of the diaphragm]."]
- id: tissue-around-an-organ
  kind: decoy
  why: This fat comes out with the organ or node, and a tumour in it is no metastasis to soft tissue.
  terms: [(peri|para)(| )(tubal|ovarian|adnexal|cervical|appendiceal|colic|colonic|nodal) soft tissue]
  matches: ["Carcinoma involves the [paratubal soft tissue]."]
- id: groove-in-the-neck
  kind: decoy
  why: Nodes lie there, outside both organs.
  terms: [trache(o|a) (esophageal|oesophageal) groove]
  matches: ["Left [tracheo-esophageal groove], dissection."]
- id: not-latin-for-bowel
  kind: decoy
  terms: [(e|escherichia|campylobacter|entamoeba|polyposis|taenia|taeniae|tenia|teniae|melanosis|pneumatosis) coli,
    (diastasis|divarication) (of|of the|) recti, (medial|lateral|superior|inferior|both) recti, recti (muscle|abdominis)]
  matches: ["The urine grew [E. coli]."]
