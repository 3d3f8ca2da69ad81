// Steps through a card's optimal rankings, or draws one at random.

import { element, partsOf } from "./common.js";
import { numbered, randomBelow } from "./optimal-rankings.js";
import { loadJson, withRetry } from "./requests.js";

export async function start(root) {
  const part = partsOf(root);
  root.hidden = false;
  const card = await withRetry(() => loadJson(root.dataset.card), (notice) => root.append(notice));
  const rankings = numbered(card.optimal_set);
  const count = rankings.count.toLocaleString("en");
  const isWhole = card.optimal_set.exact && rankings.count === BigInt(card.optimal_set.count);
  const usual = new Map(card.ranking.map((name, place) => [name, place]));
  let current;

  function entry(item, place) {
    const name = card.items[item];
    const move = usual.get(name) - place;
    const mark = move ? `${move > 0 ? "▲" : "▼"}${Math.abs(move)}` : "";
    const direction = move > 0 ? "up" : move < 0 ? "down" : "";
    return element("li", { class: direction }, element("span", {}, name), element("small", {}, mark));
  }

  function show(number) {
    current = (number + rankings.count) % rankings.count;
    const shown = (current + 1n).toLocaleString("en");
    part("status").textContent = `Ranking ${shown} of ${isWhole ? count : `the ${count} stored`}`;
    part("ranking").replaceChildren(...rankings.at(current).map(entry));
  }

  part("previous").onclick = () => show(current - 1n);
  part("next").onclick = () => show(current + 1n);
  part("random").onclick = () => show(randomBelow(rankings.count));
  if (!isWhole) part("random").textContent = `Draw one of the ${count} stored`;
  show(0n);
  part("controls").hidden = false;
}
