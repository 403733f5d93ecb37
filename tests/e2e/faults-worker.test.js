// Panics and dead workers.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./support/browser.js";
import { openPackage } from "./support/package.js";
import { longStory, STORY } from "./support/texts.js";

const browser = await launch();
after(() => browser.close());

/**
 * A worker script that runs `action`, with the message as `data`, just before the worker would handle it.
 * @param {string} condition
 * @param {string} action
 */
const when = (condition, action) =>
  `addEventListener("message", (event) => { const { data } = event; if (${condition}) { ${action} } })`;

const DOOMED = 'JSON.stringify(data.args).includes("Doomed")';
const DIE = "event.stopImmediatePropagation(); close()";

for (const [name, inWorker] of [
  // A token beyond the vocabulary is a real out-of-bounds panic, inside an asynchronous export.
  [
    "a panic",
    when(DOOMED, 'data.method = "read"; data.args.splice(0, 9, [{ tokens: [0, 1e8, 2], pieces: [1] }])'),
  ],
  ["a worker that dies without a word", when(DOOMED, DIE)],
]) {
  test(`after ${name} the pending calls reject, and the engine restarts with no download`, async (t) => {
    const host = await openPackage(t, browser, { inWorker });
    const { before, errors, after } = await host.scope.evaluate(
      async ({ createEngine, rejection }, story) => {
        const engine = await createEngine({ workers: 1 });
        const before = await engine.assess({ story });
        const calls = [engine.assess({ story: `Doomed. ${story}` }), engine.assess({ story })];
        return {
          before,
          errors: await Promise.all(calls.map(rejection)),
          after: await engine.assess({ story }),
        };
      },
      STORY,
    );
    assert.deepEqual(
      errors.map(({ code }) => code),
      ["crashed", "crashed"],
    );
    assert.deepEqual(after, before);
    assert.equal(host.requested(/quality-/).length, 1);
  });
}

test("a helper that dies costs time but not the answer", async (t) => {
  // Only the lead opens a whole engine.
  const inWorker = `${when('data.method === "open"', "self.lead = true")};
    ${when('data.method === "read" && !self.lead', DIE)}`;
  const host = await openPackage(t, browser, { inWorker });
  const story = longStory(12);
  const { passages, readers } = await host.scope.evaluate(async ({ createEngine, calls }, story) => {
    const engine = await createEngine({ workers: 2 });
    const readers = () =>
      new Set(calls.filter(({ method }) => method === "read").map(({ worker }) => worker)).size;
    // The helper joins when it is ready, which may be after the first story.
    for (let round = 0; ; round++) {
      const { passages } = await engine.assess({
        story: story.replaceAll("Mara", `Mar${"a".repeat(round)}`),
      });
      if (readers() === 2 || round === 9) return { passages, readers: readers() };
    }
  }, story);
  assert.equal(readers, 2);
  assert.ok(passages.length > 1 && passages.every(({ effect }) => Number.isFinite(effect)));
});

test("the tools reject every pending call and restart too", async (t) => {
  const host = await openPackage(t, browser, { inWorker: when(DOOMED, DIE) });
  const { errors, stats } = await host.scope.evaluate(async ({ createTools, rejection }) => {
    const tools = await createTools();
    const errors = await Promise.all([tools.stats("Doomed."), tools.diff("a", "b")].map(rejection));
    return { errors, stats: await tools.stats("It came back.") };
  });
  assert.deepEqual(
    errors.map(({ code }) => code),
    ["crashed", "crashed"],
  );
  assert.equal(stats.words, 3);
});

test("a browser without SIMD is told so", async (t) => {
  const host = await openPackage(t, browser, { inPage: "WebAssembly.validate = () => false" });
  const error = await host.scope.evaluate(({ createEngine, rejection }) => rejection(createEngine()));
  assert.equal(error.code, "unsupported");
  assert.match(error.message, /SIMD/);
});
