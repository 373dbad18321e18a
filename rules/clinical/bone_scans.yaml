# The anatomy and the sections that `engine bone-scan` relies on. A site is given by its id in lexicons/sites/bone.yaml.
bone_scans:
- {id: bones, bones: [C40, C41], whole_skeleton: [C41.9]}
- id: vertebrae
  why: A vertebra with no letter or region is reported as the spine.
  vertebra: vertebra
  spine: spine
- id: sections
  background: [history, past_history, technique, family, social, plan]
  conclusions: [impression, diagnosis, comment]

numbered_bones:
- {id: cervical-vertebrae, site: "spine:cervical", count: 7, letter: C, order: 1}
- {id: thoracic-vertebrae, site: "spine:thoracic", count: 12, letter: T, order: 2}
- {id: lumbar-vertebrae, site: "spine:lumbar", count: 5, letter: L, order: 3}
- id: sacral-vertebrae
  why: The sacrum is one bone, so a number beside its name is not a vertebra's.
  site: sacrum
  count: 5
  letter: S
  order: 4
  needs_letter: true
- {id: ribs, site: rib, count: 12}
