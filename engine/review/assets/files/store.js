// The reviewer's decisions. Each is stored alone, under a digest of the page's reports and one of its report's id and
// text, so that tabs do not overwrite each other and a decision never lands on another text.

const STORE_FORMAT = 1;
const STORE = "tumour-review:";
const storageKey = (report) => `${STORE}${page.key}:${report.key}`;

const decisions = new Map();
const undoSteps = [];
const unsaved = new Set();
const store = { onChange() {}, downloaded: true };

const answerOf = (report) => decisions.get(report) ?? engineAnswer(report);
const correctionsOf = (report) => differences(answerOf(report), engineAnswer(report));
const isOpen = (report) => !report.error && !decisions.has(report);

function statusOf(report) {
  if (report.error) return "failed";
  if (decisions.has(report)) return correctionsOf(report).length ? "corrected" : "accepted";
  return report.needs_review ? "flagged" : "open";
}

const BLANK = engineAnswer({ metastases: [], other_primaries: [], lesions: [], non_malignant_tumour: null });

/** Storage is small, so empty values are left out of it. */
function packed(answer) {
  const filled = (values, blank) =>
    Object.fromEntries(
      Object.entries(values).filter(([key, each]) => JSON.stringify(each) !== JSON.stringify(blank[key])),
    );
  return answer && { site: null, ...filled(answer, BLANK), abstract: filled(answer.abstract, BLANK.abstract) };
}

const unpacked = (given) => ({ ...BLANK, ...given, abstract: { ...BLANK.abstract, ...given.abstract } });

/** An answer with no `finding` is from the first release's page, which knew only site, side, size and spread. */
function parseDecision(report, stored) {
  try {
    const { format_version, saved, answer: given } = JSON.parse(stored);
    if (format_version !== STORE_FORMAT || !("site" in given)) return null;
    const answer = given.finding ? unpacked(given) : completed(report, given);
    return inWords(answer) && !faultOf(report, answer) ? { saved, answer } : null;
  } catch {
    return null;
  }
}

/** Reads this page's decisions, and returns the latest that other pages hold on the same reports. */
function readStorage() {
  const elsewhere = new Map();
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(STORE))) {
      const report = byKey.get(key.split(":")[2]);
      const decision = report && parseDecision(report, localStorage.getItem(key));
      if (!decision) continue;
      if (key === storageKey(report)) decisions.set(report, decision.answer);
      else if (!(elsewhere.get(report)?.saved > decision.saved)) elsewhere.set(report, decision);
    }
    localStorage.setItem(STORE, " ".repeat(1000));
    localStorage.removeItem(STORE);
  } catch {
    byId("storage-warning").hidden = false;
  }
  return [...elsewhere].map(([report, decision]) => [report, decision.answer]);
}

function remember(report, answer) {
  if (answer) decisions.set(report, answer);
  else decisions.delete(report);
}

function save(changes) {
  for (const [report, answer] of changes) {
    remember(report, answer);
    try {
      const stored = JSON.stringify({ format_version: STORE_FORMAT, saved: Date.now(), answer: packed(answer) });
      if (answer) localStorage.setItem(storageKey(report), stored);
      else localStorage.removeItem(storageKey(report));
      unsaved.delete(report);
    } catch {
      unsaved.add(report);
      byId("storage-warning").hidden = false;
    }
  }
  store.downloaded = false;
  store.onChange();
}

/** Makes [report, answer] changes as one step that can be undone. No answer means "not reviewed". */
function decide(changes) {
  if (!changes.length) return;
  undoSteps.push(changes.map(([report, after]) => ({ report, before: latest(report), after })));
  save(changes);
}

/** The reviewer's own decision on each report, who has then seen all of its values. Returns whether it was made. */
function review(changes) {
  const fault = changes.map(([report, answer]) => faultOf(report, answer)).find(Boolean);
  if (fault) insist(`This answer cannot be kept until a value is changed. ${capital(fault.replace(/^label\./, ""))}.`);
  else
    decide(changes.map(([report, answer]) => [report, answer.unstated.length ? { ...answer, unstated: [] } : answer]));
  return !fault;
}

/** A tab that was asleep may not have heard of another's decision, so storage has the last word. */
function latest(report) {
  try {
    if (!unsaved.has(report)) remember(report, parseDecision(report, localStorage.getItem(storageKey(report)))?.answer);
  } catch {
    // With no storage, no other tab can have changed it.
  }
  return decisions.get(report);
}

/** Returns the reports that changed back, and how many were left because another tab has decided on them since. */
function undoDecision() {
  const step = undoSteps.pop() ?? [];
  const own = step.filter(
    ({ report, after }) => JSON.stringify(packed(latest(report))) === JSON.stringify(packed(after)),
  );
  if (own.length) save(own.map(({ report, before }) => [report, before]));
  else store.onChange();
  return { undone: own.map(({ report }) => report), kept: step.length - own.length };
}

addEventListener("storage", ({ key, newValue }) => {
  const report = byKey.get(key?.split(":")[2]);
  if (!report || key !== storageKey(report)) return;
  remember(report, parseDecision(report, newValue)?.answer);
  store.onChange();
});

addEventListener("beforeunload", (event) => {
  if (unsaved.size && !store.downloaded) event.preventDefault();
});
