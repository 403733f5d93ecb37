import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { launch } from "../support/browser.js";
import { GOAT } from "./texts.js";
import { notice, press, settled, visit } from "./visit.js";

/**
 * Runs a script in every worker, ahead of the worker's own.
 * @param {string} script
 * @returns {import("../support/server.js").Intercept}
 */
const inWorkers = (script) => (path, body) => (path === "pkg/worker.js" ? `${script}\n${body}` : undefined);

describe("faults", () => {
  it("shows a download's progress, explains its failure, and retries", async (t) => {
    const cut = new AbortController();
    const { page, site } = await visit(t, {
      intercept(path, body, response) {
        if (!path.endsWith(".frm") || !body) return;
        const half = body.subarray(0, body.length / 2);
        // The edit may ask for the engine anew after the cut, and that must fail too.
        if (cut.signal.aborted) return half;
        response.write(half);
        cut.signal.addEventListener("abort", () => response.destroy());
        return true;
      },
    });
    await page.locator("#estimate .download", { hasText: /[1-9]\d* of \d+ MB/ }).waitFor();
    assert.match(await page.innerText("#engine-status"), /Loading the reader, \d+%/);
    await page.fill("#story", GOAT);
    await page.locator("#stats", { hasText: /^\d\d words/ }).waitFor();

    cut.abort();
    assert.match(await settled(page, "#estimate", "error"), /download .* cut short/);
    site.intercept = undefined;
    await press(page, "Try again");
    assert.match(await settled(page), /Ahead of/);
    assert.equal(await page.inputValue("#story"), GOAT);
  });

  it("keeps the draft when the reader dies, and starts another", async (t) => {
    const intercept = inWorkers(`addEventListener("message", ({ data }) => {
      if (data.method === "assess" && data.args[0].story.includes("goat")) { close(); postMessage = () => {}; }
    });`);
    const { page, site } = await visit(t, { intercept });
    await page.fill("#story", GOAT);
    assert.match(await settled(page, "#estimate", "error"), /stopped unexpectedly/);
    site.intercept = undefined;
    await press(page, "Try again");
    assert.match(await settled(page), /Ahead of/);
    assert.equal(await page.inputValue("#story"), GOAT);
  });

  it("answers from the processor when the graphics device is lost, and says so", async (t) => {
    const browser = await launch({ webgpu: true });
    // The known-answer check is slow on a software adapter, and is the package's to test.
    const intercept = inWorkers(`{
      addEventListener("message", (event) => {
        if (event.data.method !== "check") return;
        event.stopImmediatePropagation();
        postMessage({ id: event.data.id });
      });
      const { requestDevice } = GPUAdapter.prototype;
      GPUAdapter.prototype.requestDevice = async function (descriptor) {
        const device = await requestDevice.call(this, descriptor);
        addEventListener("message", ({ data }) => data.method === "read" && device.destroy());
        return device;
      };
    }`);
    const { page } = await visit(t, { browser, intercept, at: "?backend=webgpu" });
    t.after(() => browser.close());
    await page.fill("#story", "");
    const status = page.locator("#engine-status[data-phase=ready]");
    assert.equal(
      await status.innerText(),
      "On your graphics card (WebGPU)",
      String(await status.getAttribute("title")),
    );
    await page.fill("#story", GOAT);
    assert.match(await notice(page, "backend"), /your processor has taken over/);
    assert.match(await settled(page), /Ahead of/);
    assert.equal(await page.innerText("#engine-status"), "On your processor (CPU)");
  });
});
