// What the picker offers for the finding, site, side and size. Each function takes {report, answer, query, selection}
// and returns options. An option is {name, note, at, answer}, where `answer` is the result of choosing it.

const isSizeMention = (mention) => typeof mention[2] === "number";
const spanOf = (mention) => mention.slice(0, 2);
const fitting = (options, query) => options.filter(({ name, words }) => hasWords(`${name} ${words ?? ""}`, query));
const rivalName = ({ field, value }) => (field === "site" ? siteName(value) : sizeName(value));

/** The sites or the sizes that the engine noticed, within the selection if there is one. */
function mentionsIn({ report, selection }, areSizes) {
  return report.mentions.filter(
    (each) => isSizeMention(each) === areSizes && (!selection || overlaps(each, selection)),
  );
}

function rivalOptions({ report, answer }, field) {
  return report.rivals
    .filter((rival) => rival.field === field)
    .map((rival) => ({
      name: rivalName(rival),
      note: percent(rival.score),
      at: firstSpan(rival),
      answer: withRival(report, answer, rival),
    }));
}

function findingOptions({ report, answer, query }) {
  const options = Object.entries(FINDINGS).map(([finding, name]) => {
    return { name, words: finding, answer: withFinding(report, answer, finding) };
  });
  return fitting(options, query);
}

/** Each code that fits, once, as {site, laterality, name, note}. */
function findSites(query) {
  return firstOfEach(findPlaces(query), ({ code }) => code).map(({ code, name, side }) => {
    const site = { site: code, laterality: side };
    return { ...site, name: sidedName(site), note: name !== siteFacts(code).name && query && name };
  });
}

function siteOptions(asked) {
  const { report, answer, query, selection } = asked;
  const option = (code, at, side) => {
    const result = withSite(report, answer, code, at, side);
    return { name: sidedName({ site: code, laterality: result.side }), at, answer: result };
  };
  const selected = selection && !query ? findPlaces(oneLine(quoteOf(report, selection)).slice(0, LONGEST_SIZE)) : [];
  const named = mentionsIn(asked, false);
  const sideOf = (code) => selected.find((place) => organOf(place.code) === organOf(code))?.side;
  const inText = named.map((each) => ({
    ...option(each[2], selection ?? spanOf(each), sideOf(each[2])),
    note: "in the text",
  }));
  const all = findSites(query).map(({ site, laterality, note }) => {
    const mention = named.find((each) => each[2] === site);
    return {
      ...option(site, selection ?? (mention && spanOf(mention)), laterality),
      note: mention ? "in the text" : note,
    };
  });
  if (query) return all;
  const likely = selection
    ? [...inText, ...selected.map(({ code, side }) => option(code, selection, side))]
    : [...rivalOptions(asked, "site"), ...inText, option(null, null)];
  return firstOfEach([...likely, ...all], (each) => each.answer.site);
}

function sideOptions({ answer, query }) {
  const options = [...SIDES, null].map((side) => ({
    name: capital(side ?? "not stated"),
    answer: { ...answer, side },
  }));
  return fitting(options, query);
}

function sizeOptions(asked) {
  const { report, answer, query, selection } = asked;
  const option = (size, at, note) => {
    return { name: sizeName(size.mm, size.comparator), note, at, answer: withSize(report, answer, size, at) };
  };
  const inText = mentionsIn(asked, true)
    .filter(([, , mm]) => mm > 0 && mm <= page.largest_mm)
    .map((each) => option(sizeAt(report, each[2], spanOf(each)), spanOf(each), spaced(each[3])));
  const selected = selection ? readSizes(quoteOf(report, selection)) : [];
  const timing = {
    name: `Measured ${answer.treated ? "before" : "after"} treatment`,
    answer: { ...answer, treated: !answer.treated },
  };
  const others = [{ ...option(NO_SIZE, null), words: "none" }, ...(answer.mm ? [timing] : [])];
  if (query) {
    // A measurement elsewhere may be as long by chance, so only selected words that say this size are its evidence.
    const isSelected = ({ mm }) =>
      selection && [...selected, ...inText.map((each) => each.answer)].some((each) => each.mm === mm);
    const typed = readSizes(query).map((size) => option(size, isSelected(size) ? selection : null, size.note));
    return [...typed, ...fitting(others, query)];
  }
  if (selection) return inText.length ? inText : selected.map((size) => option(size, selection, size.note));
  const all = [...rivalOptions(asked, "size"), ...others, ...inText];
  return firstOfEach(all, (each) => `${each.name} ${each.at}`);
}

function suspectedOptions({ answer, query }) {
  const sites = findSites(query).map(({ site, laterality, name, note }) => {
    return { name, note, answer: { ...answer, suspected: { site, laterality } } };
  });
  return orNone(sites, { ...answer, suspected: null }, query);
}

/** Adds the option that empties the field. It comes first only if it is asked for. */
function orNone(options, emptied, query) {
  const none = { name: "Not stated", words: "none remove", answer: emptied };
  return /^(no(ne|t\b.*)?|remove)$/i.test(query) ? [none] : [...options, ...fitting([none], query)];
}
