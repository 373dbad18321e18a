# What each section is for. A section that is listed nowhere is trusted only in passing.
section_roles:
- {id: no-heading, sections: [none], trust: final}
- {id: conclusions, sections: [diagnosis, impression], trust: final, is_conclusion: true}
- id: checklist
  sections: [synoptic]
  trust: final
  is_conclusion: true
  node_counts: repeated
  size_source: synoptic
- {id: addendum, sections: [addendum], trust: described, is_conclusion: true, node_counts: repeated}
- {id: findings, sections: [findings], trust: described}
- {id: comment, sections: [comment], trust: described, diagnoses: false}
- id: microscopic
  sections: [microscopic]
  trust: described
  diagnoses: false
  node_counts: repeated
  size_source: microscopic
- id: gross
  why: What looks like a node or a tumour to the naked eye may prove not to be one.
  sections: [gross, blocks]
  is_provisional: true
  diagnoses: false
  node_counts: candidates
  size_source: gross
- id: frozen
  sections: [frozen]
  trust: requested
  is_provisional: true
  diagnoses: false
  node_counts: repeated
  size_source: gross
- {id: history, sections: [history], trust: requested, is_request: true}
- {id: specimens, sections: [specimens], trust: requested, is_request: true, diagnoses: false}
- {id: technique, sections: [technique], is_request: true}
- {id: past-history, sections: [past_history], trust: requested}
