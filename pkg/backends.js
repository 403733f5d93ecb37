import { Crew } from "./crew.js";
import { cpuBuild, webGpuObstacle } from "./detect.js";
import { FirstReaderError, messageOf } from "./error.js";
import { abortable } from "./promises.js";

/** Runs jobs one at a time: on WebGPU while it can be trusted, and otherwise on the CPU. */
export class Backends {
  /** Set once WebGPU has passed its check. @type {Crew | undefined} */
  #gpu;
  /** @type {Crew | undefined} */
  #cpu;
  #reason = "";
  #started = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #options;

  /**
   * @param {object} options
   * @param {import("./models.js").Models} options.models
   * @param {number} options.workers
   * @param {(status: import("./index.js").BackendStatus) => void} options.onBackend
   * @param {AbortSignal} options.closed
   */
  constructor(options) {
    this.#options = options;
  }

  /** @returns {import("./index.js").Backend} */
  get current() {
    return this.#gpu ? "webgpu" : "cpu";
  }

  /** @param {"auto" | import("./index.js").Backend} wanted */
  async start(wanted) {
    this.#reason =
      wanted === "cpu" ? "The CPU was asked for." : "WebGPU will take over if it passes its check.";
    if (wanted === "webgpu") await this.#tryWebGpu({ allowSoftware: true });
    const ready = this.#gpu ? undefined : this.#cpuCrew();
    if (wanted === "auto") void this.#tryWebGpu({ allowSoftware: false, after: ready });
    await ready;
    this.#started = true;
    this.#use(this.#gpu, this.#reason);
  }

  /**
   * `job` runs a second time, on the CPU, if WebGPU fails under it. If the CPU's worker crashes, every job that
   * is waiting for it rejects, and the next one starts another.
   * @template T
   * @param {(crew: Crew) => Promise<T>} job
   * @param {AbortSignal} [signal]
   */
  run(job, signal) {
    const awaited = this.#cpu?.stopped.aborted ? undefined : this.#cpu?.stopped;
    const result = this.#queue.then(async () => {
      signal?.throwIfAborted();
      if (awaited?.reason?.code === "crashed") throw awaited.reason;
      const gpu = this.#gpu;
      try {
        if (gpu) return await job(gpu);
      } catch (error) {
        if (error instanceof FirstReaderError && error.code === "backend_failed") gpu?.stop(error);
        if (!gpu?.stopped.aborted) throw error;
      }
      return job(await this.#cpuCrew());
    });
    this.#queue = result.catch(() => {});
    return abortable(result, signal);
  }

  async #cpuCrew() {
    if (!this.#cpu || this.#cpu.stopped.aborted) this.#cpu = this.#hire(cpuBuild(), this.#options.workers);
    const crew = this.#cpu;
    await crew.ready;
    return crew;
  }

  /** @param {{ allowSoftware: boolean, after?: Promise<unknown> }} options */
  async #tryWebGpu({ allowSoftware, after }) {
    /** @type {Crew | undefined} */
    let crew;
    try {
      const obstacle = await webGpuObstacle({ allowSoftware });
      if (obstacle) return this.#use(undefined, obstacle);
      // The large build must not compete for bandwidth with the first estimate.
      await after;
      crew = this.#hire("webgpu", 1);
      await crew.ready;
      await crew.call("check");
      const { stopped } = crew;
      stopped.addEventListener("abort", () => this.#giveUp("WebGPU stopped working", stopped.reason));
      this.#use(crew, "WebGPU passed its known-answer check.");
      // The CPU's workers give back their memory when they finish what they are doing.
      this.#queue = this.#queue.then(() => this.#gpu && this.#cpu?.stop("retired"));
    } catch (error) {
      crew?.stop(error);
      this.#giveUp("WebGPU did not pass its check", error);
    }
  }

  /**
   * @param {import("./manifest.js").Build} build
   * @param {number} size
   */
  #hire(build, size) {
    return new Crew(build, size, this.#options.models, this.#options.closed);
  }

  /**
   * @param {string} summary
   * @param {unknown} error
   */
  #giveUp(summary, error) {
    const detail = error instanceof FirstReaderError && error.code === "crashed" ? error.cause : error;
    this.#use(undefined, `${summary} (${messageOf(detail).replace(/\.$/, "")}).`);
  }

  /**
   * @param {Crew | undefined} gpu
   * @param {string} reason
   */
  #use(gpu, reason) {
    if (this.#options.closed.aborted) return;
    this.#gpu = gpu;
    this.#reason = reason;
    if (this.#started) this.#options.onBackend({ backend: this.current, reason });
  }
}
