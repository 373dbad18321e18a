# The heading written above an HL7 observation, by the LOINC code that NAACCR's Volume V gives each part of a
# pathology report. Laboratories label these codes in many ways. Any other code keeps its own label.
22633-2: Specimen
22634-0: Gross description
22635-7: Microscopic description
22636-5: Clinical history
22637-3: Final diagnosis
22638-1: Comment
22639-9: Addendum
33746-9: ""
