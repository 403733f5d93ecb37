// The ranking, and the stories nearest to one.

import { ratingInWords } from "../compare/vocabulary.js";
import { h, table } from "../lib/dom.js";
import { tenths, whole } from "../lib/format.js";
import { cautions } from "../score/verdict.js";

/** @import { Member } from "./collection.js" */

const NEAREST = 8;

/**
 * @param {string} label
 * @param {() => void} click
 */
const link = (label, click) => h("button", { type: "button", class: "link", click }, label);

/**
 * @param {Member[]} ranked
 * @param {(member: Member) => void} [open] makes each title a link
 */
export function ranking(ranked, open) {
  const rows = ranked.map((member, i) => {
    const { title, assessment, problem } = member;
    const remarks = assessment ? cautions(assessment) : [problem];
    const name = h(
      "div",
      {},
      h(
        "div",
        { class: "ranked" },
        h("span", {}, assessment && `${i + 1}.`),
        open ? link(title, () => open(member)) : title,
      ),
      remarks.map((remark) => h("p", { class: "aside" }, remark)),
    );
    if (!assessment) return [name, "–", "–", "–"];
    const { score, low, high } = assessment.quality;
    return [name, h("b", {}, tenths(score)), `${tenths(low)}–${tenths(high)}`, whole(assessment.stats.words)];
  });
  return table("Stories by score", ["Story", "Score", "Range", "Words"], rows);
}

/**
 * @param {Member[]} members
 * @param {(number | null)[]} similarities of each member to the chosen one
 * @param {number} chosen
 * @param {(other: number) => void} compare
 */
export function nearest(members, similarities, chosen, compare) {
  const rows = similarities
    .flatMap((similarity, other) =>
      other === chosen || typeof similarity !== "number" ? [] : [{ similarity, other }],
    )
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, NEAREST)
    .map(({ similarity, other }) => [
      h(
        "div",
        {},
        link(members[other].title, () => compare(other)),
        h("p", { class: "aside" }, ratingInWords(similarity)),
      ),
      tenths(similarity),
    ]);
  return rows.length > 0
    ? table("The nearest stories", ["Story", "Out of 5"], rows)
    : h("p", { class: "aside" }, "This one could not be compared with any other.");
}
