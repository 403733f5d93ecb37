// The download budget, counted from what a browser really asks the server for.

import assert from "node:assert/strict";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { launch } from "./support/browser.js";
import { openPackage } from "./support/package.js";
import { ROOT } from "./support/server.js";
import { STORY } from "./support/texts.js";

const DIST = join(ROOT, "dist");

test("under 1 MB comes before statistics, and at most 35 MB before the first estimate", async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const host = await openPackage(t, browser);
  /** @type {Map<string, number>} */
  const sizes = new Map();
  host.intercept = (path, body) => {
    if (body && !sizes.has(path)) sizes.set(path, gzipSync(body).length);
    return undefined;
  };
  const megabytes = () => [...sizes.values()].reduce((sum, size) => sum + size) / 1e6;

  // The whole of the page is charged, however lazily it loads.
  await host.scope.evaluate(async ({ createTools }, story) => {
    const release = await (await fetch("release.js")).text();
    const { files } = JSON.parse(release.slice(release.indexOf("{"), release.lastIndexOf("}") + 1));
    await Promise.all(Object.keys(files).map((url) => fetch(url)));
    await (await createTools()).stats(story);
  }, STORY);
  const toStatistics = megabytes();

  await host.scope.evaluate(
    async ({ createEngine }, story) => (await createEngine()).assess({ story }),
    STORY,
  );
  const toEstimate = megabytes();

  t.diagnostic(
    `gzipped: ${toStatistics.toFixed(2)} MB to statistics, ${toEstimate.toFixed(2)} MB to an estimate`,
  );
  assert.ok(toStatistics < 1, `${toStatistics} MB`);
  assert.ok(toEstimate <= 35, `${toEstimate} MB`);
});

test("no file of the site is over 25 MB", async () => {
  for (const name of await readdir(DIST, { recursive: true })) {
    assert.ok((await stat(join(DIST, name))).size <= 25e6, name);
  }
});
