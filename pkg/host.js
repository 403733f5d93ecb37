// All that differs between a browser and Node. Node's modules are asked for at run time, so that bundlers never see them.

const threads = globalThis.process?.getBuiltinModule?.("node:worker_threads");
const fs = globalThis.process?.getBuiltinModule?.("node:fs");

/**
 * @typedef {object} Channel
 * @property {(message: unknown) => void} post
 * @property {(busy: boolean) => void} hold Keeps Node from exiting, or lets it.
 * @property {() => void} end
 */

/**
 * Starts worker.js. `onError` gets no detail when the script could not be loaded.
 * @template Message
 * @param {(message: Message) => void} onMessage
 * @param {(detail?: string) => void} onError
 * @returns {Channel}
 */
export function spawn(onMessage, onError) {
  if (threads && !globalThis.Worker) {
    const script = "./worker.js";
    // The parent's flags would be inherited, and some, such as --input-type, are refused for a file.
    const worker = new threads.Worker(new URL(script, import.meta.url), { execArgv: [] })
      .on("message", onMessage)
      .on("error", (error) => onError(error.message))
      .on("exit", () => onError("it exited"));
    return {
      post: (message) => worker.postMessage(message),
      hold: (busy) => (busy ? worker.ref() : worker.unref()),
      end: () => worker.terminate(),
    };
  }
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = (event) => onMessage(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    onError(event.message);
  };
  return { post: (message) => worker.postMessage(message), hold() {}, end: () => worker.terminate() };
}

/**
 * Like `fetch`, but in Node it also reads a `file:` URL or a path.
 * @param {string | URL} url
 * @param {RequestInit} [init]
 */
export async function open(url, init) {
  if (!fs || /^(https?|data|blob):/.test(String(url))) return fetch(url, init);
  const file = await fs.promises.readFile(/^file:/.test(String(url)) ? new URL(url) : url);
  return new Response(/** @type {BufferSource} */ (file));
}
