import { fill, h } from "../lib/dom.js";
import { messageOf, whole } from "../lib/format.js";
import { codeOf, isRefusal, watchEngine } from "./engine.js";
import { serviceWorkers } from "./service-worker.js";

/** @import { Child } from "../lib/dom.js" */

/** While another tab is open, a plain reload would be served the old release again. */
async function reloadNewest() {
  const registration = await serviceWorkers()
    ?.getRegistration()
    .catch(() => undefined);
  if (registration?.waiting) registration.waiting.postMessage("take-over");
  else location.reload();
}

/**
 * The place where a result appears. Its `data-state` is `empty`, `loading`, `ready`, `stale` (a
 * result for older text, and labelled as such) or `error`.
 */
export class Outcome {
  #root;
  #retry;
  #status = h("p", { class: "outcome-status", role: "status" });
  #body = h("div", { class: "outcome-body" });
  #download = h("div", { class: "download" });

  /**
   * @param {HTMLElement} root
   * @param {() => void} retry
   */
  constructor(root, retry) {
    this.#root = root;
    this.#retry = retry;
    root.classList.add("outcome");
    fill(root, this.#status, this.#body);

    const bar = h("progress", { "aria-label": "Loading the reader" });
    const amount = h("p");
    const reassurance = "The reader comes to your device once, and stays. You can write while you wait.";
    fill(this.#download, bar, amount, h("p", { class: "aside" }, reassurance));
    watchEngine((state) => {
      this.#download.hidden = state.phase !== "loading";
      if (state.phase !== "loading" || state.total === 0) return;
      bar.value = state.loaded / state.total;
      amount.textContent = `${whole(state.loaded / 1e6)} of ${whole(state.total / 1e6)} MB`;
    });
  }

  /**
   * @param {string} state
   * @param {string} status
   */
  #enter(state, status) {
    if (this.#root.dataset.state !== state) this.#root.dataset.state = state;
    if (this.#status.textContent !== status) this.#status.textContent = status;
  }

  /** @param {string} invitation */
  empty(invitation) {
    this.#enter("empty", invitation);
    fill(this.#body);
  }

  /** A result is on its way, for a text unrelated to the last. */
  loading() {
    this.#enter("loading", "Reading…");
    fill(this.#body, this.#download);
  }

  /** A result is on its way, for a changed text. The old one stays in view, so nothing jumps. */
  updating() {
    const { state } = this.#root.dataset;
    if (state === "ready" || state === "stale") this.#enter("stale", "Out of date. Reading your changes…");
    else if (state !== "loading") this.loading();
  }

  /** @param {(Child | Child[])[]} result */
  show(...result) {
    this.#enter("ready", "Up to date");
    fill(this.#body, ...result);
  }

  /** @param {unknown} error */
  fail(error) {
    const [label, click] =
      codeOf(error) === "outdated" ? ["Reload", reloadNewest] : ["Try again", this.#retry];
    this.#enter("error", messageOf(error));
    fill(this.#body, !isRefusal(error) && h("button", { type: "button", click }, label));
  }
}
