import { FILES } from "./manifest.js";
import { abortable } from "./promises.js";
import { Thread } from "./thread.js";

/** A GPU is fastest on many passages at once. On the CPU, one at a time shares the work out most evenly. */
const PASSAGES_A_CALL = { webgpu: 32, cpu: 1 };

// Going by their names, the models can be fetched while the wasm is still on its way.
const MODELS = Object.keys(FILES).filter((name) => name.endsWith(".frm"));
const READER_FILES = MODELS.filter((name) => name.startsWith("cnn-"));
const ENGINE_FILES = MODELS.filter((name) => !READER_FILES.includes(name));

/** The workers of one build. The lead answers and remembers; helpers only read passages for it, and may fail. */
export class Crew {
  #lead;
  /** Each resolves when it is ready to read, or has stopped. @type {Promise<Thread>[]} */
  #helpers;
  #models;
  #batch;
  #hasReaders = false;

  /**
   * @param {import("./manifest.js").Build} build
   * @param {number} size
   * @param {import("./models.js").Models} models
   * @param {AbortSignal} owner
   */
  constructor(build, size, models, owner) {
    const webgpu = build === "webgpu";
    const lead = new Thread(build, owner);
    const helpers = Array.from({ length: size - 1 }, () => new Thread(build, lead.stopped));
    this.#lead = lead;
    this.#models = models;
    this.#batch = PASSAGES_A_CALL[webgpu ? "webgpu" : "cpu"];

    const files = abortable(models.get(ENGINE_FILES), lead.stopped);
    this.ready = files.then((files) => lead.call("open", files, webgpu)).then(() => models.finish());
    this.ready.catch((error) => lead.stop(error));
    this.#helpers = helpers.map(async (helper) => {
      const encoder = files.then((all) => new Map([...all].filter(([name]) => name.startsWith("encoder-"))));
      await encoder.then((files) => helper.call("openHelper", files)).catch((error) => helper.stop(error));
      return helper;
    });
  }

  get stopped() {
    return this.#lead.stopped;
  }

  /** @param {unknown} reason */
  stop(reason) {
    this.#lead.stop(reason);
  }

  /** @type {Thread["call"]} */
  call(method, ...args) {
    return this.#lead.call(method, ...args);
  }

  /**
   * Has the passages read, by whichever worker is free, and leaves their vectors with the lead.
   * @param {{ tokens: number[] }[]} passages
   * @param {AbortSignal} [signal]
   */
  async read(passages, signal) {
    // The longest go first, so that the workers finish together.
    passages.sort((a, b) => b.tokens.length - a.tokens.length);
    const work = async (/** @type {Thread} */ thread) => {
      const remembered = [];
      while (passages.length > 0 && !signal?.aborted && !thread.stopped.aborted) {
        const batch = passages.splice(0, this.#batch);
        const remembering = this.call("remember", batch, await thread.call("read", batch));
        // Waiting here would idle a helper while the lead reads. A failure stops the lead, and is reported there.
        remembered.push(remembering.catch((error) => this.stop(error)));
      }
      await Promise.all(remembered);
    };
    // A helper that is still starting joins when it can. The lead reads for itself whatever a failed one leaves out.
    /** @type {Promise<void>[]} */
    const helping = [];
    for (const starting of this.#helpers) {
      void starting.then((helper) => helping.push(work(helper).catch((error) => helper.stop(error))));
    }
    await work(this.#lead);
    await Promise.all(helping);
    signal?.throwIfAborted();
  }

  /**
   * Loads the paper's CNN readers, the first time that one is asked for.
   * @param {AbortSignal} [signal]
   */
  async needReaders(signal) {
    if (this.#hasReaders) return;
    const files = this.#models.get(READER_FILES);
    await this.call("loadReaders", await abortable(files, signal));
    this.#hasReaders = true;
    this.#models.finish();
  }
}
