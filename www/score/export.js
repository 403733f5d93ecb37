// An assessment as a report, as data and as a spreadsheet.

import { h } from "../lib/dom.js";
import { paragraphs } from "../lib/styled-text.js";
import { nameOf, titleOf } from "../store/draft.js";
import { arcLanes } from "./arc.js";
import { statsInWords } from "./craft.js";
import { shades, shadingKey } from "./shading.js";
import { aspects, headline, notes, upvotes } from "./verdict.js";
import { ASPECTS } from "./vocabulary.js";

/** @import { Assessment, Inspection } from "../../pkg/index.js" */
/** @import { Exportable } from "../export/menu.js" */
/** @import { Draft } from "../store/draft.js" */

export const FIGURE_COLUMNS = [
  ...["words", "score", "score low", "score high", "percentile", "audience"],
  ...ASPECTS.map(([key]) => key),
  ...["question fit", "upvotes", "upvotes low", "upvotes high"],
];

/** @param {Assessment} assessment in the order of `FIGURE_COLUMNS` */
export const figureCells = ({ stats, quality, aspects, questionFit, upvotes }) => [
  ...[stats.words, quality.score, quality.low, quality.high, quality.percentile, upvotes.audience],
  ...ASPECTS.map(([key]) => aspects[key]),
  ...[questionFit, upvotes.median, upvotes.low, upvotes.high],
];

/**
 * @param {Draft} draft
 * @param {Assessment} assessment
 * @param {Inspection} inspection
 * @returns {Exportable}
 */
export function exportAssessment(draft, assessment, inspection) {
  const { question, text } = draft;
  const [title, name] = [titleOf(draft), nameOf(draft)];
  const shaded = shades(assessment.passages);
  return {
    title,
    content: [
      h("p", {}, `${name} · ${statsInWords(inspection.stats)}`),
      question && h("p", {}, "In answer to ", h("q", {}, question)),
      h(
        "div",
        { class: "columns" },
        headline(assessment),
        h("div", {}, aspects(assessment), upvotes(assessment)),
      ),
      notes(assessment, text),
      h(
        "section",
        {},
        h("h3", {}, "From start to end"),
        h("div", { class: "arc" }, arcLanes(shaded, inspection.sentences, text.length)),
      ),
      h(
        "section",
        {},
        h("h3", {}, "The story"),
        h("p", {}, "Shading: ", shadingKey()),
        h("div", { class: "prose" }, paragraphs(text, shaded)),
      ),
    ],
    data: { title, draft: name, question, text, assessment, inspection },
    rows: [
      ["title", "draft", "question", ...FIGURE_COLUMNS, "passage", "passage effect", "passage text"],
      ...shaded.map(({ start, end, effect }, i) => [
        title,
        name,
        question,
        ...figureCells(assessment),
        i + 1,
        effect,
        text.slice(start, end),
      ]),
    ],
  };
}
