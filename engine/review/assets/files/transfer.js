// Downloading and loading files.

const MOST_LABEL_BYTES = 300e6;

function download(name, type, lines) {
  const href = URL.createObjectURL(new Blob(lines, { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Some readers take these characters for line ends.
const escapeBreaks = (json) =>
  json.replace(/[\x85\u2028\u2029]/g, (c) => `\\u${c.charCodeAt().toString(16).padStart(4, "0")}`);

function downloadLabels() {
  const reviewed = readable.filter((report) => decisions.has(report));
  if (!reviewed.length) return say("There are no labels yet. Accept or correct a report first.");
  const lines = reviewed.map((report) => `${escapeBreaks(JSON.stringify(rowOf(report, answerOf(report))))}\n`);
  download("labels.jsonl", "application/x-ndjson", lines);
  store.downloaded = true;
  say(`Downloaded ${counted(lines.length, "label")}. The file holds those reports' text.`);
}

function downloadTable() {
  download("table.csv", "text/csv", tableLines());
  say(`Downloaded ${counted(reports.length, "row")}, ${number(decisions.size)} of them reviewed.`);
}

function rowIn(line) {
  try {
    const row = JSON.parse(line);
    if (isObject(row)) return row;
  } catch {
    // The parser's own message quotes the line.
  }
  throw new Error("this is not a line of JSON");
}

/** JSON lines, or the list or indented object that an editor may have made of them. */
function linesIn(text) {
  try {
    return [JSON.parse(text)].flat().map((row) => JSON.stringify(row));
  } catch {
    return text.split(/\r\n?|\n/);
  }
}

/** The labelled reports of a file, by id. A line with no label is passed over, and a faulty one stops the reading. */
function readRows(text) {
  const rows = new Map();
  for (const [index, line] of linesIn(text).entries()) {
    try {
      const given = line.trim() ? rowIn(line) : {};
      if ((given.label ?? null) === null) continue;
      const row = checkedRow(given);
      if (rows.has(row.id)) throw new Error("its report is labelled for the second time");
      rows.set(row.id, row);
    } catch (error) {
      throw new Error(`line ${index + 1}: ${error.message}`);
    }
  }
  if (!rows.size) throw new Error("it has no labelled report, with an id, a text and a label");
  return [...rows.values()];
}

/** Unlike `file.text()`, a FileReader heeds a byte order mark. */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(reader.result),
      onerror: () => reject(new Error("the browser could not read it")),
    });
    reader.readAsText(file);
  });
}

const MOST_NAMED = 3;

function leftOut(rows, cause) {
  const names = rows.slice(0, MOST_NAMED).map((row) => row.id);
  const more = rows.length > MOST_NAMED ? " and others" : "";
  return rows.length && `Left out ${number(rows.length)} whose ${cause}: ${names.join(", ")}${more}.`;
}

function useRows(rows) {
  const absent = rows.filter(({ id }) => byName.get(id)?.error !== null);
  const changed = rows.filter(({ id, text }) => byName.get(id)?.error === null && byName.get(id).text !== text);
  const unused = new Set([...absent, ...changed]);
  const changes = rows
    .filter((row) => !unused.has(row))
    .map(({ id, label }) => [byName.get(id), answerOfLabel(byName.get(id), label)]);
  const lost = changes.filter(([report, answer]) => !isOpen(report) && differences(answer, answerOf(report)).length);
  decide(changes);
  const parts = [
    `Loaded ${counted(changes.length, "label")}.`,
    lost.length && `This replaced ${counted(lost.length, "decision")} of yours; press Z to undo.`,
    leftOut(absent, "report is not on this page"),
    leftOut(changed, "report's text has changed"),
  ].filter(Boolean);
  (parts.length > 1 ? insist : say)(parts.join(" "));
}

async function loadLabels(file) {
  try {
    if (file.size > MOST_LABEL_BYTES) throw new Error(`it is over ${MOST_LABEL_BYTES / 1e6} MB`);
    useRows(readRows(await textOf(file)));
  } catch (error) {
    insist(`Nothing was loaded from ${file.name}: ${error.message}.`);
  }
}
