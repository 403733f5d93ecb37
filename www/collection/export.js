// A collection as a report, as data and as a spreadsheet: a row for each story, a column for each other.

import { FIGURE_COLUMNS, figureCells } from "../score/export.js";
import { ranking } from "./tables.js";

/** @import { Exportable } from "../export/menu.js" */
/** @import { Collection } from "./collection.js" */

/**
 * @param {Collection} collection
 * @returns {Exportable}
 */
export function exportCollection({ members, ranked, survey }) {
  const others = survey ? members.map(({ title }) => `similarity to ${title}`) : [];
  const rows = members.map(({ title, assessment, problem }, i) => [
    title,
    problem,
    ...(assessment ? figureCells(assessment) : FIGURE_COLUMNS.map(() => null)),
    ...(survey?.similarity[i] ?? []),
  ]);
  return {
    title: "A collection of stories",
    content: [ranking(ranked)],
    data: {
      stories: members.map(({ title, assessment, problem }) => ({ title, assessment, problem })),
      survey,
    },
    rows: [["title", "problem", ...FIGURE_COLUMNS, ...others], ...rows],
  };
}
