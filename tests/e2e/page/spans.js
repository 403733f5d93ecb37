import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { editBetween, follow, styledLines } from "../../../www/lib/spans.js";

let seed = 7;
/** @param {number} limit exclusive */
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}
/** @param {number} length */
const someText = (length) => Array.from({ length }, () => "ab \n"[below(4)]).join("");
/** @param {string} text */
function someSpan(text) {
  const [start, end] = [below(text.length + 1), below(text.length + 1)].sort((a, b) => a - b);
  return { start, end };
}

describe("spans", () => {
  it("give each character the styles of exactly the spans over it", () => {
    for (let round = 0; round < 500; round++) {
      const text = someText(below(30));
      const spans = ["x", "y", "z"].map((style) => ({ ...someSpan(text), style }));
      const lines = styledLines(text, spans);
      assert.equal(lines.map((runs) => runs.map((run) => run.text).join("")).join("\n"), text);
      const drawn = lines
        .flat()
        .flatMap((run) => [...run.text].map(() => run.style.split(" ").sort().join("")));
      const covering = [...text].flatMap((letter, at) =>
        letter === "\n"
          ? []
          : spans.map(({ start, end, style }) => (start <= at && at < end ? style : "")).join(""),
      );
      assert.deepEqual(drawn, covering);
    }
  });

  it("stay inside an edited text, and on their words if the edit is elsewhere", () => {
    for (let round = 0; round < 2000; round++) {
      const before = someText(below(30));
      const cut = someSpan(before);
      const after = before.slice(0, cut.start) + someText(below(5)) + before.slice(cut.end);
      const span = someSpan(before);
      const edit = editBetween(before, after);
      const [moved] = follow([span], edit);
      assert(0 <= moved.start && moved.start <= moved.end && moved.end <= after.length);
      if (span.end <= edit.start || span.start >= edit.end) {
        assert.equal(after.slice(moved.start, moved.end), before.slice(span.start, span.end));
      }
    }
  });
});
