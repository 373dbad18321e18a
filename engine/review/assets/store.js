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

function parseDecision(stored) {
  try {
    const { format_version, saved, answer } = JSON.parse(stored);
    return format_version === STORE_FORMAT && isAnswer(answer) ? { saved, answer } : null;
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
      const decision = report && parseDecision(localStorage.getItem(key));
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
      const stored = JSON.stringify({ format_version: STORE_FORMAT, saved: Date.now(), answer });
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
  undoSteps.push(changes.map(([report]) => [report, decisions.get(report)]));
  save(changes);
}

/** Returns the reports that changed back. */
function undoDecision() {
  const step = undoSteps.pop() ?? [];
  if (step.length) save(step);
  return step.map(([report]) => report);
}

addEventListener("storage", ({ key, newValue }) => {
  const report = byKey.get(key?.split(":")[2]);
  if (!report || key !== storageKey(report)) return;
  remember(report, parseDecision(newValue)?.answer);
  store.onChange();
});

addEventListener("beforeunload", (event) => {
  if (unsaved.size && !store.downloaded) event.preventDefault();
});
