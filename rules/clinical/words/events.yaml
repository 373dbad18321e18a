# The words that date the steps of a cancer's course.
words:
- {id: month-january, use: month_name, means: "1", terms: [january, jan]}
- {id: month-february, use: month_name, means: "2", terms: [february, feb]}
- {id: month-march, use: month_name, means: "3", terms: [march, mar]}
- {id: month-april, use: month_name, means: "4", terms: [april, apr]}
- {id: month-may, use: month_name, means: "5", terms: [may]}
- {id: month-june, use: month_name, means: "6", terms: [june, jun]}
- {id: month-july, use: month_name, means: "7", terms: [july, jul]}
- {id: month-august, use: month_name, means: "8", terms: [august, aug]}
- {id: month-september, use: month_name, means: "9", terms: [september, sep, sept]}
- {id: month-october, use: month_name, means: "10", terms: [october, oct]}
- {id: month-november, use: month_name, means: "11", terms: [november, nov]}
- {id: month-december, use: month_name, means: "12", terms: [december, dec]}
- id: not-years
  use: not_a_year
  why: Beside one of these, four digits are a dose, a weight or the edition of a standard.
  terms: [mg, mcg, g, gm, grams, ml, cc, cgy, iu, units, ng, kcal, hrs, hours, who, figo, ajcc, uicc, isup, cap, asco, iaslc,
    eln, rads, classification, edition, criteria, guideline, guidelines, protocol, version, al, trial, room]
- id: diagnosis-words
  use: event
  means: diagnosis
  terms: [diagnosed, diagnosis, dx, dxd]
  matches: ["Colon cancer, [diagnosed] in 2021."]
- id: treatment-words
  use: event
  means: treatment
  terms: [treated, resected, resection, excised, excision, removed, operated, surgery, wle, ralp, rarp, turbt, whipple, tah,
    debulking, radiation, radiotherapy, brachytherapy, chemoradiation, chemoradiotherapy, chemotherapy, chemo, ablation,
    completed, finished, started]
  matches: ["Colon cancer, [resected] in 2021."]
- {id: treatment-for, use: treatment_for, terms: [for], matches: ["After chemotherapy [for] lymphoma."]}
- id: recurrence-words
  use: event
  means: recurrence
  terms: [recurrence, recurrences, recurred, relapse, relapsed]
  matches: ["Colon cancer, which [recurred] in 2023."]
- id: recurrent-words
  use: event
  means: recurrent
  why: These count only shortly before a cancer or a tumour, as a nerve or an infection can be recurrent too.
  terms: [recurrent, oligorecurrent]
  matches: ["[Recurrent] colon cancer."]
- id: recurrence-not-stated
  use: recurrence_not_stated
  why: Near one of these, a recurrence is denied, feared or looked for.
  terms: [no, not, never, without, nor, negative, free, if, risk, score, chance, rate, prevent, reduce, exclude, excluded,
    rule, assess, evaluate, evaluation, monitor, surveillance, query, possible, possibly, concern, concerning, versus, vs,
    or, "?", unlikely, signs, symptoms, against, than, fear, worried, often, usually, rare, most, can, may, could,
    would, should, will]
- id: later-in-a-history
  use: later_event
  why: What follows one of these is not dated by a date before it.
  terms: [now, new, newly, later, then, subsequently, subsequent, since, until, currently, recently, today, followed]
- id: dates-of-no-event
  use: date_of_no_event
  why: A date shortly after one of these is of a birth, a signature or an earlier study.
  terms: [dob, born, birth, signed, authorised, authorized, validated, verified, reported, printed, received, collected, compared, comparison,
    unchanged, stable, quit, scheduled, planned, due]
- id: words-round-a-diagnosis-date
  use: diagnosis_date_filler
  why: A line of these alone, with a word for diagnosis and a date, dates the report's own cancer.
  terms: [date, of, initial, initially, original, originally, first, he, she, it, this, was, the, patient, in, on, cancer]
- {id: days, use: time_unit, means: D, terms: [day, days]}
- {id: weeks, use: time_unit, means: W, terms: [week, weeks, wk, wks]}
- {id: months-of-time, use: time_unit, means: M, terms: [month, months, mo, mos, mths]}
- {id: years, use: time_unit, means: Y, terms: [year, years, yr, yrs]}
- id: words-before-a-time-ago
  use: relative_date_filler
  why: Only these may stand between a cancer and the words that say how long ago it was found.
  terms: [about, approximately, approx, around, roughly, some, nearly, almost, just, only, over, earlier, a, an, couple, and,
    which, that, who, is, were, had, has, been, having, with, as, left, right]
