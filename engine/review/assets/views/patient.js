// One patient: the merged tumours with their conflicts, sizes over time, and the reports in date order.

const reportLink = (report) => report && el("button.link", { onclick: () => show(report) }, report.id);

function tumourValues(tumour) {
  const rows = Object.entries(MERGED).map(([name, { title, stated }]) => {
    const value = stated(answerFor(tumour, name));
    return value && el("tr", el("th", title()), el("td", value), el("td", reportLink(sourceOf(tumour, name))));
  });
  const spread = spreadIn(tumour).map(spreadName).join(", ") || "None";
  return el("table.values", el("tbody", rows, el("tr", el("th", "Metastases"), el("td", { colSpan: 2 }, spread))));
}

function drawConflict(tumour, name) {
  const [source, settler] = [sourceOf(tumour, name), settlerOf(tumour, name)];
  const rows = offersOf(tumour, name).map((report) => {
    const label = isOpen(report) ? "Accept the report and use this" : "Use this";
    const use =
      report === settler
        ? el("span.badge.accepted", "Chosen")
        : el("button", { onclick: () => settle(tumour, name, report) }, label);
    const note = joined(report.report_kind, report.report_date, report === source && "in use");
    return el(
      "tr",
      el("th", MERGED[name].stated(answerOf(report))),
      el("td", reportLink(report), el("p.note", note)),
      el("td", use),
    );
  });
  const isOpenConflict = isDisputed(tumour, name);
  const state = isOpenConflict ? "to settle" : settler ? "settled by you" : "settled by the order of sources";
  return el(
    isOpenConflict ? "details.conflict.disputed" : "details.conflict",
    { open: isOpenConflict || Boolean(settler) },
    el("summary", el("b", MERGED[name].title()), ` differs between reports: ${state}`),
    el("table", el("tbody", rows)),
  );
}

/** A doubt that merging has, with a link to each report that it is about. */
function drawDoubt(merged, reason) {
  const ids = merged.review_evidence.filter((each) => each.reason === reason).map((each) => each.report);
  const links = list.patient.reports.filter((report) => ids.includes(report.id)).map(reportLink);
  return [el("p.conflict.doubt", capital(reason)), links.length > 0 && el("p.note", links.flatMap((link) => [link, " "]))];
}

function drawTumour(tumour) {
  const { merged } = tumour;
  const site = sidedName({
    site: answerFor(tumour, "primary_site").site,
    laterality: answerFor(tumour, "laterality").side,
  });
  const note = tumour.reports.length ? counted(tumour.reports.length, "report") : "named only in passing";
  return el(
    "section.chart.tumour",
    el(
      "header",
      el("h2", site),
      el("span.note", joined(merged?.diagnosis_date && `diagnosed ${merged.diagnosis_date}`, note)),
    ),
    doubtsOf(tumour).map((reason) => drawDoubt(merged, reason)),
    conflictsOf(tumour).map((name) => drawConflict(tumour, name)),
    tumourValues(tumour),
  );
}

function timeline(patient) {
  const rows = patient.reports.map((report) =>
    el(
      "tr",
      el("th", report.report_date ?? "No date"),
      el("td", reportLink(report), el("p.note", joined(capital(report.report_kind ?? ""), reportSummary(report)))),
      el("td", badge(report)),
    ),
  );
  return el("section.chart", el("header", el("h3", "Reports")), el("table", { id: "timeline" }, el("tbody", rows)));
}

function drawPatient(patient) {
  const tumours = tumoursOf(patient);
  const benign = unique(patient.reports.map((report) => inWords(answerOf(report)).benign).filter(Boolean));
  const preview =
    tumours.some((tumour) => !tumour.isAsMerged) &&
    "This follows your corrections. The merge that counts is made by engine extract, with your labels.";
  const counts = joined(counted(tumours.length, "cancer"), counted(patient.reports.length, "report"));
  fill(
    byId("patient"),
    el("header", el("h2", `Patient ${patient.name}`), el("span.note", counts)),
    preview && el("p.note", preview),
    el(
      "div.charts",
      el(
        "div",
        tumours.map(drawTumour),
        benign.map((name) => el("section.chart", el("header", el("h3", FIELDS.benign.title)), el("p", name))),
        !tumours.length && el("section.chart", el("p", "No report shows a cancer.")),
      ),
      el("div", sizesOverTime(patient), timeline(patient)),
    ),
  );
}
