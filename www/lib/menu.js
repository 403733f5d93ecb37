import { h } from "./dom.js";

/**
 * A button that unfolds a list of actions, and folds it on a choice, Escape or a click elsewhere.
 * @param {string} name
 * @param {Record<string, () => unknown>} actions by label
 */
export function menu(name, actions) {
  const summary = h("summary", { class: "button" }, name);
  const fold = () => {
    details.open = false;
    summary.focus();
  };
  const items = Object.entries(actions).map(([label, action]) => {
    const click = () => {
      fold();
      action();
    };
    return h("button", { type: "button", click }, label);
  });
  const details = h("details", { class: "menu" }, summary, h("div", { class: "menu-items" }, items));
  details.addEventListener("keydown", (event) => {
    if (event.key === "Escape") fold();
  });
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => {
      if (!event.composedPath().includes(details)) details.open = false;
    });
  }
  return details;
}
