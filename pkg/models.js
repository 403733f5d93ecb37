import { download, fetchBlob, prune } from "./download.js";
import { FILES } from "./manifest.js";
import { remembered } from "./promises.js";

/** An engine's model files. It holds on to them, so that a worker can be replaced with no network. */
export class Models {
  /** The bytes so far of each shipped file that has been asked for. @type {Map<string, number>} */
  #loaded = new Map();
  /** @type {import("./index.js").Progress["stage"]} */
  #stage = "ready";
  #onProgress;
  #get;

  /**
   * @param {Map<string, string | URL | Blob>} own The user's files, in place of the shipped ones.
   * @param {(progress: import("./index.js").Progress) => void} onProgress
   * @param {AbortSignal} signal
   */
  constructor(own, onProgress, signal) {
    this.#onProgress = onProgress;
    this.#get = remembered(async (name) => {
      const source = own.get(name);
      if (source) return source instanceof Blob ? source : fetchBlob(name, source, { signal });
      const count = (/** @type {number} */ bytes) => {
        this.#loaded.set(name, bytes);
        this.#report("download");
      };
      this.#loaded.set(name, 0);
      const blob = await download(name, { signal, onBytes: count });
      count(blob.size);
      return blob;
    });
  }

  /** @param {string[]} names */
  async get(names) {
    const blobs = await Promise.all(names.map((name) => this.#get(name)));
    if (this.#stage === "download") {
      this.#report("start");
      void prune();
    }
    return new Map(names.map((name, index) => [name, blobs[index]]));
  }

  /** Ends the progress that `get` began. */
  finish() {
    if (this.#stage === "start") this.#report("ready");
  }

  /** @param {import("./index.js").Progress["stage"]} stage */
  #report(stage) {
    this.#stage = stage;
    const progress = { stage, loaded: 0, total: 0 };
    for (const [name, loaded] of this.#loaded) {
      const size = FILES[name]?.size ?? 0;
      progress.loaded += Math.min(loaded, size);
      progress.total += size;
    }
    this.#onProgress(progress);
  }
}
