import * as check from "./arguments.js";
import { closed } from "./error.js";
import { Thread } from "./thread.js";

/** @type {typeof import("./index.js").createTools} */
export async function createTools() {
  let thread = new Thread("tools");
  let open = true;
  await thread.ready;

  /** @type {Thread["call"]} */
  async function call(method, ...args) {
    if (!open) throw closed();
    if (thread.stopped.aborted) thread = new Thread("tools");
    return thread.call(method, ...args);
  }

  return {
    inspect: async (text) => call("inspect", check.text("text", text)),
    stats: async (text) => call("stats", check.text("text", text)),
    diff: async (a, b) => call("diff", check.text("a", a), check.text("b", b)),
    // A Blob is a snapshot, and the worker can weigh it before reading it.
    readFile: async (name, bytes) =>
      call("readFile", check.text("name", name), new Blob([check.bytes("bytes", bytes)])),
    close() {
      open = false;
      thread.stop(closed());
    },
  };
}
