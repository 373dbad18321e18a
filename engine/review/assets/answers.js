// An answer is what a label needs: {site, side, siteAt, mm, sizeAt, spread: [{group, status, at}], also}.
// It holds codes, numbers and [start, end] offsets and no text, so it can be stored. Edits return a new answer.

const NO_TUMOUR = { site: null, side: null, siteAt: null, mm: null, sizeAt: null, spread: [], also: {} };

const firstSpan = (value) => value?.evidence[0]?.slice(0, 2) ?? null;
const sameSpan = (a, b) => a?.[0] === b?.[0] && a?.[1] === b?.[1];
const quoteOf = (report, span) => (span ? report.text.slice(span[0], span[1]) : null);
const organOf = (code) => code.slice(0, 3);
const siteFacts = (code) => page.sites[code] ?? page.sites[organOf(code)] ?? { name: "unlisted site", group: "other" };
const siteName = (code) => (code ? `${code} ${siteFacts(code).name}` : "No tumour");
const sizeName = (mm) => (mm === null ? "No size stated" : `${mm} mm`);
const spreadName = ({ group, status }) => spaced(group) + (status === "possible" ? " (possible)" : "");

function engineAnswer(report) {
  return (report.answer ??= {
    site: report.primary_site?.code ?? null,
    side: report.primary_site?.laterality ?? null,
    siteAt: firstSpan(report.primary_site),
    mm: report.primary_size?.mm || null,
    sizeAt: firstSpan(report.primary_size),
    spread: [...new Set(report.metastases.map((each) => each.group))].map((group) => {
      const sites = report.metastases.filter((each) => each.group === group);
      const best = sites.find((each) => each.status === "present") ?? sites[0];
      return { group, status: best.status, at: firstSpan(best) };
    }),
    also: {},
  });
}

/** The fields in which two answers differ. Pointing at other evidence for the same value is no difference. */
function differences(a, b) {
  const groups = (answer) => answer.spread.map(spreadName).sort().join();
  const same = {
    site: a.site === b.site,
    side: a.side === b.side,
    size: a.mm === b.mm,
    spread: groups(a) === groups(b),
  };
  return Object.keys(same).filter((field) => !same[field]);
}

function withSite(answer, site, siteAt, side) {
  if (site === null) return NO_TUMOUR;
  side = siteFacts(site).paired ? (side ?? answer.side) : null;
  return { ...answer, site, siteAt, side, also: { ...answer.also, also_sites: undefined } };
}

function withSize(answer, mm, sizeAt) {
  return { ...answer, mm, sizeAt, also: { ...answer.also, also_sizes_mm: undefined } };
}

/** A status of null removes the group. A named site takes the place of spread with no site. */
function withSpread(answer, group, status, at) {
  const others = answer.spread.filter((each) => each.group !== group && !(status && each.group === page.unspecified));
  return { ...answer, spread: status ? [...others, { group, status, at }] : others };
}

function withRival(answer, rival) {
  const at = firstSpan(rival);
  return rival.field === "site" ? withSite(answer, rival.value, at, rival.side) : withSize(answer, rival.value, at);
}

const FINDINGS = { malignant: "Malignant", history: "Past cancer", suspected: "Cancer suspected", none: "No tumour" };

function findingOf(report, answer, reviewed) {
  if (report.error) return "Could not be read";
  if (answer.site) return FINDINGS[report.finding === "history" ? "history" : "malignant"];
  return FINDINGS[report.finding === "suspected" && !reviewed ? "suspected" : "none"];
}

const isCode = (code) => typeof code === "string" && /^C\d\d(\.\d)?$/.test(code);
const isSize = (mm) => Number.isFinite(mm) && mm > 0;
const isSpan = (span) => span === null || (Array.isArray(span) && span.length === 2 && span.every(Number.isInteger));
const allOrNull = (list, test) => Array.isArray(list) && list.every((each) => each === null || test(each));

/** Whether something from storage or a file has the shape of an answer. */
function isAnswer(answer) {
  return (
    allOrNull([answer.site, ...(answer.also.also_sites ?? [])], isCode) &&
    allOrNull([answer.mm, ...(answer.also.also_sizes_mm ?? [])], isSize) &&
    [null, ...page.sides].includes(answer.side) &&
    [answer.siteAt, answer.sizeAt].every(isSpan) &&
    answer.spread.every(
      ({ group, status, at }) => page.groups.includes(group) && ["present", "possible"].includes(status) && isSpan(at),
    )
  );
}
