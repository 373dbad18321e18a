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
  return spread.length ? spread.map((each) => capital(spreadName(each))) : [NO_SPREAD];
}

/** `bars` names the bars that a report counts towards. Without an `order`, the longest come first. */
const CHARTS = [
  { title: "Primary sites", kind: "site", bars: (answer) => (answer.site ? [siteName(organOf(answer.site))] : []) },
  { title: "Sizes", kind: "size", order: SIZE_BANDS, bars: (answer) => (answer.site ? [sizeBand(answer.mm)] : []) },
  { title: "Metastatic sites", kind: "spread", bars: (answer) => (answer.site ? spreadBars(answer) : []) },
  { title: "Findings", kind: "finding", bars: (answer, report) => [findingOf(report, answer, decisions.has(report))] },
];

function showOnly(filter, facet = null) {
  byId("filter").value = filter;
  byId("search").value = "";
  list.facet = facet;
  filterList();
}

function drawChart({ title, kind, order, bars }) {
  const barsOf = (report) => bars(answerOf(report), report);
  const counts = new Map(order?.map((name) => [name, 0]));
  let total = 0;
  for (const names of reports.map(barsOf)) {
    total += names.length > 0;
    for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const isRest = (name) => name === NO_SPREAD || name === sizeName(null);
  const sorted = order ? [...counts] : [...counts].sort((a, b) => isRest(a[0]) - isRest(b[0]) || b[1] - a[1]);
  const most = Math.max(1, ...sorted.map(([name, count]) => (isRest(name) ? 0 : count)));
  const rows = sorted.map(([name, count]) => {
    const bar = el("i");
    bar.style.width = `${(100 * count) / most}%`;
    const facet = { name: `${title}: ${name}`, holds: (report) => barsOf(report).includes(name) };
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
    el(
      "header",
      el("h3", title),
      el("span.note", counted(total, "report") + (kind === "finding" ? "" : " with a tumour")),
    ),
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
  const withTumour = readable.filter((report) => answerOf(report).site).length;
  const start = { id: "start", disabled: !readable.some(isOpen), onclick: () => goOn() };
  const charts = CHARTS.map(drawChart);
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
      tile("All reports", `${number(withTumour)} with a tumour`),
      tile("Flagged", `${percent(count("Flagged") / (readable.length || 1))} to review first`),
      tile("Reviewed", share("Reviewed", readable.length, "those read")),
      tile("Corrected", share("Corrected", decisions.size, "those reviewed")),
      tile("Failed", "could not be read"),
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
