// What the keys and buttons do.

const editing = (action) => (event) => list.current && !list.current.error && action(event);

/** A held key leaves one step in the history, when it is let go. */
function move(step) {
  if (neighbour(step)) enter(neighbour(step), null);
}

function goOn() {
  const next = nextOpen();
  show(next ?? null);
  if (!next) say("Nothing in this list is left to review. Download your labels when you are done.");
}

function accept() {
  const report = list.current;
  if (report && !report.error && !latest(report) && !review([[report, engineAnswer(report)]])) return;
  goOn();
}

function undo() {
  const { undone, kept } = undoDecision();
  if (undone.length === 1 && undone[0] !== list.current && !list.patient?.reports.includes(undone[0])) show(undone[0]);
  const parts = [
    undone.length && `Undid the last change to ${counted(undone.length, "report")}.`,
    kept && `Left ${counted(kept, "report")} as another tab has since decided.`,
  ];
  say(parts.filter(Boolean).join(" ") || "There is nothing to undo.");
}

function nextEvidence({ shiftKey }) {
  const all = Object.values(evidenceOf(list.current, answerOf(list.current))).flat();
  const spans = firstOfEach(all, (span) => span[0]).sort((a, b) => a[0] - b[0]);
  if (!spans.length) return;
  evidencePlace = (shiftKey ? Math.max(evidencePlace, 0) + spans.length - 1 : evidencePlace + 1) % spans.length;
  pointAt(spans[evidencePlace]);
}

function showPatient() {
  if (list.current?.patient) show(null, list.current.patient);
  else if (list.current) say("This report has no patient.");
}

const noTumour = editing(() => review([[list.current, withNoTumour(answerOf(list.current))]]));
const reset = editing(() => decisions.has(list.current) && decide([[list.current, undefined]]));
const change = (field) => editing(() => openPicker(field));
const showHelp = () => byId("help").showModal();

/** Only the keys with `repeats` act again while held, so that a stuck key accepts nothing unseen. */
const KEYS = [
  { keys: ["Enter", "A"], does: "Accept, and go to the next report to review", run: accept },
  { keys: ["J", "ArrowRight"], shown: ["J", "→"], does: "Next report", run: () => move(1), repeats: true },
  { keys: ["K", "ArrowLeft"], shown: ["K", "←"], does: "Previous report", run: () => move(-1), repeats: true },
  { keys: ["E"], does: "Next piece of evidence; with Shift, the previous", run: editing(nextEvidence), repeats: true },
  {
    keys: [..."1234"],
    shown: ["1–4"],
    does: "Use that rival site or size",
    run: editing(({ key }) => chooseRival(rivalsOf(list.current)[key - 1])),
  },
  ...Object.entries(FIELDS)
    .filter(([, { key }]) => key)
    .map(([field, { key, title }]) => ({ keys: [key], does: `Change: ${title}`, run: change(field) })),
  { keys: ["C"], does: "Change any field", run: change(null) },
  { keys: ["X"], does: "No tumour in this report", run: noTumour },
  { keys: ["R"], does: "Reset to the engine's answer, not reviewed", run: reset },
  { keys: ["Z"], does: "Undo", run: undo },
  { keys: ["/"], does: "Search; put a phrase in quotes", run: () => byId("search").select() },
  { keys: ["P"], does: "This report's patient", run: showPatient },
  { keys: ["O"], does: "Cohort summary", run: () => show(null) },
  { keys: [], shown: ["Ctrl S"], does: "Download labels" },
  { keys: ["?"], does: "This list", run: showHelp },
];

function searchKey(event) {
  if (event.key === "Escape") focusView();
  else if (["Enter", "ArrowDown"].includes(event.key) && list.shown.length) show(list.shown[0]);
  else return;
  event.preventDefault();
}

/** Enter confirms the filter that the arrows chose, and no more. */
function filterKey(event) {
  if (!["Enter", "Escape"].includes(event.key)) return;
  event.preventDefault();
  focusView();
}

function onKey(event) {
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const command = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (command && key === "S") {
    event.preventDefault();
    return event.repeat || downloadLabels();
  }
  if (event.isComposing || byId("help").open) return;
  if (event.target === byId("search")) return searchKey(event);
  if (event.target === byId("filter")) return filterKey(event);
  if (picker.field) return pickerKey(event);
  if (event.altKey || (command && key !== "Z")) return;
  if (key === "Enter" && event.target.matches("button, summary")) return;
  const binding = KEYS.find(({ keys }) => keys.includes(key));
  if (!binding) return;
  event.preventDefault();
  if (binding.repeats || !event.repeat) binding.run(event);
}
