# The small words that join sites, sides and diagnoses into phrases and lists.
words:
- id: leads
  use: lead
  why: The small word before a cancer's name tells "in favour of this over carcinoma" from "shows carcinoma".
  terms: [of, for, to, from, as, over, than, with, without, in, by, on, and, or, about, against, that, if, at, into,
    between, the, his, her, this, their, any, all, most, some, such, is, was, has, had, are, were, be]
- {id: definite, use: definite, why: '"The carcinoma" takes for granted that there is one.', terms: [the]}
- id: possessives
  use: possessive
  why: Whatever is denied or doubted about "her breast cancer", she has it.
  terms: [his, her]
- {id: both, use: side_of_plural, why: It gives a side only to a plural., terms: [both]}
- id: owning-words
  use: owning
  why: In "cancer of the breast" the breast belongs to the cancer.
  terms: [of, in, to, from, into]
- {id: list-words, use: in_list, terms: [as, well, including, along, together, then, especially, mainly, predominantly]}
- {id: stain-leads, use: positive_for, why: '"Positive for CK7" is a stain, and not a tumour.', terms: [for]}
- {id: purposes, use: purpose, why: '"Node dissection for carcinoma" finds nothing.', terms: [for]}
- {id: holding-words, use: holding, terms: [in, within, with, by, contain, contains, containing, contained]}
- id: fillers
  use: filler
  why: Frames pass over these, in reports and rules alike.
  terms: [the, a, an, his, her, their, its, left, right, l, r, bilateral, both, multiple, several, numerous, also,
    approximately, approx, about, single, solitary, additional, regional, local, ipsilateral, contralateral, sentinel,
    s, gland, glands,
    widespread, diffuse, extensive, innumerable]
- {id: and, use: and, terms: [and, plus]}
- {id: or, use: or, terms: [or, nor]}
- {id: part-of, use: part_of, terms: [of]}
- {id: part-words, use: part, terms: [part, specimen, container, vial, jar, pot, sample]}
- id: specimen-labels
  use: specimen_label
  terms: [specimen, specimens, source, sample, material, tissue, site]
- {id: station-leads, use: station_lead, why: '"Nodes of the stomach" do not name the stomach.', terms: [of, around, along]}
- {id: side-ends, use: side_end, why: A side does not reach past these., terms: [from, to, with, in, for, or]}
- id: example-leads
  use: example_lead
  why: '"No spread, such as liver metastases" denies the example too.'
  terms: [e g, eg, i e, ie, such as, for example, for instance, including, in particular, specifically, namely]
- {id: range-ends, use: range_end, terms: [to]}
