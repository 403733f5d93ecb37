// The engine as a caller meets it, in a plain page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { launch } from "./support/browser.js";
import { openPackage } from "./support/package.js";
import { ROOT } from "./support/server.js";
import { longStory, RETELLING, STORY, UNRELATED } from "./support/texts.js";

const browser = await launch();
after(() => browser.close());
const shared = await openPackage(undefined, browser);
after(shared.close);

const progress = await shared.scope.evaluate(async (scope) => {
  /** @type {import("../../pkg/index.js").Progress[]} */
  const progress = [];
  scope.engine = await scope.createEngine({ workers: 2, onProgress: (step) => progress.push(step) });
  return progress;
});

test("progress only rises, and ends ready", () => {
  assert.deepEqual([...new Set(progress.map(({ stage }) => stage))], ["download", "start", "ready"]);
  const loaded = progress.map(({ loaded }) => loaded);
  assert.deepEqual(
    loaded,
    loaded.toSorted((a, b) => a - b),
  );
  assert.deepEqual([...new Set(progress.map(({ total }) => total))], [loaded.at(-1)]);
});

test("a CNN reader is fetched when first asked for, and changes only the upvotes", async () => {
  const assess = (/** @type {import("../../pkg/index.js").Request} */ request) =>
    shared.scope.evaluate(({ engine }, request) => engine.assess(request), request);
  const plain = await assess({ story: STORY });
  const before = shared.requested(/\.frm$/).length;

  const read = await assess({ story: STORY, reader: "holistic-lstm" });
  assert.ok(shared.requested(/\.frm$/).length > before);
  assert.deepEqual(read.quality, plain.quality);
  assert.notEqual(read.upvotes.expectedLog, plain.upvotes.expectedLog);
});

test("plain SIMD on one worker gives the very answers of relaxed SIMD on two", async (t) => {
  const old = await openPackage(t, browser, {
    inPage: "WebAssembly.validate = (module) => !module.includes(0x92)",
  });
  const story = longStory(6);
  const plain = await old.scope.evaluate(
    async ({ createEngine }, story) => (await createEngine({ workers: 1 })).assess({ story }),
    story,
  );
  assert.deepEqual(
    await shared.scope.evaluate(({ engine }, story) => engine.assess({ story }), story),
    plain,
  );

  assert.match(old.requested(/\.wasm$/).join(), /^[^,]*\/simd-\w+\.wasm$/);
  assert.match(shared.requested(/\.wasm$/).join(), /^[^,]*\/relaxed-\w+\.wasm$/);
  const readers = await shared.scope.evaluate(
    ({ calls }) => new Set(calls.filter(({ method }) => method === "read").map(({ worker }) => worker)).size,
  );
  assert.equal(readers, 2);
});

test("of a hundred overlapping calls, each gets its own answer or its own rejection", async () => {
  const outcomes = await shared.scope.evaluate(({ engine }, story) => {
    const calls = Array.from({ length: 100 }, (_, index) => {
      const controller = new AbortController();
      const text = index % 5 === 4 ? "word ".repeat(index % 50) : story.padStart(story.length + index);
      const call = engine.assess({ story: text }, { signal: controller.signal });
      if (index % 5 === 1) controller.abort(new Error(`cancelled ${index}`));
      if (index % 5 === 2) queueMicrotask(() => controller.abort(new Error(`cancelled ${index}`)));
      return call.then(
        ({ passages }) => `starts at ${passages[0].start}.`,
        (error) => error.message,
      );
    });
    return Promise.all(calls);
  }, STORY);

  for (const [index, outcome] of outcomes.entries()) {
    const [answer, cancelled] = [`starts at ${index}.`, `cancelled ${index}`];
    const expected = [answer, cancelled, cancelled, answer, `has ${index % 50} of`][index % 5];
    assert.ok(outcome.includes(expected), `call ${index}: ${outcome}`);
  }
});

test("cancelling a long story stops the reading, and the next call is answered", async () => {
  const { error, reads, words } = await shared.scope.evaluate(
    async ({ engine, calls, rejection }, [long, short]) => {
      calls.length = 0;
      const reads = () => calls.filter(({ method }) => method === "read").length;
      const controller = new AbortController();
      const cancelled = rejection(engine.assess({ story: long }, { signal: controller.signal }));
      while (reads() === 0) await new Promise((resolve) => setTimeout(resolve));
      controller.abort();
      const before = reads();
      const { stats } = await engine.assess({ story: short });
      return { error: await cancelled, reads: reads() - before, words: stats.words };
    },
    [longStory(300), STORY],
  );
  assert.equal(error.name, "AbortError");
  assert.ok(reads <= 1, `${reads} more passages were read`);
  assert.equal(words, STORY.split(" ").length);
});

test("a survey agrees with compare, groups what is alike, and outlives a refused text", async () => {
  const { survey, pair, done } = await shared.scope.evaluate(
    async ({ engine }, texts) => {
      /** @type {number[]} */
      const done = [];
      const survey = await engine.survey(texts, { onProgress: (step) => done.push(step.done) });
      return { survey, done, pair: await engine.compare(texts[0], texts[3]) };
    },
    [STORY, UNRELATED, "Too few words.", RETELLING],
  );
  assert.deepEqual(survey.similarity[0].toSpliced(1, 1), [5, null, pair.similarity]);
  assert.equal(survey.similarity[3][0], pair.similarity);
  assert.equal(Math.abs(survey.order.indexOf(0) - survey.order.indexOf(3)), 1);
  assert.deepEqual(
    survey.errors.map(({ index, code }) => [index, code]),
    [[2, "too_short"]],
  );
  assert.deepEqual(done, [1, 2, 3, 4]);
});

test("a second visit downloads nothing, and a user's own model replaces the shipped one", async () => {
  await shared.scope.evaluate(({ engine }) => engine.close());
  await shared.reload();
  const name = "quality.frm";
  const model = await readFile(`${ROOT}/models/${name}`);
  const newer = Buffer.from(model);
  newer.writeUInt32LE(99, 8);
  const own = new Map([
    ["mine", model],
    ["damaged", Buffer.concat([model.subarray(0, -4), Buffer.from("oops")])],
    ["newer", newer],
  ]);
  shared.intercept = (path) => own.get(path);
  shared.site.requests.length = 0;

  const [damaged, later, words] = await shared.scope.evaluate(
    async ({ createEngine, rejection }, { name, story }) => {
      const create = (/** @type {string} */ url) => createEngine({ workers: 1, models: { [name]: url } });
      const refusals = /** @type {const} */ ([
        await rejection(create("damaged")),
        await rejection(create("newer")),
      ]);
      return /** @type {const} */ ([
        ...refusals,
        (await (await create("mine")).assess({ story })).stats.words,
      ]);
    },
    { name, story: STORY },
  );
  assert.deepEqual([damaged.code, later.code], ["bad_model", "newer_model"]);
  assert.ok(damaged.message.includes(name) && later.message.includes(name));
  assert.equal(words, STORY.split(" ").length);
  assert.deepEqual(shared.requested(/\.(frm|wasm)$/), []);
});
