# The ways to grade a tumour, with their names, their values and the sites where each is assumed.
grade_systems:
- id: gleason
  system: gleason
  sites: [C61]
  order: 10
  assumed: true
  values: ["2", "3", "4", "5", "6", "7", "8", "9", "10"]
  scores: {7a: 3+4=7, 7b: 4+3=7}
  matches: ["Prostate: adenocarcinoma, [Gleason score 3+4=7]."]
- id: grade-group
  system: grade_group
  sites: [C61]
  order: 20
  names: [grade group, ISUP, GG]
  values: ["1", "2", "3", "4", "5"]
  matches: ["Prostate: adenocarcinoma, [grade group 2]."]
- id: nottingham
  system: nottingham
  sites: [C50]
  order: 10
  names: [Nottingham, Elston, Bloom, Richardson, Scarff, SBR, mSBR, MBR, NHG, overall, combined]
  values: &three ["1", "2", "3"]
  scores: {"3": "1", "4": "1", "5": "1", "6": "2", "7": "2", "8": "3", "9": "3"}
  matches: ["Breast: invasive ductal carcinoma, Nottingham [grade 2]."]
- id: isup
  system: isup
  sites: [C64]
  order: 10
  names: [ISUP, WHO, nucleolar]
  values: &four ["1", "2", "3", "4"]
  matches: ["Renal cell carcinoma, WHO/ISUP [grade 3]."]
- id: fuhrman
  system: fuhrman
  sites: [C64]
  order: 20
  why: A kidney's nuclear grade is Fuhrman's unless the report names its successor.
  names: [Fuhrman, Furhman, Fuhrmann, Furman, Fuhrmans, nuclear]
  values: *four
  matches: ["Renal cell carcinoma, Fuhrman [grade III]."]
- id: who-nervous-system
  system: who
  sites: [C70, C71, C72, C75.1, C75.3]
  order: 10
  assumed: true
  values: ["1", "2", "3", "4", low, high]
  matches: ["Brain: oligodendroglioma, WHO [grade II]."]
- id: who-urothelium
  system: who
  sites: [C65, C66, C67, C68]
  order: 10
  assumed: true
  values: [low, high]
  matches: ["Bladder: [high grade] urothelial carcinoma."]
- id: figo
  system: figo
  sites: [C53, C54, C55, C56, C57, C48]
  order: 10
  names: [FIGO]
  values: *three
  matches: ["Endometrium: endometrioid carcinoma, FIGO [grade 1]."]
- id: who
  system: who
  order: 30
  names: [WHO]
  values: *four
  matches: ["Ileum: neuroendocrine tumor, WHO [grade 1]."]
- id: differentiation
  system: differentiation
  order: 30
  assumed: true
  why: Well (1), moderately (2), poorly (3) or undifferentiated (4), any such scale with no name, or two tiers.
  values: ["1", "2", "3", "4", low, high]
  matches: ["Colon: [moderately differentiated] adenocarcinoma."]
