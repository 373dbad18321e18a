// Moving between reports, the keys, and the start.

const ADDRESS_DELAY_MS = 200;
let addressTimer;
let evidencePlace = -1;

function draw() {
  const report = list.current;
  byId("overview").hidden = Boolean(report);
  byId("report").hidden = !report;
  byId("show-overview").ariaPressed = !report;
  Object.assign(byId("progress"), { max: readable.length || 1, value: decisions.size });
  const flagged = readable.filter((each) => each.needs_review && isOpen(each)).length;
  const done = `${number(decisions.size)} of ${number(readable.length)} reviewed`;
  byId("tally").textContent = joined(done, flagged && `${number(flagged)} flagged left`);
  const earlier = earlierWork().length;
  byId("earlier-work").hidden = !earlier;
  byId("earlier-count").textContent =
    `${counted(earlier, "report")} here had a review on another page in this browser.`;
  if (!report) return drawOverview();
  byId("report-id").textContent = report.id;
  const patient = report.patient_id && `Patient ${report.patient_id}`;
  byId("report-facts").textContent = joined(capital(report.report_kind ?? ""), patient, report.report_date);
  drawText(report);
  drawValues(report);
  if (picker.field) drawOptions();
}

/** Shows a report, or the summary if given null. */
function show(report) {
  closePicker();
  list.current = report;
  evidencePlace = -1;
  draw();
  revealCurrent();
  byId("scroller").scrollTop = byId("values").scrollTop = 0;
  const first = [".hit", "mark.size", "mark"].map((kind) => byId("text").querySelector(kind)).find(Boolean);
  if (report && first) reveal(first);
  focusView();
  // The address keeps the place over a reload. Browsers limit how often it can change, and keep it in their history.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${report?.key ?? ""}`), ADDRESS_DELAY_MS);
}

const focusView = () => byId(list.current ? "scroller" : "overview").focus({ preventScroll: true });
const move = (step) => neighbour(step) && show(neighbour(step));
const editing = (action) => (event) => list.current && !list.current.error && action(event);

function goOn() {
  const next = nextOpen();
  show(next ?? null);
  if (!next) say("Nothing in this list is left to review. Download your labels when you are done.");
}

function accept() {
  if (list.current && isOpen(list.current)) decide([[list.current, engineAnswer(list.current)]]);
  goOn();
}

function undo() {
  const changed = undoDecision();
  if (changed.length === 1 && changed[0] !== list.current) show(changed[0]);
  say(changed.length ? `Undid the last change to ${counted(changed.length, "report")}.` : "There is nothing to undo.");
}

function nextEvidence({ shiftKey }) {
  const all = Object.values(evidenceOf(list.current, answerOf(list.current))).flat();
  const spans = firstOfEach(all, (span) => span[0]).sort((a, b) => a[0] - b[0]);
  if (!spans.length) return;
  evidencePlace = (shiftKey ? Math.max(evidencePlace, 0) + spans.length - 1 : evidencePlace + 1) % spans.length;
  pointAt(spans[evidencePlace]);
}

const noTumour = editing(() => decide([[list.current, NO_TUMOUR]]));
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
  ...Object.entries(FIELDS).map(([field, { key, title }]) => {
    return { keys: [key], does: `Change the ${title.toLowerCase()}`, run: change(field) };
  }),
  { keys: ["X"], does: "No tumour in this report", run: noTumour },
  { keys: ["R"], does: "Reset to the engine's answer, not reviewed", run: reset },
  { keys: ["Z"], does: "Undo", run: undo },
  { keys: ["/"], does: "Search; put a phrase in quotes", run: () => byId("search").select() },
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

function onKey(event) {
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const command = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (command && key === "S") {
    event.preventDefault();
    return event.repeat || downloadLabels();
  }
  if (event.isComposing || byId("help").open) return;
  if (event.target === byId("search")) return searchKey(event);
  if (picker.field) return pickerKey(event);
  if (event.altKey || (command && key !== "Z") || event.target.matches("select")) return;
  if (key === "Enter" && event.target.matches("button")) return;
  const binding = KEYS.find(({ keys }) => keys.includes(key));
  if (!binding) return;
  event.preventDefault();
  if (binding.repeats || !event.repeat) binding.run(event);
}

function search() {
  filterList();
  if (list.current) drawText(list.current);
}

let elsewhere = readStorage();
const earlierWork = () => elsewhere.filter(([report]) => isOpen(report));

function settleEarlierWork(changes) {
  elsewhere = [];
  decide(changes);
  draw();
}

const CLICKS = {
  accept,
  reset,
  "no-tumour": noTumour,
  download: downloadLabels,
  load: () => byId("label-file").click(),
  "show-overview": () => show(null),
  "show-help": showHelp,
  "help-close": () => byId("help").close(),
  facet: () => showOnly(byId("filter").value),
  adopt: () => settleEarlierWork(earlierWork()),
  decline: () => settleEarlierWork([]),
};
for (const [id, action] of Object.entries(CLICKS)) byId(id).addEventListener("click", action);
for (const button of byId("selection").querySelectorAll("button")) {
  button.addEventListener("click", change(button.dataset.field));
}
// A clicked button takes neither the focus nor the selection, so that Enter still accepts.
document.addEventListener("mousedown", (event) => {
  if (!event.target.closest("button") || byId("help").open) return;
  event.preventDefault();
  if (!picker.field) focusView();
});
document.addEventListener("keydown", onKey);
byId("search").addEventListener("input", search);
byId("filter").addEventListener("change", filterList);
byId("filter").addEventListener("change", focusView);
byId("label-file").addEventListener("change", async ({ target }) => {
  if (target.files[0]) await loadLabels(target.files[0]);
  target.value = "";
});
fill(
  byId("keys"),
  KEYS.map(({ keys, shown, does }) => [
    el(
      "dt",
      (shown ?? keys).map((key) => el("kbd", key)),
    ),
    el("dd", does),
  ]),
);

list.onOpen = show;
store.onChange = () => {
  draw();
  drawList();
};
filterList();
show(byKey.get(location.hash.slice(1)) ?? null);
