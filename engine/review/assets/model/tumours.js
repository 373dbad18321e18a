// A patient's tumours. They were merged when the page was made, and here follow the corrections made since: a report
// whose organ or side has changed moves, and each value is read from its report as that now stands.

const ofField = (field) => ({ title: () => FIELDS[field].title, stated: (answer) => inWords(answer)[field] });
const ofCategory = (key) => ({ title: () => key.toUpperCase(), stated: ({ abstract }) => abstract[key] });
const ofMarker = (name) => ({
  title: () => name,
  stated: ({ abstract }) => abstract.biomarkers[name] ?? abstract.biomarker_values[name],
});

/** The values that merging takes from one report, by the names that it gives them. */
const MERGED = {
  primary_site: ofField("site"),
  laterality: ofField("side"),
  primary_size: ofField("size"),
  ...Object.fromEntries(["histology", "grade"].map((field) => [field, ofField(field)])),
  ...Object.fromEntries([..."tnm"].map((key) => [`tnm.${key}`, ofCategory(key)])),
  ...Object.fromEntries(
    ["nodes", "stage_group", "margins", "lymphovascular_invasion", "perineural_invasion", "breslow"].map((field) => {
      return [field, ofField(field)];
    }),
  ),
  ...Object.fromEntries(Object.keys(page.biomarkers).map((name) => [`biomarkers.${name}`, ofMarker(name)])),
};

const organIn = (answer) => answer.site && organOf(answer.site);

function hasMoved(report) {
  const [now, before] = [answerOf(report), engineAnswer(report)];
  return organIn(now) !== organIn(before) || now.side !== before.side;
}

function fitsTumour({ reports: [first], merged }, answer) {
  const other = first ? answerOf(first) : engineAnswer(merged);
  return organIn(other) === organIn(answer) && (!other.side || !answer.side || other.side === answer.side);
}

/** Each is {merged, reports, isAsMerged}. One that a correction made has no `merged`. */
function tumoursOf(patient) {
  const tumours = patient.merged
    .filter((merged) => merged.primary_site)
    .map((merged) => {
      const own = merged.reports.filter((id) => !merged.report_facts[id].passing).map((id) => byName.get(id));
      const isAsMerged = own.every((report) => !correctionsOf(report).length && !answerOf(report).settles.length);
      return { merged, reports: own.filter((report) => !hasMoved(report)), isAsMerged };
    });
  for (const report of patient.reports.filter((each) => hasMoved(each) && answerOf(each).site)) {
    const home = tumours.find(
      (tumour) => (tumour.reports.length || tumour.isAsMerged) && fitsTumour(tumour, answerOf(report)),
    );
    if (home) Object.assign(home, { reports: [...home.reports, report].sort(byDate), isAsMerged: false });
    else tumours.push({ reports: [report], isAsMerged: false });
  }
  return tumours.filter((tumour) => tumour.isAsMerged || tumour.reports.length);
}

const offersOf = (tumour, name) => tumour.reports.filter((report) => MERGED[name].stated(answerOf(report)));
const settlerOf = (tumour, name) => offersOf(tumour, name).find((report) => answerOf(report).settles.includes(name));

function sourceOf(tumour, name) {
  const offers = offersOf(tumour, name);
  return settlerOf(tumour, name) ?? offers.find(({ id }) => id === tumour.merged?.sources[name]) ?? offers[0];
}

/** The answer from which a tumour's value is read. */
function answerFor(tumour, name) {
  return tumour.isAsMerged ? engineAnswer(tumour.merged) : answerOf(sourceOf(tumour, name) ?? tumour.reports[0]);
}

function spreadIn(tumour) {
  if (tumour.isAsMerged) return engineAnswer(tumour.merged).spread;
  const all = tumour.reports.flatMap((report) => answerOf(report).spread);
  all.sort((a, b) => (a.status === "possible") - (b.status === "possible"));
  const named = all.filter(({ group }) => group !== page.unspecified);
  return firstOfEach(named.length ? named : all, ({ code }) => code);
}

/** The values on which a tumour's reports differ, of those that merging found in conflict or that were corrected. */
function conflictsOf(tumour) {
  const reviewed = tumour.isAsMerged ? [] : tumour.reports.filter((report) => decisions.has(report));
  return Object.keys(MERGED).filter((name) => {
    const { stated } = MERGED[name];
    const isNew = (report) => hasMoved(report) || stated(answerOf(report)) !== stated(engineAnswer(report));
    const isCorrected = reviewed.some((report) => stated(answerOf(report)) && isNew(report));
    if (!isCorrected && !tumour.merged?.conflicts.some((each) => each.field === name)) return false;
    return unique(offersOf(tumour, name).map((report) => stated(answerOf(report)))).length > 1;
  });
}

/** Merging settles many conflicts by its order of sources, and asks for review only of the rest. */
function isDisputed(tumour, name) {
  const wasFound = tumour.merged?.conflicts.some((each) => each.field === name);
  const wasFlagged = tumour.merged?.review_reasons.some((each) => each.startsWith(`reports disagree on ${name}:`));
  return !settlerOf(tumour, name) && (wasFlagged || !wasFound);
}

const disputesOf = (tumour) => conflictsOf(tumour).filter((name) => isDisputed(tumour, name));

/** What merging doubts beside conflicts and its reports' own doubts, which may have a report's id after them. */
function doubtsOf({ merged, reports }) {
  const carried = ["reports disagree on ", ...reports.flatMap((report) => report.review_reasons)];
  return (merged?.review_reasons ?? []).filter((reason) => !carried.some((start) => reason.startsWith(start)));
}

/** What export would leave out, beside a tumour whose own report is flagged. */
function awaitsReview(tumour) {
  const told = tumour.merged?.reports.map((id) => byName.get(id)) ?? [];
  return disputesOf(tumour).length > 0 || (doubtsOf(tumour).length > 0 && told.some(isOpen));
}

function settle(tumour, name, chosen) {
  const changes = tumour.reports
    .filter((report) => report === chosen || answerOf(report).settles.includes(name))
    .map((report) => {
      const answer = answerOf(report);
      return [report, { ...answer, settles: [...without(answer.settles, name), ...(report === chosen ? [name] : [])] }];
    });
  review(changes);
}

/** Every cancer once, as {site, mm, spread, reports}. A report with no patient stands alone. */
function cohortTumours() {
  const alone = readable.filter((report) => !report.patient && answerOf(report).site);
  return [
    ...alone.map((report) => ({ ...answerOf(report), reports: [report] })),
    ...patients.flatMap(tumoursOf).map((tumour) => ({
      site: answerFor(tumour, "primary_site").site,
      mm: answerFor(tumour, "primary_size").mm,
      spread: spreadIn(tumour),
      reports: tumour.reports.length ? tumour.reports : tumour.merged.reports.map((id) => byName.get(id)),
    })),
  ];
}
