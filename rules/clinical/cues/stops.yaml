# Words that end the reach of other cues.
cues:
- id: but
  effect: stop
  terms: [but, however, although, though, except, apart from, aside from, other than, whereas, while, yet, despite,
    besides, nevertheless, because, since, therefore, until]
  matches: ["No ascites [but] liver metastases."]
- id: same-person
  effect: stop
  stops: [negated, uncertain, hypothetical, historical, probable]
  why: After these a sentence goes on about the same person, who may be a relative.
  terms: [but (also|had|has|was|died|developed|later|then), due to, owing to, secondary to, which, who,
    because of]
  matches: ["Her mother had a stroke, [but also] breast cancer."]
- id: next-label
  effect: none
  why: A form that has lost a colon runs the last answer into this label.
  terms: [none (indication|indications|history)]
  matches: ["Comparison: [None Indication] renal cancer"]
- id: in-fact
  effect: stop
  terms: [in fact, actually, turned out]
  matches: ["What was thought to be a cyst was [in fact] a metastasis."]
- id: new-clause
  effect: stop
  stops: [negated, uncertain, hypothetical]
  terms: [(and|with) (there|a|an|one|two|three|multiple), and (was|is|has|had|underwent|showed),
    positive for, diagnosed with, (after|following), known,
    (was|were) (admitted|referred|diagnosed|found to|noted to), (confirming|supporting|indicating), stable, unchanged,
    and the, given, when, (was|were) (attempted|performed|done|administered|required|needed|offered)]
  matches: ["No ascites, [and there] are liver metastases."]
- id: back-to-the-patient
  effect: stop
  stops: [negated, uncertain, hypothetical, family]
  terms: [and (she|he|the patient)]
  matches: ["There is no family history, [and she] has breast cancer."]
- id: presents-with
  effect: stop
  stops: [negated, uncertain, hypothetical, historical]
  terms: [(presented|presents|presenting) with,
    and has (a|an)]
  matches: ["A man with a history of gout [presented with] liver metastases."]
- id: only-the-change
  effect: stop
  stops: [negated]
  why: What is denied is the change, and not the thing that did not change.
  terms: [(change|growth|response|increase|decrease|reduction|regression|enlargement|improvement) (of|in) the]
  matches: ["No measurable [growth of the] metastases."]
- id: next-item
  effect: stop
  stops: [not-seen, not-known]
  why: Checklists run their lines together, and this one follows the count of positive nodes.
  terms: [extranodal, extracapsular, extra (nodal|capsular)]
  matches: ["Metastasis in one node [extranodal] extension not identified."]
- id: the-patient
  effect: stop
  stops: [family]
  terms: [patient, she, he, (his|her) own, personally, herself, himself,
    pt]
  matches: ["Her mother says that [she] has breast cancer."]
- id: now
  effect: stop
  stops: [historical]
  terms: [now, new, newly, currently, (presented|presents|presenting), developed, recurrent, admitted, referred]
  matches: ["History of melanoma, [now] with liver metastases."]
- id: reason-for-the-visit
  effect: stop
  stops: [history-of]
  why: In "a man with a history of gout is starting chemotherapy" the history ends at the main verb.
  terms: [is, was, attended, returned, seen for, (has|have) (a|an), showed, shows, revealed, demonstrated, (with|and) (newly|biopsy proven),
    (has|had) (been|just), found to have, undergoing, receiving, awaiting]
  matches: ["A man with a history of gout [is] starting treatment for colon cancer."]
- id: the-patient-arrives
  effect: stop
  stops: [history-of, own-history, past-history, family]
  terms: [presents, presenting, attends, returns, here for, is (here|referred|seen), (comes|came) (in|to|today|for|with),
    seen today,
    referred for]
  matches: ["PMH of gout, [here for] treatment of colon cancer."]
- id: another-past-event
  effect: stop
  stops: [historical]
  why: The date that follows is that of the habit's end, and not of the cancer.
  terms: [(and|but) (quit|gave up|retired|stopped (smoking|drinking|work|working))]
  matches: ["He has rectal cancer [and quit] smoking ten years ago."]
