// A patient's lesion sizes over time. A series is {name, points}, and a point is {report, mm}.

const PLOT = { width: 640, height: 230, left: 52, right: 44, top: 12, bottom: 28, colours: 6, leastGap: 76 };

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return fill(element, children);
}

/** The tracks that merging followed, with their sizes as they now stand, and then each lesion that is on none. */
function seriesOf(patient) {
  const nameOf = ({ site, laterality }) => capital([laterality, siteFacts(site).name].filter(Boolean).join(" "));
  const loose = new Map(patient.reports.map((report) => [report, answerOf(report).lesions]));
  const point = ({ report: id, mm }) => {
    const report = byName.get(id);
    const lesion = loose.get(report)?.find(({ from }) => report.lesions[from]?.mm === mm);
    if (lesion) loose.set(report, without(loose.get(report), lesion));
    // A lesion that has gone is measured as nought, and is none of its report's.
    return lesion ? [{ report, mm: lesion.size_mm }] : mm === 0 ? [{ report, mm }] : [];
  };
  const tracks = patient.merged.flatMap((merged) => merged.lesion_tracks ?? []);
  const followed = tracks.map((track) => ({ name: nameOf(sided(track)), points: track.measurements.flatMap(point) }));
  const single = [...loose].flatMap(([report, lesions]) => {
    return lesions.map((lesion) => ({ name: nameOf(lesion), points: [{ report, mm: lesion.size_mm }] }));
  });
  const primaries = tumoursOf(patient).map((tumour) => {
    const isUnplotted = (report) => !answerOf(report).lesions.some(({ size_mm }) => size_mm === answerOf(report).mm);
    const sized = tumour.reports.filter((report) => answerOf(report).mm && isUnplotted(report));
    const points = sized.map((report) => ({ report, mm: answerOf(report).mm }));
    return { name: `Primary tumour, ${siteFacts(answerFor(tumour, "primary_site").site).name}`, points };
  });
  return [...primaries, ...followed, ...single].filter(({ points }) => points.length);
}

const dayOf = ({ report }) => (/^\d{4}-\d\d-\d\d$/.test(report.report_date) ? Date.parse(report.report_date) : NaN);

/** A step of 1, 2 or 5 times a power of ten that reaches `most` in at most five. */
function stepFor(most) {
  const power = 10 ** Math.floor(Math.log10(most / 5));
  return [1, 2, 5, 10].map((factor) => factor * power).find((step) => 5 * step >= most);
}

function drawAxes(points, x, y, step, steps) {
  const levels = Array.from({ length: steps + 1 }, (_, index) => Number((index * step).toFixed(3)));
  let last = -Infinity;
  const dated = points
    .toSorted((a, b) => dayOf(a) - dayOf(b))
    .filter((each) => x(each) - last >= PLOT.leastGap && (last = x(each)));
  return [
    levels.map((mm) => [
      svg("line", { x1: PLOT.left, x2: PLOT.width, y1: y(mm), y2: y(mm) }),
      svg("text", { x: PLOT.left - 6, y: y(mm) + 4, "text-anchor": "end" }, `${mm} mm`),
    ]),
    dated.map((each) =>
      svg("text", { x: x(each), y: PLOT.height - 8, "text-anchor": "middle" }, each.report.report_date),
    ),
  ];
}

function drawPlot(series) {
  const lines = series.map(({ name, points }) => ({
    name,
    points: points.filter((each) => !Number.isNaN(dayOf(each))),
  }));
  const all = lines.flatMap(({ points }) => points);
  if (!all.length) return el("p.note", "These reports have no dates, so their sizes cannot be plotted.");
  const [first, last] = [Math.min(...all.map(dayOf)), Math.max(...all.map(dayOf))];
  const most = Math.max(1, ...all.map(({ mm }) => mm));
  const [step, start] = [stepFor(most), PLOT.left + PLOT.right];
  const steps = Math.ceil(most / step);
  const x = (each) =>
    start + (PLOT.width - start - PLOT.right) * (last > first ? (dayOf(each) - first) / (last - first) : 0.5);
  const y = (mm) => PLOT.top + (PLOT.height - PLOT.top - PLOT.bottom) * (1 - mm / (step * steps));
  const drawn = lines.map(({ name, points }, index) => {
    const dots = points.map((each) => {
      const title = svg("title", {}, `${name}: ${each.mm} mm on ${each.report.report_date}, in ${each.report.id}`);
      return Object.assign(svg("circle", { cx: x(each), cy: y(each.mm), r: 4.5 }, title), {
        onclick: () => show(each.report),
      });
    });
    const end = points.at(-1);
    const mark = end && svg("text", { x: x(end) + 7, y: y(end.mm) + 4 }, index + 1);
    const line = svg("polyline", { points: points.map((each) => [x(each), y(each.mm)]).join(" ") });
    return svg("g", { class: `series-${index % PLOT.colours}` }, line, dots, mark);
  });
  const box = { viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: "img", "aria-label": "Sizes over time", id: "plot" };
  return svg("svg", box, drawAxes(all, x, y, step, steps), drawn);
}

function sizesOverTime(patient) {
  const series = seriesOf(patient);
  const key = series.map(({ name, points }, index) => {
    return el(
      `li.series-${index % PLOT.colours}`,
      el("i", index + 1),
      el("b", name),
      ` ${points.map(({ mm }) => mm).join(" → ")} mm`,
    );
  });
  return (
    series.length > 0 &&
    el("section.chart", el("header", el("h3", "Sizes over time")), drawPlot(series), el("ul.series", key))
  );
}
