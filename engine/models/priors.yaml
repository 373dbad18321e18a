# The rules' own ranking: for each task, the weights that training from scratch starts from.
cancer:
  cancer, general False: 2
  no diagnosis: -4
  plural: -1
  proven: 2.5
  concluded: 2
  past: 2
  provisional: -2
  general: -2.5
  aside: -2
  none, no diagnosis in the conclusion of pathology: 2
  opens True, before a verb: -1.5
  none, harmless_care: 1
  none, diagnoses >= 8: -2
  asserted: 2.5
  known: 3
  quoted: -2
  only deposit: -3
  present in legend: -2
  present in boilerplate: -2
  requested, of another organ that is found harmless: 3
  malignant, of no mass: -3
  requested, of the organ that is found harmless: -1
  after a score: -2.5
  after an equals sign: -2
  probable, with a suspicious category: -3
  probable, with atypia: -1.5
  only malignant: -1
  doubted, uncertain cancer: -3
  doubted, uncertain spread: -3
  doubted, uncertain malignant: -3
  unnamed, present tumour: -3
  unnamed, beside cancer_care: 2
  unnamed, beside treated: 2
  unnamed, beside invasive: 2
  malignant, of a tumour: 2.5
  provisional, then None: 2.5
  probable, then None: 1
  suspected, uncertain: 2.5
  suspected, probable: 1.5
  suspected, alarming: -0.5
  suspected, alarming in imaging, in a conclusion True: 2
  suspected, rated: 4
  suspected, hypothetical: -3
  suspected, plain: -3
  suspected, general: -3
  suspected, uncertain in request: -3
  suspected, provisional in request: -3
  suspected, alarming in request: -3
  suspected, uncertain, then diagnosed: -3.5
  suspected, probable, then diagnosed: -3.5
  suspected, provisional, then diagnosed: -3.5
  suspected, alarming, then diagnosed: -3
  suspected, rated, then diagnosed: -3
  suspected, uncertain, then denied: -2
  suspected, probable, then denied: -2
  suspected, provisional, then denied: -2
  suspected, uncertain, then concluded: -1.5
  suspected, then listed, in pathology: -3
  suspected, left out of the conclusion: -1
review:
  certainty: 1
  no side was found: -0.5
side:
  another side is the origin, bilateral True: -1.5
  another side is the origin, bilateral False: -1
  bilateral, though one side holds a metastasis: -1
  the smaller of two tumours: -1.5
  own: 2
  node: -1.5
  site: -2
  role tumour: 2
  role origin: 2
  role spread: -3
  beside laterality: 3
  tumour on both sides: 5
  a finding on both sides: 1
  just before the organ True: 2
  tumour on both sides of C56: 3.5
  part: 1
  side, organ only in the history: -1.5
  site, organ only as a source: -2
  node, organ only as a source: -2
  side, organ only as a source: -1.5
  site, untied beside spread: -2
  neighbour, untied beside spread: -2
  side, untied beside spread: -2
  node, untied beside spread: -4
  site, organ only in the history: -2
  neighbour, organ only in the history: -1.5
  neighbour, with a cancer False, and another organ True, in imaging: -2
  the organ's operation, bilateral False: 2.5
  beside benign: -1.5
  beside harmless: -1.5
  about something else, organ seen True: -1.5
  about something else, organ seen False: -3.5
  bilateral and untied: -1.5
  own, organ only named: -1.5
  own, organ only in the history: -1.5
site:
  C40 for a histology of C42: -2
  C41 for a histology of C42: -2
  origin: 2.5
  called a primary cancer of C48: 6
  the title of a checklist: 3
  implied: 2
  spread: -2
  default for the histology, rivals False: 2
  unknown primary, spread False: -2
  carcinoma of C40: -3
  carcinoma of C41: -3
  carcinoma of C42: -3
  carcinoma of C47: -3
  carcinoma of C49: -3
  carcinoma of C70: -3
  carcinoma of C71: -2
  carcinoma of C72: -3
  organ C26: -1
  has support inside a supported organ: 1.5
  has a lesion inside a supported organ: 2
  a part of it has a lesion: -0.5
  support proven: 0.7
  support provisional: -0.7
  support general: -0.7
  support aside: -0.7
  holds a metastatic cancer: -1.5
  origin by origin, in pathology: 1
  only past, beside a current cancer True: -1.5
  only past, beside a new diagnosis: -3
  only passing, beside a current cancer True: -2.5
  only passing, beside a new diagnosis: -1.5
  only incidental, beside a current cancer True: -2
  only incidental, beside a new diagnosis: -2
  a lesion and its operation, with a new diagnosis True: 1
  measured first, with a new diagnosis True, and a current cancer False: 2
  tumour in its fluid: -1
  said to be unknown, spread True: 3
  said to be unknown, spread False: 1.5
  one of several origins: -2
  doubted tumour, with a cancer affirmed False: 1.5
  doubted origin, with a cancer affirmed False: 1.5
  origin, in passing: -1
  suspect lesion, concluded True, judged True: 2
  suspect lesion, concluded True, judged False: 1
  suspect lesion, concluded False, judged True: 1.5
  unknown primary, no support, cancer only in the history, usual sites False: 7.5
