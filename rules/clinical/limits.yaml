# Numbers that say which sizes, counts and shares are plausible.
limits:
- id: sizes
  why: Gross and microscopic measurements of one tumour differ, so a size may miss its T category by a tenth.
  smallest_tumour_mm: 0.1
  largest_tumour_mm: 400
  most_centimetres: 30
  size_slack: 0.1
- id: endoscopy
  why: An endoscopist says how far along the gut a tumour lies, and no tumour there is so long.
  least_endoscopic_mm: 150
- {id: nodes, most_nodes: 200}
- {id: subtypes, majority_percent: 50, minor_percent: 10}
