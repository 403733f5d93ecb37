// What moved between two drafts' figures.

import { h, table } from "../lib/dom.js";
import { signed } from "../lib/format.js";
import { ASPECTS, standing } from "../score/vocabulary.js";

/** @import { Assessment } from "../../pkg/index.js" */

/**
 * @param {Assessment} before
 * @param {Assessment} after
 */
export function moveInWords(before, after) {
  const move = after.quality.score - before.quality.score;
  const size = Math.abs(move).toFixed(2);
  if (size === "0.00") return "no change in the score.";
  const verdict =
    Math.abs(move) > after.quality.noise
      ? "more than rewording alone would move it"
      : "no more than rewording alone can move it";
  return `${move > 0 ? "up" : "down"} ${size}, ${verdict}.`;
}

/** @typedef {[name: string, digits: number, read: (assessment: Assessment) => number | null]} Figure */

/** @type {Figure[]} */
const FIGURES = [
  ["Score, out of 10", 2, ({ quality }) => quality.score],
  ["Ahead of, %", 0, ({ quality }) => standing(quality)],
  ...ASPECTS.map(([key, name]) => /** @type {Figure} */ ([name, 1, ({ aspects }) => aspects[key]])),
  [
    "Fit to question, %",
    0,
    ({ questionFit }) => (typeof questionFit === "number" ? questionFit * 100 : null),
  ],
  ["Typical upvotes", 0, ({ upvotes }) => upvotes.median],
  ["Words", 0, ({ stats }) => stats.words],
  ["Reading grade", 1, ({ stats }) => stats.readingGrade],
  ["Dialogue, %", 0, ({ stats }) => stats.dialogueShare * 100],
  ["Likely mistakes", 0, ({ stats }) => stats.mistakes],
];

/**
 * @param {string[]} names of the two drafts
 * @param {Assessment} before
 * @param {Assessment} after
 */
export function changes(names, before, after) {
  const rows = FIGURES.flatMap(([name, digits, read]) => {
    const [a, b] = [before, after].map((assessment) => read(assessment)?.toFixed(digits));
    // Taken between the figures as shown, so that the row adds up.
    return a && b ? [[name, a, b, signed(Number(b) - Number(a), digits)]] : [];
  });
  const noise = after.quality.noise.toFixed(2);
  const regrouped = before.quality.reference.audience !== after.quality.reference.audience;
  return [
    h("p", { class: "move" }, `From ${names[0]} to ${names[1]}: `, h("b", {}, moveInWords(before, after))),
    h(
      "p",
      { class: "aside" },
      `Edits that keep the meaning move the score by up to ${noise}, nine times in ten. Treat a smaller move as noise.`,
    ),
    regrouped &&
      h(
        "p",
        { class: "caution" },
        "These drafts are set among different audiences, so compare their scores, not their standing or upvotes.",
      ),
    table("The two drafts’ figures", ["Figure", ...names, "Change"], rows),
  ];
}
