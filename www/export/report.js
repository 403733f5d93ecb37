// A result as one HTML file that needs nothing else and runs nothing.

import { h } from "../lib/dom.js";

/** @import { Child } from "../lib/dom.js" */

const STYLES = ["tokens", "base", "figures", "shading", "report"];
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
const CAVEAT = "These figures are a computer’s estimates, not a verdict.";

/** @param {string} name */
async function stylesheet(name) {
  const response = await fetch(new URL(`../css/${name}.css`, import.meta.url));
  if (!response.ok) throw new Error("The report could not be made. Reload the page and try again.");
  return response.text();
}

/**
 * Whatever the writer typed reaches the file through `outerHTML`, which escapes it.
 * @param {string} title
 * @param {Child[]} content
 */
export async function report(title, content) {
  const styles = await Promise.all(STYLES.map(stylesheet));
  const date = new Date().toLocaleDateString("en", { dateStyle: "long" });
  const byline = h("p", { class: "aside" }, `A First Reader report, ${date}. ${CAVEAT}`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
${h("title", {}, title).outerHTML}
<style>${styles.join("\n")}</style>
${h("main", { class: "report" }, h("h1", {}, title), byline, content).outerHTML}
</html>
`;
}
