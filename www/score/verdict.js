// An assessment, drawn: the same in the page and in the report.

import { h } from "../lib/dom.js";
import { opening, percent, tenths, whole } from "../lib/format.js";
import { gauge, share } from "../lib/scale.js";
import { distribution } from "./distribution.js";
import { ASPECTS, AUDIENCES, GENRES, standing } from "./vocabulary.js";

/** @import { Assessment } from "../../pkg/index.js" */

/** @param {Assessment} assessment */
export function cautions({ story, extrapolating }) {
  return [
    story.probability < 0.5 &&
      "This does not read as a story: it seems more like opinion, advice or description. Take the figures lightly.",
    extrapolating &&
      "This is far longer than most stories the reader learned from, so the figures are rougher than usual.",
  ].filter((caution) => caution !== false);
}

/** @param {Assessment} assessment */
export function headline(assessment) {
  const { quality, story } = assessment;
  const { audience, count } = quality.reference;
  const genre = story.probability >= 0.5 && GENRES[story.genre];
  return h(
    "section",
    { class: "headline" },
    cautions(assessment).map((caution) => h("p", { class: "caution" }, caution)),
    h(
      "h2",
      {},
      h("strong", {}, `Ahead of ${standing(quality)}%`),
      ` of ${whole(count)} real ${AUDIENCES[audience].stories}`,
    ),
    distribution(quality),
    h(
      "p",
      {},
      h("b", { class: "score" }, tenths(quality.score)),
      ` out of 10, likely between ${tenths(quality.low)} and ${tenths(quality.high)}.`,
      genre && ` It reads as ${genre}.`,
    ),
  );
}

/** @param {Assessment} assessment */
export function aspects({ aspects, questionFit }) {
  return h(
    "section",
    { class: "aspects", "aria-label": "Aspects" },
    ASPECTS.map(([key, name, meaning]) =>
      gauge(name, share(aspects[key], 1, 5), `${tenths(aspects[key])} / 5`, meaning),
    ),
    typeof questionFit === "number" &&
      gauge(
        "Fit to question",
        questionFit,
        percent(questionFit),
        "How closely the story follows its question or prompt",
      ),
  );
}

/** @param {Assessment} assessment */
export function upvotes({ upvotes: { low, high, median, audience } }) {
  const range = whole(low) === whole(high) ? `About ${whole(low)}` : `${whole(low)} to ${whole(high)}`;
  return h(
    "section",
    { class: "upvotes" },
    h("h3", {}, "Likely upvotes"),
    h("p", {}, h("b", {}, range), `, typically ${whole(median)}`),
    h(
      "p",
      { class: "aside" },
      `If posted ${AUDIENCES[audience].place}, with typical timing and attention. Those count for more than the writing does.`,
    ),
  );
}

/**
 * @param {Assessment} assessment
 * @param {string} text that was assessed
 * @param {(index: number) => void} [visit] makes each note lead to its passage
 */
export function notes({ notes }, text, visit) {
  const items = notes.map((note, index) => {
    const quote = h("i", {}, opening(text.slice(note.start, note.end), 48));
    const where = visit
      ? h("button", { type: "button", class: "link", click: () => visit(index) }, quote)
      : quote;
    return h("li", {}, where, h("p", {}, note.text));
  });
  return h(
    "section",
    { class: "notes" },
    h("h3", {}, "Look here first"),
    items.length > 0
      ? h("ol", {}, items)
      : h(
          "p",
          { class: "aside" },
          "Nothing specific to point to. The shading shows which passages count most.",
        ),
  );
}
