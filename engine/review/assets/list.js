// The searchable list. Only the rows in view exist, so its length costs nothing.

const ROW_HEIGHT = 56;
const SPARE_ROWS = 6;
const STATUSES = { failed: "Failed", flagged: "Flagged", accepted: "Accepted", corrected: "Corrected", open: "" };
const FILTERS = {
  "All reports": () => true,
  "Not reviewed": isOpen,
  Flagged: (report) => report.needs_review && !report.error,
  Reviewed: (report) => decisions.has(report),
  Corrected: (report) => statusOf(report) === "corrected",
  Failed: (report) => Boolean(report.error),
};

// `shown` changes only when the search or a filter does, so that a report does not vanish while it is corrected.
const list = { shown: reports, current: null, terms: [], facet: null, onOpen() {} };

function summaryOf(report) {
  const answer = answerOf(report);
  if (!answer.site) return findingOf(report, answer, decisions.has(report));
  const site = siteName(answer.site) + (answer.side ? `, ${answer.side}` : "");
  return joined(site, answer.mm && sizeName(answer.mm), answer.spread.map(spreadName).join(", "));
}

/** A pattern for each word, and for each phrase in quotes. */
function searchTerms(query) {
  return Array.from(query.matchAll(/["“]([^"”]*)["”]?|\S+/g), (found) => (found[1] ?? found[0]).trim())
    .filter(Boolean)
    .map((term) => new RegExp(term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+"), "i"));
}

function matches(report, term) {
  return term.test(report.text) || term.test(joined(report.id, report.patient_id, report.error, summaryOf(report)));
}

function filterList() {
  const [filter, facet] = [FILTERS[byId("filter").value], list.facet];
  list.terms = searchTerms(byId("search").value);
  list.shown = reports.filter(
    (report) => filter(report) && (!facet || facet.holds(report)) && list.terms.every((term) => matches(report, term)),
  );
  const all = counted(reports.length, "report");
  byId("count").textContent = list.shown.length < reports.length ? `${number(list.shown.length)} of ${all}` : all;
  fill(byId("facet"), facet && `${facet.name} ×`).hidden = !facet;
  byId("list").scrollTop = 0;
  drawList();
}

function badge(report) {
  const status = statusOf(report);
  return STATUSES[status] && el(`span.badge.${status}`, STATUSES[status]);
}

function drawRow(report, place) {
  const summary = summaryOf(report);
  const row = el(
    "div.row",
    {
      role: "option",
      title: `${report.id}\n${summary}`,
      ariaSelected: report === list.current,
      ariaPosInSet: place + 1,
      ariaSetSize: list.shown.length,
      onclick: () => list.onOpen(report),
    },
    el("div", el("b", report.id), badge(report)),
    el("p", summary),
  );
  Object.assign(row.style, { top: `${place * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` });
  return row;
}

function drawList() {
  byId("rows").style.height = `${list.shown.length * ROW_HEIGHT}px`;
  const first = Math.max(0, Math.floor(byId("list").scrollTop / ROW_HEIGHT) - SPARE_ROWS);
  const inView = list.shown.slice(first, first + Math.ceil(innerHeight / ROW_HEIGHT) + 2 * SPARE_ROWS);
  const rows = inView.map((report, index) => drawRow(report, first + index));
  fill(byId("rows"), rows.length ? rows : el("p.note", "No report matches."));
}

function revealCurrent() {
  const [place, box] = [list.shown.indexOf(list.current), byId("list")];
  if (place >= 0) {
    const lowest = (place + 2) * ROW_HEIGHT - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), (place - 1) * ROW_HEIGHT);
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
