// The searchable list. Only the rows in view exist, so its length costs nothing.

const SPARE_ROWS = 6;
// An id is set in letters of one width, so the height that the longest needs is known before any is drawn.
const ID = { letterWidth: 7.6, lineHeight: 17, mostLines: 4, margin: 26 };
const ROW_BASE = 36;
const LONGEST_ID = Math.max(1, ...reports.map((report) => report.id.length));
const STATUSES = { failed: "Failed", flagged: "Flagged", accepted: "Accepted", corrected: "Corrected", open: "" };
const FLAGGED = "Flagged, not reviewed";
const TO_CHECK = "Patient to check";
const FILTERS = {
  "All reports": () => true,
  "Not reviewed": isOpen,
  [FLAGGED]: (report) => report.needs_review && isOpen(report),
  "Flagged, reviewed": (report) => report.needs_review && decisions.has(report),
  Reviewed: (report) => decisions.has(report),
  Corrected: (report) => statusOf(report) === "corrected",
  Failed: (report) => Boolean(report.error),
  ...(patients.length && { [TO_CHECK]: (report) => list.toCheck.has(report.patient) }),
};

// `found` changes only with the search, and `shown` keeps the open report, so that none vanishes while it is corrected.
const list = {
  found: reports,
  shown: reports,
  current: null,
  patient: null,
  terms: [],
  facet: null,
  toCheck: new Set(),
};

const reportSummary = (report) => (report.error ? "Could not be read" : summaryOf(answerOf(report)));

/** A pattern for each word, and for each phrase in quotes. */
function searchTerms(query) {
  return Array.from(query.matchAll(/["“]([^"”]*)["”]?|\S+/g), (found) => (found[1] ?? found[0]).trim())
    .filter(Boolean)
    .map((term) => new RegExp(term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+"), "i"));
}

/** Every value that the page shows, and each code also as registries write it, with no dot or slash. */
const searchable = remembered((answer) => {
  const words = joined(
    ...Object.values(inWords(answer)),
    ...answer.spread.map((each) => joined(each.code, spaced(each.group))),
  );
  return joined(words, ...(words.match(/C\d\d\.\d|\d{4}\/\d/g) ?? []).map((code) => code.replace(/\W/, "")));
});

function matches(report, term) {
  const facts = joined(report.id, report.patient_id, report.report_date, report.error, ...report.review_reasons);
  return term.test(report.text) || term.test(facts) || (!report.error && term.test(searchable(answerOf(report))));
}

function searchList() {
  list.terms = searchTerms(byId("search").value);
  const facet = list.facet && reportsOfBar(list.facet);
  list.found = reports.filter(
    (report) => (!facet || facet.has(report)) && list.terms.every((term) => matches(report, term)),
  );
  fill(byId("facet"), facet && `${list.facet.chart}: ${list.facet.bar} ×`).hidden = !facet;
  byId("list").scrollTop = 0;
  filterList([]);
}

function filterList(kept = list.shown.filter((report) => report === list.current)) {
  const filter = FILTERS[byId("filter").value];
  if (byId("filter").value === TO_CHECK) list.toCheck = patientsToCheck();
  list.shown = list.found.filter((report) => filter(report) || kept.includes(report));
  const count = list.shown.length - kept.filter((report) => !filter(report)).length;
  const all = counted(reports.length, "report");
  byId("count").textContent = count < reports.length ? `${number(count)} of ${all}` : all;
  drawList();
}

function patientsToCheck() {
  return new Set(patients.filter((patient) => tumoursOf(patient).some(awaitsReview)));
}

function rowHeight() {
  const letters = Math.max(1, Math.floor((byId("list").clientWidth - ID.margin) / ID.letterWidth));
  return ROW_BASE + ID.lineHeight * Math.min(ID.mostLines, Math.ceil(LONGEST_ID / letters));
}

function badge(report) {
  const status = statusOf(report);
  return STATUSES[status] && el(`span.badge.${status}`, STATUSES[status]);
}

function drawRow(report, place, height) {
  const summary = reportSummary(report);
  const row = el(
    "div.row",
    {
      role: "option",
      title: `${report.id}\n${summary}`,
      ariaSelected: report === list.current,
      ariaPosInSet: place + 1,
      ariaSetSize: list.shown.length,
      onclick: () => show(report),
    },
    el("b", report.id),
    el("div", el("p", summary), badge(report)),
  );
  Object.assign(row.style, { top: `${place * height}px`, height: `${height}px` });
  return row;
}

function drawList() {
  const height = rowHeight();
  byId("rows").style.height = `${list.shown.length * height}px`;
  const first = Math.max(0, Math.floor(byId("list").scrollTop / height) - SPARE_ROWS);
  const inView = list.shown.slice(first, first + Math.ceil(innerHeight / height) + 2 * SPARE_ROWS);
  const rows = inView.map((report, index) => drawRow(report, first + index, height));
  fill(byId("rows"), rows.length ? rows : el("p.note", "No report matches."));
}

function revealCurrent() {
  const [place, box, height] = [list.shown.indexOf(list.current), byId("list"), rowHeight()];
  if (place >= 0) {
    const lowest = (place + 2) * height - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), (place - 1) * height);
  }
  drawList();
}

function neighbour(step) {
  const place = list.shown.indexOf(list.current);
  return list.shown[place < 0 ? 0 : place + step];
}

/** The next report in the list that awaits review, going round to the top. */
function nextOpen() {
  return list.shown.slice(list.shown.indexOf(list.current) + 1).find(isOpen) ?? list.shown.find(isOpen);
}

fill(
  byId("filter"),
  Object.keys(FILTERS).map((name) => el("option", name)),
);
byId("list").addEventListener("scroll", drawList, { passive: true });
addEventListener("resize", drawList);
