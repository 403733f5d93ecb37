import { requireSimd } from "./detect.js";
import { download, failure } from "./download.js";
import { FirstReaderError, messageOf } from "./error.js";
import { spawn } from "./host.js";
import { RELEASE } from "./manifest.js";
import { abortable, remembered } from "./promises.js";

/**
 * What worker.js sends: a call's value, its refusal, or word that the worker can no longer be trusted.
 * @typedef {{ id: number, value?: unknown, refusal?: { code: string, message: string }, fault?: string }} Reply
 */

/** Each build is compiled once, however many workers run it. */
const compile = remembered(async (build) => {
  requireSimd();
  const name = `${build}.wasm`;
  return WebAssembly.compile(await (await download(name)).arrayBuffer()).catch((cause) => {
    throw new FirstReaderError("unsupported", `This browser cannot run ${name}: ${messageOf(cause)}`, {
      cause,
    });
  });
});

/** A worker that runs one build. Once it has stopped, for whatever reason, every call rejects with that reason. */
export class Thread {
  #life = new AbortController();
  /** @type {Map<number, (reply: Reply) => void>} */
  #waiting = new Map();
  #calls = 0;
  #channel;

  /**
   * @param {import("./manifest.js").Build} build
   * @param {AbortSignal} owner Stops the worker when it aborts.
   */
  constructor(build, owner) {
    owner.throwIfAborted();
    owner.addEventListener("abort", () => this.stop(owner.reason), { signal: this.stopped });
    this.#channel = spawn(
      (/** @type {Reply} */ reply) =>
        reply.fault ? this.#crash(reply.fault) : this.#waiting.get(reply.id)?.(reply),
      (detail) => (detail ? this.#crash(detail) : this.stop(failure("worker.js", "it did not load"))),
    );
    this.ready = abortable(this.#start(build), this.stopped);
    this.ready.catch((error) => this.stop(error));
  }

  /** Aborts, with the reason, when the worker stops. */
  get stopped() {
    return this.#life.signal;
  }

  /**
   * Calls an export of src/web/, or a method of its engine.
   * @template T
   * @param {string} method
   * @param {unknown[]} args
   * @returns {Promise<T>}
   */
  async call(method, ...args) {
    await this.ready;
    return /** @type {T} */ (await this.#send(method, args));
  }

  /** @param {unknown} reason */
  stop(reason) {
    this.#life.abort(reason);
    this.#channel.end();
  }

  /** @param {import("./manifest.js").Build} build */
  async #start(build) {
    // A browser reports nothing when a worker is killed, but it does release that worker's lock.
    const lock = `firstreader ${Math.random()}`;
    const locked = await this.#send("start", [RELEASE, build, await compile(build), lock]);
    if (locked) void navigator.locks.request(lock, () => this.#crash("it was shut down"));
  }

  /**
   * @param {string} method
   * @param {unknown[]} args
   */
  async #send(method, args) {
    this.stopped.throwIfAborted();
    const id = this.#calls++;
    this.#channel.post({ id, method, args });
    this.#channel.hold(true);
    /** @type {Reply} */
    const reply = await abortable(new Promise((resolve) => this.#waiting.set(id, resolve)), this.stopped);
    this.#waiting.delete(id);
    this.#channel.hold(this.#waiting.size > 0);
    if (reply.refusal) throw new FirstReaderError(reply.refusal.code, reply.refusal.message);
    return reply.value;
  }

  /** @param {string} detail */
  #crash(detail) {
    const message = `The reader stopped unexpectedly (${detail}). Try again: it will start afresh.`;
    this.stop(new FirstReaderError("crashed", message, { cause: detail }));
  }
}
