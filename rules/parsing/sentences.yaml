# Words that show where a sentence or a heading ends.
words:
- id: prose-words
  use: prose
  why: A line with one of these is a sentence, and not a heading.
  terms: [was, were, underwent, performed, showed, shows, revealed, reveals, had, has, she, he, we, demonstrated,
    confirmed,
    yielded, found, removed, disclosed, followed, his, her]
- id: never-last
  use: never_last
  why: A sentence does not end with one of these, so a full stop after it is OCR's, or an abbreviation's.
  terms: [a, an, the, of, in, on, at, to, for, from, with, without, by, and, or, nor, into, within, than, as, is, are,
    was, were, be, has, have, that, which, not, x, its, his, her, both, between, approx, prev, diam, dia, approximately, about, dr, vs,
    max, measuring, measures, measure, forming, involving, involves, invading, invades, greatest, maximum, maximal,
    metastatic, invasive, infiltrating, poorly, moderately, out, up, including, shows, showing, contains]
- id: opening-denials
  use: opening_denial
  why: A line that ends with one of these runs on, unless the word answers a label.
  terms: [no, any, denies]
- id: closing-pairs
  use: may_be_last
  why: These two words can end a sentence, though the second alone does not.
  terms: [(is|are|was|were|be|not|likely|probably|presumably|possibly|considered|clearly|non) (metastatic|invasive),
    or not, (ruled|carried) out, (follow|followed|work|worked|check) up, (in|of|for|to) both, (to|for|with) her]
- id: never-first
  use: never_first
  terms: [of, and, or, with, x, cm, mm, is, are, was, were, than, into, by, to, for, from, measuring, measures,
    involving]
- id: open-labels
  use: open_label
  why: A label that ends with one of these takes its value from the next line, even if that has a label of its own.
  terms: [size, sizes, dimension, dimensions]
- id: often-last
  use: often_last
  why: In capitals, a full line that ends with one of these is taken as finished, not wrapped.
  terms: [identified, present, absent, seen, noted, applicable, specified, assessed]
- id: awaiting-a-noun
  use: awaiting
  why: A line that denies something and ends with one of these, or with a site, has not yet said what it denies.
  terms: [definite, obvious, convincing, new, residual, recurrent, suspicious, distant, further, other, additional,
    significant, focal, acute, local, regional]
- id: awaited-nouns
  use: awaited
  terms: [metastasis, metastases, metastatic, mets, deposit, deposits, involvement, invasion, disease, lesion, lesions,
    mass, masses, nodule, nodules, tumor, cancer, carcinoma, malignancy, recurrence, spread]
- {id: line-denials, use: line_denial, terms: ["no", without, negative, neither, nor, denies]}
- id: mid-sentence
  use: mid_sentence
  why: Full stops after these show that OCR has put one at the end of every line.
  terms: [the, of, and, with, is, are, to, in, from, by, for, an, or, measuring, measures]
