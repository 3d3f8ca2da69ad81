// A figure as a file for a paper: on white, with its subject, its names in full and its key.

import { element, withCommas } from "./common.js";
import { loadJson } from "./requests.js";
import { traced } from "./trace.js";

// More names than this would not be legible on a page.
const MOST_NAMES = 250;
const PNG_WIDTH = 3000;
// The largest canvas that every browser can make.
const MOST_PIXELS = 16e6;

/** Names along both sides of a square figure. The columns of "ranks" are ranks, and stay so. */
async function nameCells(square) {
  const { card, kind, size } = square.querySelector(".cells").dataset;
  if (size > MOST_NAMES) return;
  const { ranking } = await loadJson(card);
  const names = (classes) => element("div", { class: classes }, ...ranking.map((name) => element("span", {}, name)));
  square.querySelector(".names, .down").replaceWith(names("names"));
  if (kind !== "ranks") square.querySelector(".across").replaceWith(names("names turned"));
}

async function copyForPaper(figure) {
  const copy = figure.cloneNode(true);
  for (const node of copy.querySelectorAll(".save, .failure, .cursor, .tip")) node.remove();
  for (const name of copy.querySelectorAll("abbr")) name.replaceWith(name.title);
  for (const name of copy.querySelectorAll("text > title")) name.parentElement.textContent = name.textContent;
  copy.normalize();
  copy.querySelector("figcaption").prepend(element("small", {}, figure.dataset.subject));
  const rows = [...copy.querySelectorAll("tbody tr")];
  for (const row of rows.slice(MOST_NAMES)) row.remove();
  if (rows.length > MOST_NAMES) {
    copy.querySelector("figcaption").append(` The first ${MOST_NAMES} of ${withCommas(rows.length)} rows.`);
  }
  await Promise.all([...copy.querySelectorAll(".square")].map(nameCells));
  const pictures = [...copy.querySelectorAll("img")].map((image) => image.decode());
  await Promise.all(pictures).catch(() => Promise.reject(new Error("Could not load this picture.")));
  return copy;
}

async function pngOf(svg, width, height) {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const scale = Math.min(PNG_WIDTH / width, Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = element("canvas", { width: Math.floor(scale * width), height: Math.floor(scale * height) });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((done) => canvas.toBlob(done));
}

/** `format` is "svg" or "png". */
export async function figureFile(figure, format) {
  const sheet = element("div", { class: "paper md-typeset", "aria-hidden": true }, await copyForPaper(figure));
  document.body.append(sheet);
  const { width, height } = sheet.getBoundingClientRect();
  const drawing = traced(sheet, `${figure.dataset.subject}: ${sheet.querySelector("strong").textContent}`);
  sheet.remove();
  const svg = new Blob([new XMLSerializer().serializeToString(drawing)], { type: "image/svg+xml" });
  return format === "svg" ? svg : pngOf(svg, width, height);
}
