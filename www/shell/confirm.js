import { byId, find } from "../lib/dom.js";

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} verb on the button that goes ahead
 * @returns {Promise<boolean>}
 */
export function confirmed(question, verb) {
  const dialog = find("confirm", HTMLDialogElement);
  byId("confirm-question").textContent = question;
  byId("confirm-yes").textContent = verb;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
