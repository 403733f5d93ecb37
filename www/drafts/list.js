// A story's drafts, to rename, open or delete.

import { h } from "../lib/dom.js";
import { confirmed } from "../shell/confirm.js";
import { go } from "../shell/router.js";
import { nameOf } from "../store/draft.js";

/** @import { Draft } from "../store/draft.js" */
/** @import { Library } from "../store/library.js" */

/**
 * @param {Library} library
 * @param {Draft} draft
 */
export function draftItem(library, draft) {
  const name = h("input", {
    name: draft.id,
    value: draft.name,
    "aria-label": "Name of the draft",
    maxlength: 60,
  });
  name.addEventListener("change", () => library.edit(draft, { name: name.value }));
  const open = () => {
    library.open(draft);
    go("score");
  };
  const remove = async () => {
    if (await confirmed(`Delete ${nameOf(draft)}? This cannot be undone.`, "Delete")) library.remove([draft]);
  };
  const edited = new Date(draft.updated).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return h(
    "li",
    {},
    name,
    h("span", { class: "aside" }, edited),
    h("button", { type: "button", click: open }, "Open"),
    h("button", { type: "button", click: remove }, "Delete"),
  );
}
