// Sizes as they are typed or selected.

const LONGEST_SIZE = 200;
// A comma before three digits may be a thousands mark, so it is not read.
const NUMBER = String.raw`(?:\d*\.\d+|\d+(?:,\d\d?)?)`;
const BETWEEN = String.raw`\s*(?:[x×*–-]|by|to)\s*`;
const UNIT = Object.keys(page.units)
  .sort((a, b) => b.length - a.length)
  .join("|");
const MEASURE = String.raw`(${NUMBER})(?:\s*(${UNIT})(?![a-wyz]))?`;
const TYPED_SIZE = new RegExp(String.raw`^[^\d-]*?(?<size>${MEASURE}(?:${BETWEEN}${MEASURE}){0,2})\D*$`, "u");
const COMPARATORS = { "<": /(?:<=?|≤|less than|under)\s*$/i, ">": /(?:>=?|≥|more than|greater than|over)\s*$/i };

const comparatorAfter = (text) => Object.keys(COMPARATORS).find((sign) => COMPARATORS[sign].test(text)) ?? null;

/** The sizes that text can mean: {mm, comparator, dimensions, note}. With no unit, the reviewer chooses one. */
function readSizes(typed) {
  const text = typed.toLowerCase();
  const stated = text.length <= LONGEST_SIZE && text.match(TYPED_SIZE)?.groups.size;
  if (!stated) return [];
  const measures = [...stated.matchAll(new RegExp(MEASURE, "gu"))];
  const lastUnit = measures.findLast((each) => each[2])?.[2];
  const isRange = measures.length === 2 && /[–-]|to/.test(stated);
  const comparator = comparatorAfter(text.slice(0, text.indexOf(stated)));
  const rounded = (mm) => Number(mm.toFixed(3));
  return (lastUnit ? [lastUnit] : ["mm", "cm"].filter((unit) => page.units[unit]))
    .map((unit) => {
      const all = measures.map(([, value, own]) => rounded(value.replace(",", ".") * page.units[own ?? unit]));
      const mm = isRange ? rounded((all[0] + all[1]) / 2) : Math.max(...all);
      return { mm, comparator, dimensions: isRange ? [mm] : all, note: lastUnit ? stated : `${stated} ${unit}` };
    })
    .filter(({ mm, dimensions }) => mm > 0 && Math.max(...dimensions) <= page.largest_mm);
}

/** A size that the engine noticed, with the sign before it and its other dimensions. */
function sizeAt(report, mm, span) {
  const read = span && readSizes(quoteOf(report, span)).find((size) => size.mm === mm);
  const before = span ? report.text.slice(Math.max(0, span[0] - LONGEST_SIZE), span[0]) : "";
  return { mm, comparator: read?.comparator ?? comparatorAfter(before), dimensions: read?.dimensions ?? [mm] };
}
