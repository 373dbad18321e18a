# Where a registrar looks for the tumour's size, best first. docs/sizes.md gives the registry rules behind the order.
size_sources:
- id: pathology
  report_kind: pathology
  order: [correction, synoptic, checklist, diagnosis, microscopic, gross, history]
- {id: imaging, report_kind: imaging, order: [correction, report, history]}
- {id: note, report_kind: note, order: [correction, pathology, imaging, unknown, examination]}
