// From opening a page to its first estimate: our whole page with its example story, against a bare page for the peer.

import { gzipSync } from "node:zlib";
import { serve } from "../tests/e2e/support/server.js";
import { encoderModel } from "./peers/encoder.js";
import { against, head, median } from "./timing.js";

const BYTES_A_MS = 50e6 / 8 / 1000;
const PACKET = 64_000;
const PAGES = ["benches/peers/page.html", "dist/?backend=cpu"];
const CACHED_VISITS = 5;

/** A host that compresses every file, behind one link of 50 Mbit/s. The browser's own throttle misses workers. */
async function slowHost() {
  const model = await encoderModel();
  /** @type {Map<string, Buffer>} */
  const zipped = new Map();
  let free = 0;
  return serve({
    async intercept(path, file, response) {
      const plain = path === "peer.onnx" ? model : file;
      if (!plain) return;
      const body = zipped.get(path) ?? gzipSync(plain);
      zipped.set(path, body);
      response.setHeader("content-encoding", "gzip").setHeader("cache-control", "max-age=600");
      for (let start = 0; start < body.length; start += PACKET) {
        const packet = body.subarray(start, start + PACKET);
        // A timer that fires late must not slow the link.
        free = Math.max(free, performance.now() - 20) + packet.length / BYTES_A_MS;
        await new Promise((sent) => setTimeout(sent, Math.max(0, free - performance.now())));
        response.write(packet);
      }
      response.end();
      return true;
    },
  });
}

/** @type {(context: import("playwright-core").BrowserContext, url: string) => Promise<number>} */
async function visit(context, url) {
  const page = await context.newPage();
  await page.goto(url, { waitUntil: "commit" });
  const isReady = () => document.querySelector("#estimate[data-state=ready]") && performance.now();
  const elapsed = await (await page.waitForFunction(isReady, null, { timeout: 0, polling: 10 })).jsonValue();
  // Each page has files to put away.
  await page.waitForTimeout(2000);
  await page.close();
  return Number(elapsed);
}

/** @param {import("playwright-core").Browser} browser */
export async function load(browser) {
  const site = await slowHost();
  /** @type {(context: import("playwright-core").BrowserContext) => Promise<number[]>} */
  const round = async (context) => [
    await visit(context, site.url + PAGES[0]),
    await visit(context, site.url + PAGES[1]),
  ];
  // The first round is only for the host to compress the files.
  await round(await browser.newContext());
  const context = await browser.newContext();
  const cold = await round(context);
  /** @type {number[][]} */
  const cached = [];
  while (cached.length < CACHED_VISITS) cached.push(await round(context));
  const medians = PAGES.map((_, page) => median(cached.map((times) => times[page])));

  console.log(head("page opened to first estimate, ms (share of the peer's)", "onnxruntime-web", "CPU"));
  for (const [name, [theirs, ours]] of Object.entries({
    "cold, at 50 Mbit/s": cold,
    "from the cache": medians,
  })) {
    console.log(`| ${name} | ${theirs.toFixed(0)} | ${against(ours, theirs)} |`);
  }
  site.close();
}
