import { join } from "node:path";
import { ROOT, serve } from "./server.js";

/** @typedef {typeof import("../../../pkg/index.js")} Package */

/**
 * What the blank page holds, for a test's `page.evaluate`.
 * @typedef {object} Scope
 * @property {Package["createEngine"]} createEngine
 * @property {Package["createTools"]} createTools
 * @property {import("../../../pkg/index.js").Engine} engine For the test to set.
 * @property {(call: Promise<unknown>) => Promise<{ name?: string, code?: string, message: string }>} rejection
 * @property {{ worker: Worker, method: string }[]} calls Every message that has been sent to a worker.
 */

/**
 * Opens a blank page beside the package, in `dist/` served under a sub-path, with storage of its own.
 * @param {import("node:test").TestContext | undefined} t Closes it when the test ends.
 * @param {import("playwright-core").Browser} browser
 * @param {{ inPage?: string, inWorker?: string }} [scripts] Run before the package's own.
 */
export async function openPackage(t, browser, { inPage = "", inWorker = "" } = {}) {
  /** @type {import("./server.js").Intercept | undefined} */
  let intercept;
  const site = await serve({
    root: join(ROOT, "dist"),
    base: "/some/where/",
    intercept(path, body, response) {
      if (path === "blank.html")
        return `<!doctype html><link rel="icon" href="data:,"><script>${inPage}</script>`;
      const answer = intercept?.(path, body, response);
      return answer ?? (path === "pkg/worker.js" && inWorker ? `{${inWorker}}\n${body}` : undefined);
    },
  });
  const page = await browser.newPage();
  const scope = await load();
  const host = {
    site,
    /** @param {import("./server.js").Intercept | undefined} next */
    set intercept(next) {
      intercept = next;
    },
    /** @type {import("playwright-core").JSHandle<Scope>} */
    scope,
    async reload() {
      host.scope = await load();
    },
    /** @param {RegExp} pattern */
    requested: (pattern) => site.requests.map(({ url }) => url).filter((url) => pattern.test(url)),
    async close() {
      await page.close();
      site.close();
    },
  };
  t?.after(host.close);
  return host;

  /** @returns {Promise<import("playwright-core").JSHandle<Scope>>} */
  async function load() {
    await page.goto(`${site.url}blank.html`);
    return page.evaluateHandle(async (entry) => {
      /** @type {Scope["calls"]} */
      const calls = [];
      Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
        apply(post, worker, args) {
          calls.push({ worker, method: args[0].method });
          return Reflect.apply(post, worker, args);
        },
      });
      /** @type {Scope["rejection"]} */
      const rejection = (call) =>
        call.then(
          () => ({ message: "it did not reject" }),
          ({ name, code, message }) => ({ name, code, message }),
        );
      return /** @type {Scope} */ ({ ...(await import(entry)), calls, rejection });
    }, `${site.url}pkg/index.js`);
  }
}
