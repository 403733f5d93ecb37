// A comparison's rating, and its six dimensions with their evidence.

import { h } from "../lib/dom.js";
import { tenths } from "../lib/format.js";
import { gauge, share } from "../lib/scale.js";
import { capitalised, DIMENSIONS, ratingInWords } from "./vocabulary.js";

/** @import { Comparison } from "../../pkg/index.js" */

const WORDING_ONLY =
  "At least one of these is not in English, so they are compared on wording and style alone. A retelling in other words will look less alike than it is.";

/** @param {Comparison} comparison */
export function rating({ similarity, low, high, basis }) {
  const place = { "--at": share(similarity, 1, 5), "--from": share(low, 1, 5), "--to": share(high, 1, 5) };
  return h(
    "section",
    { class: "headline" },
    basis === "wording" && h("p", { class: "caution" }, WORDING_ONLY),
    h("h2", {}, h("strong", {}, ratingInWords(similarity))),
    h(
      "p",
      {},
      h("b", { class: "score" }, tenths(similarity)),
      ` out of 5, likely between ${tenths(low)} and ${tenths(high)}.`,
    ),
    h(
      "div",
      { class: "ruler", "aria-hidden": "true", ...place },
      h("span", {}, "1 · nothing alike"),
      h("span", {}, "the same · 5"),
    ),
  );
}

/**
 * @param {string} what
 * @param {string[]} items
 */
const shared = (what, items) =>
  items.length > 0
    ? h(
        "p",
        { class: "evidence" },
        `Shared ${what}: `,
        items.flatMap((item) => [h("span", { class: "tag" }, item), " "]),
      )
    : h("p", { class: "evidence" }, `No ${what} in the same words.`);

/** @param {number} value */
const brief = (value) => value.toLocaleString("en", { maximumFractionDigits: 1 });

/** @param {Comparison} comparison */
export function dimensions({ dimensions, evidence }) {
  const differences = evidence.style.map(({ name, a, b }) =>
    h("p", { class: "evidence" }, `${capitalised(name)}: ${brief(a)} and ${brief(b)}`),
  );
  const found = {
    plot: shared("events", evidence.events),
    characters: shared("characters", evidence.characters),
    theme: shared("themes", evidence.themes),
    setting: h("p", { class: "evidence" }, "Place, time and world, judged from the texts as a whole."),
    genre: h("p", { class: "evidence" }, "The kind of story, judged from the texts as a whole."),
    style: [shared("phrases", evidence.phrases), ...differences],
  };
  const items = DIMENSIONS.map((key) => {
    const value = dimensions[key];
    const name = capitalised(key);
    return typeof value === "number"
      ? h("div", {}, gauge(name, share(value, 1, 5), `${tenths(value)} / 5`), found[key])
      : h("div", {}, gauge(name, 0, "–"), h("p", { class: "evidence" }, "Judged in English only."));
  });
  return h("section", { class: "dimensions", "aria-label": "In what ways" }, items);
}
