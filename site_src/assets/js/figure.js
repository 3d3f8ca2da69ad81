// Gives a figure its buttons for saving. The code that draws the files loads on the first click.

import { button, element, save } from "./common.js";
import { withRetry } from "./requests.js";
import { loadModule } from "./widgets.js";

export function start(figure) {
  const title = figure.querySelector("figcaption strong").textContent;
  const saver = (format) => {
    const control = button(format.toUpperCase(), async () => {
      const { figureFile } = await loadModule("figure-export");
      figure.querySelector(".failure")?.remove();
      const file = await withRetry(() => figureFile(figure, format), (notice) => figure.append(notice));
      const name = `${figure.dataset.subject} ${title}`.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
      save(file, `${name.join("-").slice(-100)}.${format}`);
    });
    control.ariaLabel = `Save as ${format.toUpperCase()}: ${title}`;
    return control;
  };
  figure.querySelector("figcaption").prepend(element("span", { class: "save" }, saver("svg"), saver("png")));
}
