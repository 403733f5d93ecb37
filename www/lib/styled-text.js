// Text drawn with classes on stretches of it.

import { h } from "./dom.js";
import { styledLines } from "./spans.js";

/** @import { Run, Styled } from "./spans.js" */

/** @param {Run[]} runs */
export const runNodes = (runs) =>
  runs.map(({ text, style }) => (style ? h("span", { class: style }, text) : text));

/**
 * A paragraph for each line that holds anything.
 * @param {string} text
 * @param {Styled[]} spans
 */
export const paragraphs = (text, spans) =>
  styledLines(text, spans)
    .filter((runs) => runs.some((run) => run.text.trim()))
    .map((runs) => h("p", { dir: "auto" }, runNodes(runs)));
