// The other end of a Thread: it runs one build of the library and answers calls to it.

import { FirstReaderError, messageOf } from "./error.js";
import { BINDINGS, RELEASE } from "./manifest.js";

const parent = globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort ?? globalThis;
const port = /** @type {MessagePort} */ (/** @type {unknown} */ (parent));

/** @type {(typeof BINDINGS)[keyof typeof BINDINGS]} */
let bindings;
/** @type {object | undefined} */
let engine;

const setup = {
  /**
   * Resolves to whether this worker holds `lock`, which it then does for life.
   * @param {string} release
   * @param {keyof typeof BINDINGS} build
   * @param {WebAssembly.Module} module
   * @param {string} lock
   */
  async start(release, build, module, lock) {
    if (release !== RELEASE) {
      throw new FirstReaderError("outdated", "A new version has been published. Reload the page.");
    }
    bindings = BINDINGS[build];
    await bindings.default({ module_or_path: module });
    return new Promise((held) => {
      navigator.locks.request(lock, () => new Promise(() => held(true))).catch(() => held(false));
    }).catch(() => false);
  },

  /**
   * @param {Map<string, Blob>} files
   * @param {boolean} webgpu
   */
  async open(files, webgpu) {
    if (webgpu) watchDevices();
    engine = await bindings.Engine.open(files, webgpu);
  },

  /** @param {Map<string, Blob>} files */
  async openHelper(files) {
    engine = await bindings.Helper.open(files);
  },
};

/** CubeCL only logs a device's errors, and its buffers then hold stale but believable numbers. */
function watchDevices() {
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = async function (descriptor) {
    const device = await requestDevice.call(this, descriptor);
    device.lost.then(() => fault("the graphics device was lost"));
    device.addEventListener("uncapturederror", ({ error }) => fault(error.message));
    return device;
  };
}

/** @param {unknown} cause */
function fault(cause) {
  port.postMessage({ fault: messageOf(cause) || "no reason was given" });
}

port.onmessage = async ({ data: { id, method, args } }) => {
  try {
    const owner = [setup, engine, bindings].find((owner) => owner && method in owner) ?? {};
    port.postMessage({ id, value: await Reflect.get(owner, method).apply(owner, args) });
  } catch (error) {
    // Whatever has no code is a panic or the like, after which the module's memory cannot be trusted.
    const { code, message } = Object(error);
    if (typeof code === "string") port.postMessage({ id, refusal: { code, message } });
    else fault(error);
  }
};

// A panic in an asynchronous export surfaces here, and its own promise never settles.
globalThis.onunhandledrejection = (event) => fault(event.reason);
