// What the picker offers for each field. An option is {name, note, at, answer}, where `answer` is the result of it.

const LARGEST_MM = 2000;
const LONGEST_SIZE = 200;
// A comma before three digits may be a thousands mark, so it is not read.
const NUMBER = String.raw`(?:\d*\.\d+|\d+(?:,\d\d?)?)`;
const BETWEEN = String.raw`\s*(?:[x×*–-]|by|to)\s*`;
const TYPED_SIZE = new RegExp(String.raw`^[^\d-]*?(${NUMBER}(?:${BETWEEN}${NUMBER}){0,2})\s*(\p{L}*)\D*$`, "u");
const SITE_CODES = Object.keys(page.sites).filter((code) => code.length > 3);

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\d]+(?:\.\d+)?/gu) ?? [];
const hasWords = (text, typed) => typed.every((start) => wordsOf(text).some((word) => word.startsWith(start)));
const siteMentions = (report) => report.mentions.filter((mention) => !isSizeMention(mention));
const spanOf = (mention) => mention.slice(0, 2);

function firstOfEach(options, key) {
  const seen = new Set();
  return options.filter((option) => !seen.has(key(option)) && seen.add(key(option)));
}

/** Site codes that fit the typed words: by name or code first, and then by any word that the rules have for them. */
function findSites(query) {
  const typed = wordsOf(query.replace(/^\s*(c\d\d)(\d)\s*$/i, "$1.$2"));
  const rank = (code) => {
    const { name, respelt, words } = page.sites[code];
    if ([name, respelt].some((each) => each.startsWith(typed.join(" ")))) return 1;
    if (hasWords(`${code} ${name} ${respelt}`, typed)) return 2;
    return hasWords(`${code} ${words} ${siteFacts(organOf(code)).name}`, typed) ? 3 : Infinity;
  };
  const ranked = SITE_CODES.map((code) => [rank(code), page.sites[code].name.length, code]);
  return ranked
    .filter(([place]) => place < Infinity)
    .sort((a, b) => a[0] - b[0] || (/^c\d/.test(typed[0] ?? "c0") ? 0 : a[1] - b[1]))
    .map((each) => each[2]);
}

function rivalOptions(report, answer, field) {
  return report.rivals
    .filter((rival) => rival.field === field)
    .map((rival) => ({
      name: (field === "site" ? siteName : sizeName)(rival.value),
      note: percent(rival.score),
      at: firstSpan(rival),
      answer: withRival(answer, rival),
    }));
}

/** "left breast" gives both the site and its side. */
function sidedOptions(answer, query, selection) {
  const [side, ...rest] = wordsOf(query);
  const codes = page.sides.includes(side) && rest.length ? findSites(rest.join(" ")) : [];
  return codes
    .filter((code) => page.sites[code].paired)
    .map((code) => ({
      name: `${siteName(code)}, ${side}`,
      at: selection,
      answer: withSite(answer, code, selection, side),
    }));
}

function siteOptions(report, answer, query, selection) {
  const option = (code, at, note) => ({ name: siteName(code), note, at, answer: withSite(answer, code, at) });
  const named = siteMentions(report).filter((mention) => !selection || overlaps(mention, selection));
  const inText = named.map((mention) => option(mention[2], selection ?? spanOf(mention), "in the text"));
  const listed = findSites(query).map((code) => {
    return inText.find((each) => each.answer.site === code) ?? option(code, selection);
  });
  if (query) return [...sidedOptions(answer, query, selection), ...listed];
  const likely = selection ? inText : [...rivalOptions(report, answer, "site"), ...inText, option(null, null)];
  return firstOfEach([...likely, ...listed], (each) => each.answer.site);
}

