import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

/** The repository's root, which is also the site's once `cargo xtask build` has run. */
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Only what a browser insists on. Everything else, wasm included, goes out as a dumb host would send it. */
const TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".mjs", "text/javascript"],
  [".css", "text/css"],
  [".svg", "image/svg+xml"],
]);

/**
 * Sees each file on its way out (`body` is undefined where there is none). It returns the body to send instead,
 * nothing to leave the answer alone, or `true` when it has taken over `response` itself.
 * @typedef {(path: string, body: Buffer | undefined, response: import("node:http").ServerResponse)
 *   => Answer | Promise<Answer>} Intercept
 * @typedef {Buffer | string | true | undefined} Answer
 */

/**
 * Serves a folder on localhost, under `base`, and records every request. `intercept` can be set at any time.
 * @param {{ root?: string, base?: string, intercept?: Intercept }} [options]
 */
export async function serve({ root = ROOT, base = "/", intercept } = {}) {
  const server = createServer(async (request, response) => {
    const { method = "", url = "", headers } = request;
    site.requests.push({ method, url, headers, body: String(await buffer(request)) });
    const { pathname } = new URL(url, site.url);
    if (!pathname.startsWith(base)) return response.writeHead(404).end();

    const path = pathname.slice(base.length).replace(/(^|\/)$/, "$1index.html");
    const file = await readFile(join(root, path)).catch(() => undefined);
    response.setHeader("content-type", TYPES.get(extname(path)) ?? "application/octet-stream");
    const body = (await site.intercept?.(path, file, response)) ?? file;
    if (body === undefined) response.writeHead(404).end();
    else if (body !== true) response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

  const site = {
    url: `http://127.0.0.1:${port}${base}`,
    /** @type {{ method: string, url: string, headers: import("node:http").IncomingHttpHeaders, body: string }[]} */
    requests: [],
    intercept,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
