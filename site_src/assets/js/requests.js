// The site's own files, and what the reader is told when one does not arrive.

import { button, element } from "./common.js";

const SITE = new URL("../../", import.meta.url);
const PATIENCE_MS = 60_000;
const loaded = new Map();

/** The address of a path inside the site, wherever the site is published. */
export function siteUrl(path) {
  return new URL(path.split("/").map(encodeURIComponent).join("/"), SITE).href;
}

/** A whole file as a blob. An error's message is fit to be shown. */
export async function fetchFile(path, cancelled) {
  const signal = AbortSignal.any([AbortSignal.timeout(PATIENCE_MS), cancelled].filter(Boolean));
  let cause = "the connection failed";
  try {
    const response = await fetch(siteUrl(path), { signal });
    if (response.ok) return await response.blob();
    cause = response.status === 404 ? "the site has no such file" : `the site answered with error ${response.status}`;
  } catch (error) {
    if (error.name === "TimeoutError") cause = "the site did not answer in time";
  }
  throw new Error(`Could not load ${path}: ${cause}.`);
}

async function fetchJson(path) {
  const text = await (await fetchFile(path)).text();
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`Could not load ${path}: it arrived damaged.`);
  }
}

/** A JSON file of the site, fetched once. A failure is forgotten, so that it can be retried. */
export function loadJson(path) {
  if (!loaded.has(path)) {
    const loading = fetchJson(path);
    loading.catch(() => loaded.delete(path));
    loaded.set(path, loading);
  }
  return loaded.get(path);
}

/** Makes `loadJson(path)` give this value, for a card that was made in the browser. */
export function provideJson(path, value) {
  loaded.set(path, Promise.resolve(value));
}

/** A notice with a button that removes it and calls `retry`. */
export function failure(message, retry) {
  const notice = element("p", { class: "failure", role: "alert" }, `${message} `);
  const again = () => {
    notice.remove();
    retry();
  };
  notice.append(button("Try again", again));
  return notice;
}

/** What `load` gives. After each failure, `show` gets a notice, and the reader can try again. */
export async function withRetry(load, show) {
  for (;;) {
    try {
      return await load();
    } catch (error) {
      await new Promise((retry) => show(failure(error.message, retry)));
    }
  }
}
