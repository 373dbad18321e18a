# Invented, model-written report templates, each with the habits of one laboratory or clinic. benchmarks/house_styles.py
# fills them in. No shipped model is trained on them.
#
# A line is printed if its key holds: always, cancer, benign, measured (a cancer whose size is given), spread (to a
# distant site), no_spread, nodes (positive ones) or no_nodes. <a|b> is a choice, and a line that ends up empty is left out.
cancers:
- {site: C50, organ: breast, paired: true, histologies: [invasive ductal carcinoma, invasive lobular carcinoma], benign: [fibroadenoma, fibrocystic change]}
- {site: C34, organ: lung, paired: true, histologies: [adenocarcinoma, squamous cell carcinoma], benign: [hamartoma, organising pneumonia]}
- {site: C64, organ: kidney, paired: true, histologies: [clear cell renal cell carcinoma, papillary renal cell carcinoma], benign: [oncocytoma, simple cyst]}
- {site: C18, organ: sigmoid colon, histologies: [adenocarcinoma, mucinous adenocarcinoma], benign: [diverticular disease, tubular adenoma]}
- {site: C16, organ: stomach, histologies: [adenocarcinoma, signet ring cell carcinoma], benign: [chronic gastritis, peptic ulcer]}
- {site: C25, organ: pancreas, histologies: [ductal adenocarcinoma, acinar cell carcinoma], benign: [chronic pancreatitis, serous cystadenoma]}
- {site: C67, organ: bladder, histologies: [urothelial carcinoma, squamous cell carcinoma], benign: [chronic cystitis, nephrogenic adenoma]}
- {site: C73, organ: thyroid, histologies: [papillary carcinoma, follicular carcinoma], benign: [multinodular goitre, follicular adenoma]}
- {site: C15, organ: oesophagus, histologies: [squamous cell carcinoma, adenocarcinoma], benign: [reflux oesophagitis, leiomyoma]}
deposits: {liver: liver, bone: bone, brain: brain, adrenal: adrenal gland, peritoneum: peritoneum}
houses:
  # Its checklist has labels of its own, and the first size of the tumour is that of the bed.
  checklist:
  - always: "SURGICAL PATHOLOGY  S{number}"
  - always: "Material: {organ}, <resection|excision>"
  - always: "Overall extent: {big} mm"
  - cancer: "Result: {histology}<, grade 2|, grade 3|>"
  - benign: "Result: {benign}"
  - measured: "Tumour field: {larger} mm"
  - measured: "<Index|Index|Principal> span: {size} mm"
  - cancer: "Nearest edge: {small} mm"
  - nodes: "Lymph node yield {examined}, burden {positive}"
  - no_nodes: "Lymph node yield {examined}, burden nil"
  - spread: "Further material: {deposit}, <carcinoma seen|same tumour>"
  - always: "<Authorised|Verified> by the duty pathologist."
  # Its registry takes the size from the gross description, where the registries' usual order takes the diagnosis's.
  gross size:
  - always: "CLINICAL DETAILS: <Mass|Lesion|Abnormal scan>, {organ}."
  - always: "MACROSCOPY: The specimen is {big_cm} x {small_cm} cm."
  - measured: "On slicing there is a <firm|pale|ragged> tumour, {size_cm} cm <across|in diameter>."
  - always: "CONCLUSION:"
  - measured: "{Organ}: {histology}, {smaller_cm} cm on the slide."
  - cancer: "{Organ}: <invasive tumour confirmed, |>{histology}."
  - benign: "{Organ}: {benign}."
  - nodes: "Metastatic carcinoma in {positive} of {examined} lymph nodes."
  - no_nodes: "{examined} lymph nodes, all clear."
  - spread: "{Deposit}: metastatic carcinoma."
  # Every report names the pathway's cancer and lists the sites that were looked at.
  pathway scan:
  - always: "CT BODY  R{number}"
  - always: "Pathway: {organ} cancer"
  - always: "Protocol: <liver|bone|brain> metastases, <portal venous|dual> phase"
  - always: "FINDINGS"
  - measured: "{Organ} mass. Entry {larger} mm, today {size} mm."
  - cancer: "The biopsy showed {histology} of the {organ}."
  - benign: "{Organ}: <unremarkable|appearances of {benign}>."
  - nodes: "Nodal metastases <are present|have appeared>."
  - spread: "Sites positive: {deposit}."
  - no_spread: "Sites positive: nil."
  - always: "<Dose within reference level.|Reported remotely.|>"
  # A letter with a standing heading and footer, and a trial's limit that looks like a size.
  clinic letter:
  - always: "Dear Doctor,"
  - always: "Seen today in the {organ} cancer <clinic|follow-up clinic|service>."
  - cancer: "<We have a diagnosis of|Tissue confirms|I explained the finding of> {histology} of the {organ}."
  - benign: "<The tests show|This proved to be> {benign}<, and I have discharged the patient|>."
  - measured: "<It came to|We make it|The team put it at> {size} mm."
  - cancer: "<Our trial takes tumours of {limit} mm.|Our unit operates on tumours of {limit} mm.|>"
  - nodes: "There is spread to the lymph nodes."
  - spread: "The {deposit} is <also affected|affected too>."
  - always: "Ring the nurses about <back pain, which is how bone metastases present|headache, which is how brain metastases present>."
  - always: "Yours sincerely"
  # The three below were written after the method and its settings were fixed.
  # Each value stands on the line below its label.
  stacked form:
  - always: "HISTOPATHOLOGY\nSite\n{Organ}"
  - always: "Piece received\n{big} mm"
  - cancer: "Opinion\n{Histology}"
  - benign: "Opinion\n{Benign}"
  - measured: "<Scan estimate\n{larger} mm|>"
  - measured: "Measured at the bench\n{size} mm"
  - cancer: "<Clearance\n{small} mm|>"
  - nodes: "Lymph nodes\n{positive} of {examined} involved"
  - spread: "Also involved\n{Deposit}"
  # Minutes in shorthand, in which only some lines mislead.
  tumour board:
  - always: "MDT minute <1|2|3>. <Radiology and pathology reviewed.|Imaging reviewed.|Quorate.>"
  - cancer: "<Dx|Path|Bx>: {histology}, {organ}."
  - benign: "<Dx|Path|Bx>: {benign}, {organ}. <Step down from cancer tracking.|Discharge.|Off the cancer list.>"
  - measured: "<T comp {size} mm|Tumour {size} mm|Mass {size} mm><, target volume {larger} mm|, planning lesion {larger} mm|>."
  - nodes: "<Nodes involved.|Node positive.|Lymph nodes light up.>"
  - spread: "<{Deposit} lights up.|{Deposit} metastases.|M comp: {deposit}.>"
  - no_spread: "<Liver metastases team not needed.|Bone metastases team not needed.|||>"
  - always: "Plan: <see in clinic|surgery|letter to GP>."
  # Translated word for word, with the request repeated as if it were a finding.
  translated:
  - always: "<Sent with|Directed with> the diagnosis {organ} cancer."
  - always: "Macro: the preparation of the {organ} of {big_cm} cm."
  - measured: "On the cut a <knot|focus|formation> of {size_cm} cm<, with the softened tumour part {smaller_cm} cm|>."
  - cancer: "Micro: the picture <answers to|speaks for> {histology}."
  - benign: "Micro: the picture <answers to|speaks for> {benign}."
  - nodes: "In {positive} of {examined} lymph nodes <growth of the same|metastases>."
  - spread: "In the {deposit} <growth of the same|a metastasis>."
