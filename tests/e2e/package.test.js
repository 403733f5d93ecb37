// The packed package, installed outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import * as vite from "vite";
import { launch } from "./support/browser.js";
import { ROOT, serve } from "./support/server.js";
import { RETELLING, STORY } from "./support/texts.js";

const root = await mkdtemp(join(tmpdir(), "firstreader-"));
after(() => rm(root, { recursive: true }));
const browser = await launch();
after(() => browser.close());

/** @type {(program: string, ...args: string[]) => string} */
const run = (program, ...args) =>
  execFileSync(program, args, { cwd: root, encoding: "utf8", timeout: 300_000 });

/** It never calls `close`, which must not keep Node from exiting. */
const PROGRAM = `
  import { createEngine, createTools } from "firstreader";
  const [story, retelling] = ${JSON.stringify([STORY, RETELLING])};
  const [engine, tools] = await Promise.all([createEngine({ backend: "cpu", workers: 1 }), createTools()]);
  const { quality } = await engine.assess({ story });
  const { similarity } = await engine.compare(story, retelling);
  console.log(JSON.stringify([quality.score, similarity, (await tools.stats(story)).words]));`;
const SCRIPT = '<link rel="icon" href="data:,"><script type="module" src="./main.js"></script>';
const IMPORTS = JSON.stringify({ imports: { firstreader: "./node_modules/firstreader/pkg/index.js" } });

await writeFile(join(root, "package.json"), '{ "type": "module" }');
await writeFile(join(root, "main.js"), PROGRAM);
await writeFile(join(root, "index.html"), SCRIPT);
await writeFile(join(root, "plain.html"), `<script type="importmap">${IMPORTS}</script>${SCRIPT}`);
const tarball = run("npm", "pack", "--ignore-scripts", "--silent", ROOT).trim();
run("npm", "install", "--offline", "--no-audit", `./${tarball}`);
const inNode = run("node", "main.js").trim();

/** What the program prints in a page. @param {string} url */
async function inPage(url) {
  const page = await browser.newPage();
  try {
    return await new Promise((resolve, reject) => {
      page.on("console", (message) => message.type() === "log" && resolve(message.text()));
      page.on("pageerror", reject);
      page.on("response", (response) => response.status() >= 400 && reject(new Error(response.url())));
      page.goto(url).catch(reject);
    });
  } finally {
    await page.close();
  }
}

test("in Node it scores, compares and counts", () => {
  const [score, similarity, words] = JSON.parse(inNode);
  assert.ok(score >= 1 && score <= 10 && similarity > 1 && similarity < 5);
  assert.equal(words, STORY.split(" ").length);
});

test("in a plain page it gives Node's answers", async (t) => {
  const site = await serve({ root });
  t.after(site.close);
  assert.equal(await inPage(`${site.url}plain.html`), inNode);
});

test("built by Vite, with no configuration, it gives Node's answers", async (t) => {
  await vite.build({ root, base: "./", logLevel: "warn" });
  const site = await serve({ root: join(root, "dist"), base: "/app/" });
  t.after(site.close);
  assert.equal(await inPage(site.url), inNode);
});

test("on Vite's development server it gives Node's answers", async (t) => {
  const server = await vite.createServer({ root, logLevel: "warn", server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await server.listen();
  assert.equal(await inPage(server.resolvedUrls?.local[0] ?? ""), inNode);
});

test("its types accept the program and catch a mistake", async () => {
  const mistake = "// @ts-expect-error\nengine.assess({ story, audience: 'poets' });";
  await writeFile(join(root, "typed.ts"), `${PROGRAM}\n${mistake}`);
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  assert.equal(run(tsc, "--noEmit", "--strict", "--module", "nodenext", "typed.ts"), "");
});
