// The cohort summary. It counts the answers as they now stand, corrections included.

const SIZE_BOUNDS_MM = [10, 20, 30, 50, 70, 100];
const SIZE_BANDS = [
  ...SIZE_BOUNDS_MM.map((bound, index) =>
    index ? `>${SIZE_BOUNDS_MM[index - 1]} to ${bound} mm` : `Up to ${bound} mm`,
  ),
  `Over ${SIZE_BOUNDS_MM.at(-1)} mm`,
  sizeName(null),
];
const NO_SPREAD = "None";

function sizeBand(mm) {
  return mm === null ? sizeName(null) : SIZE_BANDS[SIZE_BOUNDS_MM.filter((bound) => mm > bound).length];
}

function spreadBars({ spread }) {
  const firm = (group) => spread.some((each) => each.group === group && each.status === "present");
  const names = spread.map(({ group }) => capital(hedged(spaced(group), firm(group) ? "present" : "possible")));
  return names.length ? unique(names) : [NO_SPREAD];
}

/** An organ's code with no general subsite, such as C76, holds unlike parts, and no one of their names fits all. */
const siteBar = ({ site }) =>
  siteName(siteFacts(organOf(site)).code.endsWith(".9") ? organOf(site) : siteFacts(site).code);

const eachReport = () => reports.map((report) => ({ reports: [report] }));
const findingBar = ({ reports: [report] }) =>
  report.error ? reportSummary(report) : FINDINGS[answerOf(report).finding];

/** `bars` names the bars that a tumour or report counts towards. Without an `order`, the longest come first. */
const CHARTS = {
  "Primary sites": { kind: "site", noun: "tumour", bars: (tumour) => [siteBar(tumour)] },
  Sizes: { kind: "size", noun: "tumour", order: SIZE_BANDS, bars: ({ mm }) => [sizeBand(mm)] },
  "Metastatic sites": { kind: "spread", noun: "tumour", bars: spreadBars },
  Findings: { kind: "finding", noun: "report", bars: (one) => [findingBar(one)] },
};

function reportsOfBar({ chart, bar }) {
  const { noun, bars } = CHARTS[chart];
  const subjects = noun === "tumour" ? cohortTumours() : eachReport();
  return new Set(subjects.filter((each) => bars(each).includes(bar)).flatMap((each) => each.reports));
}

function showOnly(filter, facet = null) {
  byId("filter").value = filter;
  byId("search").value = "";
  list.facet = facet;
  searchList();
  keepPlace();
}

function drawChart(title, subjects) {
  const { kind, noun, order, bars } = CHARTS[title];
  const counts = new Map(order?.map((name) => [name, 0]));
  const total = subjects.length;
  for (const name of subjects.flatMap(bars)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const isRest = (name) => name === NO_SPREAD || name === sizeName(null);
  const sorted = order ? [...counts] : [...counts].sort((a, b) => isRest(a[0]) - isRest(b[0]) || b[1] - a[1]);
  const most = Math.max(1, ...sorted.map(([name, count]) => (isRest(name) ? 0 : count)));
  const rows = sorted.map(([name, count]) => {
    const bar = el("i");
    bar.style.width = `${(100 * count) / most}%`;
    const facet = { chart: title, bar: name };
    return el(
      "button.bar",
      { title: name, disabled: !count, onclick: () => showOnly("All reports", facet) },
      el("span", name),
      el("span", !isRest(name) && bar),
      el("b", number(count)),
      el("span.note", percent(count / total)),
    );
  });
  return el(
    `section.chart.${kind}`,
    el("header", el("h3", title), el("span.note", counted(total, noun))),
    total ? rows : el("p.note", "No report shows a tumour."),
  );
}

function drawOverview() {
  const count = (filter) => reports.filter(FILTERS[filter]).length;
  const tile = (filter, note) => {
    const kind = filter === "Failed" && count(filter) ? "button.tile.failed" : "button.tile";
    return el(
      kind,
      { onclick: () => showOnly(filter) },
      el("h3", filter),
      el("b", number(count(filter))),
      el("p", note),
    );
  };
  const share = (filter, whole, name) => (whole ? `${percent(count(filter) / whole)} of ${name}` : "none yet");
  const tumours = cohortTumours();
  const flagged = count(FLAGGED) + count("Flagged, reviewed");
  list.toCheck = patientsToCheck();
  const start = { id: "start", disabled: !readable.some(isOpen), onclick: () => goOn() };
  const charts = Object.entries(CHARTS).map(([title, { noun }]) =>
    drawChart(title, noun === "tumour" ? tumours : eachReport()),
  );
  fill(
    byId("overview"),
    el(
      "header",
      el(
        "div",
        el("h2", "Cohort summary"),
        el("p.note", "Answers as they now stand. Click a figure to list its reports."),
      ),
      el("button.main", start, decisions.size ? "Continue reviewing " : "Start reviewing ", el("kbd", "Enter")),
    ),
    el(
      "div.tiles",
      tile(
        "All reports",
        joined(counted(tumours.length, "tumour"), patients.length && counted(patients.length, "patient")),
      ),
      tile(FLAGGED, `of ${number(flagged)} flagged`),
      tile("Reviewed", share("Reviewed", readable.length, "those read")),
      tile("Corrected", share("Corrected", decisions.size, "those reviewed")),
      tile("Failed", "could not be read"),
      patients.length > 0 && tile(TO_CHECK, `reports of ${counted(list.toCheck.size, "patient")}`),
    ),
    el("div.charts", el("div", charts[3], charts[0]), el("div", charts[1], charts[2])),
    el(
      "footer",
      el("span.note", joined(...Object.entries(page.versions).map((pair) => capital(pair.join(" "))))),
      el(
        "button.quiet",
        { id: "forget", disabled: !decisions.size, onclick: forgetAll },
        "Remove my decisions from this browser",
      ),
    ),
  );
}

function forgetAll() {
  const all = counted(decisions.size, "decision");
  if (!confirm(`Remove this page's ${all}? Download your labels first if you want to keep them.`)) return;
  decide([...decisions.keys()].map((report) => [report, undefined]));
  say(`Removed ${all}. Press Z to undo.`);
}
