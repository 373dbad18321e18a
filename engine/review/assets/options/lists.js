// What the picker offers for the fields that hold several values. Typing a name adds it; only a verb takes one away.

const VERBS = /^(remove|delete|mark)\b/i;
const NATURES = valuesOf("LabelledLesion", "nature");

function listOptions({ answer, query, selection }, additions, changes) {
  if (VERBS.test(query)) return fitting(changes, query.replace(/^delete/i, "remove"));
  if (query) return [...additions, ...fitting(changes, query)];
  return selection ? additions : [{ name: "Keep as it is", answer }, ...changes, ...additions];
}

/** Takes from a query the one of `words` that it has, whole or begun. */
function taking(query, words) {
  const typed = query.split(/[\s,]+/);
  const meant = (start) => start.length > 3 && words.find((word) => word.startsWith(start.toLowerCase()));
  return [typed.map(meant).find(Boolean), typed.filter((start) => !meant(start)).join(" ")];
}

function spreadChanges(answer) {
  return answer.spread.flatMap((each) => {
    const [name, words] = [placeName(each), spaced(each.group)];
    const option = (title, spread) => ({ name: title, words, at: each.at, answer: { ...answer, spread } });
    const marked = (value, key) =>
      option(`Mark ${name} ${value}`, replaced(answer.spread, each, { ...each, [key]: value }));
    const remove = option(`Remove ${name}`, without(answer.spread, each));
    if (each.group === page.unspecified) return [remove];
    const extents = ["regional", "distant"].filter((extent) => extent !== each.extent);
    const status = each.status === "present" ? "possible" : "present";
    const time = option(
      `Mark ${name} ${each.past ? "current" : "past"}`,
      replaced(answer.spread, each, { ...each, past: !each.past }),
    );
    return [remove, marked(status, "status"), time, ...extents.map((extent) => marked(extent, "extent"))];
  });
}

function spreadOptions(asked) {
  const { report, answer, query, selection } = asked;
  const [status, site] = taking(query.replace(/^add\b/i, ""), ["possible", "present"]);
  // A mention is only shown beside its option. It becomes the label's quote only if the reviewer selected it.
  const option = ({ code, name }, mention) => {
    const added = { group: siteFacts(code).group, code, place: numberFor(name), status: status ?? "present" };
    const held = answer.spread.find((each) => isSamePlace(each, added));
    const result = withSpread(answer, { ...held, ...added, at: selection ?? held?.at ?? null });
    const title = `${held && held.status !== added.status ? "Mark" : "Add"} ${hedged(placeName(added), added.status)}`;
    const at = selection ?? (mention && spanOf(mention));
    return { name: title, note: joined(code, mention && "in the text"), at, answer: result, held };
  };
  const general = (code) => ({ code, name: siteFacts(code).name });
  const inText = mentionsIn(asked, false).map((mention) => {
    const place = findPlaces(quoteOf(report, mention)).find(({ code }) => code === mention[2]);
    return option(place ?? general(mention[2]), mention);
  });
  const groups = Object.entries(page.groups).filter(([group]) => hasWords(spaced(group), site));
  const byGroup = groups.map(([, code]) => option(general(code)));
  const changes = spreadChanges(answer);
  const found = site.trim() ? findPlaces(site).map((place) => option(place)) : inText;
  const additions = firstOfEach([...found, ...byGroup], (each) => each.name);
  // "Bone possible" speaks of the bone that is listed, whatever its name.
  const marks = status ? fitting(changes, `mark ${query}`) : [];
  return listOptions(asked, [...marks, ...additions.filter((each) => query || selection || !each.held)], changes);
}

/** "Left kidney 23 mm, was 18 mm, benign" in its parts. */
function readLesion(query) {
  const [nature, rest] = taking(query.replace(/^add\b/i, "").replace(/(\d),(\d)/g, "$1.$2"), NATURES);
  const [now, before] = rest.split(/\b(?:was|from|previously|prior)\b/i);
  const size = new RegExp(String.raw`(?<![\p{L}\d.])${MEASURE}(?:${BETWEEN}${MEASURE}){0,2}`, "giu");
  const measured = (text) => [...(text ?? "").matchAll(size)].at(-1)?.[0] ?? "";
  const site = `${now.replace(measured(now), " ")} ${before?.replace(measured(before), " ") ?? ""}`;
  const priors = readSizes(measured(before));
  return readSizes(measured(now)).map(({ mm }, place) => ({
    site: wordsOf(site).join(" "),
    values: {
      size_mm: mm,
      ...(priors.length && { prior_mm: (priors[place] ?? priors[0]).mm }),
      ...(nature && { nature }),
    },
  }));
}

