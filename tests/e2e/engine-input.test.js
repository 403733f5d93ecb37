// Whatever JavaScript passes gets an answer or a named refusal.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { createEngine, createTools, FirstReaderError } from "../../pkg/index.js";
import { RETELLING, STORY } from "./support/texts.js";

const [engine, tools] = await Promise.all([createEngine({ workers: 1 }), createTools()]);
after(() => engine.close());
after(() => tools.close());

/** Lets a test pass what the types forbid. @param {unknown} value */
const ill = (value) => /** @type {never} */ (value);

test("a wrong type is rejected, not thrown, and the message names the argument", async () => {
  /** @type {[() => Promise<unknown>, RegExp][]} */
  const cases = [
    [() => engine.assess(ill(undefined)), /`request` must be an object/],
    [() => engine.assess(ill(STORY)), /`request` must be an object/],
    [() => engine.assess(ill({})), /`story` must be a string, but it is undefined/],
    [() => engine.assess({ story: ill([STORY]) }), /`story`.*an array/],
    [() => engine.assess({ story: STORY, question: ill(() => {}) }), /`question`.*function/],
    [() => engine.assess({ story: STORY, audience: ill("poets") }), /poets.*prompts/],
    [() => engine.assess({ story: STORY, reader: ill("speedy") }), /speedy.*holistic-lstm/],
    [() => engine.assess({ story: STORY }, { signal: ill(true) }), /`signal`/],
    [() => engine.compare(STORY, ill(null)), /`b`.*null/],
    [() => engine.compare({ text: STORY, keywords: ill([Symbol()]) }, STORY), /`a.keywords\[0\]`/],
    [() => engine.survey(ill(STORY)), /`texts` must be an array/],
    [() => tools.inspect(ill(7n)), /`text`.*bigint/],
    [() => tools.readFile("story.txt", ill(STORY)), /`bytes`/],
    [() => createEngine({ backend: ill("cuda") }), /`backend`.*"cuda"/],
    [() => createEngine({ workers: Number.NaN }), /`workers`.*NaN/],
    [() => createEngine({ models: { "qualty.frm": "mine.frm" } }), /quality\.frm.*"qualty\.frm"/],
  ];
  for (const [call, message] of cases) {
    await assert.rejects(call(), { constructor: FirstReaderError, code: "bad_request", message });
  }
});

test("lone surrogates and NUL bytes move no span", async () => {
  const story = `\ud83d \udc00\0 ${STORY} It was was \ud800 over.`;
  const { passages } = await engine.assess({ story, question: "Why\udfff?" });
  assert.equal(passages.at(-1)?.end, story.length);
  const { marks } = await tools.inspect(story);
  assert.ok(
    marks.some(({ kind, start, end }) => kind === "mistake" && story.slice(start, end) === "was was"),
  );
});

test("odd text gets a named refusal, or figures that are all finite", async () => {
  const texts = [
    "a".repeat(50_000),
    STORY.replaceAll(/[.,]/g, ""),
    "🙂🎉 ".repeat(200),
    "?!… ".repeat(200),
    "\0".repeat(500),
    "ذهب الولد إلى البيت ".repeat(15),
    "他走进房间，关上了门。".repeat(20),
    `${"> *[".repeat(2000)} ${STORY}`,
    "word ".repeat(4_000_000),
  ];
  for (const text of texts) {
    const calls = [engine.assess({ story: text }), engine.compare(text, RETELLING), tools.inspect(text)];
    for (const outcome of await Promise.allSettled(calls)) {
      if (outcome.status === "rejected")
        assert.match(outcome.reason.code, /^(too_short|too_long|not_english)$/);
      else {
        JSON.stringify(outcome.value, (key, value) => {
          assert.ok(typeof value !== "number" || Number.isFinite(value), `${key} is ${value}`);
          return value;
        });
      }
    }
  }
});

test("files are read from any view of a buffer, and one past the limit is refused", async () => {
  const framed = new TextEncoder().encode("??# The Gate\n\nShe *shut* it.??").subarray(2, -2);
  assert.deepEqual(await tools.readFile("gate.md", framed), { title: "The Gate", text: "She shut it." });
  await assert.rejects(tools.readFile("big.txt", new ArrayBuffer(30e6)), {
    code: "unreadable_file",
    message: /20 MB/,
  });
});

test("closing rejects what is pending and what comes later", async () => {
  const pending = [engine.assess({ story: STORY }), tools.stats(STORY)];
  engine.close();
  tools.close();
  const calls = [...pending, engine.compare(STORY, STORY), tools.diff("a", "b")];
  await Promise.all(calls.map((call) => assert.rejects(call, { code: "closed" })));
});
