// Tells the writer whether their work is safe.

import { byId } from "../lib/dom.js";
import { downloadBackup } from "../store/backup.js";
import { dismiss, notify } from "./notices.js";

/** @import { Library } from "../store/library.js" */

const PROBLEMS = {
  blocked: "Not saving: this browser is not letting the page store anything.",
  full: "Not saving: this device’s storage is full.",
};

/** @param {Library} library */
export function showSavingStatus(library) {
  const line = byId("saving-status");
  /** @type {Library["problem"]} */
  let reported;

  function show() {
    const { problem, hasUnsaved, current } = library;
    const text = problem ? "Not saving" : current.revision ? "Saved" : "";
    if (line.textContent !== text) line.textContent = text;
    line.dataset.state = problem ? "failed" : hasUnsaved ? "saving" : "saved";
    if (problem === reported) return;
    reported = problem;
    if (!problem) return dismiss("saving");
    const message = `${PROBLEMS[problem]} You can keep working, but back up before you close this tab.`;
    notify("saving", message, { problem: true, actions: { "Back up": () => downloadBackup(library) } });
  }

  library.addEventListener("change", show);
  library.addEventListener("conflict", () =>
    notify(
      "conflict",
      "This draft was also changed in another tab. Both versions have been kept, as separate drafts.",
    ),
  );
  addEventListener("beforeunload", (event) => {
    if (library.hasUnsaved) event.preventDefault();
  });
  show();
}
