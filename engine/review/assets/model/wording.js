// An answer in words. Two answers differ in a field where its words do, so other evidence is no difference.

const FINDINGS = { malignant: "Malignant", history: "Past cancer", suspected: "Cancer suspected", none: "No tumour" };

const siteName = (code) => (code ? `${code} ${siteFacts(code).name}` : "No tumour");
const sidedName = ({ site, laterality }) => siteName(site) + (laterality ? `, ${laterality}` : "");
const sizeName = (mm, comparator) => (mm === null ? "No size stated" : `${comparator ?? ""}${mm} mm`);
const histologyName = (code) => `${code} ${page.histologies[code]?.name ?? "unlisted histology"}`;
const hedged = (name, status) => name + (status === "possible" ? " (possible)" : "");
const spreadName = (each) =>
  [hedged(placeName(each), each.status), each.extent, each.past && "past"].filter(Boolean).join(", ");
const benignName = (each) =>
  joined(histologyName(each.histology), sidedName(each), each.size_mm && `${each.size_mm} mm`);
const listed = (names) => [...names].sort().join("; ");

function lesionName({ site, laterality, size_mm, prior_mm, nature }) {
  const parts = [laterality, siteFacts(site).name, `${size_mm} mm`, prior_mm && `(was ${prior_mm} mm)`];
  return parts.filter(Boolean).join(" ") + (nature === "unstated" ? "" : `, ${nature}`);
}

function markerName({ biomarkers, biomarker_values }, name) {
  const value = biomarker_values[name];
  return [name, biomarkers[name], value && `(${value})`].filter(Boolean).join(" ");
}

function nodesName({ nodes_positive: positive, nodes_examined: examined }) {
  return (positive ?? examined) !== null && `${positive ?? "?"} of ${examined ?? "?"} positive`;
}

function marginsName({ margins, closest_margin_mm: mm }) {
  return margins && margins + (mm === null ? "" : `, closest ${mm} mm`);
}

/** Each field's value in words, or nothing where the answer has none. */
const STATED = {
  finding: ({ finding }) => FINDINGS[finding],
  site: ({ site }) => site && siteName(site),
  side: ({ side }) => side,
  size: ({ mm, comparator, treated }) => mm && sizeName(mm, comparator) + (treated ? " after treatment" : ""),
  spread: ({ spread }) => listed(spread.map(spreadName)),
  suspected: ({ suspected }) => suspected && sidedName(suspected),
  histology: ({ abstract }) => abstract.histology && histologyName(abstract.histology),
  grade: ({ abstract }) => abstract.grade && `${abstract.grade} (${spaced(abstract.grade_system ?? "any system")})`,
  tnm: ({ abstract }) => [abstract.t, abstract.n, abstract.m].filter(Boolean).join(" "),
  nodes: ({ abstract }) => nodesName(abstract),
  stage_group: ({ abstract }) => abstract.stage_group,
  biomarkers: ({ abstract }) => listed(Object.keys(abstract.biomarkers).map((name) => markerName(abstract, name))),
  margins: ({ abstract }) => marginsName(abstract),
  lymphovascular_invasion: ({ abstract }) => abstract.lymphovascular_invasion,
  perineural_invasion: ({ abstract }) => abstract.perineural_invasion,
  breslow: ({ abstract }) => abstract.breslow_mm !== null && `${abstract.breslow_mm} mm`,
  procedure: ({ abstract }) => abstract.procedure,
  response: ({ abstract }) => abstract.response,
  lesions: ({ lesions }) => listed(lesions.map(lesionName)),
  others: ({ others }) => listed(others.map(sidedName)),
  benign: ({ benign }) => benign && benignName(benign),
  reportable: ({ reportable }) => (reportable ? "yes" : "no"),
};

const inWords = remembered((answer) => {
  return Object.fromEntries(Object.entries(STATED).map(([field, stated]) => [field, stated(answer) || null]));
});

function differences(a, b) {
  return a === b ? [] : Object.keys(STATED).filter((field) => inWords(a)[field] !== inWords(b)[field]);
}

function summaryOf(answer) {
  const { finding, site, side, size, suspected, benign } = inWords(answer);
  if (!site) return joined(benign ?? finding, suspected);
  return joined(site + (side ? `, ${side}` : ""), size, answer.spread.map(spreadName).join(", "));
}
