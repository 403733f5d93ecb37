import { download } from "../lib/files.js";
import { menu } from "../lib/menu.js";
import { attempt } from "../shell/notices.js";
import { csv } from "./csv.js";
import { report } from "./report.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Cell } from "./csv.js" */

/** @typedef {{ title: string, content: Child[], data: object, rows: Cell[][] }} Exportable */

/** @param {string} title */
const fileName = (title) =>
  title
    .match(/[\p{L}\p{N}]+/gu)
    ?.slice(0, 8)
    .join("-")
    .toLowerCase() ?? "story";

/**
 * The Export menu of a view.
 * @param {() => Exportable | undefined} current the result on show, unless it is out of date
 */
export function exportMenu(current) {
  /**
   * @param {string} extension
   * @param {string} type
   * @param {(result: Exportable) => string | Promise<string>} write
   */
  const as = (extension, type, write) => () =>
    attempt("export", async () => {
      const result = current();
      if (!result) throw new Error("There is no up-to-date result to export yet.");
      download(`${fileName(result.title)}.${extension}`, type, await write(result));
    });
  return menu("Export", {
    "Report to read or print (HTML)": as("html", "text/html", ({ title, content }) => report(title, content)),
    "Spreadsheet (CSV)": as("csv", "text/csv", ({ rows }) => csv(rows)),
    "Every figure (JSON)": as("json", "application/json", ({ data }) => JSON.stringify(data, null, 2)),
  });
}
