// Backing up and restoring everything. Restoring only ever adds.

import { download } from "../lib/files.js";
import { readBackup, writeBackup } from "./backup-format.js";
import { newId } from "./draft.js";
import { preferences, restorePreferences } from "./preferences.js";

/** @import { Draft } from "./draft.js" */
/** @import { Library } from "./library.js" */

const SIZE_LIMIT = 200e6;

/** @param {Library} library */
export function downloadBackup(library) {
  const text = writeBackup({ drafts: library.kept, settings: preferences() });
  download(`first-reader-backup-${new Date().toISOString().slice(0, 10)}.json`, "application/json", text);
}

/** @param {Omit<Draft, "revision">} draft */
const contentOf = ({ story, created, title, question, audience, text }) =>
  JSON.stringify([story, created, title, question, audience, text]);

/**
 * Adds the drafts that the library lacks. One that has changed since comes back beside it.
 * @param {Library} library
 * @param {File} file
 */
export async function restoreBackup(library, file) {
  if (file.size > SIZE_LIMIT)
    throw new Error(`${file.name} is over 200 MB, too large to be a First Reader backup.`);
  const { drafts, settings } = readBackup(file.name, await file.text());
  const held = new Set(library.kept.map(contentOf));
  const added = drafts
    .filter((draft) => !held.has(contentOf(draft)))
    .map((draft) =>
      library.add(
        library.draft(draft.id) ? { ...draft, id: newId(), name: `${draft.name} (restored)` } : draft,
      ),
    );
  restorePreferences(settings);
  const newest = added.at(-1);
  if (newest) library.open(library.draft(settings["open-draft"]) ?? newest);
  await library.settled();
  return { added: added.length, held: drafts.length - added.length };
}
