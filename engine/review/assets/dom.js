// The page's data, and small helpers. Strings reach the page only as text nodes and attributes, never as markup.

const byId = (id) => document.getElementById(id);

function takeData(kind) {
  return Array.from(document.querySelectorAll(`script[data-${kind}]`), (block) => {
    block.remove();
    return JSON.parse(block.textContent);
  });
}

const [page] = takeData("page");
const urgency = (report) => (report.error ? -2 : report.needs_review ? (report.confidence ?? 0) : 2);
const reports = takeData("report").sort((a, b) => urgency(a) - urgency(b));
const readable = reports.filter((report) => !report.error);
const byKey = new Map(readable.map((report) => [report.key, report]));

/** An element such as el("button.quiet", {onclick}, "Close"). Children that are false or null are left out. */
function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.className = classes.join(" ");
  if (children[0]?.constructor === Object) Object.assign(element, children.shift());
  return fill(element, children);
}

function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

const number = (value) => value.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const spaced = (name) => name.replaceAll("_", " ");
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const joined = (...parts) => parts.filter(Boolean).join(" · ");
const oneLine = (text) => text.replace(/\s+/g, " ");

function percent(share) {
  if (share > 0 && share < 0.01) return "<1%";
  return share > 0.99 && share < 1 ? ">99%" : `${Math.round(share * 100)}%`;
}

const MESSAGE_MS = 3000;
const MS_A_CHARACTER = 50;
let messageTimer;

function say(text) {
  byId("message").textContent = text;
  clearTimeout(messageTimer);
  messageTimer = setTimeout(() => byId("message").replaceChildren(), MESSAGE_MS + MS_A_CHARACTER * text.length);
}
