# The heading written above an HL7 or FHIR observation, by the LOINC code that NAACCR's Volume V gives each part of a
# pathology report. Laboratories label these codes in many ways. Any other code keeps its own label.
headings:
  22633-2: Specimen
  22634-0: Gross description
  22635-7: Microscopic description
  22636-5: Clinical history
  22637-3: Final diagnosis
  22638-1: Comment
  22639-9: Addendum
  35265-8: Addendum
  33746-9: ""

# A text that opens with one of these words adds to a report. If a line also opens with a `conclusion`, it may be the
# whole report with its addendum on top.
addendum: [addendum, addenda, addended, supplementary report, supplemental report]
conclusion: [final diagnosis, diagnosis, impression, conclusion]
# After such a word, these say that the addendum is still to come.
promise: [to follow, will, pending, is pending]
