// What the page was made with: its reports, their patients, and the choices that the rules give.

function takeData(kind) {
  return Array.from(document.querySelectorAll(`script[data-${kind}]`), (block) => {
    block.remove();
    return JSON.parse(block.textContent);
  });
}

const [page] = takeData("page");
const inInputOrder = takeData("report");
const urgency = (report) => (report.error ? -2 : report.needs_review ? (report.confidence ?? 0) : 2);
const reports = [...inInputOrder].sort((a, b) => urgency(a) - urgency(b));
const readable = reports.filter((report) => !report.error);
// Failed reports come first, so of two with one id, these keep the one that was read.
const byKey = new Map(reports.map((report) => [report.key, report]));
const byName = new Map(reports.map((report) => [report.id, report]));

// A report with no date comes last.
const byDate = (a, b) => (a.report_date ?? "A").localeCompare(b.report_date ?? "A");
const patients = takeData("patient");
for (const patient of patients) {
  patient.reports = unique(patient.reports.map((id) => byName.get(id))).sort(byDate);
  for (const report of patient.reports) report.patient = patient;
}

/** The values that a key of a label may have, where they are few. */
function valuesOf(part, key) {
  const schema = page.label_schema.$defs[part].properties[key];
  return (schema.anyOf?.[0] ?? schema).enum;
}

const firstSpan = (value) => value?.evidence[0]?.slice(0, 2) ?? null;
const sameSpan = (a, b) => a?.[0] === b?.[0] && a?.[1] === b?.[1];
const overlaps = (a, b) => a[0] < b[1] && b[0] < a[1];
const quoteOf = (report, span) => (span ? report.text.slice(span[0], span[1]) : null);
