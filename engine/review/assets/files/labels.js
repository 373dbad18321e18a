// An answer to and from a label, as `engine extract --corrections`, `train` and `evaluate` read it.

const LABEL_FORMAT = 1;

function labelOf(report, answer) {
  // Spread with no site, like possible spread, is neither trained on nor scored.
  const isFirm = (each) => each.status === "present" && each.group !== page.unspecified;
  const spread = (each) => {
    const { group, code, extent, past, at } = each;
    return { site: group, code, name: placeName(each), extent, historical: past ?? false, quote: quoteOf(report, at) };
  };
  const stated = (values) =>
    Object.fromEntries(Object.entries(values).filter(([key]) => !answer.unstated.includes(key)));
  return stated({
    finding: answer.finding,
    primary_site: answer.site,
    laterality: answer.side,
    site_quote: quoteOf(report, answer.siteAt),
    size_mm: answer.mm,
    size_comparator: answer.comparator,
    size_dimensions_mm: answer.dimensions,
    size_after_treatment: answer.treated,
    size_quote: quoteOf(report, answer.sizeAt),
    metastases: answer.spread.filter(isFirm).map(spread),
    optional_metastases: unique(answer.spread.filter((each) => !isFirm(each)).map((each) => each.group)),
    possible_metastases: answer.spread.filter((each) => each.status === "possible").map(spread),
    suspected_site: answer.suspected?.site ?? null,
    suspected_laterality: answer.suspected?.laterality ?? null,
    other_primaries: answer.others,
    lesions: answer.lesions.map(({ from, ...lesion }) => lesion),
    non_malignant_tumour: answer.benign,
    reportable: answer.reportable,
    abstract: stated(answer.abstract),
    settles: answer.settles,
    ...answer.also,
  });
}

/** A report that merging keeps apart from its folder's others is given no patient. */
function rowOf(report, answer) {
  const { id, text, report_date } = report;
  const { patient_id = null, patient_authority = null } = report.patient ? report : {};
  const whose = { patient_id, patient_authority, report_date };
  return { format_version: LABEL_FORMAT, id, ...whose, reviewed: true, text, label: labelOf(report, answer) };
}

/** Why an answer cannot be a label, if it cannot. */
function faultOf(report, answer) {
  try {
    checkedRow(rowOf(report, answer));
    return null;
  } catch (error) {
    return error.message;
  }
}

/** Where a quote stands. The engine's own evidence is tried first, as the same words may come earlier too. */
function findQuote(report, quote, likely) {
  if (!quote) return null;
  if (quoteOf(report, likely) === quote) return likely;
  const start = report.text.indexOf(quote);
  return start < 0 ? null : [start, start + quote.length];
}

function spreadOfLabel(report, { metastases, possible_metastases: possible = [], optional_metastases = [] }) {
  if (!metastases) return undefined;
  const one = (status) => (each) => {
    const { site: group, code, name, extent, historical: past, quote } = each;
    const named = code && name ? { code, place: numberFor(name) } : { code: code ?? undefined };
    const likely = engineAnswer(report).spread.find((other) => isSamePlace(other, named))?.at;
    return { group, ...named, status, past, extent: extent ?? undefined, at: findQuote(report, quote, likely) };
  };
  const rest = optional_metastases.filter((group) => ![...metastases, ...possible].some(({ site }) => site === group));
  return [
    ...metastases.map(one("present")),
    ...possible.map(one("possible")),
    ...rest.map((site) => one(site === page.unspecified ? "present" : "possible")({ site })),
  ];
}

/** A code with no behaviour, or a category that is only a digit, stands for the engine's if that begins so. */
function abstractOfLabel(engine, given) {
  const abstract = { ...given };
  if (given.histology) {
    const [first = null] = given.histology;
    const isEngines = given.histology.some((code) => engine.histology?.startsWith(code));
    const whole =
      first?.length === 4 ? HISTOLOGIES.map(({ code }) => code).filter((code) => code.startsWith(first)) : [first];
    abstract.histology = isEngines ? engine.histology : whole.length === 1 ? whole[0] : `${first}/3`;
  }
  for (const key of ["t", "n", "m"].filter((each) => given[each] && !given[each].includes(each.toUpperCase()))) {
    const category = key.toUpperCase() + given[key];
    abstract[key] = engine[key]?.includes(category) ? engine[key] : category;
  }
  return abstract;
}

/** Each stands for one of the engine's at its site: that of its size, or else one whose size the label lacks. */
function lesionsOfLabel(engine, lesions) {
  let left = engine.lesions;
  return lesions.map((lesion) => {
    const alike = left.filter(({ site }) => site.startsWith(lesion.site));
    const isGone = ({ size_mm }) => !lesions.some((each) => each.size_mm === size_mm);
    const old = alike.find(({ size_mm }) => size_mm === lesion.size_mm) ?? alike.find(isGone);
    left = without(left, old);
    const { site, laterality = null, size_mm, prior_mm = null, nature = "unstated", also_sites } = lesion;
    return { site, laterality, size_mm, prior_mm, nature, also_sites, from: old?.from };
  });
}

/** `label` has been checked. */
function answerOfLabel(report, label) {
  const engine = engineAnswer(report);
  const withSide = (each) => each && { site: each.site, laterality: each.laterality ?? null };
  const { also_sites, also_sizes_mm, also_findings, non_malignant_tumour: benign } = label;
  return completed(report, {
    finding: label.finding ?? undefined,
    site: label.primary_site,
    side: label.laterality,
    siteAt: findQuote(report, label.site_quote, engine.siteAt),
    mm: label.size_mm,
    comparator: label.size_comparator,
    dimensions: label.size_dimensions_mm,
    treated: label.size_after_treatment ?? undefined,
    sizeAt: "size_mm" in label ? findQuote(report, label.size_quote, engine.sizeAt) : undefined,
    spread: spreadOfLabel(report, label),
    suspected: label.suspected_site && withSide({ site: label.suspected_site, laterality: label.suspected_laterality }),
    others: label.other_primaries?.map(withSide),
    lesions: label.lesions && lesionsOfLabel(engine, label.lesions),
    benign: benign && { ...withSide(benign), histology: benign.histology, size_mm: benign.size_mm ?? null },
    reportable: label.reportable ?? undefined,
    abstract: label.abstract ? abstractOfLabel(engine.abstract, label.abstract) : undefined,
    settles: label.settles,
    also: { also_sites, also_sizes_mm, also_findings },
  });
}
