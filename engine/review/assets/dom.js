// Small helpers. Strings reach the page only as text nodes and attributes, never as markup.

const byId = (id) => document.getElementById(id);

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
  fill(byId("message"), text);
  clearTimeout(messageTimer);
  messageTimer = setTimeout(() => fill(byId("message")), MESSAGE_MS + MS_A_CHARACTER * text.length);
}

/** A message that stays until it is closed or another takes its place. */
function insist(text) {
  clearTimeout(messageTimer);
  fill(byId("message"), text, el("button.close", { ariaLabel: "Close", onclick: () => fill(byId("message")) }));
}

const unique = (values) => [...new Set(values)];
const without = (list, item) => list.filter((each) => each !== item);
const replaced = (list, item, other) => list.map((each) => (each === item ? other : each));

function firstOfEach(list, key) {
  const seen = new Set();
  return list.filter((each) => !seen.has(key(each)) && seen.add(key(each)));
}

/** A function of one object that works its result out only once. */
function remembered(work) {
  const results = new WeakMap();
  return (subject) => {
    if (!results.has(subject)) results.set(subject, work(subject));
    return results.get(subject);
  };
}
