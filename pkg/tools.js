import * as check from "./arguments.js";
import { cpuBuild } from "./detect.js";
import { closed } from "./error.js";
import { Thread } from "./thread.js";

/** @type {typeof import("./index.js").createTools} */
export async function createTools() {
  const life = new AbortController();
  let thread = new Thread("tools", life.signal);
  await thread.ready;

  /** @type {Thread["call"]} */
  function call(method, ...args) {
    if (thread.stopped.aborted) thread = new Thread("tools", life.signal);
    return thread.call(method, ...args);
  }

  return {
    inspect: async (text) => call("inspect", check.text("text", text)),
    stats: async (text) => call("stats", check.text("text", text)),
    diff: async (a, b) => call("diff", check.text("a", a), check.text("b", b)),

    async readFile(name, bytes) {
      const file = [check.text("name", name), new Blob([check.bytes("bytes", bytes)])];
      // A worker for each file: wasm never gives memory back, and typing should not wait for a large file.
      const reader = new Thread(cpuBuild(), life.signal);
      try {
        return await reader.call("readFile", ...file);
      } finally {
        reader.stop("done");
      }
    },

    close: () => life.abort(closed()),
  };
}
