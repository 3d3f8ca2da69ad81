// Which rows of a table are shown, and in what order. The state is a URL's query:
// ?dataset=duke&size=10..20&status=optimal&sort=-count

import { fold } from "./common.js";
import { readRange } from "./number-filter.js";

const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

// A cell is its value, or [value, text] where it is shown differently.
export const valueOf = (cell) => (Array.isArray(cell) ? cell[0] : cell);
export const textOf = (cell) => String((Array.isArray(cell) ? cell[1] : cell) ?? "");
export const isNumeric = (column) => column.type === "number" || column.type === "count";

function keyOf(column, cell) {
  const value = valueOf(cell);
  if (value === null) return null;
  if (column.type === "count") return BigInt(value);
  return column.type === "text" ? fold(`${textOf(cell)} ${value}`) : value;
}

/** Null where nothing in the filter can be read. */
function testOf(column, filter) {
  if (column.type === "choice") return (key) => key === filter;
  if (column.type === "text") {
    const parts = fold(filter).split(/\s+/);
    return (key) => parts.every((part) => key.includes(part));
  }
  const tests = readRange(filter).flatMap((end) => end.tests ?? []);
  return tests.length ? (key) => tests.every((test) => test(key)) : null;
}

export class TableView {
  constructor({ columns, rows }) {
    this.columns = columns;
    this.rows = rows.map((row) => ({
      ...row,
      keys: columns.map((column, k) => keyOf(column, row.cells[k])),
    }));
    this.orders = new Map();
  }

  select(state) {
    let rows = this.sorted(state.get("sort") ?? "");
    this.columns.forEach((column, k) => {
      if (!state.get(column.key)) return;
      const test = testOf(column, state.get(column.key));
      if (test) rows = rows.filter((row) => row.keys[k] !== null && test(row.keys[k]));
    });
    return rows;
  }

  /** Kept once made, so that a keystroke only filters. Blanks come last either way. */
  sorted(sort) {
    const k = this.columns.findIndex((column) => column.key === sort.replace(/^-/, ""));
    if (k < 0) return this.rows;
    if (!this.orders.has(sort)) {
      const sign = sort.startsWith("-") ? -1 : 1;
      const compare = isNumeric(this.columns[k])
        ? (a, b) => (a.keys[k] > b.keys[k]) - (a.keys[k] < b.keys[k])
        : (a, b) => collator.compare(textOf(a.cells[k]), textOf(b.cells[k]));
      const isBlank = (row) => row.keys[k] === null;
      const order = (a, b) => (isBlank(a) || isBlank(b) ? isBlank(a) - isBlank(b) : sign * compare(a, b));
      this.orders.set(sort, [...this.rows].sort(order));
    }
    return this.orders.get(sort);
  }
}
