// Starts the widgets that a page names in data-widget. A page loads only the code it uses.

import { failure } from "./requests.js";
import { keepTitlesInSight } from "./scrolling.js";

/** A browser remembers a module that failed, so only a reload can fetch it again. */
export async function loadModule(name) {
  try {
    return await import(`./${name}.js`);
  } catch (error) {
    const notice = failure("Part of this page could not be loaded.", () => location.reload());
    notice.id = "missing-part";
    if (!document.getElementById(notice.id)) document.querySelector("article").prepend(notice);
    throw error;
  }
}

/** Brings the markup under `root` to life. Call it again for markup that is added later. */
export function startWidgets(root) {
  for (const node of root.querySelectorAll("[data-widget]")) {
    loadModule(node.dataset.widget).then((widget) => widget.start(node), console.warn);
  }
  root.querySelectorAll(".scroll").forEach(keepTitlesInSight);
}
