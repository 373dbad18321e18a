# SEER's Solid Tumor Rules and its rules for blood cancers, as far as a site, side, histology and date can apply them.
# benchmarks/multiple_primaries.py checks them against the answers of SEER's own library.
#
# A tumour belongs to the first group that holds its site, histology and behaviour, in the year of the later tumour.
# Tumours of two groups are two primaries. Within a group, the first step whose conditions all hold decides, and with
# none they are one. A step has SEER's number; those that change no answer are left out. Its conditions are:
#
#   differ, same    organ, site, side, histology, first_digits (three, of the histology), row or subtype (in
#                   histologies.json), or listed (as one primary there)
#   sites           both tumours lie in these
#   parts           they lie in two different entries of one of these lists
#   both            both have one of these histologies
#   between         one has a histology of the first list, and the other of the second
#   earlier, later  that tumour has one of these histologies
#   within_days, over_days, free_years   the time between them; the last counts only time with no known disease
#
# A code stands for all that start with it, 8000-8799 for a range, and /2 for any histology with that behaviour.

- name: blood cancers
  histologies: [9590-9993]
  steps:
  - {step: M2, primaries: 1, same: [histology]}
  - {step: M3, primaries: 1, between: [["9930"], ["9840", 9861-9931]]}
  - {step: M4, primaries: 1, both: [9590-9738, "9823", "9827"], same: [site], within_days: 21}
  - {step: M6, primaries: 2, between: [[9650-9663], ["9591", 9670-9729]]}
  - {step: M15, primaries: 2, differ: [listed]}

- name: Kaposi sarcoma
  histologies: ["9140"]
  steps: []

- name: melanoma
  sites: [C44]
  histologies: [8720-8780]
  from_year: 2021
  steps:
  - {step: M3, primaries: 2, differ: [site]}
  - {step: M4, primaries: 2, differ: [side]}
  - {step: M5, primaries: 2, differ: [subtype]}
  - {step: M7, primaries: 2, over_days: 60}

- name: melanoma, before 2021
  sites: [C44]
  histologies: [8720-8780]
  steps:
  - {step: M3, primaries: 2, differ: [site]}
  - {step: M4, primaries: 2, differ: [side]}
  - {step: M5, primaries: 2, differ: [first_digits]}
  - {step: M7, primaries: 2, over_days: 60}

- name: breast
  sites: [C50]
  steps:
  - {step: M5, primaries: 2, free_years: 5}
  - {step: M6, primaries: 1, both: [8530/3]}
  - {step: M7, primaries: 2, differ: [side]}
  - {step: M10, primaries: 1, earlier: [8522/2, "8543", 8523/2], later: [8500/2]}
  - {step: M10, primaries: 1, earlier: [8522/3, 8541/3, 8523/3], later: [8500/3]}
  - {step: M10, primaries: 1, between: [[8522/3, 8541/3, 8523/3], [8500/3]], within_days: 0}
  - {step: M11, primaries: 2, differ: [subtype]}
  - {step: M13, primaries: 2, differ: [row]}
  - {step: M16, primaries: 2, earlier: [/2], later: [/3], over_days: 60}

- name: colon
  sites: [C18, C19, C20]
  steps:
  - {step: M3, primaries: 1, both: ["8220"]}
  - {step: M4, primaries: 2, differ: [organ]}
  - {step: M5, primaries: 2, differ: [subtype]}
  - {step: M6, primaries: 2, differ: [row]}
  - {step: M9, primaries: 2, differ: [site]}
  - {step: M10, primaries: 2, free_years: 1}
  - {step: M14, primaries: 2, earlier: [/2], later: [/3], over_days: 60}

- name: head and neck
  sites: [C0, C10, C11, C12, C13, C14, C30, C31, C32, C33, C41.0, C41.1]
  steps:
  - step: M3
    primaries: 2
    parts:
    - [[C00.0, C00.3], [C00.1, C00.4]]
    - [[C03.0], [C03.1]]
    - [[C05.0], [C05.1], [C05.2]]
    - [[C08.0], [C08.1]]
    - [[C13.0], [C13.1], [C13.2]]
    - [[C30.0], [C30.1]]
    - [[C31.0], [C31.1], [C31.2], [C31.3]]
    - [[C32.0], [C32.1], [C32.2], [C32.3]]
    - [[C41.0], [C41.1]]
  - {step: M4, primaries: 2, differ: [organ]}
  - {step: M5, primaries: 2, differ: [side], sites: [C07.9, C08.0, C08.1, C09.8, C09.9, C30.1, C31.0, C31.2]}
  - {step: M6, primaries: 2, free_years: 5}
  - {step: M7, primaries: 2, differ: [subtype]}
  - {step: M8, primaries: 2, differ: [row]}
  - {step: M11, primaries: 2, earlier: [/2], later: [/3], over_days: 60}

- name: kidney
  sites: [C64]
  steps:
  - {step: M4, primaries: 1, both: ["8960"]}
  - {step: M5, primaries: 2, differ: [side]}
  - {step: M6, primaries: 2, free_years: 3}
  - {step: M7, primaries: 2, differ: [subtype]}
  - {step: M9, primaries: 2, differ: [row]}
  - {step: M12, primaries: 2, earlier: [/2], later: [/3], over_days: 60}

