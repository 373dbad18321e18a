// Sites, and finding one or a histology by what is typed. A place is a named site; one code may have several.

const SIDES = valuesOf("Label", "laterality");
const UNKNOWN_SITE = page.groups[page.unspecified];
const organOf = (code) => code.slice(0, 3);
const siteFacts = (code) => page.sites[code] ?? { code, name: "unlisted site", group: "other" };

/** Stands for a place's name in an answer, which holds no words. */
const numberFor = (name) => [...name].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) | 0, 0);
const PLACE_NAMES = new Map(page.places.map(({ name }) => [numberFor(name), name]));

function placeName({ code, place, group }) {
  return group === page.unspecified ? "unspecified site" : (PLACE_NAMES.get(place) ?? siteFacts(code).name);
}

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\d]+(?:[./]\d+)?/gu) ?? [];
const stemsOf = (text) => wordsOf(text).map((word) => word.replace(/(?<=...)ies$/, "y").replace(/(?<=...)s$/, ""));
const phraseOf = (stems) => [...stems].sort().join(" ");
const startWords = (words, typed) => typed.every((start) => words.some((word) => word.startsWith(start)));
const hasWords = (text, query) => startWords(stemsOf(text), stemsOf(query));

const indexOf = remembered(({ code, name, names = [name], terms, left = [], right = [], words = [] }) => {
  const phrases = (list) => new Set(list.map((term) => phraseOf(stemsOf(term))));
  const all = [...names, ...terms, ...left, ...right];
  const organ = page.sites[organOf(code)]?.name ?? "";
  return {
    names: phrases(names),
    terms: phrases(all),
    sides: { left: phrases(left), right: phrases(right) },
    named: stemsOf([code, code.replace(/\W/, ""), ...names].join(" ")),
    words: unique(stemsOf([...all, ...words, organ].join(" "))),
  };
});

/** A whole name or term comes before the start of one, and that before words that only lead to it. */
function rankOf(entry, typed) {
  const [index, phrase] = [indexOf(entry), phraseOf(typed)];
  const isWithin = (term) => term.split(" ").every((word) => typed.includes(word));
  const tests = [
    () => index.names.has(phrase),
    () => index.terms.has(phrase),
    () => stemsOf(entry.name).join(" ").startsWith(typed.join(" ")),
    () => startWords(index.named, typed),
    () => startWords([...index.named, ...index.words], typed),
    () => [...index.terms].some(isWithin),
  ];
  return tests.findIndex((test) => test());
}

function ranked(entries, typed) {
  if (!typed.length) return entries;
  const isCode = /^c?\d/.test(typed[0]);
  return entries
    .map((entry) => [rankOf(entry, typed), entry])
    .filter(([rank]) => rank >= 0)
    .sort(([a, one], [b, other]) => a - b || (isCode ? 0 : one.name.length - other.name.length))
    .map(([, entry]) => entry);
}

/** The places that fit, best first, each with the side that was typed anywhere or that its term implies. */
function findPlaces(query) {
  const all = stemsOf(query);
  const sides = all.filter((word) => Object.hasOwn(page.sides, word));
  // A lone "l" is the start of a name.
  const typed = sides.length < all.length ? all.filter((word) => !sides.includes(word)) : all;
  const stated = typed === all ? [] : unique(sides.map((word) => page.sides[word]));
  const phrase = phraseOf(all);
  const whole = page.places.filter((place) => stated.length && indexOf(place).terms.has(phrase));
  return unique([...whole, ...ranked(page.places, typed)]).map((place) => {
    const implied = ["left", "right"].find((side) => indexOf(place).sides[side].has(phrase));
    const side = stated.length > 1 ? "bilateral" : (stated[0] ?? implied);
    return { code: place.code, name: place.name, side: (siteFacts(place.code).paired && side) || null };
  });
}

const HISTOLOGIES = Object.entries(page.histologies).map(([code, facts]) => ({ code, ...facts }));

/** A whole code is offered even if the rules have no name for it. */
function findHistologies(query) {
  const code = query.match(/^m?-?([89]\d{3})\/?([0-369])$/i);
  return code ? [`${code[1]}/${code[2]}`] : ranked(HISTOLOGIES, stemsOf(query)).map((each) => each.code);
}
