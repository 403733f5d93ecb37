import { h } from "../lib/dom.js";
import { styledLines } from "../lib/spans.js";
import { runNodes } from "../lib/styled-text.js";

/** @import { Run, Span, Styled } from "../lib/spans.js" */

/**
 * @param {Run[]} a
 * @param {Run[]} b
 */
const sameRuns = (a, b) =>
  a.length === b.length && a.every((run, i) => run.text === b[i].text && run.style === b[i].style);

/** @param {Run[]} runs */
const lineOf = (runs) => h("div", { dir: "auto" }, runs.length > 0 ? runNodes(runs) : h("br"));

/**
 * A plain text box, so undo, paste, IME and spell-check are the browser's own. Shading and marks
 * are drawn on an invisible copy of the text behind it, which also gives the box its height.
 */
export class Editor {
  #box;
  #backdrop;
  /** @type {Run[][]} */
  #lines = [];

  /**
   * @param {HTMLTextAreaElement} box
   * @param {HTMLElement} backdrop
   */
  constructor(box, backdrop) {
    this.#box = box;
    this.#backdrop = backdrop;
  }

  /**
   * Redraws the lines that differ from the last time: while typing, just one.
   * @param {Styled[]} spans
   */
  paint(spans) {
    const before = this.#lines;
    const after = styledLines(this.#box.value, spans);
    this.#lines = after;
    const nodes = [...this.#backdrop.children];
    let oldEnd = before.length;
    let newEnd = after.length;
    while (oldEnd > 0 && newEnd > 0 && sameRuns(before[oldEnd - 1], after[newEnd - 1])) {
      oldEnd--;
      newEnd--;
    }
    for (let i = 0; i < Math.max(oldEnd, newEnd); i++) {
      if (i >= newEnd) nodes[i].remove();
      else if (i >= oldEnd) this.#backdrop.insertBefore(lineOf(after[i]), nodes[oldEnd] ?? null);
      else if (!sameRuns(before[i], after[i])) nodes[i].replaceWith(lineOf(after[i]));
    }
  }

  /**
   * Brings the text painted with a style into view.
   * @param {string} style
   */
  reveal(style) {
    this.#backdrop.querySelector(`.${style}`)?.scrollIntoView({ block: "center" });
  }

  /** @param {Span} span where to put the caret: at its start */
  enter({ start }) {
    this.#box.setSelectionRange(start, start);
    this.#box.focus({ preventScroll: true });
  }
}