- name: lung
  sites: [C34]
  steps:
  - {step: M4, primaries: 2, free_years: 3}
  - {step: M5, primaries: 2, between: [["8041", "8045", "8240", "8246", "8249"], ["8012", 8046-8239, 8250-8576]]}
  - {step: M6, primaries: 2, differ: [subtype]}
  - {step: M8, primaries: 2, differ: [row]}
  - {step: M11, primaries: 2, differ: [side]}
  - {step: M13, primaries: 2, earlier: [/2], later: [/3], over_days: 60}

- name: urinary
  sites: [C65, C66, C67, C68]
  steps:
  - {step: M3, primaries: 2, differ: [side], sites: [C65]}
  - {step: M4, primaries: 2, differ: [side], sites: [C66]}
  - {step: M6, primaries: 2, earlier: [/2], later: [/3], over_days: 60}
  - {step: M8, primaries: 2, between: [["8131"], &urothelial ["8020", "8031", "8082", "8120", "8122", "8130"]]}
  - {step: M9, primaries: 1, both: *urothelial, sites: [C67]}
  - {step: M9, primaries: 1, both: [8131/3], sites: [C67]}
  - {step: M10, primaries: 2, free_years: 3}
  - {step: M11, primaries: 1, both: *urothelial, differ: [organ]}
  - {step: M12, primaries: 2, differ: [subtype]}
  - {step: M13, primaries: 2, differ: [row]}
  - {step: M14, primaries: 2, differ: [organ]}

- name: non-malignant cns
  sites: [C70, C71, C72, C75.1, C75.2, C75.3]
  histologies: [/0, /1]
  steps:
  - {step: M8, primaries: 2, differ: [organ]}
  - {step: M8, primaries: 2, differ: [site], sites: [C70, C72, C75]}
  - {step: M9, primaries: 2, differ: [subtype]}
  - {step: M14, primaries: 2, differ: [row]}

- name: malignant cns
  sites: [C47, C70, C71, C72, C75.1, C75.2, C75.3]
  steps:
  - step: M7
    primaries: 2
    earlier: &glial ["9385", "9391", "9392", "9393", "9396", "9400", "9401", "9411", "9424", "9430", "9441", "9442",
      "9445", "9450", "9451"]
    later: ["9440"]
    over_days: 0
  - {step: M9, primaries: 2, differ: [organ]}
  - {step: M9, primaries: 2, differ: [site], sites: [C70, C72]}
  - {step: M10, primaries: 2, differ: [subtype]}
  - {step: M11, primaries: 1, between: [["9380"], *glial]}
  - {step: M13, primaries: 2, differ: [row]}

- name: other sites
  from_year: 2023
  steps:
  - {step: M3, primaries: 1, sites: [C61], both: ["8140", "8201", "8230", "8260", "8480", "8490", "8500", "8572"]}
  - {step: M5, primaries: 1, both: [9510-9513]}
  - {step: M7, primaries: 1, sites: [C73], both: ["8260", 8330-8344, "8350"], within_days: 60}
  - {step: M9, primaries: 1, sites: [C56], both: [8000-8799], same: [row], within_days: 60}
  - step: M10
    primaries: 2
    differ: [side]
    sites: &paired [C38.4, C40.0, C40.1, C40.2, C40.3, C44, C49.1, C49.2, C56, C57.0, C62, C63.0, C63.1, C69, C74, C75.4]
  - {step: M12, primaries: 2, free_years: 1}
  - {step: M13, primaries: 2, differ: [organ]}
  - {step: M14, primaries: 2, differ: [site], sites: &by_part [C21, C40, C41, C44, C49]}
  - {step: M16, primaries: 1, both: &in_a_polyp [8210-8213, "8220", "8221", 8261-8263]}
  - {step: M17, primaries: 2, differ: [subtype]}
  - {step: M19, primaries: 2, differ: [row]}
  - {step: M20, primaries: 2, earlier: [/2], later: [/3], over_days: 60}

- name: other sites, before 2023
  steps:
  - {step: M3, primaries: 1, sites: [C61], both: ["8140"]}
  - {step: M4, primaries: 1, both: [9510-9513]}
  - {step: M6, primaries: 1, sites: [C73], both: ["8260", "8330"], within_days: 60}
  - {step: M7, primaries: 1, sites: [C56], both: [8000-8799], same: [histology], within_days: 60}
  - {step: M7, primaries: 1, sites: [C56], both: ["8441", "8460", "8461"], within_days: 60}
  - {step: M8, primaries: 2, differ: [side], sites: *paired}
  - {step: M10, primaries: 2, free_years: 1}
  - {step: M11, primaries: 2, differ: [organ]}
  - {step: M12, primaries: 2, differ: [site], sites: *by_part}
  - {step: M13, primaries: 1, between: [[8140-8576], *in_a_polyp]}
  - {step: M15, primaries: 2, earlier: [/2], later: [/3], over_days: 60}
  - {step: M16, primaries: 1, between: [["8070"], [8071-8084]]}
  - {step: M16, primaries: 1, between: [["8720"], [8721-8780]]}
  - {step: M17, primaries: 2, differ: [first_digits]}
