# How an overall stage is written. A `stage_group` pattern captures its numeral as `value`, and what follows as `suffix`.
patterns:
- id: stage-numeral
  use: part
  why: A range, or a choice of two, is no stage. OCR reads the I of a Roman numeral as l or 1.
  regex: |
    (?P<value> IV | [Il]{1,3} | 1[Il1]{1,2}(?=[A-C]) | [0-4] )
    (?P<suffix> (?: [A-D] | (?-i:\ [A-C](?=[\d.,;)\n]|$)) ) (?: [1-3] (?:i{1,2})? )? (?-i:[ESX])? | (?-i:[ES]) | (?<=0)is )?
    (?! [\w%] | [.,]\d | \s?(?:[-–/]|to|or|and|of|vs\.?) \s? (?:stage\s)? (?:[IV]{1,3}|[1-6]) [A-C]? \b | \s?[cm]m\b )
- id: stage-and-numeral
  use: stage_group
  at: [stage, stg, staging, pstage, cstage, ypstage]
  regex: |
    (?<! \b p?[TNM] [\s-]{1,2} | (?:tumou?r|nodal|node) \s (?=stage[\s:]{1,3}\d) )
    (?! stage \s \d : )  # A numbered step, as in Mohs surgery.
    [a-z]+ (?: \s (?:group(?:ing)?|is|was|of) )? (?: ,? \s? \( [^()]{3,30} \) )? [\s:=.-]{0,12} (?:at\sleast\s)?
    (?: (?:FIGO|AJCC) \s )? (?<! \.\s+ (?=\d[.)]) | \n\s* (?=\d[.)]) ) (?-i:y?[pc])? {{stage-numeral}}
  matches: ["Lung cancer, [stage IIIA].", "Ovary: serous carcinoma. FIGO [Stage (2014): IC2]"]
  rejects: ["Colon cancer. CKD [stage 3].", "Lung cancer. Pathologic T [stage: 3]"]
- id: figo-and-numeral
  use: stage_group
  at: [figo]
  why: With no letter, FIGO 1 to 3 is a grade.
  regex: 'figo (?: \s? \(? (?:19|20)\d\d \)? )? [\s:]{1,3} (?= IV | [I1-4]{1,3}[A-C] ) {{stage-numeral}}'
  matches: ["Ovary: serous carcinoma, [FIGO IIIC]."]
  rejects: ["Endometrium: endometrioid carcinoma, [FIGO 2]."]
- id: numeral-after-tnm
  use: stage_group
  at: ["(i|ii|iii|iv)(a|b|c)"]
  regex: '(?<= [NM][0-3x][a-c]? (?:,\s|\s\(|\s[=-]\s|;\s) ) {{stage-numeral}}'
  matches: ["Lung: adenocarcinoma, pT3 pN1, [IIIA]."]
