// What a reader types into the boxes of a column of numbers: 0.5, .001, 1,000, 10^6, >=64, 10-20.

const COMPARISONS = {
  ">=": (value, limit) => value >= limit,
  "<=": (value, limit) => value <= limit,
  ">": (value, limit) => value > limit,
  "<": (value, limit) => value < limit,
  "=": (value, limit) => value >= limit && value <= limit,
};
const SPELLINGS = [
  [/[\s_%]/g, ""],
  [/[−–]/g, "-"],
  [/≥|=>/g, ">="],
  [/≤|=</g, "<="],
  [/==/g, "="],
  [/(?<![\d.,])10(?:\^|\*\*)/g, "1e"],
  [/[×x*·]1e/g, "e"],
];
const NUMBER = /^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d{1,5}))?$/;

/** A BigInt where the number is whole, since counts pass the range of a double. Else NaN. */
function parseNumber(text) {
  const hasThousands = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text);
  const plain = hasThousands ? text.replaceAll(",", "") : text.replace(",", ".");
  const [matched, sign, whole, part, power = 0] = plain.match(NUMBER) ?? [];
  if (!matched) return NaN;
  return part.length <= power ? BigInt(sign + whole + part.padEnd(power, "0")) : Number(plain);
}

/** The tests that one box asks for, or null if it cannot be read. `usual` is its own comparison. */
export function testsOf(typed, usual) {
  const raised = typed.replace(/[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+/g, "^$&").normalize("NFKC").toLowerCase();
  const text = SPELLINGS.reduce((sofar, [from, to]) => sofar.replace(from, to), raised);
  if (!text) return [];
  const [, low, high] = text.match(/^(.*?\d)(?:-|to|\.\.)(.+)$/) ?? [];
  const [, sign = usual, rest] = text.match(/^([<>]=?|=)?(.*)$/);
  const limits = low ? [[">=", low], ["<=", high]] : [[sign, rest]];
  const parsed = limits.map(([name, limit]) => [COMPARISONS[name], parseNumber(limit)]);
  if (parsed.some(([, limit]) => Number.isNaN(limit))) return null;
  return parsed.map(([compare, limit]) => (value) => compare(value, limit));
}

/** What the two boxes show for "low..high" in an address. A lone number stands for both. */
export function splitRange(filter) {
  const [, low, high] = filter.match(/^(.*?)\.\.(.*)$/) ?? [];
  if (low !== undefined) return [low, high];
  if (/^[<≤]/.test(filter)) return ["", filter];
  return [filter, /^[>≥]/.test(filter) ? "" : filter];
}

/** The inverse, with no dot in either end that could be taken for the two between them. */
export function joinRange(ends) {
  const tidy = (end) => end.trim().replace(/\.\.+/g, "-").replace(/^\./, "0.").replace(/\.$/, "");
  return ends.some((end) => end.trim()) ? ends.map(tidy).join("..") : "";
}

/** Each end of a filter, with its tests. */
export function readRange(filter) {
  return splitRange(filter).map((text, k) => ({ text, tests: testsOf(text, k ? "<=" : ">=") }));
}
