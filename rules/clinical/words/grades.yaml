# Words for a grade, and for the things whose grade is not the tumour's.
words:
- {id: grade-well, use: grade_word, means: "1", terms: [well]}
- {id: grade-moderate, use: grade_word, means: "2", terms: [moderately, moderate, mod, intermediate, intermediately]}
- {id: grade-poor, use: grade_word, means: "3", terms: [poorly, poor]}
- {id: grade-undifferentiated, use: grade_word, means: "4", terms: [undifferentiated]}
- {id: grade-low, use: grade_word, means: low, terms: [low]}
- {id: grade-high, use: grade_word, means: high, terms: [high]}
- id: not-graded
  use: not_graded
  why: Other things that have grades.
  terms: [dysplasia, dysplastic, intraepithelial, panin, pin, cin, vin, vain, sil, hepatitis, steatosis,
    steatohepatitis,
    fibrosis, cirrhosis, inflammation, inflammatory, activity, iron, siderosis, hai, regression, response, trg,
    budding,
    staining, intensity, toxicity, neutropenia, neuropathy, mucositis, diarrhea, nausea, fatigue, rash, dermatitis,
    fever, fevers, murmur, varices, stenosis, obstruction, esophagitis, spondylolisthesis, anterolisthesis, reflux,
    hydronephrosis, ecog, necroinflammatory, batts, ishak, metavir, uptake, tear, sprain, atypia, effect, effects,
    evans]
- id: grade-components
  use: grade_component
  why: The grade of one feature is not the tumour's, unless that is the system's name.
  terms: [nuclear, mitotic, architectural, cytologic, tubule, tubular, primary, secondary, tertiary]
- id: earlier-sample
  use: earlier_sample
  why: A grade after one of these may be an earlier sample's, so it is taken only if there is no other.
  terms: [history, previous, previously, prior, biopsy, biopsies, preoperative]
