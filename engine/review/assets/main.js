// The start: joins the controls to what they do, and opens the place that the address keeps.

function search() {
  searchList();
  if (list.current) drawText(list.current);
  keepPlace();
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
  undo,
  "no-tumour": noTumour,
  download: downloadLabels,
  "download-table": downloadTable,
  "show-patient": showPatient,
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

// The first click of two changes what lies under the pointer, so the second counts only on the same harmless thing.
let repeatable = null;
function guardClick(event) {
  if (event.detail < 2) repeatable = event.target.closest(".repeats, #text, input, select");
  else if (!repeatable?.contains(event.target)) event.stopPropagation();
}
document.addEventListener("click", guardClick, { capture: true });
document.addEventListener("keydown", onKey);
document.addEventListener("keyup", keepPlace);
byId("search").addEventListener("input", search);

// An arrow key changes the filter too, and then the focus has to stay.
let isPointing = false;
byId("filter").addEventListener("pointerdown", () => (isPointing = true));
byId("filter").addEventListener("keydown", () => (isPointing = false));
byId("filter").addEventListener("change", () => {
  search();
  if (isPointing) focusView();
});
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

store.onChange = draw;
returnToPlace();
