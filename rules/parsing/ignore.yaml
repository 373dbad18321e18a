# Text that is not read, such as a form's unticked options.
patterns:
- id: coding-stamp
  use: ignore
  why: Codes that an archive stamped on the page afterwards are not the pathologist's words.
  at: [icd, icdo, cd, lcd, ico, ica, icb]
  regex: '[il]?c[dobad][\s.-]{0,3}[o0][\s.-]{0,3}3 (?s:.{0,160}?) \b[c]\s?\d\d[.,]\s?\d'
  matches: ["[ICD-O-3 Adenocarcinoma 8140/3 Site: lung C34.1] Benign skin."]
- id: empty-box
  use: ignore
  regex: '☐ [^\n☐☒☑]{0,200}'
  matches: ["[☐ Liver metastasis]\n☒ None"]
- id: empty-brackets
  use: ignore
  regex: '\[\s{1,2}\] [^\n\[]{0,200}'
  matches: ['\[ \] [Liver metastasis]']
- id: ticked-blank
  use: ticked
  at: [x]
  regex: '(?<=_|[(]) x (?:_|[)])'
  matches: ["_[X_] Not identified"]
- id: unticked-blank
  use: unticked
  regex: '(?: (?<![x_])_{2,4}(?![x_]) | \(\s\) ) (?: (?!\(x\)) [^\n_] ){0,200}'
  matches: ["_X_ None\n[___ Liver metastasis]"]
