// The report's text: cut into pieces wherever a mark starts or ends, so that marks can overlap.

const MOST_HITS = 500;
const LONGEST_LINE = 600;
const paper = { pieces: [], selection: null };

const mentionName = (mention) => (isSizeMention(mention) ? sizeName : siteName)(mention[2]);

/** The engine's value behind the answer's site or size, or none if the reviewer has given another. */
function backing(report, answer, field) {
  if (field === "site") return answer.site && answer.site === report.primary_site?.code ? report.primary_site : null;
  return answer.mm && answer.mm === report.primary_size?.mm ? report.primary_size : null;
}

const metastasisOf = (report, spread) => report.metastases.find((each) => isSamePlace(spreadOf(each), spread));

/** All the engine's evidence for a value, unless the reviewer has pointed elsewhere. */
function spansOf(value, at) {
  const spans = value?.evidence ?? [];
  return !at || spans.some((span) => sameSpan(span, at)) ? spans : [at];
}

function evidenceOf(report, answer) {
  const engine = engineAnswer(report);
  const isEnginesSide = answer.side && answer.side === engine.side && organIn(answer) === organIn(engine);
  return {
    site: spansOf(backing(report, answer, "site"), answer.siteAt),
    side: isEnginesSide ? report.side_words : [],
    size: spansOf(backing(report, answer, "size"), answer.sizeAt),
    spread: answer.spread.flatMap((each) => spansOf(metastasisOf(report, each), each.at)),
  };
}

/** Where the engine read any other field. It stays within reach after a correction, to check that against. */
function otherEvidence(report, field) {
  const benign = report.non_malignant_tumour;
  const values = field === "benign" ? [benign?.histology, benign?.site] : [report[FIELDS[field].source ?? field]];
  return values.flat().flatMap((value) => value?.evidence ?? []);
}

function marksOf(report) {
  const marks = report.mentions.map((mention) => {
    return { span: mention, kind: "mention", title: joined(mentionName(mention), spaced(mention[3])) };
  });
  const reachable = [
    ...Object.keys(FIELDS).flatMap((field) => otherEvidence(report, field)),
    ...report.rivals.flatMap((rival) => rival.evidence),
    ...report.review_evidence.flatMap((each) => each.evidence),
  ];
  for (const span of reachable) marks.push({ span });
  for (const span of report.headings) marks.push({ span, kind: "heading" });
  for (const [kind, spans] of Object.entries(evidenceOf(report, answerOf(report)))) {
    const colour = kind === "side" ? "site" : kind;
    for (const span of spans) marks.push({ span, kind: colour, title: span[2] && `Rule ${span[2]}` });
  }
  for (const term of list.terms) {
    let hits = 0;
    for (const { index, 0: found } of report.text.matchAll(new RegExp(term, "gi"))) {
      if (++hits > MOST_HITS) break;
      marks.push({ span: [index, index + found.length], kind: "hit" });
    }
  }
  return marks;
}

/** Scanned text often has no line breaks. Its headings then start new paragraphs, by style alone. */
function paragraphStarts({ text, headings }) {
  const isUnbroken = text.length / text.trim().split(/[\r\n]/).length > LONGEST_LINE;
  return new Set(isUnbroken ? headings.map(([start]) => start) : []);
}

function drawText(report) {
  // One character stands in for each that a browser would not show as a break, so that offsets hold.
  const text = report.text.replace(/\r(?!\n)|[\f\v\x85\u2028\u2029]/g, "\n");
  const marks = marksOf(report).sort((a, b) => b.span[0] - a.span[0]);
  const paragraphs = paragraphStarts(report);
  const bounds = marks.flatMap(({ span }) => span.slice(0, 2));
  const cuts = [...new Set([0, text.length, ...paragraphs, ...bounds])].sort((a, b) => a - b);
  const body = document.createDocumentFragment();
  let active = [];
  paper.pieces = [];
  for (const [index, start] of cuts.slice(0, -1).entries()) {
    while (marks.at(-1)?.span[0] <= start) active.push(marks.pop());
    active = active.filter(({ span }) => span[1] > start);
    const kinds = new Set(active.map((mark) => mark.kind).filter(Boolean));
    const tag = ["site", "size", "spread"].some((kind) => kinds.has(kind)) ? "mark" : "span";
    const node = el([tag, ...kinds].join("."), text.slice(start, cuts[index + 1]));
    if (active.length) node.title = [...new Set(active.map((mark) => mark.title).filter(Boolean))].join("\n");
    if (start && paragraphs.has(start)) body.append(el("div.paragraph"));
    body.append(node);
    paper.pieces.push({ span: [start, cuts[index + 1]], node });
  }
  fill(byId("text"), body);
  drawTicks();
  setSelection(null);
}

/** In a report that scrolls, a tick beside the scroll bar for each piece of evidence and each search hit. */
function drawTicks() {
  const { scrollHeight, clientHeight } = byId("scroller");
  const marked = scrollHeight > clientHeight ? [...byId("text").querySelectorAll("mark, .hit")] : [];
  const ticks = marked.map((node) => {
    const tick = el("i", { className: node.className, onclick: () => reveal(node) });
    tick.style.top = `${(100 * node.offsetTop) / scrollHeight}%`;
    return tick;
  });
  fill(byId("ticks"), ticks);
}

/** Outlines a stretch of the text and brings it into view. With no span, removes the outline. */
function pointAt(span) {
  for (const node of byId("text").querySelectorAll(".pointed")) node.classList.remove("pointed");
  const nodes = span ? paper.pieces.filter((piece) => overlaps(piece.span, span)).map((piece) => piece.node) : [];
  for (const node of nodes) node.classList.add("pointed");
  if (nodes.length) reveal(nodes[0]);
}

function reveal(node) {
  const [box, view] = [node.getBoundingClientRect(), byId("scroller").getBoundingClientRect()];
  if (box.top < view.top + 24 || box.bottom > view.bottom - 80) {
    byId("scroller").scrollTop += box.top - view.top - view.height / 3;
  }
}

function setSelection(span) {
  paper.selection = span;
  byId("selection").hidden = !span;
}

/** The selected part of the report, less the white space at its ends. */
function selectedSpan() {
  const [selection, text] = [getSelection(), byId("text")];
  if (selection.isCollapsed || !selection.getRangeAt(0).intersectsNode(text)) return null;
  const { startContainer, startOffset, endContainer, endOffset } = selection.getRangeAt(0);
  const offsetOf = (node, offset) => {
    const before = new Range();
    before.selectNodeContents(text);
    if (before.comparePoint(node, offset) <= 0) before.setEnd(node, offset);
    return before.toString().length;
  };
  const span = [offsetOf(startContainer, startOffset), offsetOf(endContainer, endOffset)];
  const quote = quoteOf(list.current, span);
  const start = span[1] - quote.trimStart().length;
  return quote.trim() ? [start, start + quote.trim().length] : null;
}

addEventListener("resize", drawTicks);
document.addEventListener("selectionchange", () => setSelection(list.current && selectedSpan()));

byId("text").addEventListener("click", ({ target }) => {
  const clicked = getSelection().isCollapsed && paper.pieces.find((piece) => piece.node === target);
  const mention = clicked && list.current.mentions.find((each) => overlaps(each, clicked.span));
  if (!mention) return;
  const nodes = paper.pieces.filter((piece) => overlaps(piece.span, mention)).map((piece) => piece.node);
  getSelection().setBaseAndExtent(nodes[0], 0, nodes.at(-1), 1);
});
