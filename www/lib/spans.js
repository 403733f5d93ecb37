// Stretches of a text, in UTF-16 offsets: following them through an edit, and cutting text by them.

/** @typedef {{ start: number, end: number }} Span */
/** @typedef {Span & { style: string }} Styled */
/** @typedef {{ text: string, style: string }} Run */
/** @typedef {Span & { growth: number }} Edit the stretch replaced, and the change in length */

/**
 * The one replacement that turns a text into another.
 * @param {string} before
 * @param {string} after
 * @returns {Edit}
 */
export function editBetween(before, after) {
  const shared = Math.min(before.length, after.length);
  let start = 0;
  while (start < shared && before[start] === after[start]) start++;
  let tail = 0;
  while (tail < shared - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start, end: before.length - tail, growth: after.length - before.length };
}

/**
 * Where spans lie after an edit. One that the edit swallows is left empty, so indices hold.
 * @template {Span} S
 * @param {S[]} spans
 * @param {Edit} edit
 * @returns {S[]}
 */
export function follow(spans, edit) {
  return spans.map((span) => {
    if (span.end <= edit.start) return span;
    const start = span.start < edit.start ? span.start : Math.max(span.start, edit.end) + edit.growth;
    const end = span.end > edit.end ? span.end + edit.growth : edit.start;
    return { ...span, start, end: Math.max(start, end) };
  });
}

/**
 * @param {Span} span
 * @param {number} offset
 */
export const holds = (span, offset) => span.start <= offset && offset <= span.end;

/**
 * Cuts a text into lines, and each line into runs that carry the styles of the spans over them.
 * @param {string} text
 * @param {Styled[]} spans in any order, overlapping or not
 * @returns {Run[][]}
 */
export function styledLines(text, spans) {
  const edges = spans
    .filter((span) => span.start < span.end)
    .flatMap((span) => [
      { at: span.start, span },
      { at: span.end, span },
    ])
    .sort((a, b) => a.at - b.at);
  /** @type {Set<Styled>} */
  const open = new Set();
  /** @type {Run[][]} */
  const lines = [[]];
  let done = 0;
  /** @param {number} end */
  const advance = (end) => {
    const style = [...open].map((span) => span.style).join(" ");
    text
      .slice(done, end)
      .split("\n")
      .forEach((piece, i) => {
        if (i > 0) lines.push([]);
        if (piece) lines[lines.length - 1].push({ text: piece, style });
      });
    done = end;
  };
  for (const { at, span } of edges) {
    if (at > done) advance(at);
    if (!open.delete(span)) open.add(span);
  }
  advance(text.length);
  return lines;
}
