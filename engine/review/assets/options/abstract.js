// What the picker offers for histology, grade, stage and the other single values.

/** Options for a field from sets of its values, the present one first when nothing is typed. */
function abstractOptions(field, { answer, query }, offers, keys, follow = (result) => result) {
  const options = offers.map((values) => {
    const result = follow(withAbstract(answer, values));
    return { name: capital(inWords(result)[field]), answer: result };
  });
  const held = !query && inWords(answer)[field] ? [{ name: capital(inWords(answer)[field]), answer }] : [];
  const emptied = follow(withAbstract(answer, Object.fromEntries(keys.map((key) => [key, null]))));
  return orNone(
    firstOfEach([...held, ...options], ({ name }) => name),
    emptied,
    query,
  );
}

const choiceOptions = (key) => (asked) => {
  const values = valuesOf("LabelledAbstract", key).filter((value) => hasWords(value, asked.query));
  return abstractOptions(
    key,
    asked,
    values.map((value) => ({ [key]: value })),
    [key],
  );
};

function histologyOptions(asked) {
  const { report, query, selection } = asked;
  const typed = query || (selection ? quoteOf(report, selection).slice(0, LONGEST_SIZE) : "");
  const offers = findHistologies(typed)
    .slice(0, MOST_OPTIONS)
    .map((histology) => ({ histology }));
  return abstractOptions("histology", { ...asked, query: typed }, offers, ["histology"], rejudged);
}

/** The site's own systems come first. Two patterns, as in "3+4", are a Gleason score. */
function gradeOptions(asked) {
  const { answer, query } = asked;
  const keys = ["grade", "grade_system"];
  const patterns = query
    .match(/([1-5])\s*\+\s*([1-5])/)
    ?.slice(1)
    .map(Number);
  if (patterns) {
    const grade = `${patterns.join("+")}=${patterns[0] + patterns[1]}`;
    return abstractOptions("grade", asked, [{ grade, grade_system: "gleason" }], keys);
  }
  const standing = ({ system, sites }) => {
    if (system === answer.abstract.grade_system) return 0;
    return sites.some((prefix) => answer.site.startsWith(prefix))
      ? 1
      : sites.length
        ? 4
        : system === "differentiation"
          ? 2
          : 3;
  };
  const offers = [...page.grades]
    .sort((a, b) => standing(a) - standing(b))
    .flatMap(({ system, values }) => values.map((grade) => ({ grade, grade_system: system })))
    .filter(({ grade, grade_system }) => hasWords(`grade ${grade} g${grade} ${spaced(grade_system)}`, query));
  return abstractOptions("grade", asked, offers, keys);
}

const CATEGORY =
  /([cpyra]{0,3})([tnm])\s?((?:is|x|a|[0-4](?:mi|[a-d](?![a-z]*[tnm]\s?[\dx])[1-3]?)?)(?:\s?\([\w+-]+\))*)/gi;

/** The categories that are typed take the place of their like. One with no prefix keeps the prefix that it had. */
function tnmOptions(asked) {
  const { answer, query } = asked;
  const held = ["t", "n", "m"].filter((key) => answer.abstract[key]);
  const typed = [...query.matchAll(CATEGORY)].map(([, prefix, letter, value]) => {
    const key = letter.toLowerCase();
    const kept = answer.abstract[key]?.match(/^[a-z]*/)[0] ?? "";
    return [key, (prefix.toLowerCase() || kept) + letter.toUpperCase() + value.toLowerCase().replace(/^x/, "X")];
  });
  const isWhole = typed.length && !/\w/.test(query.replace(CATEGORY, ""));
  const removals = held.map((key) => ({
    name: `Remove ${answer.abstract[key]}`,
    words: key,
    answer: withAbstract(answer, { [key]: null }),
  }));
  if (VERBS.test(query)) return fitting(removals, query);
  return [
    ...abstractOptions("tnm", asked, isWhole ? [Object.fromEntries(typed)] : [], ["t", "n", "m"]),
    ...(query ? [] : removals),
  ];
}

/** "2/14", "2 of 14" or "2/?". A lone number is the positive nodes of those examined. */
function nodeOptions(asked) {
  const found = asked.query.match(/^(\d{1,3}|\?)(?:\s*(?:\/|(?:out )?of)\s*(\d{1,3}|\?))?\D*$/i);
  const count = (typed) => (typed === "?" ? null : Number(typed));
  const [positive, examined] = found
    ? [count(found[1]), found[2] ? count(found[2]) : asked.answer.abstract.nodes_examined]
    : [];
  const isPossible = found && (positive ?? examined) !== null && positive <= (examined ?? Infinity);
  const offers = isPossible ? [{ nodes_positive: positive, nodes_examined: examined }] : [];
  return abstractOptions("nodes", asked, offers, ["nodes_positive", "nodes_examined"]);
}

function stageOptions(asked) {
  const numerals = ["0", "I", "II", "III", "IV"];
  const found = asked.query.toUpperCase().match(/^(?:STAGE\s*)?(IV|I{1,3}|[0-4])\s?([A-DES]{0,2}[1-3]?|IS)$/);
  const offers = found ? [{ stage_group: (numerals[found[1]] ?? found[1]) + found[2] }] : [];
  return abstractOptions("stage_group", asked, offers, ["stage_group"]);
}

function marginOptions(asked) {
  const { query } = asked;
  const sizes = readSizes(query).map(({ mm }) => ({ margins: "negative", closest_margin_mm: mm }));
  const values = valuesOf("LabelledAbstract", "margins").filter((value) => hasWords(value, query));
  const offers = /^pos/i.test(query) ? [] : sizes;
  offers.push(...values.map((margins) => ({ margins, closest_margin_mm: null })));
  return abstractOptions("margins", asked, offers, ["margins", "closest_margin_mm"]);
}

function breslowOptions(asked) {
  return abstractOptions(
    "breslow",
    asked,
    readSizes(asked.query).map(({ mm }) => ({ breslow_mm: mm })),
    ["breslow_mm"],
  );
}

function reportableOptions({ answer, query }) {
  const options = [true, false].map((reportable) => ({
    name: reportable ? "Yes" : "No",
    answer: { ...answer, reportable },
  }));
  return fitting(options, query);
}

/** Its histology makes the tumour. After that, a site or a size changes that part of it. */
function benignOptions({ answer, query }) {
  const { benign } = answer;
  const histologies = (query ? findHistologies(query) : []).filter((code) => !code.endsWith("/3"));
  const made = (histology) => {
    return {
      site: benign?.site ?? page.histologies[histology]?.site ?? UNKNOWN_SITE,
      laterality: benign?.laterality ?? null,
      histology,
      size_mm: benign?.size_mm ?? null,
    };
  };
  const sites =
    benign && query ? findSites(query).map(({ site, laterality }) => ({ ...benign, site, laterality })) : [];
  const sizes = benign ? readSizes(query).map(({ mm }) => ({ ...benign, size_mm: mm })) : [];
  const isSite = sites.length && hasWords(sidedName(sites[0]), query);
  const named = histologies.map(made);
  const offers = query
    ? [...sizes, ...(isSite ? [...sites, ...named] : [...named, ...sites])]
    : [benign].filter(Boolean);
  const options = offers.map((each) => ({ name: benignName(each), answer: rejudged({ ...answer, benign: each }) }));
  return orNone(options, rejudged({ ...answer, benign: null }), query);
}