/** The sizes that typed or selected text can mean. Where it names no unit, the reviewer chooses one. */
function readSizes(text) {
  const found = text.length <= LONGEST_SIZE && text.toLowerCase().match(TYPED_SIZE);
  if (!found) return [];
  const numbers = found[1].match(new RegExp(NUMBER, "g")).map((each) => Number(each.replace(",", ".")));
  const isRange = numbers.length === 2 && /[–-]|to/.test(found[1]);
  const value = isRange ? (numbers[0] + numbers[1]) / 2 : Math.max(...numbers);
  const units = Object.hasOwn(page.units, found[2]) ? [found[2]] : ["mm", "cm"].filter((unit) => page.units[unit]);
  return units
    .map((unit) => ({ mm: Number((value * page.units[unit]).toFixed(3)), note: `${value} ${unit}` }))
    .filter(({ mm }) => mm > 0 && mm <= LARGEST_MM);
}

function sizeOptions(report, answer, query, selection) {
  const option = (mm, at, note) => ({ name: sizeName(mm), note, at, answer: withSize(answer, mm, at) });
  const inText = report.mentions
    .filter((mention) => isSizeMention(mention) && isSize(mention[2]) && (!selection || overlaps(mention, selection)))
    .map((mention) => option(mention[2], spanOf(mention), spaced(mention[3])));
  const stated = (mm) => inText.find((each) => each.answer.mm === mm)?.at ?? null;
  const read = (text) => readSizes(text).map(({ mm, note }) => option(mm, selection ?? stated(mm), note));
  if (query) return read(query);
  if (selection) return inText.length ? inText : read(quoteOf(report, selection));
  const all = [...rivalOptions(report, answer, "size"), option(null, null), ...inText];
  return firstOfEach(all, (each) => `${each.answer.mm} ${each.at}`);
}

function sideOptions(report, answer, query) {
  return [...page.sides, null]
    .map((side) => ({ name: capital(side ?? "not stated"), answer: { ...answer, side } }))
    .filter((option) => hasWords(option.name, wordsOf(query)));
}

function spreadOptions(report, answer, query, selection) {
  const named = siteMentions(report).filter((mention) => !selection || overlaps(mention, selection));
  const groupOf = (mention) => siteFacts(mention[2]).group;
  const option = (group, name, status, at, note) => {
    return { group, name, note, at, answer: withSpread(answer, group, status, at) };
  };
  const changes = answer.spread.flatMap(({ group, status, at }) => {
    const other = status === "present" ? "possible" : "present";
    const remove = option(group, `Remove ${spaced(group)}`, null, at);
    return group === page.unspecified ? [remove] : [remove, option(group, `Mark ${spaced(group)} ${other}`, other, at)];
  });
  const held = new Set(selection ? [] : answer.spread.map((each) => each.group));
  // A mention is only shown beside its option. It becomes the label's quote only if the reviewer selected it.
  const additions = [...new Set([...named.map(groupOf), ...page.groups])]
    .filter((group) => group !== page.unspecified && !held.has(group))
    .map((group) => {
      const mention = named.find((each) => groupOf(each) === group);
      const added = option(group, `Add ${spaced(group)}`, "present", selection, mention && "in the text");
      return { ...added, at: selection ?? (mention && spanOf(mention)) };
    });
  const all = selection ? additions : [...changes, ...additions];
  if (!query) return all;
  const direct = all.filter((each) => hasWords(each.name, wordsOf(query)));
  if (direct.length) return direct;
  const groups = new Set(findSites(query).map((code) => page.sites[code].group));
  return [...groups].flatMap((group) => all.filter((each) => each.group === group));
}

const FIELDS = {
  site: { title: "Primary site", key: "S", options: siteOptions, hint: "Type a site or an ICD-O code" },
  side: { title: "Side", key: "L", options: sideOptions, hint: "Type or choose a side" },
  size: { title: "Size", key: "D", options: sizeOptions, hint: "Type a size, such as 3.2 cm" },
  spread: { title: "Metastases", key: "M", options: spreadOptions, hint: "Type a site" },
};
