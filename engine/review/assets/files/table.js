// The answers as they now stand, one row a report. The columns are among those of `engine extract`, with its values.

const MARKER_COLUMNS = ["ER", "PR", "HER2"];
const cellOf = (values) => unique(values).join("; ");

/** A loaded label may give only the organ. */
function wholeSite(code, engines) {
  return code && (engines?.startsWith(code) ? engines : siteFacts(code).code);
}

function siteColumns(report, { site, side, mm, comparator, dimensions, treated, spread, others, suspected }) {
  const code = wholeSite(site, report.primary_site?.code);
  const [present, possible] = ["present", "possible"].map((status) => spread.filter((each) => each.status === status));
  return {
    primary_site_code: code,
    primary_site_name: code && siteFacts(code).name,
    laterality: side,
    primary_size_mm: mm,
    size_dimensions_mm: dimensions.join(" x "),
    size_comparator: comparator,
    size_after_treatment: mm && treated,
    metastases: cellOf(present.map(placeName)),
    metastasis_codes: cellOf(present.map((each) => each.code)),
    metastasis_groups: cellOf(present.map((each) => each.group)),
    possible_metastases: cellOf(possible.map(placeName)),
    other_primaries: cellOf(others.map((each) => siteName(wholeSite(each.site)))),
    suspected_site_code: wholeSite(suspected?.site, report.suspected_site?.code),
    suspected_laterality: suspected?.laterality,
  };
}

function abstractColumns(report, { abstract }) {
  const { histology, t, n, m, biomarkers, biomarker_values, ...plain } = abstract;
  const engines = histology === report.histology?.code && report.histology;
  return {
    histology_code: histology,
    histology_name: histology && (engines?.name ?? page.histologies[histology]?.name ?? "unlisted histology"),
    tnm_t: t,
    tnm_n: n,
    tnm_m: m,
    ...plain,
    biomarkers: cellOf(Object.keys(biomarkers).map((name) => markerName(abstract, name))),
    ...Object.fromEntries(MARKER_COLUMNS.map((name) => [name.toLowerCase(), biomarkers[name]])),
  };
}

function tableRow(report) {
  const [answer, reviewed] = [answerOf(report), decisions.has(report)];
  const { id, patient_id, report_date, report_kind, error } = report;
  const { benign } = answer;
  return {
    ...{ id, patient_id, report_date, report_kind, finding: answer.finding },
    ...siteColumns(report, answer),
    ...abstractColumns(report, answer),
    lesion_count: error ? null : answer.lesions.length,
    reportable: answer.reportable,
    non_malignant_site_code: wholeSite(benign?.site),
    non_malignant_laterality: benign?.laterality,
    non_malignant_histology_code: benign?.histology,
    non_malignant_size_mm: benign?.size_mm,
    reviewed,
    needs_review: report.needs_review && !reviewed,
    review_reasons: reviewed ? null : cellOf(report.review_reasons),
    error,
    format_version: report.format_version,
  };
}

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
function csvCell(value) {
  if (typeof value === "number") return value;
  if (typeof value === "boolean") return capital(String(value));
  const text = value ?? "";
  return `"${/^(\s*[=+\-@]|[\t\r])/.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

function tableLines() {
  const rows = inInputOrder.map(tableRow);
  const columns = Object.keys(rows[0]);
  return [columns, ...rows.map((row) => columns.map((name) => csvCell(row[name])))].map((cells) => `${cells}\r\n`);
}
