// Menus of the library's stories and drafts, which follow it and steer it.

import { setChoices } from "../lib/dom.js";
import { nameOf } from "../store/draft.js";

/** @import { Draft } from "../store/draft.js" */
/** @import { Library } from "../store/library.js" */

/** @param {Draft[]} drafts */
export const draftChoices = (drafts) => drafts.map((draft) => ({ value: draft.id, label: nameOf(draft) }));

/**
 * @param {HTMLSelectElement} select
 * @param {Library} library
 * @param {() => void} refresh
 * @param {() => Draft | undefined} chosen
 */
function bind(select, library, refresh, chosen) {
  library.addEventListener("change", refresh);
  select.addEventListener("change", () => library.open(chosen() ?? library.current));
  refresh();
}

/**
 * @param {HTMLSelectElement} select
 * @param {Library} library
 */
export function pickStory(select, library) {
  const choices = () => library.stories.map(({ id, title }) => ({ value: id, label: title }));
  const chosen = () => library.stories.find(({ id }) => id === select.value)?.latest;
  bind(select, library, () => setChoices(select, choices(), library.current.story), chosen);
}

/**
 * @param {HTMLSelectElement} select
 * @param {Library} library
 */
export function pickDraft(select, library) {
  const refresh = () => setChoices(select, draftChoices(library.siblings), library.current.id);
  bind(select, library, refresh, () => library.draft(select.value));
}
