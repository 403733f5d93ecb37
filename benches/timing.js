/** @param {() => Promise<unknown>} work */
export async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Our time, with its share of the peer's. @param {number} ours @param {number} theirs */
export const against = (ours, theirs) => `${ours.toFixed(ours < 20 ? 1 : 0)} (${(ours / theirs).toFixed(2)})`;

/** The lines of a Markdown table's head. @param {string[]} names */
export const head = (...names) => `\n| ${names.join(" | ")} |\n|${" --- |".repeat(names.length)}`;
