// A comparison as a report, as data and as a spreadsheet.

import { h } from "../lib/dom.js";
import { sideBySide } from "./alignment.js";
import { dimensions, rating } from "./rating.js";
import { DIMENSIONS } from "./vocabulary.js";

/** @import { Comparison } from "../../pkg/index.js" */
/** @import { Exportable } from "../export/menu.js" */
/** @import { Titled } from "./side.js" */

/**
 * @param {Titled[]} stories
 * @param {Comparison} comparison
 * @returns {Exportable}
 */
export function exportComparison(stories, comparison) {
  const [a, b] = stories;
  const { similarity, low, high, basis, views, alignment } = comparison;
  return {
    title: `${a.title} and ${b.title}`,
    content: [
      rating(comparison),
      dimensions(comparison),
      h("section", {}, h("h3", {}, "Matching sentences"), sideBySide(stories, alignment).element),
    ],
    data: { a, b, comparison },
    rows: [
      [
        "first",
        "second",
        "similarity",
        "low",
        "high",
        "basis",
        "general reader",
        "folklorist",
        ...DIMENSIONS,
      ],
      [
        a.title,
        b.title,
        similarity,
        low,
        high,
        basis,
        views.reader.similarity,
        views.folklorist.similarity,
        ...DIMENSIONS.map((key) => comparison.dimensions[key]),
      ],
    ],
  };
}
