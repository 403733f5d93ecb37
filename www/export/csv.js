/** @typedef {string | number | null | undefined} Cell */

/** What a spreadsheet would run as a formula, even after leading spaces. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** @param {Cell} cell */
function field(cell) {
  if (typeof cell === "number") return String(Number(cell.toFixed(4)));
  if (!cell) return "";
  return `"${(FORMULA.test(cell) ? `'${cell}` : cell).replaceAll('"', '""')}"`;
}

/**
 * RFC 4180, after the byte-order mark without which Excel misreads UTF-8.
 * @param {Cell[][]} rows
 */
export const csv = (rows) => `\uFEFF${rows.map((row) => `${row.map(field).join(",")}\r\n`).join("")}`;
