// Checks a labelled report against the schema that `engine evaluate` reads it by, so that both take the same files.

const asName = (typed) => typed.toLowerCase().replaceAll("-", " ").trim().split(/\s+/).join("_");
const isObject = (value) => value?.constructor === Object;

function refuse(path, cause) {
  throw new Error(`${path.join(".")}: ${cause}`.replace(/^: /, ""));
}

const FORMATS = {
  name: asName,
  site(typed, path) {
    const code = typed
      .trim()
      .toUpperCase()
      .replace(/^(C\d\d)\.?(\d)?$/, (_, organ, part) => (part ? `${organ}.${part}` : organ));
    return Object.hasOwn(page.sites, code)
      ? code
      : refuse(path, "give an ICD-O-3 site code such as C34 or C34.1, or null");
  },
  morphology(typed, path) {
    const found = typed.trim().match(/^([89]\d{3})(?:\/?([0-369]))?$/);
    return found ? found.slice(1).filter(Boolean).join("/") : refuse(path, "give an ICD-O-3 morphology such as 8140/3");
  },
};

function checkedNumber(given, { type, minimum, exclusiveMinimum, maximum }, path) {
  const isNumeral = typeof given === "string" && /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i.test(given);
  const value = isNumeral || typeof given === "boolean" ? Number(given) : given;
  if (!Number.isFinite(value)) refuse(path, "give a number");
  if (type === "integer" && !Number.isInteger(value)) refuse(path, "give a whole number");
  if (value < minimum || value <= exclusiveMinimum) refuse(path, "the number is too small");
  return value > maximum ? refuse(path, `give at most ${number(maximum)}`) : value;
}

const TYPES = {
  number: checkedNumber,
  integer: checkedNumber,
  boolean: (given, _, path) => (typeof given === "boolean" ? given : refuse(path, "give true or false")),
  string(given, { format, pattern }, path) {
    if (!["string", "number"].includes(typeof given)) refuse(path, "give text");
    if (pattern && !new RegExp(pattern).test(given)) refuse(path, "the value is not in its usual form");
    return format ? FORMATS[format](String(given), path) : String(given);
  },
  array(given, { format, items, prefixItems }, path) {
    if (format === "one_or_more") given = [given ?? []].flat();
    if (!Array.isArray(given) || (prefixItems && given.length !== prefixItems.length)) refuse(path, "give a list");
    return given.map((each, place) => checked(each, items ?? prefixItems[place], [...path, place]));
  },
  object(given, { properties = {}, required = [], additionalProperties }, path) {
    if (!isObject(given)) refuse(path, "give an object in braces");
    for (const key of required) if (given[key] === undefined) refuse([...path, key], "this key is needed");
    const entries = Object.entries(given).flatMap(([key, value]) => {
      const schema = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
      return schema && value !== undefined ? [[key, checked(value, schema, [...path, key])]] : [];
    });
    return Object.fromEntries(entries);
  },
};

/** The value in its standard form, less any key that the schema does not know. */
function checked(given, schema, path) {
  if (schema.$ref) return checked(given, page.label_schema.$defs[schema.$ref.split("/").at(-1)], path);
  if (schema.anyOf) return given === null ? null : checked(given, schema.anyOf[0], path);
  const allowed = "const" in schema ? [schema.const] : schema.enum;
  if (!allowed) return TYPES[schema.type](given, schema, path);
  const value = typeof given === "string" ? asName(given) : given;
  return allowed.includes(value) ? value : refuse(path, `give ${allowed.join(" or ")}`);
}

/** The share of two words' letters that they have in common and in order, from 0 to 100. */
function likeness(a, b) {
  let row = Array(b.length + 1).fill(0);
  for (const letter of a) {
    const next = [0];
    for (const [at, other] of [...b].entries())
      next.push(letter === other ? row[at] + 1 : Math.max(row[at + 1], next[at]));
    row = next;
  }
  return (200 * row.at(-1)) / (a.length + b.length);
}

/** A label may carry keys of the team's own, but a misspelt one would pass for a value that is not known. */
function checkKeys(label) {
  const known = Object.keys(page.label_schema.$defs.Label.properties);
  for (const key of Object.keys(label).filter((each) => !known.includes(each))) {
    const scores = known.map((each) => likeness(key.toLowerCase(), each));
    const nearest = known[scores.indexOf(Math.max(...scores))];
    if (!(nearest in label) && (Math.max(...scores) >= page.like_a_key || nearest.startsWith(`${key}_`))) {
      refuse(["label"], `"${key}" is not a key of a label. The nearest is "${nearest}"`);
    }
  }
}

function checkMeaning({ finding, primary_site: site, laterality, abstract, ...label }) {
  if (finding && ["malignant", "history"].includes(finding) !== Boolean(site)) {
    refuse(["label"], "a primary_site goes with the finding malignant or history, and only with those");
  }
  if (site && laterality && !siteFacts(organOf(site)).paired) refuse(["label", "laterality"], `${site} has no side`);
  if (abstract?.nodes_positive > (abstract?.nodes_examined ?? Infinity)) {
    refuse(["label", "abstract"], "more nodes are positive than were examined");
  }
  const named = [...(label.metastases ?? []), ...(label.possible_metastases ?? [])].map((each) => each.site);
  if (![...named, ...(label.optional_metastases ?? [])].every((group) => Object.hasOwn(page.groups, group))) {
    refuse(["label", "metastases"], `give one of ${Object.keys(page.groups).join(", ")}`);
  }
}

/** Throws an error that names the key at fault, and never its value, which may be a report's text. */
function checkedRow(given) {
  const row = checked(given, page.label_schema, []);
  checkKeys(given.label);
  checkMeaning(row.label);
  return row;
}
