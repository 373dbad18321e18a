# Names of the oesophagus, stomach and bowel.
sites:
- id: oesophagus
  code: C15.9
  name: oesophagus
  terms: [oesophagus, oesophageal, gullet]
  procedures: [oesophagectomy, oesophagogastrectomy, Ivor Lewis]
  matches: ["Carcinoma of the [oesophagus]."]
  rejects: ["Small [oesophageal] varices."]
- id: oesophagus:cervical
  code: C15.0
  name: cervical oesophagus
  terms: [cervical oesophag(us|eal)]
  matches: ["Carcinoma of the [cervical oesophagus]."]
- id: oesophagus:thoracic
  code: C15.1
  name: thoracic oesophagus
  terms: [(thoracic|intrathoracic) oesophag(us|eal)]
  matches: ["Carcinoma of the [thoracic oesophagus]."]
- id: oesophagus:abdominal
  code: C15.2
  name: abdominal oesophagus
  terms: [abdominal oesophag(us|eal)]
  matches: ["Carcinoma of the [abdominal oesophagus]."]
- id: oesophagus:upper
  code: C15.3
  name: upper third of oesophagus
  terms: [(upper|proximal) (thoracic|) oesophag(us|eal)]
  parts: [(upper|proximal) third]
  matches: ["Carcinoma of the [upper thoracic oesophagus]."]
- id: oesophagus:middle
  code: C15.4
  name: middle third of oesophagus
  terms: [(middle|mid) (thoracic|) oesophag(us|eal), midoesophag(us|eal)]
  parts: [(middle|mid) (third|)]
  matches: ["Carcinoma of the [middle thoracic oesophagus]."]
- id: oesophagus:lower
  code: C15.5
  name: lower third of oesophagus
  terms: [(lower|distal) (thoracic|) oesophag(us|eal)]
  parts: [(lower|distal) third, distal]
  matches: ["Carcinoma of the [lower thoracic oesophagus]."]
- id: oesophagus:overlapping
  code: C15.8
  name: overlapping parts of oesophagus
- id: stomach
  code: C16.9
  name: stomach
  terms: [stomach, gastric, intragastric]
  procedures: [gastrectomy]
  matches: ["Carcinoma of the [stomach]."]
  rejects: ["Delayed [gastric] emptying."]
- id: stomach:cardia
  code: C16.0
  name: gastric cardia
  terms: [(gastric|) cardia, subcardial, (gastro|cardio)(e| e)sophageal junction, oesophago(gastric| gastric) junction,
    (GE|EG) junction, GEJ, GOJ, EGJ, OGJ, Siewert (type|) (ii|iii|2|3)]
  parts: [cardial]
  matches: ["Carcinoma of the [gastric cardia]."]
- id: stomach:fundus
  code: C16.1
  name: fundus of stomach
  terms: [gastric fundus, fundus of (the|) stomach]
  parts: [fundus, fundic]
  matches: ["Carcinoma of the [gastric fundus]."]
- id: stomach:body
  code: C16.2
  name: body of stomach
  terms: [gastric (body|corpus), (body|corpus) of (the|) stomach]
  parts: [body, corpus]
  matches: ["Carcinoma of the [gastric body]."]
- id: stomach:antrum
  code: C16.3
  name: gastric antrum
  terms: [(gastric|pyloric) antrum, antrum, antral, antropyloric]
  procedures: [antrectomy]
  matches: ["Carcinoma of the [gastric antrum]."]
- id: stomach:pylorus
  code: C16.4
  name: pylorus
  terms: [pylorus, pyloric (canal|channel|), prepyloric, prepylorus]
  matches: ["Carcinoma of the [pylorus]."]
- id: stomach:lesser-curvature
  code: C16.5
  name: lesser curvature of stomach
  terms: [lesser (curvature|curve), incisura angularis]
  parts: [(small|minor) curvature, incisura]
  matches: ["Carcinoma of the [lesser curvature]."]
- id: stomach:greater-curvature
  code: C16.6
  name: greater curvature of stomach
  terms: [greater (curvature|curve)]
  parts: [(large|major) curvature]
  matches: ["Carcinoma of the [greater curvature]."]
- id: stomach:overlapping
  code: C16.8
  name: overlapping parts of stomach
- id: small-intestine
  code: C17.9
  name: small intestine
  terms: [small (intestine|bowel|intestinal)]
  procedures: [enterectomy]
  matches: ["Carcinoma of the [small intestine]."]
- id: duodenum
  code: C17.0
  name: duodenum
  terms: [duodenum, duodenal, duodenojejunal]
  procedures: [duodenectomy]
  matches: ["Carcinoma of the [duodenum]."]
- id: jejunum
  code: C17.1
  name: jejunum
  terms: [jejunum, jejunal]
  matches: ["Carcinoma of the [jejunum]."]
- id: ileum
  code: C17.2
  name: ileum
  terms: [ileum, ileal, terminal ileum]
  matches: ["Carcinoma of the [ileum]."]
  rejects: ["An [ileal] conduit was formed."]
