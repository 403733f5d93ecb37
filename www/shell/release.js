// Working offline, and moving to a new release in one step. The other half is in sw.js.

import { getTools } from "./engine.js";
import { notify } from "./notices.js";

/** @import { Library } from "../store/library.js" */

/** Fails on plain HTTP, in some private windows, and where storage is blocked. */
async function register() {
  // The first installation fetches every file again, which can wait until the page is of use.
  if (!navigator.serviceWorker.controller) await Promise.allSettled([getTools()]);
  return navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
}

/** @param {Library} library */
export async function followReleases(library) {
  const registration = await register().catch(() => undefined);
  if (!registration) return;
  const workers = navigator.serviceWorker;
  let controlled = Boolean(workers.controller);

  workers.addEventListener("controllerchange", async () => {
    const replaced = controlled;
    controlled = true;
    if (!replaced) return;
    // From here on this page would be served the new release's files, so it must not run on.
    await library.settled();
    if (!library.hasUnsaved) return location.reload();
    notify("release", "First Reader has been updated. Back up your unsaved work, then reload.", {
      problem: true,
    });
  });

  const offer = () => {
    const { waiting } = registration;
    if (!waiting || !workers.controller) return;
    const actions = { "Update now": () => waiting.postMessage("take-over") };
    notify("release", "A new version of First Reader is ready.", { actions });
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  // A page that has only just opened has nothing to lose by updating unasked.
  registration.waiting?.postMessage("take-over-if-alone");

  document.addEventListener("visibilitychange", () => {
    // The check fails while offline, and is made again at the next return to the tab.
    if (!document.hidden) registration.update().catch(() => {});
  });
}
