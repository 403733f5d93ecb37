// Prints the tables of docs/performance.md. `cargo xtask bench [PART]...`, where the parts are race, load, scale,
// features and typing; or `cargo xtask bench page`, to run the race in a browser of your choice.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { launch } from "../tests/e2e/support/browser.js";
import { serve } from "../tests/e2e/support/server.js";
import { load } from "./load.js";

const site = await serve();
const url = `${site.url}benches/`;

/** @type {(what: string, figure: string) => Promise<void>} */
const report = async (what, figure) => console.log(`| ${what} | ${figure} |`);

/** @type {Record<string, (page: import("playwright-core").Page, browser: import("playwright-core").Browser) => Promise<unknown>>} */
const PARTS = {
  async race(page) {
    await page.click("button");
    console.log(await page.locator("pre[data-done]").innerText({ timeout: 0 }));
  },

  load: (_, browser) => load(browser),

  async scale(page, browser) {
    const devtools = await browser.newBrowserCDPSession();
    const memory = async () => {
      const processes = (await devtools.send("SystemInfo.getProcessInfo")).processInfo;
      const ids = processes.filter(({ type }) => type === "renderer").map(({ id }) => id);
      const sizes = String(execFileSync("ps", ["-o", "rss=", "-p", ids.join()]));
      return `${((Math.max(...sizes.trim().split(/\s+/).map(Number)) * 1024) / 1e6).toFixed(0)} MB`;
    };
    await page.exposeFunction("report", report);
    await page.exposeFunction("memory", memory);
    await page.evaluate('import("./scale.js").then(({ scale }) => scale(report, memory))');
  },

  async features(page) {
    await page.exposeFunction("say", console.log);
    await page.evaluate('import("./features.js").then(({ features }) => features(say))');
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
    await PARTS[part](page, browser);
    await browser.close();
  }
  site.close();
}
