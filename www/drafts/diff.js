// Two drafts side by side, word by word.

import { h } from "../lib/dom.js";

/** @import { Change } from "../../pkg/index.js" */
/** @import { Child } from "../lib/dom.js" */

/**
 * A new row starts at each line break that both drafts have, which keeps them level.
 * @param {Change[]} changes
 */
function rowsOf(changes) {
  /** @type {[Child[], Child[]][]} */
  const rows = [[[], []]];
  for (const { kind, text } of changes) {
    const [before, after] = rows[rows.length - 1];
    if (kind === "removed") before.push(h("del", {}, text));
    else if (kind === "added") after.push(h("ins", {}, text));
    else {
      const [rest, ...lines] = text.split(/\n+/);
      before.push(rest);
      after.push(rest);
      for (const line of lines) rows.push([[line], [line]]);
    }
  }
  return rows;
}

/**
 * @param {string[]} names of the two drafts
 * @param {Change[]} changes
 */
export function wordDiff(names, changes) {
  if (changes.every(({ kind }) => kind === "same"))
    return h("p", { class: "aside" }, "The two drafts have the same words.");
  return h(
    "div",
    { class: "diff prose" },
    h("h3", {}, names[0], " ", h("del", {}, "cut")),
    h("h3", {}, names[1], " ", h("ins", {}, "added")),
    rowsOf(changes).flatMap((row) => row.map((side) => h("p", { dir: "auto" }, side))),
  );
}
