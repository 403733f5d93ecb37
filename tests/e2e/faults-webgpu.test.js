// However WebGPU fails, the answer comes from the CPU, and the reason is given.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./support/browser.js";
import { openPackage } from "./support/package.js";
import { STORY } from "./support/texts.js";

/** @typedef {import("../../pkg/index.js").BackendStatus} Status */

const browser = await launch({ webgpu: true });
after(() => browser.close());

const AS_HARDWARE = "Object.defineProperty(GPUAdapterInfo.prototype, 'isFallbackAdapter', { value: false });";

/** @type {{ name: string, backend: "auto" | "webgpu", reason: RegExp, inPage?: string, inWorker?: string }[]} */
const CASES = [
  { name: "no WebGPU", backend: "webgpu", reason: /not available/, inPage: "delete Navigator.prototype.gpu" },
  {
    name: "no adapter",
    backend: "auto",
    reason: /no graphics/,
    inPage: "navigator.gpu.requestAdapter = async () => null",
  },
  {
    name: "a software adapter",
    backend: "auto",
    reason: /software/,
    inPage: AS_HARDWARE.replace("false", "true"),
  },
  {
    name: "wrong answers and no error",
    backend: "webgpu",
    reason: /did not pass its check.*could not run the model/,
    inWorker: `
      const { createShaderModule } = GPUDevice.prototype;
      GPUDevice.prototype.createShaderModule = function ({ code }) {
        const entry = code.match(/@compute[^]*?fn\\s+(\\w+)/)[1];
        return createShaderModule.call(this, { code: "@compute @workgroup_size(1) fn " + entry + "() {}" });
      };`,
  },
];

for (const { name, backend, reason, ...scripts } of CASES) {
  test(`with ${name}, "${backend}" answers from the CPU and says why`, async (t) => {
    const host = await openPackage(t, browser, scripts);
    const seen = await host.scope.evaluate(
      async ({ createEngine }, { backend, story }) => {
        const { promise, resolve } = /** @type {PromiseWithResolvers<Status>} */ (Promise.withResolvers());
        const onBackend = (/** @type {Status} */ status) =>
          status.reason.includes("will take over") || resolve(status);
        const engine = await createEngine({ backend, onBackend, workers: 1 });
        return { status: await promise, assessment: await engine.assess({ story }), backend: engine.backend };
      },
      { backend, story: STORY },
    );
    assert.deepEqual([seen.backend, seen.status.backend], ["cpu", "cpu"]);
    assert.match(seen.status.reason, reason);
    assert.ok(seen.assessment.quality.score >= 1);
    assert.equal(host.requested(/webgpu-\w+\.wasm/).length, scripts.inWorker ? 1 : 0);
  });
}

test("auto answers from the CPU, moves to WebGPU, and goes back when the device is lost mid-request", async (t) => {
  const host = await openPackage(t, browser, {
    inPage: AS_HARDWARE,
    inWorker: `
      let doomed = false;
      addEventListener("message", ({ data }) => { doomed ||= data.method === "read"; });
      const { createCommandEncoder } = GPUDevice.prototype;
      GPUDevice.prototype.createCommandEncoder = function (descriptor) {
        if (doomed) this.destroy();
        return createCommandEncoder.call(this, descriptor);
      };`,
  });
  const { first, second, backends, statuses } = await host.scope.evaluate(async ({ createEngine }, story) => {
    /** @type {Status[]} */
    const statuses = [];
    const engine = await createEngine({ workers: 1, onBackend: (status) => statuses.push(status) });
    const backends = [engine.backend];
    const first = await engine.assess({ story });
    while (statuses.length < 2) await new Promise((resolve) => setTimeout(resolve, 100));
    backends.push(engine.backend);
    const second = await engine.assess({ story });
    return { first, second, backends: [...backends, engine.backend], statuses };
  }, STORY);

  assert.deepEqual(backends, ["cpu", "webgpu", "cpu"], JSON.stringify(statuses));
  assert.deepEqual(
    statuses.map(({ backend }) => backend),
    backends,
  );
  assert.match(statuses[2].reason, /WebGPU stopped working/);
  assert.deepEqual(second, first);
});