size:
  in tenths of a millimetre, for C44: -5
  tumour for C61, in a biopsy: -3
  role tumour: 2
  role specimen: -3
  role margin: -6
  role node: -6
  role deposit: -4
  role depth: -4
  role in_situ: -0.5
  role prior: -3
  role legend: -6
  role other: -5
  tumour, place another cancer: -3
  tumour, place node: -3
  tumour, place metastatic: -2.5
  mm >= 250: -1.5
  mm >= 400: -5
  only metastases are diagnosed, in pathology: -5
  only metastases are diagnosed, in note: -1
  defines a stage: -5
  under a millimetre: -1.5
  from history, in imaging: -1
  beside benign: -0.5
  beside harmless: -1
  role later: -2
  role benign: -2
  a better source has a size: -2.5
  smaller than another from its source: -2
  not the greatest dimension: -3
  another is the invasive part: -2
  an organ that is replaced: 3
  a lesion after the operation: -2
  after a bare label, in a conclusion True: 2
  of something negated: -2
  of something hypothetical: -2
  of something family: -4
  from correction, in pathology: 2
  from correction, in imaging: 2
  from correction, in note: 2
  the largest organ, where tumour replaces it: 6
  place region, with spread True: -1.5
  the last lesion was the organ's True: 0.7
  the last lesion was the organ's False: -0.7
  after a recurrence: -1.5
  spread is told next, place region: -1.5
  spread is told next, place other: -1.5
  spread is told next, place neighbour: -1.5
