// The backup file: JSON that names its format and version, with a checksum of what it holds.

/** @import { Draft } from "./draft.js" */

/** @typedef {{ drafts: Omit<Draft, "revision">[], settings: Record<string, string> }} Contents */

const FORMAT = "first-reader-backup";
const VERSION = 1;
const FIELDS = {
  id: "string",
  story: "string",
  name: "string",
  title: "string",
  question: "string",
  audience: "string",
  text: "string",
  created: "number",
  updated: "number",
};

/**
 * FNV-1a, as a page served over plain HTTP has no `crypto.subtle`. It covers the values rather than
 * the file's bytes, so that re-indenting does no harm.
 * @param {Contents} contents
 */
function checksum({ drafts, settings }) {
  const bytes = new TextEncoder().encode(JSON.stringify([drafts, settings]));
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

/** @param {Contents} contents */
export function writeBackup({ drafts, settings }) {
  const contents = { drafts: JSON.parse(JSON.stringify(drafts, Object.keys(FIELDS))), settings };
  return JSON.stringify(
    { format: FORMAT, version: VERSION, check: checksum(contents), ...contents },
    null,
    2,
  );
}

/** @param {Record<string, unknown> | null} draft */
const isDraft = (draft) => Object.entries(FIELDS).every(([field, type]) => typeof draft?.[field] === type);

/**
 * Checks the whole file before any of it is used.
 * @param {string} name of the file, for the refusal
 * @param {string} text
 * @returns {Contents}
 */
export function readBackup(name, text) {
  /** @param {string} reason */
  const refusal = (reason) => new Error(`${name} ${reason} Nothing on this device was changed.`);
  const foreign = refusal("is not a First Reader backup.");
  const damaged = refusal("is damaged: it was cut short or altered after it was made. Try another copy.");

  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw text.includes(FORMAT) ? damaged : foreign;
  }
  if (file?.format !== FORMAT) throw foreign;
  if (file.version > VERSION) {
    throw refusal(
      "was made by a newer version of First Reader. Reload this page to update it, then try again.",
    );
  }
  const { version, drafts, settings, check } = file;
  const wellFormed = version === VERSION && Array.isArray(drafts) && drafts.every(isDraft) && settings;
  if (!wellFormed || check !== checksum(file)) throw damaged;
  return { drafts, settings };
}
