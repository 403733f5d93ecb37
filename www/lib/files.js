// Files coming in and going out. None of them touches the network.

import { h } from "./dom.js";

/**
 * Asks for files. Every kind can be picked, so that an unsupported one gets its explanation.
 * @param {{ multiple?: boolean }} options
 * @returns {Promise<File[]>} empty if the writer cancels
 */
export function pickFiles({ multiple = false } = {}) {
  return new Promise((resolve) => {
    const done = () => {
      resolve([...(input.files ?? [])]);
      input.remove();
    };
    const input = h("input", { type: "file", hidden: true, multiple, change: done, cancel: done });
    document.body.append(input);
    input.click();
  });
}

/**
 * Takes the files dropped on an element. Dragged text is left to the browser.
 * @param {HTMLElement} target
 * @param {(files: File[]) => unknown} take
 */
export function onDrop(target, take) {
  /** @param {DragEvent} event */
  const claim = (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return false;
    event.preventDefault();
    return true;
  };
  target.addEventListener("dragover", (event) => target.classList.toggle("dropping", claim(event)));
  target.addEventListener("dragleave", () => target.classList.remove("dropping"));
  target.addEventListener("drop", (event) => {
    target.classList.remove("dropping");
    if (claim(event)) take([...(event.dataTransfer?.files ?? [])]);
  });
}

/**
 * Hands the writer a file.
 * @param {string} name
 * @param {string} type
 * @param {string} content
 */
export function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  // Safari reads the address only once the writer has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