spread:
  antecedent to region: -1.5
  role involved: -0.7
  link compound spread: 1.5
  link preposition spread: 1.5
  link predicate spread: -0.5
  spread by deposit: -1.5
  ticked: 3
  role spread: 3
  role tumour: -2
  role lesion: -4
  role extension: -5
  role nearby: -4
  link invasion involved: 1.5
  link implied spread: 1
  link continuation spread: -1
  link remote spread: -2.5
  link compound tumour: -3
  taken: -5
  tumour to node: 3
  involved to node: 2
  tumour to fluid: 3
  involved to fluid: 1
  spread to fluid: -3
  spread to same: -6
  same lung: 3
  involved to neighbour: -3
  tumour to neighbour: -2
  tumour to peritoneum: 2
  involved to peritoneum: 1.5
  involved by recurrence: 1
  involved by a blood cancer: 1.5
  involved beside spread: 1
  tumour beside spread: 1.5
  own heading, tumour, specimen: 2.5
  own heading, tumour to peritoneum: 1
  own heading, tumour to liver: 2
  own heading, tumour to bone: 2
  own heading, tumour to pleura: 1.5
  own heading, tumour to lung: 1
  own heading, tumour to ovary: 1.5
  own heading, tumour to lymph_node: 1
  own heading, involved to peritoneum: 1.5
  own heading, involved to liver: 2
  own heading, involved to bone: 2
  own heading, involved to pleura: 1.5
  own heading, involved to lung: 1
  own heading, involved to ovary: 1
  own heading, involved to lymph_node: 1
  own heading, involved, specimen: 1.5
  heading names the primary, spread to nodes False: -4
  heading names the primary, tumour to nodes False: -4
  one of alternatives in pathology: -6
  a label in pathology: -6
  a label in imaging: -2
  a label in note: -2
  an empty label in pathology: -7
  an empty label in imaging: -4
  an empty label in note: -8.5
  beside trace: -4
  denied by the final word: -6
  denied later in note, nodes False: -1
  denied later in imaging, nodes False: -1
  none, N0 in pathology: 2
  none, every count is zero: 1.5
  none, M0 in pathology: 1.5
  count: 3
  count denied: -5
  count beside trace: -5
  count beside nodes False: -1
  stage: 3
  stage N1c: -4
  antecedent: -3
  antecedent last: 1
  antecedent sampled True: 1
  antecedent on tissue: 1
  antecedent with its source: 1
  antecedent back >= 2: -0.5
  antecedent back >= 5: -1
  antecedent in the first sentence: -2
  antecedent, with other spread placed True: -1
  same lung, other side: 2
  same bone: 3
  heading is shared, first True: -1
  heading is shared, first False: -2.5
  heading is shared by peritoneum: 2
  below the heading >= 2: -0.5
  below the heading >= 4: -1
  below the heading >= 8: -2
  spread to region: -1
  tumour held to node: 1
  lesion held to node: 5.5
  involved beside extension: -1
  involved beside harmless: -2
  after nodes, with its own count: -5
  after nodes, a station's name: -3
  involved beside spread to node: 1
  involved beside cancer to node: 1
  involved not final: -2
  tumour not final: -1
  across a full stop: -4
  a deposit in a specimen's name: -2
  the next specimen's heading: -4
  heading is shared, after peritoneum: -1
  a cancer of that organ: -6
  tumour beside its source: 4
  gap in remote >= 14: -0.5
  a title in pathology: -5
  deposit to soft_tissue in pathology: -4
  travel to neighbour: -7
  travel in pathology: -2
  spread not final: -1
  involved, deep in a sentence: -2
  involved to node in imaging: 1
  link compound involved: 2.5
  link vague involved: -2
  disease of lymph_node: 1.5
  disease of peritoneum: 2
  disease of bone: 1.7
  involved to liver: 1
  involved to bone: 1
  involved to brain: 1
  involved to lung: 0.5
  tumour to liver: 1
  tumour to bone: 1
  tumour on tissue: 0.5
  tumour on tissue to node: 0.5
  tumour with the primary's histology, by frame: 0.5
  denied, and only probable in note: -2
  region beside bone or skin: -4
  none, N0 in note: 1
  involved to far in note: 1
  involved to far in imaging: 1
  the reason for a node's removal: -3
  answered by benign tissue: -1.5
  extension to node: 5.5
  antecedent removed in this sentence: 1.5
  denied under this heading: -3
  heading is an operation: -1.5
  heading over a line about the primary: -2
  involved to node in note: 1
  tumour to node in note: 0.5
  antecedent of a cancer: -2
  involved by cancer to fluid: 2.5
  antecedent on a scan: 1
  link compound involved to nodes: 0.5
  link label involved to nodes: 0.5
  listed with the primary: -4
  findings, then what they are consistent with: 1.5
  antecedent by sameness: 2
  antecedent by involved: 0.5
  disease, with the cancer named True: 2
  said in general: -3.5
  in a note's discussion: -1.5
  below a specimen in a note: -2
  below a label in a note: -2
  travel to same: -2
  stage in the request, N0 True: -6
  own heading, tumour to pleura next to C34: 6.5
  said to be direct: -4
  the primary's name, in a far organ, in imaging: 2
  disease of brain: 2
  disease of pleura: 1
  disease of liver: 0.5
  same skin: 4
  same soft_tissue: 2
  not ticked: -9
  a label, affirmed for involved to a site: 5.5
  later in a scan's label: -7
  a clinical N beside N0 in pathology: -3
  link listed spread: 1
  a target lesion, apart: 8
  answered as benign: -3
  qualifier: -8
  after a word of likelihood: -3
  bone from C42: -12
  antecedent scanned: 4.5
  the primary's name, in a far organ, in note: 3.5
  spread in a specimen of fluid: 3.5
  a question, in the request False: -2
  spread by habit: -4.5
  disease on a scan, with spread named True: 4.5
subsite:
  role origin: 2
  role extension: -1.5
  near after tumour: 1
  near after origin: 1.5
  beside margin: -1
  in blocks: -1.5
  overlapping: -2
  a checklist's label: -2.5
  says where a node is, for a lymphoma False: -1.5
  the region of the cancer: 2
  usual for the histology: 2
