# The words that tell a table's headings from its values. Letter case and a plural's s do not matter.

# A cell that holds one of these alone is a value.
answers: [
  "yes", "no", "y", "n", "none", "nil", "absent", "present", "negative", "positive", "neg", "pos", "unknown", "n/a", "na",
  "indeterminate", "equivocal", "involved", "uninvolved", "clear", "free", "identified", "seen", "detected", "suspicious",
  "benign", "malignant", "left", "right", "bilateral", "true", "false", "low", "high", "intermediate", "pending",
]
# So is a cell that starts with one of these, as "not identified" does.
denials: ["not", "no", "none", "cannot"]
# And one that starts with one of these, unless it goes on as a label.
answer_openers: ["negative", "positive", "absent", "present"]
# The heading of a column that says what each row is about.
subjects: [
  site, location, organ, specimen, part, sample, tissue, lesion, station, level, group, region, structure, source, block,
  parameter, item, element, feature, characteristic, field, test, marker, biomarker, antibody, stain, question, category,
  variable, attribute, label, core, measurement,
]
# Over a column of subjects, one of these says what each is: "Hilar" under "Lymph nodes" is the hilar nodes.
kinds: [node]
# A heading made only of these and of subjects adds nothing to its cells.
neutral: [
  result, value, finding, response, answer, status, description, detail, diagnosis, diagnoses, final, pathology,
  pathologic, pathological, interpretation, data, anatomic, anatomical, "#", "no", id,
]
# With the three lists above, the words that mark a cell as a heading or label.
labels: [
  size, dimension, diameter, length, width, depth, thickness, weight, distance, number, count, total, examined,
  type, histology, histologic, histological, morphology, grade, stage, laterality, side, procedure, margin, invasion,
  involvement, extent, focality, metastasis, metastases, score, intensity, percent, percentage, method, unit, comment, note,
  date, name, patient, mrn, dob, age, sex, accession, physician, prior, previous, current, baseline, suv, suvmax, er, pr,
]
# The other words that a heading may have, where a table of two columns gives no other sign of a header.
qualifiers: [tumor, tumour, of, positive, involved, present, largest, greatest, maximum, max, distant]
