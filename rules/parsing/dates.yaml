# The dates in a history. Where two patterns match at one place, the earlier in this file is taken.
patterns:
- id: date-start
  use: part
  regex: '(?<![\w/:\#$]|\d[.,]|\w-(?=\d{4}))'
- id: whole-year
  use: part
  regex: '(?P<year>19[5-9]\d|20[0-4]\d)'
- id: date-year-first
  use: date
  regex: '{{date-start}} {{whole-year}} [-/.] (?P<month>\d\d?) (?: [-/.] (?P<day>\d\d?) )? (?!\d)'
  matches: ["Colon cancer, diagnosed [2021-03-05].", "Colon cancer ([2021.03])."]
- id: date-in-numbers
  use: date
  why: Which of the first two numbers is the month is settled by the report's other dates.
  regex: |
    {{date-start}} (?P<first>\d\d?) (?P<mark>[-/.]) (?P<second>\d\d?) (?P=mark) (?: {{whole-year}} | (?P<year>\d\d) )
    (?![\d/%])
  matches: ["Colon cancer, diagnosed [3/15/2021].", "Colon cancer, diagnosed [15.03.21]."]
- id: date-day-first
  use: date
  regex: |
    {{date-start}} (?P<day>\d\d?) (?:st|nd|rd|th)? (?:\sof)? [\s/-]? (?P<name>{{month_name}})
    (?: [\s.,/-]{0,2} {{whole-year}} | - (?P<year>\d\d) ) (?!\d)
  matches: ["Colon cancer, diagnosed on [5th March 2021].", "Colon cancer, diagnosed [05-Mar-21]."]
- id: date-month-first
  use: date
  regex: |
    \b (?P<name>{{month_name}}) \.? (?: \s (?P<day>\d\d?) (?:st|nd|rd|th)? | \sof )?
    (?: [\s,/-]{1,2} {{whole-year}} | \s?['’] (?P<year>\d\d) ) (?!\d)
  matches: ["Colon cancer, diagnosed [March 5, 2021].", "Colon cancer, diagnosed in [March of 2021]."]
- id: date-month-and-year
  use: date
  regex: '{{date-start}} (?P<month>\d\d?) [-/.] {{whole-year}} (?!\d)'
  matches: ["Colon cancer, Dx [03/2021]."]
- id: date-year-alone
  use: date
  regex: |
    {{date-start}} (?<! \b{{not_a_year}} [\s.,(]{1,3} ) {{whole-year}}
    (?! [\w/%] | [.,:;]\d | -\d{5} | \s?{{not_a_year}}\b )
  matches: ["Colon cancer, resected in [2021]."]
  rejects: ["Endometrial cancer, FIGO [2009] stage IA.", "Colon cancer, on capecitabine [2000] mg."]
- id: time-ago
  use: relative_date
  at: [ago, back, earlier, previously, prior, before]
  why: With no `count`, or with "earlier", which may count from another event, it says only that the cancer was known.
  regex: |
    (?<= \b (?: (?P<count> \d\d? | {{number}} | an? ) | few | several | many | some | of | half ) [\s-] (?P<unit>{{time_unit}}) \s )
    (?: ago | back | (?P<vague> earlier | previously | prior | before ) ) \b
  matches: ["Colon cancer, diagnosed two years [ago]."]
- id: last-or-this-period
  use: relative_date
  at: [last, this]
  regex: '(?: (?P<last>last) | this ) \s (?P<unit>{{time_unit}}) \b'
  matches: ["Colon cancer, diagnosed [last month]."]
- id: month-with-no-year
  use: relative_date
  at: [last, this, in]
  regex: |
    (?: last | this (?:\spast)? | in (?:\s(?:early|late|mid))? ) [\s-] (?P<name>{{month_name}}) \b
    (?: (?:\sof)? \s (?: (?P<last>last) | this ) \s (?P<unit>{{time_unit}}) \b | (?! (?:\sof)? [\s.,'’/-]{0,2} \d ) )
  matches: ["Colon cancer, diagnosed [in May]."]