history:
  past: -3
  first recalled True, in note: 5
  first recalled True, in imaging: 5
  current >= 1: -3
  recurrence present, historical False: -7
  said to be ongoing: -2
sense:
  misspelt: 2
  abbreviation: 3
  cancer in a tone of care: 2
  cancer with cancer_care: 1.5
  spread before cancer: 3
  spread after tumour: 3
  spread beside lesion: 1.5
  spread before site: 2
  spread after site: 2
  spread with cancer: 2
  cancer after site: 2
  cancer before site: 2
  'word is: ca': -2
  'word before: ca 0': -5
  spread beside cancer: 2.5
  spread after sign: 2
  spread leads to a site: 3
  spread after tumour: 3
  spread beside lesion: 1.5
zone:
  request 0 True > request: 3
  request 0 False > request: 3
  request 1 True > request: 3
  request 1 False > request: 3
  request 2 True > request: 3
  request 3 True > request: 3
timing:
  framed as other: -4.5
  framed as other after a size: -2
  prior, in brackets after a size: 3
  of benign_lesion: 3
  of benign: 2
  of other: -2
  a bound >: -1.5
  of something seldom focal: -1.5
  of something denied: -3
  in a note, measured by pathology: -2
  of no lesion's size: -5
  beside an injury: -7
  an injury is concluded: -4
  of no lesion, in a report with no tumour, of a lesion False: -3
  of no lesion, in a report with no tumour, of a lesion True: -0.5
  no lesion, but compared with an earlier size: -2
  of depth: -1.5
  'word of: wall': -2
  'word of: swelling': -1
  of a lesion False, after a word for an organ's size: -2
  of a lesion True, after a word for an organ's size: -0.5
  of a lesion False, in a sentence about a lesion: 1
  of a lesion True, in a sentence about other: -1
  called a target: 2
  gone since, in imaging: -6
  no lesion named, one above True, in a sentence about pronoun: 4
  no lesion named, after a word for an organ's size True: -4
  framed as margin, one dimension False: 2
  its noun is borrowed, after a word True: -1
  its title calls it current True: 3
  prior, its title calls it current True: -3
  prior, its title calls it current False: 5
  compared with an earlier size: 1
  'word prior measured again after: was': 2
  listed, under a title True, of lesions True: 3
  prior, in a cell of age 1: 4
  prior, in a cell of age 0: -2

  role tumour in imaging: 2
  role node in imaging: 2
  role deposit in imaging: 2
  role margin in imaging: -2
  role legend in imaging: -2
  role tumour in note: 2
  role node in note: 2
  role deposit in note: 2
  role margin in note: -2
  role legend in note: -2
  prior, role prior in imaging: 3
  prior, role prior in note: 3
  prior, role tumour in imaging: -2
  prior, role node in imaging: -2
  prior, role deposit in imaging: -2
  prior, role tumour in note: -2
  prior, role node in note: -2
  prior, role deposit in note: -2
pairing:
  in another size's clause: -2
  between the size and its noun: 2
  only a neighbour: -1.5
  a landmark of an organ that is never named: -0.5
  the place of another size's noun: -2
  its list's title, node, bare False: 3
  a landmark, but its noun has a place: -2
  'word landmark: node': 2
  the first lesion's place, known True, bare True: 2
  the first lesion's place, known True, bare False: 1
  a concluded lesion's place, alone True, bare True: 1.5
  a concluded lesion's place, alone True, bare False: 0.5
  most named or hinted at, bare True: 0.5

  its noun's name: 3
  its noun's place: 3
  its heading, first True, with no site beside it True: 2
nature:
  unstated: 1
  unstated, told False: 1.5
  said own: 2
  said beside: 1.5
  said then: 0.5
  said above: 0.5
  said concluded: 1
  said later: 0.5
  said nearest, alone True: 1
  'malignant: above followed': 2
  'malignant: beside followed': 2
histology:
  vague: -8
  trust 1: 0.6
  trust 2: 1
  trust 3: 1.8
  family's trust 1: 2.2
  family's trust 2: 2.6
  family's trust 3: 3.4
  said >= 3: 0.1
  said >= 5: 0.1
  family said >= 4: 0.2
  family said >= 8: 0.2
  labelled: 0.5
  historical: -0.7
  atypical: -1.6
  atypical blood: 1.2
  lesser: -1
  default: -3
  mixture: 5
  usual type: 3
  has a firm narrower name: -2.5
