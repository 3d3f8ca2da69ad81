// What every page does when it has loaded.

import { siteUrl } from "./requests.js";
import { startWidgets } from "./widgets.js";

startWidgets(document);

for (const place of document.querySelectorAll("[data-site-url]")) place.textContent = siteUrl("");

const section = [...document.querySelectorAll(".masthead nav a")]
  .filter((link) => location.href.startsWith(link.href.replace(/tutorial\/$/, "")))
  .at(-1);
section?.setAttribute("aria-current", "true");
for (const link of document.querySelectorAll("nav > a[aria-current]")) {
  const bar = link.parentElement;
  bar.scrollLeft = link.getBoundingClientRect().left - bar.clientWidth / 2;
}

// A search for an item leads here with ?item=name.
const wanted = new URLSearchParams(location.search).get("item");
const found = [...document.querySelectorAll("[data-items] :is(tbody th, li)")].find(
  (cell) => cell.firstChild?.textContent.trim() === wanted,
);
found?.closest("tr, li").classList.add("found");
found?.scrollIntoView({ block: "center" });

// Whatever the theme lets scroll sideways must be within reach of the keyboard.
for (const box of document.querySelectorAll("pre > code, .md-typeset__scrollwrap, .formula")) {
  if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
}
