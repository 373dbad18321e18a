// Chooses a field's value. It lies over the answers, so that the text stays in view and follows the choice.

const MOST_OPTIONS = 80;
const CONTEXT_CHARACTERS = 26;
const picker = { name: null, field: null, selection: null, options: [], place: 0 };

/** With no field, it first asks which. */
function openPicker(name, selection = selectedSpan()) {
  const reason = name && obstacle(answerOf(list.current), name);
  if (reason) return say(reason);
  const field = FIELDS[name] ?? ANY_FIELD;
  Object.assign(picker, { name, field, selection });
  getSelection().removeAllRanges();
  byId("picker-title").textContent = field.title;
  byId("picker").hidden = false;
  byId("values").inert = byId("actions").inert = true;
  Object.assign(byId("picker-input"), { value: "", placeholder: field.hint }).focus();
  drawOptions();
}

function closePicker() {
  if (!picker.field) return;
  picker.field = null;
  byId("picker").hidden = true;
  byId("values").inert = byId("actions").inert = false;
  pointAt(null);
  byId("scroller").focus();
}

function inContext({ text }, [start, end]) {
  const before = oneLine(text.slice(Math.max(0, start - CONTEXT_CHARACTERS), start)).replace(/^\S*\s/, "");
  const after = oneLine(text.slice(end, end + 2 * CONTEXT_CHARACTERS));
  return el("p.context", before, el("b", oneLine(text.slice(start, end))), after);
}

function drawOptions() {
  const [report, query] = [list.current, byId("picker-input").value.trim()];
  const answer = answerOf(report);
  // Another tab may have taken away what the field needs.
  if (picker.name && obstacle(answer, picker.name)) return closePicker();
  const options = picker.field.options({ report, answer, query, selection: picker.selection });
  picker.options = options.slice(0, MOST_OPTIONS);
  const isCurrent = (option) => option.answer && !differences(option.answer, answer).length;
  const rows = picker.options.map((option, place) =>
    el(
      "div.option",
      { id: `option-${place}`, role: "option", onclick: () => choose(option) },
      el("div", el("b", option.name), el("span.note", joined(isCurrent(option) && "current", option.note))),
      option.at && inContext(report, option.at),
    ),
  );
  const more = options.length > MOST_OPTIONS && el("p.note", "Type to find others.");
  fill(byId("options"), rows, more, !rows.length && el("p.note", `Nothing fits. ${picker.field.hint}.`));
  highlightOption(0);
}

function highlightOption(place) {
  picker.place = Math.max(0, Math.min(place, picker.options.length - 1));
  for (const [index, row] of byId("options").querySelectorAll(".option").entries()) {
    row.ariaSelected = index === picker.place;
    if (index === picker.place) row.scrollIntoView({ block: "nearest" });
  }
  byId("picker-input").setAttribute("aria-activedescendant", `option-${picker.place}`);
  pointAt(picker.options[picker.place]?.at);
}

function choose(option) {
  if (option.field) return openPicker(option.field, picker.selection);
  closePicker();
  review([[list.current, option.answer]]);
}

function pickerKey(event) {
  const option = picker.options[picker.place];
  if (event.key === "Escape") closePicker();
  else if (event.key === "ArrowDown") highlightOption(picker.place + 1);
  else if (event.key === "ArrowUp") highlightOption(picker.place - 1);
  else if (event.key === "Enter" && event.target !== byId("picker-close")) option && !event.repeat && choose(option);
  else return;
  event.preventDefault();
}

byId("picker-input").addEventListener("input", drawOptions);
byId("picker-close").addEventListener("click", closePicker);
