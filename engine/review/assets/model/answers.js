// An answer holds every value that a reviewer can change. It has codes, numbers and [start, end] offsets and no text,
// so it can be stored. `abstract`, `benign` and the entries of `others` and `lesions` have the keys of a label.
// `unstated` names the keys that a loaded label or an older page left out; the engine's values stand in for them.

/** For each single value of a label's abstract, the record's field and the part of it. */
const ABSTRACT_PLACES = {
  histology: ["histology", "code"],
  grade: ["grade", "value"],
  grade_system: ["grade", "system"],
  t: ["tnm", "t"],
  n: ["tnm", "n"],
  m: ["tnm", "m"],
  nodes_positive: ["nodes", "positive"],
  nodes_examined: ["nodes", "examined"],
  stage_group: ["stage_group", "value"],
  margins: ["margins", "value"],
  closest_margin_mm: ["margins", "closest_mm"],
  lymphovascular_invasion: ["lymphovascular_invasion", "value"],
  perineural_invasion: ["perineural_invasion", "value"],
  breslow_mm: ["breslow", "mm"],
  procedure: ["procedure", "value"],
  response: ["response", "value"],
};

function abstractOf(record) {
  const values = Object.entries(ABSTRACT_PLACES).map(([key, [field, part]]) => [key, record[field]?.[part] ?? null]);
  const markers = record.biomarkers ?? [];
  return {
    ...Object.fromEntries(values),
    biomarkers: Object.fromEntries(markers.map(({ name, result }) => [name, result])),
    biomarker_values: Object.fromEntries(markers.filter(({ value }) => value).map(({ name, value }) => [name, value])),
  };
}

const sided = (site) => (site ? { site: site.code, laterality: site.laterality } : null);

function spreadOf(metastasis) {
  const { group, code, name, status, historical } = metastasis;
  return { group, code, place: numberFor(name), status, past: historical, at: firstSpan(metastasis) };
}

/** A lesion's `from` is its place among the engine's. */
const engineAnswer = remembered((record) => {
  const { primary_site: site, primary_size: size, non_malignant_tumour: benign } = record;
  return {
    finding: record.finding,
    site: site?.code ?? null,
    side: site?.laterality ?? null,
    siteAt: firstSpan(site),
    mm: size?.mm || null,
    comparator: size?.comparator ?? null,
    dimensions: size?.dimensions_mm ?? [],
    treated: size?.after_treatment ?? false,
    sizeAt: firstSpan(size),
    spread: record.metastases.map(spreadOf),
    suspected: sided(record.suspected_site),
    others: record.other_primaries.map(sided),
    lesions: record.lesions.map((each, from) => {
      return { ...sided(each), size_mm: each.mm, prior_mm: each.prior_mm || null, nature: each.nature, from };
    }),
    benign: benign && { ...sided(benign.site), histology: benign.histology.code, size_mm: benign.size?.mm || null },
    reportable: record.reportable,
    abstract: abstractOf(record),
    settles: [],
    also: {},
    unstated: [],
  };
});

/** Spread that is given by its group alone stands for the engine's sites in that group, if it has any. */
function placed(engine, each) {
  const inGroup = engine.spread.filter(({ group, code }) => group === each.group && code.startsWith(each.code ?? ""));
  if (each.place !== undefined)
    return [{ ...each, past: each.past ?? inGroup.find((one) => isSamePlace(one, each))?.past }];
  const alike = inGroup.filter(({ status }) => status === each.status);
  const code = siteFacts(each.code ?? page.groups[each.group]).code;
  const general = { ...each, code, place: numberFor(siteFacts(code).name) };
  const found = (alike.length ? alike : inGroup).map((one) => ({ ...one, status: each.status }));
  return found.length ? found : [general];
}

const OMISSIBLE = {
  finding: ["finding"],
  side: ["laterality"],
  mm: ["size_mm", "size_quote"],
  comparator: ["size_comparator"],
  dimensions: ["size_dimensions_mm"],
  treated: ["size_after_treatment"],
  spread: ["metastases", "optional_metastases", "possible_metastases"],
  suspected: ["suspected_site", "suspected_laterality"],
  others: ["other_primaries"],
  lesions: ["lesions"],
  benign: ["non_malignant_tumour"],
  reportable: ["reportable"],
  abstract: ["abstract"],
};

/** A whole answer from a part of one, as `engine extract --corrections` makes it. */
function completed(report, part) {
  const engine = engineAnswer(report);
  const given = Object.fromEntries(Object.entries(part).filter(([, value]) => value !== undefined));
  const base = {
    ...engine,
    finding: !given.site ? "none" : engine.site ? engine.finding : "malignant",
    side: given.site && engine.site?.startsWith(organOf(given.site)) ? engine.side : null,
    ...("mm" in given && given.mm !== engine.mm && { comparator: null, dimensions: given.mm ? [given.mm] : [] }),
  };
  let answer = { ...base, ...given, abstract: { ...engine.abstract, ...given.abstract } };
  const spread = answer.spread.flatMap((each) => placed(engine, each));
  answer = { ...answer, spread: firstOfEach(spread, ({ code, place }) => `${code} ${place}`) };
  if (!answer.site) answer = withoutCancer(answer);
  return {
    ...answer,
    suspected: answer.finding === "suspected" ? answer.suspected : null,
    reportable: given.reportable ?? isReportable(answer),
    unstated: [
      ...Object.entries(OMISSIBLE).flatMap(([key, labelled]) => (key in given ? [] : labelled)),
      ...Object.keys(engine.abstract).filter((key) => given.abstract && !(key in given.abstract)),
    ],
  };
}
