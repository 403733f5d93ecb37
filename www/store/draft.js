// A draft is the one thing stored. A story is the drafts that share a `story` id.

import { opening } from "../lib/format.js";

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} story
 * @property {string} name such as "Draft 2"
 * @property {string} title
 * @property {string} question
 * @property {string} audience empty to let the story decide
 * @property {string} text
 * @property {number} created milliseconds since 1970
 * @property {number} updated
 * @property {string} revision changes at every save; empty before the first
 */

/** @typedef {{ id: string, title: string, drafts: Draft[], latest: Draft }} Story */

/** Not `randomUUID`, which a page served over plain HTTP lacks. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/**
 * @param {Partial<Draft>} fields
 * @returns {Draft}
 */
export function newDraft(fields = {}) {
  const now = Date.now();
  const blank = { name: "Draft 1", title: "", question: "", audience: "", text: "" };
  return { id: newId(), story: newId(), ...blank, created: now, updated: now, ...fields, revision: "" };
}

/** @param {Draft} draft */
export const titleOf = (draft) => draft.title.trim() || opening(draft.text, 36) || "Untitled";

/** @param {Draft} draft */
export const nameOf = (draft) => draft.name.trim() || "Unnamed draft";

/**
 * Stories, the newest first, each with its drafts in the order they were begun.
 * @param {Iterable<Draft>} drafts
 * @returns {Story[]}
 */
export function storiesOf(drafts) {
  const inOrder = [...drafts].sort((a, b) => a.created - b.created || a.updated - b.updated);
  return [...Map.groupBy(inOrder, (draft) => draft.story)].reverse().map(([id, drafts]) => {
    const latest = drafts[drafts.length - 1];
    return { id, title: titleOf(latest), drafts, latest };
  });
}

/**
 * The first "Draft N" past those that a story has.
 * @param {Draft[]} drafts
 */
export function nextName(drafts) {
  let number = drafts.length + 1;
  while (drafts.some((draft) => draft.name === `Draft ${number}`)) number++;
  return `Draft ${number}`;
}
