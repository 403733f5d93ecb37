// One view at a time, named by the address's fragment. No text ever goes into the address.

import { byId } from "../lib/dom.js";

/** @typedef {object & { enter?: () => void, leave?: () => void }} View */

/** @param {string} name */
export function go(name) {
  location.hash = name;
}

/**
 * Shows the view that the address names, now and whenever it changes; the first is the default.
 * @param {Record<string, Promise<View>>} views each shown in the element `<name>-view`
 */
export function route(views) {
  const names = Object.keys(views);
  let current = "";

  /** @param {boolean} moved by the writer, rather than by loading the page */
  function show(moved) {
    const name = names.find((name) => location.hash === `#${name}`) ?? names[0];
    if (name === current) return;
    views[current]?.then((view) => view.leave?.());
    current = name;
    for (const other of names) {
      byId(`${other}-view`).hidden = other !== name;
      byId(`${other}-link`).ariaCurrent = other === name ? "page" : null;
    }
    document.title = `${byId(`${name}-link`).textContent} · First Reader`;
    if (moved) {
      byId("main").focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    views[name].then((view) => view.enter?.());
  }

  addEventListener("hashchange", () => show(true));
  show(false);
}

/**
 * Fills a view's element from its `view.html`, which is the project's own markup.
 * @param {string} name
 */
export async function loadMarkup(name) {
  const response = await fetch(new URL(`../${name}/view.html`, import.meta.url));
  if (!response.ok) throw new Error("Part of this page did not load. Please reload it.");
  byId(`${name}-view`).innerHTML = await response.text();
}
