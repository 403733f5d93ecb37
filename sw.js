// Keeps one whole release of the page for use offline. The package keeps its own wasm and weights.
// A new release is fetched in full, checked against its hashes, and then waits for the page's word
// (www/shell/release.js), so that no page runs on files from two releases.

importScripts("release.js");

/** @typedef {{ RELEASE: { id: string, files: Hashes, heavy: Hashes } }} Release */
/** @typedef {Record<string, string>} Hashes */
const worker = /** @type {ServiceWorkerGlobalScope & Release} */ (/** @type {unknown} */ (self));
const { id, files, heavy } = worker.RELEASE;
const { scope } = worker.registration;
const FAMILY = `firstreader-page ${scope} `;
const CACHE = FAMILY + id;

/**
 * The page itself is kept under the folder's address, to which some hosts redirect index.html.
 * @param {string} address
 */
function canonical(address) {
  const { origin, pathname } = new URL(address, scope);
  return origin + pathname.replace(/\/index\.html$/, "/");
}

const [SHELL, HEAVY] = [files, heavy].map(
  (hashes) => new Map(Object.entries(hashes).map(([path, hash]) => [canonical(path), hash])),
);

/** The new versions of the wasm and weights that the package has kept, so that what worked offline still does. */
async function successors() {
  const stores = (await caches.keys()).filter((name) => name.startsWith("firstreader-files "));
  const requests = await Promise.all(stores.map(async (name) => (await caches.open(name)).keys()));
  const kept = requests.flat().map(({ url }) => url);
  const unhashed = (/** @type {string} */ url) => url.replace(/-\w+(\.\w+)$/, "$1");
  return [...HEAVY].filter(([url]) => !kept.includes(url) && kept.map(unhashed).includes(unhashed(url)));
}

async function install() {
  const wanted = [...SHELL, ...(await successors())];
  const requests = wanted.map(([url, integrity]) => new Request(url, { integrity, cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {unknown} word */
async function takeOver(word) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = pages.filter((page) => page.url.startsWith(scope)).length <= 1;
  if (word === "take-over" || (word === "take-over-if-alone" && alone)) await worker.skipWaiting();
}

/**
 * @param {string} url
 * @param {Request} request
 */
async function answer(url, request) {
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver(event.data)));
worker.addEventListener("fetch", (event) => {
  const url = canonical(event.request.url);
  const isOurs = SHELL.has(url) || HEAVY.has(url);
  if (event.request.method === "GET" && isOurs) event.respondWith(answer(url, event.request));
});
