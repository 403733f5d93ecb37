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
 * Taken over the values rather than the file's bytes, so that re-indenting does no harm.
 * @param {Contents} contents
 */
async function checksum({ drafts, settings }) {
  const digest = await crypto.subtle.digest(
    "SHA-256",
    new TextEncoder().encode(JSON.stringify([drafts, settings])),
  );
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Contents} contents */
export async function writeBackup({ drafts, settings }) {
  const contents = { drafts: JSON.parse(JSON.stringify(drafts, Object.keys(FIELDS))), settings };
  return JSON.stringify(
    { format: FORMAT, version: VERSION, sha256: await checksum(contents), ...contents },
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
 * @returns {Promise<Contents>}
 */
export async function readBackup(name, text) {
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
  const { version, drafts, settings, sha256 } = file;
  const wellFormed = version === VERSION && Array.isArray(drafts) && drafts.every(isDraft) && settings;
  if (!wellFormed || sha256 !== (await checksum(file))) throw damaged;
  return { drafts, settings };
}
