// The switches for craft marks, and the story's plain statistics.

import { h } from "../lib/dom.js";
import { counted, percent, whole } from "../lib/format.js";
import { remember } from "../store/preferences.js";

/** @import { Inspection } from "../../pkg/index.js" */

const KINDS = {
  "long-sentence": "Long sentences",
  repeat: "Repeated words",
  adverb: "Adverbs",
  passive: "Passive voice",
  mistake: "Likely mistakes",
  imagery: "Concrete imagery",
};

/** @param {Inspection["stats"]} stats */
export function statsInWords({ words, readingMinutes, readingGrade, dialogueShare }) {
  if (words === 0) return "0 words";
  return [
    counted(words, "word"),
    readingMinutes < 1 ? "under a minute to read" : `${whole(readingMinutes)} min to read`,
    `reading grade ${whole(Math.max(1, readingGrade))}`,
    `${percent(dialogueShare)} dialogue`,
  ].join(" · ");
}

export class CraftSwitches {
  #switches;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#switches = Object.entries(KINDS).map(([kind, name]) => {
      const box = remember(h("input", { type: "checkbox", id: `mark-${kind}` }));
      const count = h("b");
      root.append(h("label", { class: "chip" }, box, h("span", { class: kind }, name), count));
      return { kind, box, count };
    });
  }

  /** @param {Inspection["marks"]} marks */
  count(marks) {
    for (const { kind, count } of this.#switches) {
      count.textContent = whole(marks.filter((mark) => mark.kind === kind).length);
    }
  }

  /** @param {Inspection["marks"]} marks */
  switchedOn(marks) {
    const kinds = new Set(this.#switches.filter(({ box }) => box.checked).map(({ kind }) => kind));
    return marks.filter(({ kind }) => kinds.has(kind));
  }
}
