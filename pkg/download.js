// Fetches the files in the manifest, checks each against its hash, and keeps the good ones for next time.

import { FirstReaderError, messageOf } from "./error.js";
import { open } from "./host.js";
import { FILES } from "./manifest.js";

/** Named for its folder, so that two sites on one origin leave each other's files alone. */
const CACHE = `firstreader-files ${new URL(".", FILES["tools.wasm"].url).pathname}`;

/**
 * @param {string} name
 * @param {{ signal?: AbortSignal, onBytes?: (loaded: number) => void }} [options]
 */
export async function download(name, { signal, onBytes } = {}) {
  const file = FILES[name];
  if (!file) throw new FirstReaderError("bad_model", `This release has no model file called ${name}.`);

  const kept = await withCache(async (cache) => {
    const blob = await (await cache.match(file.url))?.blob();
    return blob && (await isIntact(blob, file)) ? blob : undefined;
  });
  if (kept) return kept;

  // The browser's own cache could hand back the very copy that was just found to be damaged.
  const cache = "caches" in globalThis ? "no-store" : "no-cache";
  const blob = await fetchBlob(name, file.url, { signal, cache }, onBytes);
  if (!(await isIntact(blob, file))) throw failure(name, await diagnose(blob, file.size));
  await withCache((cache) => cache.put(file.url, new Response(blob)));
  return blob;
}

/** Frees the space that earlier releases took. */
export function prune() {
  const current = new Set(Object.values(FILES).map(({ url }) => url.href));
  return withCache(async (cache) => {
    for (const { url } of await cache.keys()) if (!current.has(url)) await cache.delete(url);
  });
}

/**
 * @param {string} name
 * @param {string | URL} url
 * @param {RequestInit} init
 * @param {(loaded: number) => void} [onBytes]
 */
export async function fetchBlob(name, url, init, onBytes) {
  const response = await open(url, init).catch((cause) => {
    throw failure(name, `it could not be reached (${messageOf(cause)})`, cause);
  });
  if (response.status === 404 && url === FILES[name]?.url) {
    const message = `The server no longer has ${name}, so a new version was probably published. Reload the page.`;
    throw new FirstReaderError("outdated", message);
  }
  if (!response.ok) throw failure(name, `the server answered with status ${response.status}`);

  let loaded = 0;
  const meter = new TransformStream({
    transform(chunk, out) {
      loaded += chunk.length;
      onBytes?.(loaded);
      out.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(meter)).blob().catch((cause) => {
    throw failure(name, "it was cut short", cause);
  });
}

/**
 * The cache only saves time, so it may be missing, forbidden or full.
 * @template T
 * @param {(cache: Cache) => Promise<T>} use
 */
async function withCache(use) {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}

/**
 * Plain HTTP has neither hashing nor a cache. There a model file's own checksum stands guard.
 * @param {Blob} blob
 * @param {{ size: number, integrity: string }} file
 */
async function isIntact(blob, { size, integrity }) {
  if (blob.size !== size || !crypto.subtle) return blob.size === size;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return `sha256-${btoa(String.fromCharCode(...hash))}` === integrity;
}

/**
 * @param {Blob} blob
 * @param {number} size
 */
async function diagnose(blob, size) {
  if (/^\s*</.test(await blob.slice(0, 64).text())) return "a web page came instead, perhaps to sign in";
  return blob.size < size ? "it was cut short" : "it arrived damaged";
}

/**
 * @param {string} name
 * @param {string} why
 * @param {unknown} [cause]
 */
export function failure(name, why, cause) {
  const message = `The download of ${name} failed: ${why}. Check the connection and try again.`;
  return new FirstReaderError("download_failed", message, { cause });
}
