// Bad downloads and new releases.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./support/browser.js";
import { openPackage } from "./support/package.js";
import { STORY } from "./support/texts.js";

const browser = await launch();
after(() => browser.close());

/** @type {[RegExp, (body: Buffer, response: import("node:http").ServerResponse) => Buffer | string | true][]} */
const FAULTS = [
  [
    /cut short/,
    (body, response) => {
      response
        .writeHead(200, { "content-length": body.length })
        .write(body.subarray(0, 999), () => response.destroy());
      return true;
    },
  ],
  [/cut short/, (body) => body.subarray(0, -1)],
  [/damaged/, (body) => Buffer.from(body).fill(~body[999] & 255, 999, 1000)],
  [/web page/, () => "<!doctype html><title>Sign in to the Wi-Fi</title>"],
  [/status 503/, (_, response) => Boolean(response.writeHead(503).end()) || ""],
];

for (const [name, pattern] of /** @type {const} */ ([
  ["relaxed.wasm", /relaxed-\w+\.wasm$/],
  ["quality.frm", /quality-\w+\.frm$/],
])) {
  test(`a bad download of ${name} is named and not cached, and trying again works`, async (t) => {
    const host = await openPackage(t, browser);
    for (const [cause, spoil] of FAULTS) {
      host.intercept = (path, body, response) => {
        response.setHeader("cache-control", "max-age=3600");
        return body && pattern.test(path) ? spoil(body, response) : undefined;
      };
      const { error, cached } = await host.scope.evaluate(async ({ createEngine, rejection }) => {
        const error = await rejection(createEngine({ workers: 1 }));
        const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        const cached = await Promise.all(stores.map((store) => store.keys()));
        return { error, cached: cached.flat().map(({ url }) => url) };
      });
      assert.equal(error.code, "download_failed");
      assert.match(error.message, cause);
      assert.ok(error.message.includes(name), error.message);
      assert.ok(!cached.some((url) => pattern.test(url)));
    }

    host.intercept = undefined;
    const { quality } = await host.scope.evaluate(
      async ({ createEngine }, story) => (await createEngine({ workers: 1 })).assess({ story }),
      STORY,
    );
    assert.ok(quality.score >= 1);
  });
}

test("a cached file that has gone bad is fetched again, and an old release's files are dropped", async (t) => {
  const host = await openPackage(t, browser);
  await host.scope.evaluate(async ({ createEngine }) => {
    (await createEngine({ workers: 1 })).close();
    const cache = await caches.open((await caches.keys())[0]);
    const quality = (await cache.keys()).find(({ url }) => url.includes("quality-")) ?? "";
    await cache.put(quality, new Response("rotten"));
    await cache.put("pkg/build/quality-old.frm", new Response("old"));
    await createEngine({ workers: 1 });
    while (await cache.match("pkg/build/quality-old.frm"))
      await new Promise((resolve) => setTimeout(resolve, 20));
  });
  assert.equal(host.requested(/quality-/).length, 2);
  assert.equal(host.requested(/encoder-vocabulary-/).length, 1);
});

test("after a new release an open page keeps its own weights, and takes neither new code nor new files", async (t) => {
  const host = await openPackage(t, browser);
  const before = await host.scope.evaluate(async (scope, story) => {
    scope.engine = await scope.createEngine({ workers: 1 });
    return scope.engine.assess({ story });
  }, STORY);

  host.intercept = (path, body, response) => {
    if (path === "pkg/manifest.js") return String(body).replace(/RELEASE = "\w+"/, 'RELEASE = "next"');
    if (path.endsWith(".frm")) return Boolean(response.writeHead(404).end()) || "";
  };
  const { newFile, newCode, after } = await host.scope.evaluate(
    async ({ engine, createEngine, rejection }, story) => ({
      newFile: await rejection(engine.assess({ story, reader: "regional" })),
      newCode: await rejection(createEngine()),
      after: await engine.assess({ story }),
    }),
    STORY,
  );
  for (const error of [newFile, newCode]) {
    assert.equal(error.code, "outdated");
    assert.match(error.message, /Reload/);
  }
  assert.deepEqual(after, before);
});

test("with no cache and no hashing, as over plain HTTP, it still works", async (t) => {
  const hide = "for (const [owner, name] of [[self, 'caches'], [crypto, 'subtle'], [navigator, 'locks']])";
  const script = `${hide} Object.defineProperty(owner, name, { value: undefined })`;
  const host = await openPackage(t, browser, { inPage: script, inWorker: script });
  const { quality } = await host.scope.evaluate(
    async ({ createEngine }, story) => (await createEngine({ workers: 1 })).assess({ story }),
    STORY,
  );
  assert.ok(quality.score >= 1);
});
