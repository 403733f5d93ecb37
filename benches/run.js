// Prints the tables of docs/performance.md. `cargo xtask bench [PART]...`, where the parts are race, load, scale
// and typing; or `cargo xtask bench page`, to run the race in a browser of your choice.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { launch } from "../tests/e2e/support/browser.js";
import { serve } from "../tests/e2e/support/server.js";

const site = await serve();
const url = `${site.url}benches/`;

/** @type {(what: string, figure: string) => Promise<void>} */
const report = async (what, figure) => console.log(`| ${what} | ${figure} |`);

/** @type {Record<string, (page: import("playwright-core").Page) => Promise<unknown>>} */
const PARTS = {
  async race(page) {
    await page.click("button");
    console.log(await page.locator("pre[data-done]").innerText({ timeout: 0 }));
  },

  async load(page) {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    const link = { offline: false, latency: 20, downloadThroughput: 50e6 / 8, uploadThroughput: -1 };
    await devtools.send("Network.emulateNetworkConditions", link);
    for (const visit of ["cold, at 50 Mbit/s, uncompressed", "from the cache"]) {
      await page.reload();
      const ms = await page.evaluate(async () => (await import("./scale.js")).firstEstimate());
      await report(`to the first estimate of 400 words, ${visit}`, `${ms.toFixed(0)} ms`);
    }
    await devtools.send("Network.emulateNetworkConditions", { ...link, downloadThroughput: -1 });
    const ms = await page.evaluate(async () => {
      const [{ preparePeer }, { time }] = await Promise.all([import("./peer.js"), import("./race.js")]);
      const start = await preparePeer();
      return time(async () => (await start())(Array(5).fill({ tokens: [...Array(104).keys()] })));
    });
    await report("the peer, from bytes in memory to five passages of 104 tokens", `${ms.toFixed(0)} ms`);
  },

  async scale(page) {
    const devtools = await page.context().browser()?.newBrowserCDPSession();
    const memory = async () => {
      const processes = (await devtools?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
      const ids = processes.filter(({ type }) => type === "renderer").map(({ id }) => id);
      const sizes = String(execFileSync("ps", ["-o", "rss=", "-p", ids.join()]));
      return `${((Math.max(...sizes.trim().split(/\s+/).map(Number)) * 1024) / 1e6).toFixed(0)} MB`;
    };
    await page.exposeFunction("report", report);
    await page.exposeFunction("memory", memory);
    await page.evaluate('import("./scale.js").then(({ scale }) => scale(report, memory))');
  },

  typing: () => import("./typing.js"),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (chosen.includes("page")) console.log(`The benchmark is at ${url} (Ctrl-C stops it)`);
else {
  for (const part of chosen) {
    if (!(part in PARTS))
      throw new Error(`There is no part "${part}". Choose from ${Object.keys(PARTS).join(", ")}.`);
    const browser = await launch({ webgpu: true });
    console.log(`\n${part}: Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
    const page = await browser.newPage();
    await page.goto(url);
    await PARTS[part](page);
    await browser.close();
  }
  site.close();
}
