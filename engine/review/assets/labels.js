// Decisions to and from the JSONL that `engine train` and `engine evaluate` read.

const LABEL_FORMAT = 1;
const MOST_LABEL_BYTES = 300e6;

function labelOf(report, answer) {
  // Spread with no site, like possible spread, is neither trained on nor scored.
  const isFirm = (each) => each.status === "present" && each.group !== page.unspecified;
  return {
    primary_site: answer.site,
    laterality: answer.side,
    size_mm: answer.mm,
    size_quote: quoteOf(report, answer.sizeAt),
    metastases: answer.spread.filter(isFirm).map((each) => ({ site: each.group, quote: quoteOf(report, each.at) })),
    optional_metastases: answer.spread.filter((each) => !isFirm(each)).map((each) => each.group),
    ...answer.also,
  };
}

// Some readers take these characters for line ends.
const escapeBreaks = (json) =>
  json.replace(/[\x85\u2028\u2029]/g, (c) => `\\u${c.charCodeAt().toString(16).padStart(4, "0")}`);

function downloadLabels() {
  const reviewed = readable.filter((report) => decisions.has(report));
  if (!reviewed.length) return say("There are no labels yet. Accept or correct a report first.");
  const lines = reviewed.map((report) => {
    const { id, text } = report;
    const row = { format_version: LABEL_FORMAT, id, text, label: labelOf(report, answerOf(report)) };
    return `${escapeBreaks(JSON.stringify(row))}\n`;
  });
  const href = URL.createObjectURL(new Blob(lines, { type: "application/x-ndjson" }));
  el("a", { href, download: "labels.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  store.downloaded = true;
  say(`Downloaded ${counted(lines.length, "label")}. The file holds those reports' text.`);
}

/** Where a quote stands. The engine's own evidence is tried first, as the same words may come earlier too. */
function findQuote(report, quote, likely) {
  if (!quote) return null;
  if (quoteOf(report, likely) === quote) return likely;
  const start = report.text.indexOf(quote);
  return start < 0 ? null : [start, start + quote.length];
}

function answerOfLabel(report, label) {
  const engine = engineAnswer(report);
  const engineSpan = (group) => engine.spread.find((each) => each.group === group)?.at ?? null;
  const spread = new Map();
  for (const group of label.optional_metastases ?? []) {
    spread.set(group, { group, status: group === page.unspecified ? "present" : "possible", at: engineSpan(group) });
  }
  for (const { site: group, quote } of label.metastases) {
    spread.set(group, { group, status: "present", at: findQuote(report, quote, engineSpan(group)) });
  }
  return {
    site: label.primary_site,
    side: label.laterality,
    siteAt: label.primary_site === engine.site ? engine.siteAt : null,
    mm: label.size_mm,
    sizeAt: findQuote(report, label.size_quote, engine.sizeAt),
    spread: [...spread.values()],
    also: { also_sites: label.also_sites, also_sizes_mm: label.also_sizes_mm },
  };
}

/** The decisions in a file, and how many of its labels are for other reports. A faulty file gives none. */
function readLabels(text) {
  const reportWithId = new Map(readable.map((report) => [report.id, report]));
  const found = { changes: new Map(), absent: 0, changed: 0 };
  for (const [index, line] of text.split("\n").entries()) {
    if (!line.trim()) continue;
    let fault = "is not a line of JSON";
    try {
      const row = JSON.parse(line);
      fault = "is not a labelled report, with an id, a text and a label";
      if (row.label === null) continue;
      if (!row.label || row.id === undefined || typeof row.text !== "string") throw new TypeError();
      fault = "has a format_version that this page does not know";
      if ((row.format_version ?? LABEL_FORMAT) !== LABEL_FORMAT) throw new TypeError();
      const report = reportWithId.get(String(row.id));
      if (!report) found.absent += 1;
      else if (report.text !== row.text) found.changed += 1;
      else {
        fault = "labels a report for the second time";
        if (found.changes.has(report)) throw new TypeError();
        fault = "needs a valid primary_site, laterality, size_mm and metastases";
        found.changes.set(report, answerOfLabel(report, row.label));
        if (!isAnswer(found.changes.get(report))) throw new TypeError();
      }
    } catch {
      throw new Error(`line ${index + 1} ${fault}`);
    }
  }
  return found;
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

async function loadLabels(file) {
  try {
    if (file.size > MOST_LABEL_BYTES) throw new Error(`it is over ${MOST_LABEL_BYTES / 1e6} MB`);
    const { changes, absent, changed } = readLabels(await textOf(file));
    const replaced = [...changes].filter(
      ([report, answer]) => decisions.has(report) && differences(answer, answerOf(report)).length,
    ).length;
    decide([...changes]);
    const parts = [
      `Loaded ${counted(changes.size, "label")}.`,
      replaced && `This replaced ${counted(replaced, "decision")} of yours; press Z to undo.`,
      absent && `Left out ${number(absent)} whose report is not on this page.`,
      changed && `Left out ${number(changed)} whose report's text has changed.`,
    ];
    say(parts.filter(Boolean).join(" "));
  } catch (error) {
    say(`Nothing was loaded from ${file.name}: ${error.message}.`);
  }
}
