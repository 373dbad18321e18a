// The answers beside the text.

const MOST_RIVALS = 2;
// A record rounds its confidence, and 100% would promise too much.
const SUREST = 0.999;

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
  decide([[list.current, withRival(answerOf(list.current), rival)]]);
  pointAt(firstSpan(rival));
}

/** A value that, on each click, shows the next piece of its evidence. */
function valueButton(kind, spans, ...children) {
  if (!spans.length) return el("div.value", children);
  let clicks = 0;
  const title = spans.length > 1 ? `Show the evidence (${spans.length} places)` : "Show the evidence";
  return el(`button.value.${kind}`, { title, onclick: () => pointAt(spans[clicks++ % spans.length]) }, children);
}

function mainValue(report, kind, spans, name, values, note) {
  const confidence =
    values.length > 0 && percent(Math.min(SUREST, Math.max(...values.map((value) => value.confidence))));
  return valueButton(
    kind,
    spans,
    el("div", el("b", name), confidence && el("span.note", { title: "The engine's confidence" }, confidence)),
    (spans[0] || note) && el("p", spans[0] && el("q", oneLine(quoteOf(report, spans[0]))), note),
  );
}

function rivalButton(rival, place) {
  const name = (rival.field === "site" ? siteName : sizeName)(rival.value);
  return el(
    "button.rival",
    { title: "Use this instead", onclick: () => chooseRival(rival) },
    el("kbd", place + 1),
    el("span", name),
    el("span.note", percent(rival.score)),
    firstSpan(rival) && inContext(list.current, firstSpan(rival)),
  );
}

const STATED = {
  site: (answer) => siteName(answer.site),
  side: (answer) => answer.side ?? "not stated",
  size: (answer) => sizeName(answer.mm),
  spread: (answer) => answer.spread.map(spreadName).join(", ") || "none",
};

function card(report, field, ...values) {
  const { title, key } = FIELDS[field];
  const disabled = Boolean(obstacle(answerOf(report), field));
  const change = { disabled, ariaLabel: `Change ${title.toLowerCase()}`, onclick: () => openPicker(field) };
  return el(
    "section.card",
    { id: `field-${field}` },
    el("header", el("h3", title), el("button.quiet", change, "Change ", el("kbd", key))),
    values,
    correctionsOf(report).includes(field) && el("p.was", `Engine: ${STATED[field](engineAnswer(report))}`),
    rivalsOf(report).map((rival, place) => rival.field === field && rivalButton(rival, place)),
  );
}

function alsoRight(values, name) {
  return values?.length > 0 && el("p.note", `Also right: ${values.map(name).join(", ")}`);
}

function siteCard(report, answer, spans) {
  const value = mainValue(report, "site", spans, siteName(answer.site), backing(report, answer, "site"));
  return card(report, "site", value, alsoRight(answer.also.also_sites, siteName));
}

function sideCard(report, answer, siteSpans) {
  if (obstacle(answer, "side") && !correctionsOf(report).includes("side")) return null;
  const sideWords = siteSpans.filter((span) => !report.mentions.some((mention) => overlaps(mention, span)));
  const isEngines = answer.side && answer.side === backing(report, answer, "site")[0]?.laterality;
  const spans = isEngines ? [...new Set([...sideWords, ...siteSpans])] : [];
  return card(report, "side", valueButton("site", spans, el("b", capital(STATED.side(answer)))));
}

function sizeCard(report, answer, spans) {
  const values = backing(report, answer, "size");
  const size = values[0] ?? {};
  const note = joined(size.basis !== "unknown" && size.basis, size.after_treatment && "after treatment");
  const value = mainValue(report, "size", spans, (size.comparator ?? "") + sizeName(answer.mm), values, note);
  return card(report, "size", value, alsoRight(answer.also.also_sizes_mm, sizeName));
}

function spreadCard(report, answer) {
  const rows = answer.spread.map((each) => {
    const values = backing(report, answer, "spread", each.group);
    const names = values.map(({ name, historical }) => name + (historical ? " (past)" : ""));
    const extents = new Set(values.map(({ extent }) => extent !== "unknown" && extent));
    const note = joined(names.filter((name) => name !== spaced(each.group)).join(", "), ...extents);
    return mainValue(report, "spread", spansOf(values, each.at), capital(spreadName(each)), values, note);
  });
  return card(report, "spread", rows.length ? rows : el("div.value", el("b", "None")));
}

function otherValues({ histology, grade, tnm, nodes, other_primaries }) {
  const rows = [
    histology && ["Histology", `${histology.code} ${histology.name}`, histology],
    grade && ["Grade", `${grade.value} (${spaced(grade.system)})`, grade],
    tnm && ["TNM", [tnm.t, tnm.n, tnm.m].filter(Boolean).join(" "), tnm],
    nodes && ["Nodes", `${nodes.positive ?? "?"} of ${nodes.examined ?? "?"} positive`, nodes],
    ...other_primaries.map((site) => ["Other primary", siteName(site.code), site]),
  ].filter(Boolean);
  if (!rows.length) return null;
  return el(
    "section.card.others",
    el("header", el("h3", "Also found"), el("span.note", "not part of the label")),
    rows.map(([name, text, { evidence }]) => valueButton("other", evidence, el("span.note", name), el("span", text))),
  );
}

function drawValues(report) {
  const [answer, reviewed] = [answerOf(report), decisions.has(report)];
  const heading = el("header", el("h2", findingOf(report, answer, reviewed)), badge(report));
  byId("actions").hidden = Boolean(report.error);
  if (report.error) {
    const advice = "The engine has no answer for this report, and it cannot be labelled here.";
    return fill(byId("values"), heading, el("p.error", report.error), el("p.note", advice));
  }
  const evidence = evidenceOf(report, answer);
  const reasons = report.review_reasons.map((reason) => el("li", capital(reason)));
  fill(
    byId("values"),
    heading,
    reasons.length > 0 && el(reviewed ? "ul.reasons.settled" : "ul.reasons", reasons),
    siteCard(report, answer, evidence.site),
    sideCard(report, answer, evidence.site),
    sizeCard(report, answer, evidence.size),
    spreadCard(report, answer),
    otherValues(report),
  );
  byId("verdict").textContent = summaryOf(report);
  fill(byId("accept"), reviewed ? "Next " : "Accept ", el("kbd", "Enter"));
  byId("reset").disabled = !reviewed;
}
