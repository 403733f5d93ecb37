// The buttons that back up, restore and erase everything.

import { onClick } from "../lib/dom.js";
import { pickFiles } from "../lib/files.js";
import { counted } from "../lib/format.js";
import { confirmed } from "../shell/confirm.js";
import { attempt, notify } from "../shell/notices.js";
import { downloadBackup, restoreBackup } from "../store/backup.js";
import { clearPreferences } from "../store/preferences.js";

/** @import { Library } from "../store/library.js" */

/** @param {Library} library */
export function mountSafekeeping(library) {
  onClick("back-up", () => attempt("backup", () => downloadBackup(library)));

  onClick("restore", () =>
    attempt("backup", async () => {
      const [file] = await pickFiles();
      if (!file) return;
      const { added, held } = await restoreBackup(library, file);
      notify("backup", `Restored ${counted(added, "draft")}.${held > 0 ? ` Already here: ${held}.` : ""}`);
    }),
  );

  onClick("erase", async () => {
    if (
      !(await confirmed(
        "Erase every story, draft and setting from this device? This cannot be undone.",
        "Erase everything",
      ))
    )
      return;
    await library.erase();
    clearPreferences();
    // Starting afresh also empties what the other views hold in memory.
    location.reload();
  });
}
