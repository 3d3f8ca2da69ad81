// The boxes under a catalogue's column titles.

import { element } from "./common.js";
import { joinRange, readRange, splitRange } from "./number-filter.js";
import { isNumeric, textOf, valueOf } from "./table-view.js";

/** A column's controls, showing `filter`, and a function that reads them. */
export function filterControls(column, cells, filter) {
  const box = (label, placeholder, value) =>
    element("input", { "aria-label": `${column.label}: ${label}`, placeholder, value, size: 1 });
  if (isNumeric(column)) {
    const [low, high] = splitRange(filter);
    const ends = [box("at least", "min", low), box("at most", "max", high)];
    return [ends, () => joinRange(ends.map((end) => end.value))];
  }
  if (column.type === "text") {
    const input = box("filter", "Filter…", filter);
    return [[input], () => input.value];
  }
  const choices = new Map([[filter, filter], ...cells.map((cell) => [valueOf(cell), textOf(cell)])]);
  const options = [...choices].filter(([value]) => value).sort((a, b) => a[1].localeCompare(b[1]));
  const select = element("select", { "aria-label": `${column.label}: filter` });
  select.append(...[["", "All"], ...options].map(([value, text]) => new Option(text, value)));
  select.value = filter;
  return [[select], () => select.value];
}

/** Marks the boxes of the row `filters` that cannot be read, and says so in words. */
export function markUnreadable(filters, columns, state) {
  const faults = new Set();
  columns.forEach((column, k) => {
    if (!isNumeric(column)) return;
    const boxes = filters.cells[k].querySelectorAll("input");
    readRange(state.get(column.key) ?? "").forEach(({ text, tests }, end) => {
      boxes[end].ariaInvalid = !tests;
      if (!tests) faults.add(`${column.label}: “${text}” is not a number, so it filters nothing.`);
    });
  });
  return faults.size ? `${[...faults].join(" ")} Try 64, 0.001, 10^6 or >64.` : "";
}