- id: meckel-diverticulum
  code: C17.3
  name: Meckel diverticulum
  terms: [Meckel('s|s|) diverticulum]
  matches: ["Carcinoma of the [Meckel's diverticulum]."]
- id: small-intestine:overlapping
  code: C17.8
  name: overlapping parts of small intestine
- id: colon
  code: C18.9
  name: colon
  terms: [colon, colonic, large (bowel|intestine), colorectal, colorectum, colic, coli]
  procedures: [colectomy, hemicolectomy, proctocolectomy, ileocolectomy]
  matches: ["Carcinoma of the [colon]."]
- id: colon:caecum
  code: C18.0
  name: caecum
  terms: [caecum, caecal, ileocaecal (valve|junction|), ileo caecal (valve|), ileocaecum]
  procedures: [caecectomy, ileocaecectomy]
  matches: ["Carcinoma of the [caecum]."]
- id: appendix
  code: C18.1
  name: appendix
  terms: [appendix, appendiceal, appendicular, vermiform appendix]
  procedures: [appendectomy, appendicectomy]
  matches: ["Carcinoma of the [appendix]."]
- id: colon:ascending
  code: C18.2
  name: ascending colon
  terms: [ascending colon, right (sided|) (colon|colonic|hemicolon), colon ascendens]
  procedures: [right (hemi|hemi |)colectomy]
  parts: [ascending]
  matches: ["Carcinoma of the [ascending colon]."]
- id: colon:hepatic-flexure
  code: C18.3
  name: hepatic flexure of colon
  terms: [hepatic (flexure|angle), right (colic|colonic) flexure]
  parts: [right flexure]
  matches: ["Carcinoma of the [hepatic flexure]."]
- id: colon:transverse
  code: C18.4
  name: transverse colon
  terms: [transverse colon, colon transversum]
  procedures: [transverse colectomy]
  parts: [transverse]
  matches: ["Carcinoma of the [transverse colon]."]
- id: colon:splenic-flexure
  code: C18.5
  name: splenic flexure of colon
  terms: [splenic (flexure|angle), left (colic|colonic) flexure]
  parts: [left flexure]
  matches: ["Carcinoma of the [splenic flexure]."]
- id: colon:descending
  code: C18.6
  name: descending colon
  terms: [descending colon, left (sided|) (colon|colonic|hemicolon), colon descendens]
  procedures: [left (hemi|hemi |)colectomy]
  parts: [descending]
  matches: ["Carcinoma of the [descending colon]."]
- id: colon:sigmoid
  code: C18.7
  name: sigmoid colon
  terms: [sigmoid (colon|), sigma]
  procedures: [sigmoidectomy, sigmoid colectomy]
  matches: ["Carcinoma of the [sigmoid colon]."]
  rejects: ["The [sigmoid] sinus is patent."]
- id: colon:overlapping
  code: C18.8
  name: overlapping parts of colon
- id: rectosigmoid
  code: C19.9
  name: rectosigmoid junction
  terms: [recto(sigmoid| sigmoid) (junction|colon|), rectosigmoidal,
    (sigmoid rectal|colorectal) junction, rectosigma, colon and rectum]
  procedures: [rectosigmoidectomy, proctosigmoidectomy]
  matches: ["Carcinoma of the [rectosigmoid junction]."]
- id: rectum
  code: C20.9
  name: rectum
  terms: [rectum, rectal, rectal ampulla, recti]
  procedures: [proctectomy, abdomino(perineal| perineal) (resection|excision|amputation), total mesorectal excision]
  matches: ["Carcinoma of the [rectum]."]
  rejects: ["Digital [rectal] examination was normal."]
- id: anus
  code: C21.0
  name: anus
  terms: [anus, anal]
  matches: ["Carcinoma of the [anus]."]
  rejects: ["It lies 8 cm from the [anal] verge."]
- id: anus:canal
  code: C21.1
  name: anal canal
  terms: [anal (canal|sphincter)]
  matches: ["Carcinoma of the [anal canal]."]
- id: anus:cloacogenic-zone
  code: C21.2
  name: cloacogenic zone
  terms: [cloacogenic zone, anal transition(al|) zone]
  matches: ["Carcinoma of the [cloacogenic zone]."]
- id: anorectum
  code: C21.8
  name: anorectum
  terms: [anorectum, anorectal (junction|)]
  matches: ["Carcinoma of the [anorectum]."]
- id: bowel
  code: C26.0
  name: intestine
  terms: [bowel, intestine, intestinal (tract|wall|loop|mass)]
  matches: ["Carcinoma of the [bowel]."]
  rejects: ["Normal [bowel] sounds."]
- id: digestive-tract
  code: C26.9
  name: gastrointestinal tract
  terms: [(gastrointestinal|GI|digestive|alimentary) tract]
  matches: ["Carcinoma of the [gastrointestinal tract]."]
- id: digestive-tract:overlapping
  code: C26.8
  name: overlapping parts of digestive system
