// The three views, moving between them, and keeping the place over a reload and for the Back button.

let evidencePlace = -1;

function drawHeader() {
  byId("show-overview").ariaPressed = !list.current && !list.patient;
  byId("undo").disabled = !undoSteps.length;
  Object.assign(byId("progress"), { max: readable.length || 1, value: decisions.size });
  const flagged = readable.filter(FILTERS[FLAGGED]).length;
  const done = `${number(decisions.size)} of ${number(readable.length)} reviewed`;
  byId("tally").textContent = joined(done, flagged && `${number(flagged)} flagged left`);
  const earlier = earlierWork().length;
  byId("earlier-work").hidden = !earlier;
  byId("earlier-count").textContent =
    `${counted(earlier, "report")} here had a review on another page in this browser.`;
}

function drawReport(report) {
  byId("report-id").textContent = report.id;
  byId("report-facts").textContent = joined(capital(report.report_kind ?? ""), report.report_date);
  fill(byId("show-patient"), `Patient ${report.patient?.name} `, el("kbd", "P")).hidden = !report.patient;
  drawValues(report);
  drawText(report);
  if (picker.field) drawOptions();
}

const viewName = () => (list.current ? "report" : list.patient ? "patient" : "overview");
const focusView = () => byId(list.current ? "scroller" : viewName()).focus({ preventScroll: true });

function draw() {
  for (const name of ["overview", "patient", "report"]) byId(name).hidden = name !== viewName();
  drawHeader();
  if (list.current) drawReport(list.current);
  else if (list.patient) drawPatient(list.patient);
  else drawOverview();
  filterList();
}

function enter(report, patient) {
  closePicker();
  Object.assign(list, { current: report, patient });
  evidencePlace = -1;
  draw();
  revealCurrent();
  byId("scroller").scrollTop = byId("values").scrollTop = byId("patient").scrollTop = 0;
  const first = [".hit", "mark.size", "mark"].map((kind) => byId("text").querySelector(kind)).find(Boolean);
  if (report && first) reveal(first);
  focusView();
}

/** Shows a report, a patient, or with neither the summary. */
function show(report, patient = null) {
  enter(report, patient);
  keepPlace();
}

// A browser keeps addresses in its history, so they hold only digests. The search stays with the tab.
const PATIENT_MARK = "patient-";

function keepPlace() {
  const address = `#${list.current?.key ?? (list.patient ? PATIENT_MARK + list.patient.reports[0].key : "")}`;
  const state = { address, filter: byId("filter").value, search: byId("search").value, facet: list.facet };
  if (JSON.stringify(state) === JSON.stringify(history.state)) return;
  try {
    history[!history.state || history.state.address === address ? "replaceState" : "pushState"](state, "", address);
  } catch {
    // A browser limits how often the address may change. The next step will keep it.
  }
}

function returnToPlace() {
  const { filter, search = "", facet = null } = history.state ?? {};
  byId("filter").value = filter in FILTERS ? filter : "All reports";
  byId("search").value = search;
  list.facet = facet;
  searchList();
  const report = byKey.get(location.hash.slice(1).replace(PATIENT_MARK, "")) ?? null;
  if (location.hash.includes(PATIENT_MARK)) show(null, report?.patient ?? null);
  else show(report);
}

addEventListener("popstate", returnToPlace);
