// The page's longest main-thread task while typing in 5,000 words, with shading and every mark on.
// `cargo xtask dist && node benches/typing.js`

import { join } from "node:path";
import { launch } from "../tests/e2e/support/browser.js";
import { ROOT, serve } from "../tests/e2e/support/server.js";
import { STORY } from "../www/examples.js";

/** @typedef {{ name: string, pid: number, tid: number, dur?: number, tdur?: number }} TraceEvent */

const WORDS = 5000;
const copies = Math.ceil(WORDS / STORY.text.split(/\s+/).length);
const story = Array(copies).fill(STORY.text).join("\n\n");
const TEXTS = { "in paragraphs": story, "as one paragraph": story.replace(/\n+/g, " ") };
const TYPED = ["She waited, and then she listened again. ", "\n\nNobody came. "];

const site = await serve({ root: process.env.SITE ?? join(ROOT, "dist") });
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
page.setDefaultTimeout(120_000);
const estimated = () => page.locator("#estimate[data-state=ready]").waitFor();
await page.goto(site.url);
await estimated();
for (const box of await page.locator("#marks input").all()) await box.check();

console.log("| 5,000 words | tasks | longest, ms of CPU | longest, ms elapsed |\n| --- | --- | --- | --- |");
for (const [name, text] of Object.entries(TEXTS)) {
  await page.fill("#story", text);
  await estimated();
  await page.locator("#story").evaluate((element) => {
    const box = /** @type {HTMLTextAreaElement} */ (element);
    const middle = box.value.indexOf(". ", box.value.length / 2) + 2;
    box.setSelectionRange(middle, middle);
  });

  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  for (const burst of TYPED) {
    await page.keyboard.type(burst, { delay: 80 });
    await estimated();
  }
  /** @type {TraceEvent[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;

  const main = events.find(({ name }) => name === "Layout");
  const tasks = events.filter(
    ({ name, pid, tid }) => name === "RunTask" && pid === main?.pid && tid === main.tid,
  );
  /** @param {"dur" | "tdur"} clock */
  const longest = (clock) => (Math.max(...tasks.map((task) => task[clock] ?? 0)) / 1000).toFixed(1);
  console.log(`| ${name} | ${tasks.length} | ${longest("tdur")} | ${longest("dur")} |`);
}
await browser.close();
site.close();
