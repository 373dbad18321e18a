// The answers beside the text.

const MOST_RIVALS = 2;
// A record rounds its confidence, and 100% would promise too much.
const SUREST = 0.999;
const MAIN_FIELDS = ["finding", "site", "side", "size", "spread"];

/** The candidates that the keys 1 to 4 choose: sites, then sizes. */
function rivalsOf(report) {
  const answer = answerOf(report);
  const of = (field, value) => {
    return report.rivals.filter((rival) => rival.field === field && rival.value !== value).slice(0, MOST_RIVALS);
  };
  return [...of("site", answer.site), ...(answer.site ? of("size", answer.mm) : [])];
}

function chooseRival(rival) {
  if (!rival) return;
  review([[list.current, withRival(list.current, answerOf(list.current), rival)]]);
  pointAt(firstSpan(rival));
}

/** Something that, on each click, shows the next piece of its evidence. */
function pointer(classes, spans, ...children) {
  if (!spans.length) return el(`div.${classes}`, children);
  let clicks = 0;
  const title = spans.length > 1 ? `Show the evidence (${spans.length} places)` : "Show the evidence";
  return el(`button.repeats.${classes}`, { title, onclick: () => pointAt(spans[clicks++ % spans.length]) }, children);
}

function mainValue(report, kind, spans, name, value, note) {
  const confidence = value && percent(Math.min(SUREST, value.confidence));
  return pointer(
    `value.${kind}`,
    spans,
    el("div", el("b", name), confidence && el("span.note", { title: "The engine's confidence" }, confidence)),
    (spans[0] || note) && el("p", spans[0] && el("q", oneLine(quoteOf(report, spans[0]))), note),
  );
}

function rivalRow(rival, place) {
  const [name, span] = [rivalName(rival), firstSpan(rival)];
  const use = { ariaLabel: `Use ${name} instead`, onclick: () => chooseRival(rival) };
  return el(
    "div.rival",
    pointer(
      "reading",
      span ? [span] : [],
      name,
      el("span.note", ` ${percent(rival.score)}`),
      span && inContext(list.current, span),
    ),
    el("button.quiet.use", use, "Use ", el("kbd", place + 1)),
  );
}

function changeButton(report, field) {
  const { title, key } = FIELDS[field];
  const disabled = Boolean(obstacle(answerOf(report), field));
  const change = { disabled, ariaLabel: `Change ${title.toLowerCase()}`, onclick: () => openPicker(field) };
  return el("button.quiet.change", change, "Change ", key && el("kbd", key));
}

function engineNote(report, field) {
  const was = inWords(engineAnswer(report))[field] ?? "none";
  return correctionsOf(report).includes(field) && el("p.was", `Engine: ${was}`);
}

function card(report, field, ...values) {
  return el(
    "section.card",
    { id: `field-${field}` },
    el("header", el("h3", FIELDS[field].title), changeButton(report, field)),
    values,
    engineNote(report, field),
    rivalsOf(report).map((rival, place) => rival.field === field && rivalRow(rival, place)),
  );
}

function alsoRight(values, name) {
  return values?.length > 0 && el("p.note", `Also right: ${values.map((value) => name(value)).join(", ")}`);
}

function siteCard(report, answer, spans) {
  const value = mainValue(report, "site", spans, siteName(answer.site), backing(report, answer, "site"));
  return card(report, "site", value, alsoRight(answer.also.also_sites, siteName));
}

function sideCard(report, answer, spans) {
  if (obstacle(answer, "side") && !correctionsOf(report).includes("side")) return null;
  return card(report, "side", pointer("value.site", spans, el("b", capital(answer.side ?? "not stated"))));
}

function sizeCard(report, answer, spans) {
  const size = backing(report, answer, "size");
  const note = joined(size?.basis !== "unknown" && size?.basis, answer.treated && "after treatment");
  const value = mainValue(report, "size", spans, sizeName(answer.mm, answer.comparator), size, note);
  return card(report, "size", value, alsoRight(answer.also.also_sizes_mm, sizeName));
}

function spreadCard(report, answer) {
  const rows = answer.spread.map((each) => {
    const value = metastasisOf(report, each);
    // The extent follows from the primary site, so the engine's holds only for the engine's site.
    const extent =
      !each.extent && answer.site === report.primary_site?.code && value?.extent !== "unknown" && value?.extent;
    const note = joined(each.code, extent);
    return mainValue(report, "spread", spansOf(value, each.at), capital(spreadName(each)), value, note);
  });
  return card(report, "spread", rows.length ? rows : el("div.value", el("b", "None")));
}

/** A field's lines, each as [words, evidence]. */
function linesOf(report, answer, field) {
  const { lesions, abstract } = answer;
  const stated = inWords(answer)[field];
  if (!stated) return [["None", otherEvidence(report, field)]];
  if (field === "lesions") return lesions.map((each) => [lesionName(each), report.lesions[each.from]?.evidence ?? []]);
  if (field !== "biomarkers") return [[stated, otherEvidence(report, field)]];
  return Object.keys(abstract.biomarkers).map((name) => {
    return [markerName(abstract, name), report.biomarkers.find((each) => each.name === name)?.evidence ?? []];
  });
}

function otherFields(report, answer) {
  const fields = Object.keys(FIELDS).filter((field) => !MAIN_FIELDS.includes(field));
  const shown = fields.filter((field) => inWords(answer)[field] || correctionsOf(report).includes(field));
  const empty = fields.filter((field) => !shown.includes(field) && !obstacle(answer, field));
  const row = (field) =>
    el(
      "div.detail",
      { id: `field-${field}` },
      el("span.note", FIELDS[field].title),
      el(
        "div",
        linesOf(report, answer, field).map(([words, spans]) => pointer("value.other", spans, words)),
      ),
      changeButton(report, field),
      engineNote(report, field),
    );
  const adder = (field) => el("button.quiet", { onclick: () => openPicker(field) }, `+ ${FIELDS[field].title}`);
  return el("section.card", shown.map(row), el("div.adders", empty.map(adder)));
}

function drawReasons(report) {
  const reasons = report.error ? [] : report.review_reasons;
  const placesOf = (reason) => report.review_evidence.find((each) => each.reason === reason)?.evidence ?? [];
  const items = reasons.map((reason) => el("li", pointer("reason", placesOf(reason), capital(reason))));
  Object.assign(fill(byId("reasons"), items), { hidden: !items.length, className: isOpen(report) ? "" : "settled" });
}

function drawValues(report) {
  const [answer, reviewed] = [answerOf(report), decisions.has(report)];
  byId("actions").hidden = Boolean(report.error);
  drawReasons(report);
  if (report.error) {
    const heading = el("header", el("h2", reportSummary(report)), badge(report));
    const advice = "The engine has no answer for this report, and it cannot be labelled here.";
    return fill(byId("values"), heading, el("p.error", report.error), el("p.note", advice));
  }
  const evidence = evidenceOf(report, answer);
  const concerns = (field) => answer.site || correctionsOf(report).includes(field);
  fill(
    byId("values"),
    el("header", el("h2", FINDINGS[answer.finding]), badge(report), changeButton(report, "finding")),
    engineNote(report, "finding"),
    siteCard(report, answer, evidence.site),
    sideCard(report, answer, evidence.side),
    concerns("size") && sizeCard(report, answer, evidence.size),
    concerns("spread") && spreadCard(report, answer),
    otherFields(report, answer),
  );
  byId("verdict").textContent = summaryOf(answer);
  fill(byId("accept"), reviewed ? "Next " : "Accept ", el("kbd", "Enter"));
  byId("reset").disabled = !reviewed;
}
