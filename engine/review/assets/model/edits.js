// Changes to an answer. Each returns a new one, with what follows from the change.

const NO_SIZE = { mm: null, comparator: null, dimensions: [], treated: false };

/** By the rules' table, in which the last row that fits decides. */
function isReportable({ site, abstract, benign }) {
  if (!site) return Boolean(benign);
  const code = abstract.histology ?? page.any_cancer;
  const fits = (list, test) => !list.length || list.some(test);
  const rule = page.reportability.findLast(
    ({ sites, morphologies, behaviours }) =>
      fits(sites, (prefix) => siteFacts(site).code.startsWith(prefix)) &&
      fits(morphologies, (span) => span.slice(0, 4) <= code.slice(0, 4) && code.slice(0, 4) <= span.slice(-4)) &&
      fits(behaviours, (digit) => digit === code.at(-1)),
  );
  return rule?.is_reportable ?? false;
}

const rejudged = (answer) => ({ ...answer, reportable: isReportable(answer) });
const withAbstract = (answer, values) => ({ ...answer, abstract: { ...answer.abstract, ...values } });

function withoutCancer(answer) {
  const abstract = { ...abstractOf({}), procedure: answer.abstract.procedure };
  const site = { site: null, side: null, siteAt: null };
  return { ...answer, ...site, ...NO_SIZE, sizeAt: null, spread: [], others: [], abstract };
}

function withNoTumour(answer) {
  const lesions = answer.lesions.map((each) => (each.nature === "malignant" ? { ...each, nature: "unstated" } : each));
  const cleared = { finding: "none", suspected: null, benign: null, lesions, settles: [], also: {} };
  return rejudged({ ...withoutCancer(answer), ...cleared });
}

/** A cancer that was taken away comes back with all that the engine found of it. */
function withCancer(report, answer) {
  const engine = engineAnswer(report);
  if (answer.site) return answer;
  return engine.site ? engine : { ...answer, finding: "malignant", site: UNKNOWN_SITE, suspected: null };
}

/** With no side given, the side stays only within its organ. */
function withSite(report, before, site, siteAt, given) {
  if (site === null) return withNoTumour(before);
  const [answer, engine] = [withCancer(report, before), engineAnswer(report)];
  const known = [
    [answer.site, answer.side],
    [engine.site, engine.side],
    ...[before.suspected, ...answer.others].map((each) => [each?.site, each?.laterality]),
  ].find(([code]) => code?.startsWith(organOf(site)));
  const side = siteFacts(site).paired ? (given ?? known?.[1] ?? null) : null;
  const others = answer.others.filter((each) => each.site !== site || each.laterality !== side);
  siteAt ??= site === engine.site ? engine.siteAt : null;
  const moved = { ...answer, site, siteAt, side, others, also: { ...answer.also, also_sites: undefined } };
  return site === before.site ? moved : rejudged(moved);
}

function withFinding(report, answer, finding) {
  if (finding === "none") return rejudged({ ...withNoTumour(answer), benign: answer.benign });
  const { site, side, suspected } = answer;
  if (finding === "suspected") {
    const place = site && site !== UNKNOWN_SITE ? { site, laterality: side } : engineAnswer(report).suspected;
    return { ...withFinding(report, answer, "none"), finding, suspected: suspected ?? place };
  }
  const cancer = suspected ? withSite(report, answer, suspected.site, null, suspected.laterality) : answer;
  return { ...(cancer.site ? cancer : rejudged(withCancer(report, cancer))), finding };
}

/** The engine's own size comes back as the engine read it, unless it is now given with another sign. */
function withSize(report, answer, { mm, comparator, dimensions }, at) {
  const engine = engineAnswer(report);
  const isEngines = mm === engine.mm && comparator === engine.comparator;
  const size = mm === null ? NO_SIZE : { mm, comparator, dimensions: isEngines ? engine.dimensions : dimensions };
  const also = { ...answer.also, also_sizes_mm: undefined };
  return { ...answer, ...size, sizeAt: at ?? (isEngines ? engine.sizeAt : null), also };
}

const isSamePlace = (a, b) => a.code === b.code && a.place === b.place;

/** A named site that is present takes the place of spread with no site. */
function withSpread(answer, added) {
  const givesWay = (each) =>
    isSamePlace(each, added) || (each.group === page.unspecified && added.status === "present");
  return { ...answer, spread: [...answer.spread.filter((each) => !givesWay(each)), added] };
}

function withRival(report, answer, rival) {
  const at = firstSpan(rival);
  if (rival.field === "site") return withSite(report, answer, rival.value, at, rival.side);
  return withSize(report, answer, sizeAt(report, rival.value, at), at);
}
