/** The page's service workers. Plain HTTP has none, and where storage is blocked even asking throws. */
export function serviceWorkers() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
}