function lesionOptions(asked) {
  const { report, answer, query } = asked;
  const option = (name, lesions, old) => ({
    name,
    at: firstSpan(report.lesions[old?.from]),
    answer: { ...answer, lesions },
  });
  const changed = (old, values) => replaced(answer.lesions, old, { ...old, ...values });
  const changes = answer.lesions.flatMap((each) => [
    option(`Remove ${lesionName(each)}`, without(answer.lesions, each), each),
    ...without(NATURES, each.nature).map((nature) => {
      return option(`Mark ${lesionName({ ...each, nature: "unstated" })} ${nature}`, changed(each, { nature }), each);
    }),
  ]);
  const additions = readLesion(query).flatMap(({ site: typed, values }) => {
    const sites = typed ? findSites(typed) : [];
    const added = sites.map(({ site, laterality }) => {
      const lesion = { site, laterality, size_mm: null, prior_mm: null, nature: "unstated", ...values };
      return option(`Add ${lesionName(lesion)}`, [...answer.lesions, lesion]);
    });
    const resized = answer.lesions
      .filter(({ site }) => !typed || (sites.length && organOf(site) === organOf(sites[0].site)))
      .map((each) =>
        option(`Change ${lesionName(each)} to ${lesionName({ ...each, ...values })}`, changed(each, values), each),
      );
    return [...added.slice(0, 1), ...resized, ...added.slice(1)];
  });
  // A lesion's name and a nature, with no size, can only mean to mark it.
  const [nature] = taking(query, NATURES);
  const isMark = ({ name }) => nature && name.startsWith("Mark") && name.endsWith(nature);
  const offered = listOptions({ ...asked, selection: null }, additions, changes);
  return query && !VERBS.test(query) ? offered.filter((each) => additions.includes(each) || isMark(each)) : offered;
}

function otherOptions(asked) {
  const { answer, query } = asked;
  const option = (name, others) => ({ name, answer: { ...answer, others } });
  const additions = (query ? findSites(query.replace(/^add\b/i, "")) : []).map(({ site, laterality, name }) => {
    return option(`Add ${name}`, firstOfEach([...answer.others, { site, laterality }], sidedName));
  });
  const changes = answer.others.map((each) => option(`Remove ${sidedName(each)}`, without(answer.others, each)));
  return listOptions({ ...asked, selection: null }, additions, changes);
}

const MARKER_RESULTS =
  page.label_schema.$defs.LabelledAbstract.properties.biomarkers.additionalProperties.anyOf[0].enum;

function withMarker(answer, name, result, value) {
  const put = (values, given) => {
    return Object.fromEntries(Object.entries({ ...values, [name]: given }).filter(([, each]) => each !== undefined));
  };
  const { biomarkers, biomarker_values } = answer.abstract;
  return withAbstract(answer, { biomarkers: put(biomarkers, result), biomarker_values: put(biomarker_values, value) });
}

/** "HER2 negative 1+" is a name, a result and a value. A value stays only with the result that it had. */
function markerOptions(asked) {
  const { answer, query } = asked;
  const { biomarkers, biomarker_values } = answer.abstract;
  const bare = (text) => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  const [first = "", ...rest] = query
    .replace(/^(\S+?)([+-])(?=\s|$)/, (_, name, sign) => `${name} ${sign === "+" ? "pos" : "neg"}`)
    .split(/[\s:,]+/);
  const said = rest.find((word) => word && MARKER_RESULTS.some((result) => result.startsWith(word.toLowerCase())));
  const value = without(rest, said).join(" ").replace(/[()]/g, "").trim() || undefined;
  const names = unique([...Object.keys(page.biomarkers), ...Object.keys(biomarkers)]);
  const additions = names
    .filter((name) => bare(name).startsWith(bare(first)))
    .flatMap((name) => {
      const typed = MARKER_RESULTS.filter((result) => result.startsWith(said?.toLowerCase() ?? ""));
      const held = typed.filter((result) => result === biomarkers[name]);
      const results = page.biomarkers[name] === false ? (value ? [null] : []) : unique([...held, ...typed]);
      return results.map((result) => {
        const kept = result === biomarkers[name] ? biomarker_values[name] : undefined;
        const changed = withMarker(answer, name, result, value ?? kept);
        return { name: markerName(changed.abstract, name), answer: changed };
      });
    });
  const changes = Object.keys(biomarkers).map((name) => ({ name: `Remove ${name}`, answer: withMarker(answer, name) }));
  return listOptions({ ...asked, selection: null }, additions, changes);
}
